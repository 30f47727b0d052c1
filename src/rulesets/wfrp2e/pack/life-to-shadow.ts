import type { EffectStep, Step } from '../../../engine/index.ts';
import type { ConditionId } from '../steps/conditions.ts';
import {
  ALLIES,
  area,
  banish,
  changes,
  cure,
  direct,
  ENEMIES,
  effect,
  hit,
  KNOCKED_DOWN,
  LARGE,
  lasting,
  MINUTE,
  NEXT_TURN,
  NOT_UNDEAD,
  note,
  ONE,
  OPEN_RANGE,
  state,
  story,
  TERROR,
  test,
  unless,
} from './parts.ts';
import { FULL, FULL_AND_HALF, HALF, lore } from './row.ts';

const THORNS = unless('wp', direct(1), changes({ tests: -20 }, { name: 'Thorns', duration: NEXT_TURN }));
const CONTEST = { by: 'caster' as const, opposedBy: 'wp', only: ['daemon', 'possessed'] };
const DRIVEN_OUT: Step[] = [{ ...cure('possessed'), only: ['possessed'] }, banish({ only: ['daemon'] })];
const RELEASED: Step[] = [{ ...cure('deadlocked'), on: 'caster' }, cure('deadlocked')];
const NEXT_BOUT = test('wp', { ...CONTEST, pass: [...RELEASED, ...DRIVEN_OUT], fail: RELEASED, draw: [] });
const deadlock = (more: Partial<EffectStep>) =>
  state('deadlocked', 'until one of them wins', { endsOn: ['caster-down'], ...more });
const BANISHING = test('wp', {
  ...CONTEST,
  pass: DRIVEN_OUT,
  draw: [
    deadlock({ on: 'caster', endsOn: ['caster-down', 'no-victims'] }),
    deadlock({ eachRound: [NEXT_BOUT], skipsFirst: true }),
  ],
});
const RESHAPING = test('channelling', {
  on: 'caster',
  pass: [note('The metal is reshaped. Its quality is Common, Good if passed by 20, and Best by 30.', { on: 'caster' })],
  fail: [note('The metal is reshaped, to Poor quality.', { on: 'caster' })],
});
const MENDING = test('channelling', {
  by: 'caster',
  only: ['others'],
  except: ['animal'],
  pass: [{ step: 'heal', meter: 'sanity', amount: '1d10' }],
  fail: [hit('1d10', { meter: 'sanity' })],
});
const SEEN_THROUGH = test('int', { pass: [note('Sees through it.')], fail: [note('Is fooled.')] });
const DARKNESS = area({
  inside: [effect({ conditions: ['in-darkness'] })],
  eachRound: [unless('wp', state('slowed', NEXT_TURN))],
});

const row = (upTo: number, name: string, ...more: ConditionId[]) => ({
  upTo,
  name,
  steps: [effect({ conditions: ['bewildered', ...more], note: `${name}.` })],
});
const CONFUSION: Step = {
  step: 'table',
  dice: 'd100',
  rows: [
    row(20, 'Only a half action each round', 'slowed'),
    row(40, 'Runs about at random'),
    row(60, 'Attacks whoever is nearest, all out'),
    row(80, 'Does nothing', 'dazed'),
    row(100, 'Curls up', 'helpless'),
  ],
};
const BEWILDERS = { ...NOT_UNDEAD, resist: 'wp' as const, duration: 'Mag rounds', steps: [CONFUSION] };
const ANY_CHARACTERISTIC = { ws: 5, bs: 5, s: 5, t: 5, ag: 5, int: 5, wp: 5, fel: 5 };

