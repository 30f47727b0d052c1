// A small rule set of our own invention. docs/writing-a-rule-set.md walks through it.
import { defineRuleSet, summaryOf, withEffects } from 'spellwright/rules';
import { cast } from './cast.js';
import { EFFECTS } from './effects.js';
import { BACKLASH, STONE_PRICE } from './house-rules.js';
import { CARVER, FIGURE, FULL_BREATH, FULL_WOUNDS, RUNE } from './records.js';
import { carve, time } from './time.js';
import { VOCABULARY } from './vocabulary.js';

const woundsOf = ({ wounds }) => ({
  label: 'Wounds',
  value: wounds,
  max: Math.max(FULL_WOUNDS, wounds),
  path: 'wounds',
});

const definition = {
  id: 'runes',
  name: 'Runes',
  summary: 'Carvers spend breath to throw stones.',
  rules: {
    'runes.cast': { title: 'Casting', summary: 'Throw 1 to 4 d6 and add Lore. A carved rune wakes on its difficulty.' },
    'runes.breath': { title: 'Breath', summary: 'Each stone costs 1 breath, whether or not the rune wakes.' },
    'runes.backlash': { title: 'Backlash', summary: 'Missing by 4 or more lowers Lore for some hours.' },
    'runes.damage': { title: 'Damage', summary: 'Each target takes a roll of its own, halved if it drops flat.' },
    'runes.rest': { title: 'Rest', summary: 'Each unbroken hour of rest gives back 1 breath.' },
    'runes.carve': { title: 'Carving', summary: 'A new rune takes 24 hours of work. Lore is awarded by the GM.' },
  },
  options: [STONE_PRICE],
  tables: [BACKLASH],
  questions: { drop: 'Whether a target drops flat.' },
  casters: CARVER,
  figures: FIGURE,
  spells: RUNE,
  actions: [cast, carve],
  awards: { lore: { label: 'Lore', rule: 'runes.carve', give: ({ lore }, amount) => ({ lore: lore + amount }) } },
  time,

  sheet: (caster) => caster,
  viewCaster: (caster) => ({
    subtitle: `Rune carver, Lore ${caster.lore}`,
    meters: [
      { label: 'Breath', value: caster.breath, max: FULL_BREATH, rule: 'runes.breath', path: 'breath' },
      woundsOf(caster),
    ],
    sections: [{ kind: 'list', title: 'Runes', items: caster.runes.map((label) => ({ label })) }],
  }),
  viewFigure: (figure) => ({ subtitle: 'Figure', meters: [woundsOf(figure)], sections: [] }),
  viewSpell: (rune) => ({
    group: 'Runes',
    brief: `Difficulty ${rune.difficulty}`,
    facts: [{ label: 'Does', value: summaryOf(VOCABULARY, EFFECTS.stepsOf(rune)) }],
  }),

  pack: [
    { name: 'Glimmer', difficulty: 5 },
    { name: 'Frost', difficulty: 9, damage: 'd6' },
    { name: 'Thunder', difficulty: 14, damage: '2d6' },
    {
      name: 'Rime',
      difficulty: 11,
      targets: 1,
      steps: [
        {
          step: 'test',
          test: 'grit',
          fail: [{ step: 'effect', conditions: ['frozen'], duration: '1 round per level' }],
        },
      ],
    },
  ],
  sample: {
    title: 'The Barrow Door',
    casters: [
      { name: 'Sigrun', lore: 2, runes: ['Glimmer', 'Frost'] },
      { name: 'Ketil', runes: ['Glimmer'] },
    ],
    figures: [{ name: 'Wight', wounds: 12 }],
  },
};

export default defineRuleSet(withEffects(EFFECTS, definition));
