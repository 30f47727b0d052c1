import { type Desk, defineAction, field, labelOf, namesOf, type World } from '../../../engine/index.ts';
import { hasTalent } from '../characteristics.ts';
import { knows, type Lore, loreOf, loresIn, loresOf, readLore } from '../lores.ts';
import { checkPurse, pay } from '../purse.ts';
import { CASTERS, type Caster, HIGHEST_MAGIC } from '../records/creatures.ts';
import { TALENTS } from '../records/schemas.ts';
import { SPELLS, type Spell } from '../records/spells.ts';

const LORE = 'wfrp2e.base.lore';
const LEARNING = 'wfrp2e.learning';
const TALENT_XP = 100;

const casterField = field.record('Caster', CASTERS);
const price = (usual: (input: never) => number) => field.number('Price', { unit: 'experience', default: usual });

export const loreChoices = (_: never, world: World) =>
  loresIn(world).map(({ id, label, kind }) => ({ value: id, label, group: labelOf(kind) }));

export function loreCalled(id: string, world: World): Lore {
  return loresIn(world).find((lore) => lore.id === id) ?? readLore(id);
}

function checkLore(caster: Caster, lore: Lore, desk: Desk): void {
  const held = loresOf(caster);
  if (held.some(({ id }) => id === lore.id)) desk.forbid(LORE, `${caster.name} already has ${lore.label}.`);
  const rival = held.find(({ kind }) => kind === lore.kind && (kind === 'arcane' || kind === 'dark'));
  if (!rival) return;
  const reason = `${caster.name} has ${rival.label}, and nobody can have a second ${labelOf(lore.kind)} Lore.`;
  desk.refuse(LORE, reason, 'Learn single spells, if the GM allows.');
}

export const learnLore = defineAction({
  id: 'learn-lore',
  title: 'Learn a lore',
  summary: 'Takes a lore talent, which gives every spell of that lore.',
  group: 'learning',
  fields: {
    caster: casterField,
    lore: field.choice('Lore', loreChoices),
    xp: price(
      ({ caster, lore }: { caster: Caster; lore: string }) =>
        (lore === 'chaos' ? caster.darkLoreXp : undefined) ?? TALENT_XP,
    ),
  },
  plan({ caster, lore: id, xp }, desk) {
    const lore = loreCalled(id, desk);
    checkLore(caster, lore, desk);
    checkPurse(caster, 'xp', xp, LEARNING, desk);
    return { who: caster.name, lore, xp };
  },
  resolve({ who, lore, xp }, table) {
    pay(table, who, 'xp', xp, LEARNING);
    table.update(CASTERS, who, ({ lores, darkLoreXp }) => ({
      lores: [...lores, lore.label],
      darkLoreXp: lore.id === 'chaos' ? undefined : darkLoreXp,
    }));
    const spells = table.all(SPELLS).filter((spell) => !spell.ritual && loreOf(spell)?.id === lore.id);
    table.say(LORE, `${who} can now cast: ${namesOf(spells).join(', ') || 'its spells'}.`, { who, tone: 'good' });
    return { lore: lore.label };
  },
  headline: ({ caster }, { lore }) => `${caster.name} learns ${lore}`,
});

export const learnSpell = defineAction({
  id: 'learn-spell',
  title: 'Learn a single spell',
  summary: 'Adds one spell of Lesser Magic, one ritual, or any other that the GM allows.',
  group: 'learning',
  fields: {
    caster: casterField,
    spell: field.record('Spell', SPELLS, {
      offer: ({ caster }: { caster: Caster }, world) =>
        namesOf(world.all(SPELLS).filter((spell) => !knows(caster, spell))),
    }),
    xp: price(({ spell }: { spell: Spell }) => spell.xp ?? TALENT_XP),
  },
  plan({ caster, spell, xp }, desk) {
    if (knows(caster, spell)) desk.forbid(LORE, `${caster.name} already knows ${spell.name}.`);
    if (caster.magic < (spell.minimumMagic ?? 0)) {
      desk.refuse('wfrp2e.base.ritual', `${spell.name} calls for Magic ${spell.minimumMagic}.`, 'Raise Magic first.');
    }
    checkPurse(caster, 'xp', xp, LEARNING, desk);
    return { who: caster.name, spell: spell.name, xp };
  },
  resolve({ who, spell, xp }, table) {
    pay(table, who, 'xp', xp, LEARNING);
    table.update(CASTERS, who, ({ spells }) => ({ spells: [...spells, spell] }));
    table.say(LORE, `${who} can now cast ${spell}.`, { who, tone: 'good' });
    return {};
  },
  headline: ({ caster, spell }) => `${caster.name} learns ${spell.name}`,
});

export const learnTalent = defineAction({
  id: 'learn-talent',
  title: 'Learn a talent',
  summary: 'Takes one of the talents that bear on casting.',
  group: 'advancement',
  fields: {
    caster: casterField,
    talent: field.choice('Talent', TALENTS, {
      offer: ({ caster }: { caster: Caster }) => TALENTS.filter((talent) => !hasTalent(caster, talent)),
    }),
    xp: price(() => TALENT_XP),
  },
  plan({ caster, talent, xp }, desk) {
    if (hasTalent(caster, talent)) desk.forbid(LEARNING, `${caster.name} already has that talent.`);
    checkPurse(caster, 'xp', xp, LEARNING, desk);
    return { who: caster.name, talent, xp };
  },
  resolve({ who, talent, xp }, table) {
    pay(table, who, 'xp', xp, LEARNING);
    table.update(CASTERS, who, ({ talents }) => ({ talents: [...talents, talent] }));
    table.say('wfrp2e.base.talents', `${who} gains a talent: ${labelOf(talent)}.`, { who, tone: 'good' });
    return {};
  },
  headline: ({ caster, talent }) => `${caster.name} learns ${labelOf(talent)}`,
});

export const raiseMagic = defineAction({
  id: 'raise-magic',
  title: 'Raise Magic',
  summary: 'Buys one more point of Magic, and so one more die. The GM sees that the career allows it.',
  group: 'advancement',
  fields: { caster: casterField, xp: price(() => TALENT_XP) },
  plan({ caster, xp }, desk) {
    if (caster.magic >= HIGHEST_MAGIC) desk.forbid(LEARNING, `Magic goes no higher than ${HIGHEST_MAGIC}.`);
    checkPurse(caster, 'xp', xp, LEARNING, desk);
    return { who: caster.name, magic: caster.magic + 1, xp };
  },
  resolve({ who, magic, xp }, table) {
    pay(table, who, 'xp', xp, LEARNING);
    table.update(CASTERS, who, () => ({ magic }));
    table.say(LEARNING, `${who} now has Magic ${magic}.`, { who, tone: 'good' });
    return { magic };
  },
  headline: ({ caster }) => `${caster.name}'s Magic grows`,
});
