import { defineAction, field, person, phrase } from '../../../engine/index.ts';
import { bestLevel, casterField, checkHasMagic, knowledgeOf } from '../mage.ts';
import { MAGES, type Mage } from '../records.ts';

const RULE = 'wizards.circle';
export const CIRCLE_LEVEL = 7;

export const highestSpellLevel = (mage: Mage) => Math.min(knowledgeOf(mage), bestLevel(mage));

export const joinCircle = defineAction({
  id: 'join-circle',
  title: 'Ask to join the circle of mages',
  summary: 'Puts a mage who can cast spells of the 7th level before the circle. The GM gives its answer.',
  group: 'advancement',
  fields: { caster: casterField },
  plan({ caster }, desk) {
    if (caster.inCircle) desk.forbid(RULE, `${caster.name} is already of the circle.`);
    checkHasMagic(caster, desk);
    const level = desk.show('level', { label: 'Highest spell level', value: highestSpellLevel(caster), rule: RULE });
    if (level < CIRCLE_LEVEL) {
      const fix = `Raise Arcane Knowledge and one specialisation to ${CIRCLE_LEVEL}.`;
      desk.refuse(RULE, `${caster.name} cannot yet cast spells of the 7th level.`, fix);
    }
    return caster.name;
  },
  resolve(who, table) {
    const text = phrase`Does the circle of mages admit ${person(who)}?`;
    const success = table.ask({
      id: 'admitted',
      about: who,
      rule: RULE,
      text,
      field: field.toggle('Admitted'),
      default: true,
    });
    if (success) table.update(MAGES, who, () => ({ inCircle: true }));
    const verdict = success
      ? phrase`The circle of mages admits ${person(who)}.`
      : phrase`The circle turns ${person(who)} away, for now.`;
    table.say(RULE, verdict, { who, tone: success ? 'good' : 'bad' });
    return { success };
  },
  headline: ({ caster }, { success }) =>
    phrase`${person(caster)} ${success ? 'joins' : 'is refused by'} the circle of mages`,
});
