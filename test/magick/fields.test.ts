import { ACTIONS } from '../../src/rulesets/magick/actions.ts';
import { COMMON_CASES, testFields } from '../wfrp1e/fields.ts';

const more = (action, ...changes) => ({ [action]: [...COMMON_CASES[action], ...changes] });

testFields(
  'magick',
  ACTIONS,
  {
    ...COMMON_CASES,
    ...more('cast', { ingredients: 'none', effort: 1, difficult: true }),
    ...more('change-career', [{ deity: 'Ulric' }, { caster: 'Ada', career: 'cleric' }]),
    ...more('create-caster', { field: 'dark' }),
    'lift-drain': [
      { caster: 'Max', points: 1 },
      { caster: 'Ben', points: 2 },
    ],
    rise: [{ caster: 'Ada' }, { caster: 'Max' }],
    'choose-field': [
      { caster: 'Tam', field: 'battle' },
      { caster: 'Ben', field: 'dark' },
    ],
    'roll-advance-table': [
      { caster: 'Ivo', conduct: 100 },
      { caster: 'Una', conduct: -100 },
    ],
  },
  {
    casters: [{ name: 'Max', rank: 1, drain: 5, profile: { wp: 55 }, spells: ['Flight', 'Fire Ball', 'Hammerhand'] }],
    optionsFor: (action, field) => ({ altLevels: action === 'advance-career', altCasting: field === 'effort' }),
  },
);
