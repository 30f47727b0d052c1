import {
  ALLIES,
  area,
  aside,
  CONTROLS,
  changes,
  conjured,
  cure,
  destroy,
  effect,
  hit,
  KNOCKED_DOWN,
  LARGE,
  LIVING,
  lasting,
  MINUTE,
  NEXT_TURN,
  note,
  ONE,
  SELF_AND_ALLIES,
  state,
  story,
  summon,
  test,
  unless,
} from './parts.ts';
import { FULL, FULL_AND_HALF, HALF, lore } from './row.ts';

const form = (beast: string) => ({
  duration: '1 hour',
  steps: [
    summon([beast], {
      form: true,
      conditions: ['shapeshifted'],
      unchecked: 'how lost Wounds carry into and out of the form',
    }),
  ],
});

const CLAWS = { damage: '1d10 + SB', qualities: ['Fast'] };
const BLAZE = area({
  endsOn: ['no-victims'],
  eachRound: [unless('wp', hit('1d10 + 4', { hits: 'Mag', tags: ['fire'] }))],
  skipsFirst: true,
});
const BEACON = 'Wizards within 5 miles sense it.';
const GALE = area({
  inside: [changes({ ws: -20, bs: 'zero' }, { note: 'Cannot be shot at, and must pass Strength to move.' })],
});
const DOOM = test('wp', {
  modifier: -30,
  fail: [
    changes({ critical: 10 }, { except: ['fated'], duration: 'until the next critical hit', endsOn: ['critical'] }),
    hit(1, { meter: 'fate', only: ['fated'] }),
  ],
});
const OMEN = [
  test('int', {
    on: 'caster',
    secret: true,
    pass: [aside('hours for which a true omen holds.', { on: 'caster', roll: '2d10' })],
    fail: [aside('hours for which a false omen holds.', { on: 'caster', roll: '2d10' })],
  }),
  note('The GM says whether the time is good or bad.', { on: 'caster' }),
];
const FIRST_PORTENT = lasting("until the end of the caster's next turn", {
  rerolls: { count: 1 },
  traits: ['foresight'],
});
const SECOND_PORTENT = lasting('1 hour', {
  rerolls: { count: 2 },
  traits: ['foresight', 'second-portent'],
  except: ['second-portent'],
});

