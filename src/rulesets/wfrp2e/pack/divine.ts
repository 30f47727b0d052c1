import { DIVERTED } from '../../../effects/index.ts';
import type { Step } from '../../../engine/index.ts';
import {
  ALLIES,
  area,
  aside,
  CONTROLS,
  changes,
  cure,
  direct,
  ENEMIES,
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
  OPEN_RANGE,
  SELF_AND_ALLIES,
  state,
  story,
  TERROR,
  test,
  unless,
} from './parts.ts';
import { FULL, FULL_AND_HALF, HALF, lore } from './row.ts';

const blessed = (quality: string, text: string) =>
  lasting(MINUTE, { weapon: { qualities: ['Magical', quality] }, note: text });
const cureOne = (condition: string): Step => ({ step: 'remove', what: 'spell', conditions: [condition] });
const LUCK = { rerolls: { count: 1, swaps: true }, group: 'good-fortune' };
const LEADERSHIP = [
  changes({ command: 20, strategy: 20 }, { on: 'caster' }),
  effect({ ...ALLIES, rerolls: { of: ['fear', 'terror'] } }),
];
const TANGLED = test('s', {
  pass: [changes({ movement: 'half' }, { name: 'Tangled', duration: NEXT_TURN })],
  fail: [state('rooted', NEXT_TURN)],
});
const BREAKING_FREE = test('s', { opposedBy: 'channelling', pass: [cure('shackled')] });
const VISION = test('fel', {
  secret: true,
  pass: [aside('The vision gives a clue.')],
  fail: [aside('The vision is nonsense.')],
});
const CANDOUR = test('wp', {
  secret: true,
  pass: [aside('May lie.')],
  fail: [aside('Must say what it believes to be true.')],
});
const BURNING = hit('1d10 + 8', { tags: ['fire'] });
const ORDEAL: Step[] = [
  effect({ only: ['guilty'], eachRound: [BURNING] }),
  {
    step: 'note',
    text: 'Is unharmed. If the GM finds them guilty, give them that trait first.',
    except: ['guilty'],
    duration: NEXT_TURN,
  },
];