export const LIFE_TO_SHADOW = [
  ...lore('life', [
    ['Curse of Thorns', 6, HALF, 1, 36, { ...ONE, duration: '1d10 rounds', steps: [effect({ eachRound: [THORNS] })] }],
    [
      'Fat of the Land',
      8,
      '1 minute',
      1,
      'touch',
      { ...ONE, ...story('Needs no food, but must still drink.', '1 week') },
    ],
    [
      'Earth Blood',
      9,
      '1 to 10 half actions',
      1,
      'self',
      { healing: '1 per half action', description: 'Only on natural earth.' },
    ],
    [
      'Summer Heat',
      12,
      HALF,
      2,
      undefined,
      { ...LARGE, ...OPEN_RANGE, ...lasting('1d10 rounds', { modifiers: { tests: -20 } }) },
    ],
    [
      'Earth Gate',
      14,
      FULL,
      2,
      'self',
      story('The caster reappears up to 48 yards away. Both ends must be natural earth.'),
    ],
    [
      "River's Whisper",
      15,
      '1 minute',
      2,
      'self',
      story('Waist-deep in a river, the caster hears vague news of its last day, a mile each way.', 'Mag minutes'),
    ],
    [
      'Spring Bloom',
      18,
      '10 minutes',
      2,
      undefined,
      { ...OPEN_RANGE, ...story("A field's next harvest is rich, or one being conceives within a month.") },
    ],
    [
      'Geyser',
      22,
      FULL,
      3,
      24,
      {
        template: 'small',
        damage: 4,
        steps: [
          KNOCKED_DOWN,
          unless('t', state('stunned', '1d10 rounds')),
          note('Is pushed 4 yards, where the caster likes.'),
        ],
        description: 'Only on natural earth. It leaves a pool for an hour.',
      },
    ],
    [
      'Winter Frost',
      25,
      FULL,
      3,
      48,
      {
        ...LARGE,
        damage: 4,
        duration: 'Mag minutes',
        steps: [unless('wp', state('helpless', NEXT_TURN)), area({ inside: [changes({ movement: 'half' })] })],
      },
    ],
    [
      'Cure Blight',
      27,
      '10 minutes',
      3,
      undefined,
      {
        ...OPEN_RANGE,
        targets: '2d10',
        steps: [
          { step: 'remove', what: 'effects', conditions: ['diseased'], halves: true },
          note('Cast on land instead, it keeps a square mile free of blight for the season.', { on: 'caster' }),
        ],
      },
    ],
  ]),
  ...lore('light', [
    ['Dazzling Brightness', 5, HALF, 1, 36, { template: 'small', condition: 'dazzled', duration: '1d10 rounds' }],
    ['Radiant Gaze', 7, FULL, 1, 16, { ...ONE, damage: 6, magicMissile: true }],
    [
      'Shimmering Cloak',
      8,
      HALF,
      1,
      'self',
      lasting('Mag minutes', { traits: ['missile-ward'], modifiers: { concealment: 'zero' } }),
    ],
    ['Healing of Hysh', 10, FULL, 2, 'touch', { ...ONE, healing: 'Mag' }],
    ['Banish', 13, FULL, 2, 24, { ...ONE, steps: [BANISHING] }],
    [
      'Inspiration',
      16,
      '1 minute',
      2,
      'self',
      lasting('until it is used', { modifiers: { knowledge: 30 }, endsOn: ['tested'] }),
    ],
    ['Eyes of Truth', 20, FULL, 2, 48, lasting('Mag rounds', { on: 'caster', traits: ['true-sight'] })],
    [
      'Blinding Light',
      24,
      FULL,
      3,
      48,
      {
        ...LARGE,
        duration: '1d10 rounds',
        steps: [
          test('ag', { pass: [effect({ conditions: ['dazzled'] })], fail: [effect({ conditions: ['blinded'] })] }),
        ],
      },
    ],
    ['Daemonbane', 26, FULL_AND_HALF, 3, 48, { ...LARGE, only: ['daemon'], resist: 'wp', steps: [banish()] }],
    [
      'Pillar of Radiance',
      28,
      FULL,
      3,
      48,
      {
        ...LARGE,
        damage: 4,
        steps: [unless('ag', state('dazzled', '1d10 rounds'))],
        description: 'Wizards within 5 miles sense it.',
      },
    ],
  ]),
  ...lore('metal', [
    [
      'Guard of Steel',
      5,
      HALF,
      1,
      'self',
      lasting(MINUTE, { modifiers: { 'attackers-ws': -10, 'attackers-bs': -10 } }),
    ],
    [
      'Law of Logic',
      7,
      '1d10 full actions',
      1,
      12,
      { ...ONE, ...lasting('5 minutes', { modifiers: { tests: 20 }, endsOn: ['tested'] }) },
    ],
    ['Curse of Rust', 9, HALF, 1, 12, story('One metal thing of up to Encumbrance 75 is ruined.')],
    ['Silver Arrows of Arha', 13, HALF, 2, 48, { damage: 3, hits: 'Mag', magicMissile: true }],
    [
      'Armour of Lead',
      14,
      FULL,
      2,
      48,
      {
        ...LARGE,
        ...lasting(MINUTE, {
          ...ENEMIES,
          modifiers: { ws: -10, bs: -10, ag: -10, movement: -1 },
          unchecked: 'whether the unarmoured are spared',
        }),
      },
    ],
    ['Trial and Error', 16, FULL, 2, 12, { around: 12, ...lasting(NEXT_TURN, { ...ALLIES, rerolls: { count: 1 } }) }],
    ['Transformation of Metal', 18, '1 minute', 2, 'touch', { steps: [RESHAPING] }],
    [
      'Enchant Item',
      21,
      '1 minute',
      3,
      'touch',
      {
        ...ONE,
        ...lasting('1 hour', {
          modifiers: ANY_CHARACTERISTIC,
          chooseOne: true,
          note: 'It goes with the item, which counts as magical.',
        }),
      },
    ],
    ['Transmutation of the Unstable Mind', 23, '10 minutes', 3, 'touch', { ...ONE, steps: [MENDING] }],
    ['Law of Gold', 26, FULL, 3, 24, { ...ONE, ...story('One magic item does not work.', '1d10 rounds') }],
  ]),
  ...lore('shadow', [
    ['Shadowcloak', 5, HALF, 1, 'self', lasting('Mag minutes', { modifiers: { concealment: 20 } })],
    [
      'Doppelganger',
      7,
      FULL_AND_HALF,
      1,
      'self',
      lasting('10 minutes per Mag', {
        onUse: [SEEN_THROUGH],
        note: 'Looks like another humanoid; a given person takes a Channelling test. Use it on whoever is suspicious.',
      }),
    ],
    ['Bewilder', 8, HALF, 1, 24, { ...ONE, ...BEWILDERS }],
    [
      'Cloak Activity',
      12,
      HALF,
      2,
      'self',
      lasting('1d10 rounds', {
        onUse: [SEEN_THROUGH],
        note: 'Seems to be doing something else. Use it on whoever is acted upon.',
      }),
    ],
    ['Pall of Darkness', 15, HALF, 2, 48, { ...LARGE, duration: 'Mag rounds', steps: [DARKNESS] }],
    [
      'Shroud of Invisibility',
      17,
      FULL,
      2,
      'self',
      lasting('1d10 rounds', {
        conditions: ['invisible'],
        onUse: [test('perception', { modifier: -20, pass: [note('Finds the caster.')] })],
        note: 'Use it on whoever searches within 4 yards.',
      }),
    ],
    [
      'Dread Aspect',
      21,
      HALF,
      3,
      'self',
      lasting(MINUTE, { traits: ['terrifying'], onUse: [TERROR], note: 'Use it on those who see the caster.' }),
    ],
    ['Shadow Knives', 22, HALF, 3, 48, { damage: 3, hits: 'Mag', magicMissile: true, ignores: 'armour' }],
    [
      'Illusion',
      24,
      FULL_AND_HALF,
      3,
      48,
      {
        ...LARGE,
        duration: 'Mag rounds',
        steps: [
          area({
            keptBy: 'wp',
            endsOn: ['casting'],
            note: 'Any scene, for a half action each round. The suspicious may test Intelligence.',
          }),
        ],
      },
    ],
    ['Universal Confusion', 27, HALF, 3, undefined, { ...LARGE, ...OPEN_RANGE, ...BEWILDERS }],
  ]),
];
