import {
  afterSoak,
  D6,
  effectModifiers,
  field,
  LEFT_TO_THE_GM,
  rollBlow,
  sumOf,
  testReaching,
} from 'spellwright/rules';
import { CARVER, FIGURE, FULL_WOUNDS } from './records.js';
import { VOCABULARY } from './vocabulary.js';

const GRIT_NEEDS = 4;

export const EFFECTS = {
  vocabulary: VOCABULARY,
  creatures: { casters: CARVER, figures: FIGURE },
  stepsOf({ damage, steps = [] }) {
    if (damage) return [{ step: 'harm', amount: damage }, ...steps];
    return steps.length > 0 ? steps : [LEFT_TO_THE_GM];
  },
  shortFields: ['damage'],
  numbersOf: ({ lore = 0 }) => ({ level: lore }),
  statOf: (body, stat) => (body[stat] ?? 0) + sumOf(effectModifiers(body, stat)),
  isDown: ({ wounds }) => wounds === 0,

  test({ tester, modifiers, rule, audience }, table) {
    const request = { id: 'grit', label: 'Grit', rule, who: tester.name, audience, needs: GRIT_NEEDS };
    const roll = table.roll(D6, { ...request, modifiers: [...effectModifiers(tester, 'grit'), ...modifiers] });
    return testReaching(roll, GRIT_NEEDS);
  },

  blow(blow, target, left, table) {
    const rule = 'runes.damage';
    const question = { id: 'drop', to: target.name, rule, text: 'Drop flat, to halve the damage?' };
    const drops = table.ask({ ...question, field: field.toggle('Drop flat'), default: false });
    const roll = rollBlow(table, { ...blow, rule }, target);
    return { ...afterSoak(roll, [], left, rule, drops || blow.step.half ? 'down' : undefined), rule };
  },

  meters: {
    wounds: {
      left: ({ wounds }) => wounds,
      room: ({ wounds }) => Math.max(0, FULL_WOUNDS - wounds),
      change: (table, name, by) => table.updateCreature(name, ({ wounds }) => ({ wounds: Math.max(0, wounds + by) })),
    },
  },
  rollsDuration: 'last',
};