export const BEASTS_TO_HEAVENS = [
  ...lore('beasts', [
    [
      'Calm the Wild Beast',
      5,
      HALF,
      1,
      48,
      {
        ...ONE,
        only: ['animal'],
        resist: 'wp',
        ...lasting('Mag hours', { conditions: ['docile'], modifiers: { 'attackers-ride': 10 } }),
      },
    ],
    ['Form of the Soaring Raven', 7, FULL, 1, 'self', form('Raven')],
    [
      'Claws of Fury',
      8,
      HALF,
      1,
      'self',
      lasting('Mag minutes', { modifiers: { attacks: 1, ws: 10 }, weapon: CLAWS, unchecked: "a hand weapon's damage" }),
    ],
    [
      'The Talking Beast',
      11,
      HALF,
      2,
      24,
      { ...ONE, ...story('An animal, or the caster in the next beast form, can talk.', 'Mag minutes') },
    ],
    ["Master's Voice", 13, HALF, 2, 24, { ...CONTROLS, only: ['animal'] }],
    ['Form of the Ravening Wolf', 15, '2 full actions', 2, 'self', form('Wolf')],
    ["Crow's Feast", 17, FULL, 2, 48, { ...LARGE, damage: 3, hitLocation: 'head' }],
    [
      'The Beast Unleashed',
      19,
      '2 full actions',
      2,
      12,
      { around: 12, ...ALLIES, except: ['animal'], condition: 'frenzied', duration: 'until the fight ends' },
    ],
    ['Form of the Raging Bear', 21, '3 full actions', 3, 'self', form('Bear')],
    ['Wings of the Falcon', 25, '2 full actions', 3, 'self', lasting('Mag minutes', { modifiers: { flying: 4 } })],
  ]),
  ...lore('death', [
    ['Deathsight', 5, FULL, 1, 'self', story('The caster sees spirits and souls.', '1 hour')],
    [
      'Swift Passing',
      7,
      HALF,
      1,
      'touch',
      { ...ONE, steps: [destroy({ only: ['down'] })], description: 'For one who has taken a critical hit.' },
    ],
    ['Reaping Scythe', 8, HALF, 1, 'self', conjured(5, 'Fast', { ws: 10 })],
    [
      'Tide of Years',
      11,
      HALF,
      2,
      'touch',
      story('An ordinary item of up to Encumbrance 75 drops two grades of quality, or crumbles if it cannot.'),
    ],
    [
      'Acceptance of Fate',
      14,
      FULL_AND_HALF,
      2,
      12,
      { around: 12, ...lasting(MINUTE, { ...SELF_AND_ALLIES, traits: ['fearless'] }) },
    ],
    [
      'Steal Life',
      16,
      HALF,
      2,
      12,
      { ...ONE, ...LIVING, damage: '1d10', ignores: 'toughness-and-armour', resist: 'wp', drainsLife: true },
    ],
    ['Final Words', 18, FULL, 2, 12, story('One question to a soul at most a minute dead. It may lie or refuse.')],
    [
      "Death's Door",
      20,
      FULL,
      2,
      24,
      { around: 24, ...lasting('Mag minutes', { ...SELF_AND_ALLIES, traits: ['last-action'] }) },
    ],
    [
      "Youth's Bane",
      23,
      FULL,
      3,
      12,
      { ...ONE, ...LIVING, resist: 'wp', lowers: ['s', 't'], lowersBy: '1d10', unchecked: ['lowersBy'] },
    ],
    [
      'Wind of Death',
      27,
      FULL,
      3,
      48,
      { ...LARGE, damage: '1d10', ignores: 'toughness-and-armour', description: BEACON },
    ],
  ]),
  ...lore('fire', [
    ['Cauterize', 4, HALF, 1, 'touch', { ...ONE, steps: [cure('bleeding')] }],
    ["Fires of U'Zhul", 6, HALF, 1, 36, { ...ONE, damage: 4, magicMissile: true }],
    [
      'Crown of Fire',
      8,
      FULL,
      1,
      'self',
      lasting('Mag minutes', {
        modifiers: { command: 20, intimidate: 20 },
        onUse: [unless('wp', note('Must do something else.'))],
        usedAgainst: ['ws'],
        note: 'Shines like a torch.',
      }),
    ],
    ['Fire Ball', 12, HALF, 2, 48, { damage: 3, hits: 'Mag', magicMissile: true }],
    [
      'Shield of Aqshy',
      12,
      FULL,
      2,
      'self',
      lasting('1d10 minutes', {
        modifiers: { 'damage-taken-fire': -2 },
        note: 'Toughness counts as 20 higher against fire.',
      }),
    ],
    ['Flaming Sword of Rhuin', 14, HALF, 2, 'self', conjured(4, 'Impact', { attacks: 1 })],
    [
      'Hearts of Fire',
      16,
      '2 full actions',
      2,
      30,
      {
        around: 30,
        duration: '10 minutes',
        steps: [area({ radius: 30, follows: true, inside: [changes({ fear: 20, terror: 20 }, ALLIES)] })],
      },
    ],
    ['Fiery Blast', 22, FULL, 3, 48, { damage: 4, hits: '1d10, at least Mag', magicMissile: true }],
    ['Breathe Fire', 25, FULL, 3, 'self', { template: 'cone', damage: 8, resist: 'wp', resistedDamage: 4 }],
    [
      'Conflagration of Doom',
      31,
      FULL_AND_HALF,
      3,
      48,
      { ...LARGE, damage: 4, hits: 'Mag', duration: 'until nothing inside lives', steps: [BLAZE], description: BEACON },
    ],
  ]),
  ...lore('heavens', [
    ['Omen', 4, '1 minute', 1, undefined, { steps: OMEN }],
    ['First Portent of Amul', 6, HALF, 1, 'self', FIRST_PORTENT],
    ['Lightning Bolt', 10, HALF, 1, 36, { ...ONE, damage: 5, magicMissile: true }],
    [
      'Second Portent of Amul',
      12,
      FULL,
      2,
      'self',
      { ...SECOND_PORTENT, description: 'It cannot be cast again while it runs.' },
    ],
    [
      'Wind Blast',
      14,
      HALF,
      2,
      48,
      { ...LARGE, duration: 'Mag rounds', steps: [KNOCKED_DOWN, unless('t', state('stunned', NEXT_TURN)), GALE] },
    ],
    ['Curse', 16, HALF, 2, 24, { ...ONE, ...lasting('24 hours', { modifiers: { tests: -10, 'damage-taken': 1 } }) }],
    ['Wings of Heaven', 18, FULL, 2, 'self', lasting('Mag minutes', { modifiers: { flying: 6 } })],
    [
      'Starshine',
      22,
      FULL_AND_HALF,
      3,
      48,
      {
        duration: 'Mag minutes',
        steps: [
          area({
            radius: 48,
            follows: true,
            inside: [
              { ...cure('in-darkness', 'invisible'), only: ['in-darkness', 'invisible'] },
              effect({ traits: ['true-sight'] }),
            ],
            note: 'It also shows the hidden, the disguised and secret doors.',
          }),
        ],
      },
    ],
    ['Lightning Storm', 25, FULL, 3, 48, { ...LARGE, damage: 5 }],
    [
      'Fate of Doom',
      31,
      '1 hour',
      3,
      '1 mile',
      { ...ONE, steps: [DOOM], description: `It needs the victim's hair or blood. ${BEACON}` },
    ],
  ]),
];
