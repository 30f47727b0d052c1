import { ACTIONS } from '../../src/rulesets/wfrp1e/actions.ts';
import { COMMON_CASES, testFields } from './fields.ts';

// With levels, a cleric's career is begun by advance-career, so change-career never shows its deity.
const actions = ACTIONS.map(({ id, fields }) => ({
  id,
  fields: Object.fromEntries(Object.entries(fields).filter(([name]) => id !== 'change-career' || name !== 'deity')),
}));

testFields('wfrp1e', actions, {
  ...COMMON_CASES,
  'gain-points': [
    { caster: 'Ada', points: 1, bonus: true },
    { caster: 'Ben', points: 2, bonus: false },
  ],
});
