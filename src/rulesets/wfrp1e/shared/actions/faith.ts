import { defineAction, field, labelOf, listOf, namesOf, person, phrase, spellName } from '../../../../engine/index.ts';
import { type Adept, updateAdept } from '../adept.ts';
import { loseFaith } from '../careers/apostasy.ts';
import { isPriestly } from '../careers/careers.ts';
import { ALIGNMENTS, deityNamed } from '../careers/deities.ts';
import { casterField } from '../fields.ts';
import { anyPriest } from '../learning/limits.ts';
import { SPELLS } from '../spells/spell.ts';
import type { System } from '../system.ts';

const RULE = 'wfrp1e.faith';

interface Believer {
  readonly caster: Adept;
}

export function renounceFaithAction(system: System) {
  return defineAction({
    id: 'renounce-faith',
    title: 'Renounce the faith',
    summary: "Ends all of a priest's powers for ever. A magician's levels remain.",
    group: 'advancement',
    fields: { caster: casterField },
    offered: (world) => anyPriest(system, world),
    plan({ caster }, desk) {
      if (!system.training(desk).careers(caster).some(isPriestly)) desk.forbid(RULE, `${caster.name} is no priest.`);
      desk.note(RULE, 'There is no way back.', { tone: 'warning' });
      return caster.name;
    },
    resolve(name, table) {
      loseFaith(system, table, name);
      return {};
    },
    headline: ({ caster }) => phrase`${person(caster)} renounces the faith`,
  });
}

export function changeAlignmentAction(system: System) {
  return defineAction({
    id: 'change-alignment',
    title: 'Change alignment',
    summary: "A priest who willingly leaves the deity's alignment loses all priestly powers.",
    group: 'advancement',
    fields: {
      caster: casterField,
      alignment: field.choice('Alignment', ALIGNMENTS),
      willing: field.toggle('Willingly', { default: true }),
    },
    plan({ caster, alignment, willing }, desk) {
      const careers = system.training(desk).careers(caster);
      const usual = careers.includes('druidic-priest') ? 'neutral' : caster.alignment;
      const required = deityNamed(caster.deity, desk)?.alignment ?? usual ?? alignment;
      const falls = willing && careers.some(isPriestly) && alignment !== required && alignment !== caster.alignment;
      if (falls) desk.note(RULE, phrase`This ends ${person(caster)}'s priesthood for ever.`, { tone: 'warning' });
      return { name: caster.name, alignment, falls };
    },
    resolve({ name, alignment, falls }, table) {
      updateAdept(table, name, () => ({ alignment }));
      table.say(RULE, phrase`${person(name)} is now ${labelOf(alignment)}.`, { who: name });
      if (falls) loseFaith(system, table, name);
      return { faithLost: falls };
    },
    headline: ({ caster }) => phrase`${person(caster)} changes alignment`,
  });
}

export function setFavourAction(system: System) {
  const rule = 'wfrp1e.deity';
  const known = ({ caster }: Believer) => [...caster.spells, ...caster.deniedSpells];
  return defineAction({
    id: 'set-favour',
    title: "Set a deity's favour",
    summary: 'Cuts or restores the power that an erring priest gains and regains, and withholds spells.',
    group: 'gm',
    fields: {
      caster: casterField,
      share: field.number('Share allowed', { max: 100, unit: '%', default: ({ caster }: Believer) => caster.favour }),
      denied: field.list('Spells withheld', field.record('Spell', SPELLS, { offer: known }), {
        default: ({ caster }: Believer, world) => caster.deniedSpells.filter((name) => world.find(SPELLS, name)),
      }),
    },
    plan(input, desk) {
      if (!system.training(desk).careers(input.caster).some(isPriestly))
        desk.refuse(rule, `${input.caster.name} is no priest.`);
      return input;
    },
    resolve({ caster: { name }, share, denied }, table) {
      updateAdept(table, name, () => ({ favour: share, deniedSpells: namesOf(denied) }));
      const spells = denied.length > 0 ? phrase`, and withholds ${listOf(denied.map(spellName))}` : '';
      table.say(rule, phrase`The deity allows ${person(name)} ${share}% of the usual power${spells}.`, {
        audience: [name],
      });
      return {};
    },
    headline: ({ caster }) => phrase`${person(caster)} is judged by the deity`,
  });
}