export const DIVINE_SPELLS = [
  ...lore('manann', [
    [
      'Blessed Voyage',
      5,
      '1 minute',
      1,
      undefined,
      lasting('until the voyage ends', {
        on: 'caster',
        modifiers: { navigation: 10 },
        note: 'For whoever navigates, while the caster is aboard.',
      }),
    ],
    ['Breathe Water', 7, FULL, 1, 'touch', { ...ONE, ...lasting('1 hour', { traits: ['water-breathing'] }) }],
    ['Water Blast', 10, HALF, 1, 36, { ...ONE, damage: 4, magicMissile: true, steps: [unless('s', KNOCKED_DOWN)] }],
    ['Waterwalk', 14, FULL, 2, 'self', lasting('Mag minutes', { traits: ['water-walking'] })],
    ['Becalm', 16, FULL, 2, 96, story('One ship cannot sail. Its oars still work.', '1 hour')],
    [
      'Curse of the Albatross',
      19,
      FULL,
      2,
      48,
      { ...LARGE, ...lasting(MINUTE, { ...ENEMIES, modifiers: { critical: 2 } }) },
    ],
  ]),
  ...lore('morr', [
    [
      'Preserve Corpse',
      5,
      '1 minute',
      1,
      'touch',
      { ...ONE, ...story('The corpse does not decay, and cannot be raised.', '24 hours') },
    ],
    [
      'Sign of the Raven',
      9,
      HALF,
      1,
      12,
      { around: 12, ...lasting('Mag rounds', { ...SELF_AND_ALLIES, modifiers: { 'damage-dealt': 1 } }) },
    ],
    [
      'Dream Message',
      10,
      '1 minute',
      1,
      undefined,
      { ...ONE, ...story('Half a minute of speech reaches a sleeper whom the caster has met.') },
    ],
    ['Destroy Undead', 13, HALF, 2, 'touch', { ...ONE, bane: ['undead'], baneDamage: 8 }],
    ['Vision of Morr', 15, '1 minute', 2, 'self', { steps: [VISION, note('The GM describes a vision.')] }],
    [
      'Sleep of Death',
      20,
      FULL,
      2,
      24,
      { ...LARGE, ...ENEMIES, resist: 'wp', condition: 'asleep', duration: '1d10 rounds' },
    ],
  ]),
  ...lore('myrmidia', [
    ['Spear of Myrmidia', 5, HALF, 1, 'self', blessed('Armour Piercing', "The caster's spear.")],
    ['Inspired Leadership', 7, FULL, 1, 12, { around: 12, duration: 'Mag minutes', steps: LEADERSHIP }],
    ['Skill of Combat', 10, FULL, 1, 24, { around: 24, ...ALLIES, modifiers: { ws: 10 }, duration: 'Mag rounds' }],
    [
      'Quick Strike',
      14,
      FULL,
      2,
      'self',
      lasting(MINUTE, { modifiers: { attacks: 1 }, note: 'A swift attack takes a half action.' }),
    ],
    ['Dismay Foe', 16, HALF, 2, 'self', lasting('Mag rounds', { onUse: [TERROR], usedOnHit: true })],
    [
      'Shield of Myrmidia',
      20,
      FULL_AND_HALF,
      2,
      24,
      { around: 24, ...lasting(MINUTE, { ...ALLIES, modifiers: { 'capped-armour': 1 } }) },
    ],
  ]),
  ...lore('ranald', [
    [
      'Stealth of Ranald',
      5,
      FULL,
      1,
      'self',
      lasting('Mag minutes', {
        modifiers: { concealment: 20, 'silent-move': 20 },
        note: 'A Channelling test gets past a magical alarm.',
      }),
    ],
    ['Good Fortune', 7, FULL, 1, 'touch', { ...ONE, ...lasting(MINUTE, LUCK) }],
    [
      'Open',
      9,
      HALF,
      1,
      2,
      story('A lock opens, and only the caster can shut it. A magical one takes a Channelling test.', MINUTE),
    ],
    ['Bamboozle', 14, FULL, 2, 24, { ...CONTROLS, except: [...LIVING.except, 'animal'] }],
    ['Trapsense', 16, '2 full actions', 2, 'self', story('The caster knows where every trap within 12 yards is.')],
    ['Bountiful Fortune', 20, FULL, 2, 24, { around: 24, ...lasting(MINUTE, { ...SELF_AND_ALLIES, ...LUCK }) }],
  ]),
  ...lore('shallya', [
    ['Cure Poison', 4, HALF, 1, 'touch', { ...ONE, steps: [cureOne('poisoned')] }],
    ['Cure Wounds', 6, HALF, 1, 'touch', { ...ONE, healing: '1d10 + Mag' }],
    ['Cure Disease', 11, FULL_AND_HALF, 2, 'touch', { ...ONE, steps: [cureOne('diseased')] }],
    [
      'Martyr',
      14,
      HALF,
      2,
      24,
      { ...ONE, ...lasting(MINUTE, { traits: [DIVERTED], unchecked: "that the caster's Toughness and armour count" }) },
    ],
    [
      'Purify',
      16,
      HALF,
      2,
      48,
      {
        ...ONE,
        steps: [
          direct('1d10', { only: ['nurgle'], unchecked: "whether other gods' daemons are spared" }),
          { ...unless('wp', state('stunned', NEXT_TURN)), only: ['nurgle'] },
        ],
      },
    ],
    ['Cure Insanity', 20, '1 hour', 2, 'touch', { ...ONE, steps: [{ step: 'heal', meter: 'disorders', amount: 1 }] }],
  ]),
  ...lore('sigmar', [
    [
      'Hammer of Sigmar',
      5,
      HALF,
      1,
      'self',
      lasting(MINUTE, {
        weapon: { damage: '1d10 + SB', qualities: ['Magical', 'Impact'] },
        unchecked: "a hand weapon's damage",
      }),
    ],
    ['Armour of Righteousness', 6, FULL, 1, 'self', lasting('Mag minutes', { modifiers: { 'capped-armour': 1 } })],
    ['Healing Hand', 12, FULL_AND_HALF, 2, 'touch', { ...ONE, healing: '1d10' }],
    ['Beacon of Courage', 14, HALF, 2, 'sight', { steps: [{ ...cure('frightened', 'terrified'), ...ALLIES }] }],
    ['Comet of Sigmar', 16, HALF, 2, 24, { ...ONE, damage: 6, magicMissile: true }],
    [
      'Soulfire',
      20,
      HALF,
      2,
      'self',
      {
        ...LARGE,
        damage: 3,
        bane: ['undead', 'daemon'],
        baneDamage: 5,
        ignores: 'all-armour',
        sparesCaster: true,
        unchecked: ['sparesCaster'],
      },
    ],
  ]),
  ...lore('taal-and-rhya', [
    [
      'Beastfriend',
      4,
      FULL_AND_HALF,
      1,
      12,
      {
        ...ONE,
        ...lasting('10 minutes', {
          on: 'caster',
          modifiers: { 'charm-animal': 20 },
          note: 'With one animal, to which the caster can talk.',
        }),
      },
    ],
    [
      "Stag's Leap",
      6,
      HALF,
      1,
      'self',
      lasting('Mag minutes', { modifiers: { movement: 1 }, note: 'A charge takes a half action.' }),
    ],
    ['Tanglefoot', 8, FULL, 1, 48, { ...LARGE, duration: MINUTE, steps: [area({ eachRound: [TANGLED] })] }],
    [
      'Thunderclap',
      12,
      FULL,
      2,
      48,
      { ...LARGE, resist: 't', condition: 'stunned', duration: NEXT_TURN, description: 'It is heard a mile away.' },
    ],
    ["Bear's Paw", 15, FULL, 2, 'touch', { ...ONE, modifiers: { s: 20 }, duration: MINUTE }],
    [
      "Rhya's Comfort",
      18,
      '1 minute',
      2,
      'self',
      { ...LARGE, steps: [{ step: 'heal', amount: 3, atLeast: 4 }], description: "It also gives a night's sleep." },
    ],
  ]),
  ...lore('ulric', [
    ["Winter's Chill", 5, HALF, 1, 'self', lasting(MINUTE, { modifiers: { 'attackers-ws': -10 } })],
    [
      'Battle Fury',
      7,
      FULL,
      1,
      'self',
      lasting('Mag minutes', { modifiers: { attacks: 1 }, note: 'Must charge the nearest enemy, and cannot retreat.' }),
    ],
    [
      'Howl of the Wolf',
      11,
      HALF,
      2,
      24,
      { around: 24, ...lasting(NEXT_TURN, { ...ALLIES, traits: ['double-charge'] }) },
    ],
    [
      "Ulric's Gift",
      15,
      FULL_AND_HALF,
      2,
      'touch',
      {
        ...ONE,
        ...lasting('1 hour', {
          ...ALLIES,
          traits: ['frenzy-talent'],
          onUse: [state('frenzied', 'until the fight ends')],
          note: 'Use it on its bearer.',
        }),
      },
    ],
    [
      'Heart of the Wolf',
      18,
      FULL_AND_HALF,
      2,
      24,
      {
        around: 24,
        ...lasting(MINUTE, {
          ...ALLIES,
          traits: ['immune-fear', 'immune-terror'],
          note: 'Nor can they be intimidated or unsettled.',
        }),
      },
    ],
    ['Ice Storm', 20, HALF, 2, 48, { ...LARGE, damage: 5, steps: [unless('wp', state('stunned', NEXT_TURN))] }],
  ]),
  ...lore('verena', [
    [
      'Shackles of Verena',
      6,
      HALF,
      1,
      12,
      {
        ...ONE,
        resist: 'wp',
        ...lasting('until they break free', { conditions: ['shackled'], eachRound: [BREAKING_FREE], skipsFirst: true }),
      },
    ],
    [
      'The Past Revealed',
      8,
      '1 minute',
      1,
      'self',
      story("The GM tells three main facts of a touched item's past, once for each item."),
    ],
    [
      'Sword of Justice',
      10,
      HALF,
      1,
      'self',
      blessed('Precise', "The caster's sword. +10 Weapon Skill against known criminals."),
    ],
    [
      'Words of Truth',
      13,
      '2 full actions',
      2,
      undefined,
      {
        ...ONE,
        ...OPEN_RANGE,
        steps: [CANDOUR, note('Is asked one question.')],
      },
    ],
    ['Eavesdrop', 15, '1 minute', 2, 'sight', story('The caster hears one place that is in sight.', 'Mag minutes')],
    ['Trial by Fire', 18, '1 minute', 2, 12, { ...ONE, duration: 'Mag rounds', steps: ORDEAL }],
  ]),
];
