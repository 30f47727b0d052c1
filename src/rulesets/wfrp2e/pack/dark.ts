import {
  CONTROLS,
  conjured,
  destroy,
  direct,
  effect,
  FEAR,
  INSANITY_POINT,
  LARGE,
  lasting,
  MINUTE,
  NEXT_TURN,
  NOT_UNDEAD,
  note,
  ONE,
  state,
  summon,
  unless,
} from './parts.ts';
import { FULL, FULL_AND_HALF, HALF, lore } from './row.ts';

const daemons = (count: string | number) => ({
  duration: '1d10 minutes',
  steps: [summon(['Lesser daemon'], { count, control: 'wp', unchecked: 'the test to control a daemon' })],
});
const RISEN = ['Zombie', 'Skeleton'];
const CONTROL = 'A necromancer controls at most as many undead as their Will Power.';
const CORRUPTION = effect({
  duration: 'until a Will Power test is passed',
  untilPass: 'wp',
  eachRound: [direct(1)],
  note: 'Whoever loses more than 1 Wound to it must pass Toughness or gain a mutation.',
});

export const DARK_SPELLS = [
  ...lore('chaos', [
    [
      'Vision of Torment',
      7,
      HALF,
      1,
      24,
      {
        ...ONE,
        resist: 'wp',
        ...lasting(NEXT_TURN, { conditions: ['stunned'], atEnd: [unless('wp', INSANITY_POINT)] }),
      },
    ],
    [
      'Boon of Chaos',
      9,
      FULL,
      1,
      'self',
      lasting(MINUTE, { modifiers: { ws: 10, t: 10, wp: 10, fel: 10 }, chooseOne: true }),
    ],
    ['Summon Lesser Daemon', 12, '2 full actions', 2, 12, daemons(1)],
    ['Burning Blood', 13, HALF, 2, 24, { ...ONE, damage: 4, hits: 'Mag', magicMissile: true }],
    ['Lure of Chaos', 16, FULL, 2, 24, { ...CONTROLS, ...NOT_UNDEAD }],
    ['Dark Hand of Destruction', 17, FULL, 2, 'self', conjured(7, 'Armour Piercing', { ws: 10 })],
    [
      'Touch of Chaos',
      20,
      HALF,
      2,
      'touch',
      {
        ...ONE,
        ...NOT_UNDEAD,
        resist: 'wp',
        steps: [note('Gains a mutation, which the GM rolls.'), unless('wp', state('stunned', NEXT_TURN))],
      },
    ],
    ['Veil of Corruption', 24, FULL, 3, 36, { ...LARGE, resist: 'wp', steps: [CORRUPTION] }],
    ['Summon Daemon Pack', 25, '2 full actions', 3, 12, daemons('Mag')],
    [
      'Word of Pain',
      27,
      HALF,
      3,
      'self',
      {
        ...LARGE,
        damage: 8,
        ignores: 'all-armour',
        sparesCaster: true,
        steps: [unless('wp', state('helpless', NEXT_TURN))],
      },
    ],
  ]),
  ...lore('necromancy', [
    [
      'Face of Death',
      6,
      FULL,
      1,
      'self',
      lasting(MINUTE, { traits: ['frightening'], onUse: [FEAR], note: 'Use it on those who see the caster.' }),
    ],
    [
      'Re-animate',
      8,
      'half action per corpse',
      1,
      12,
      {
        steps: [summon(RISEN, { count: '1 per half action, at most Mag' })],
        description: `A fresh corpse makes a zombie, and old remains a skeleton. ${CONTROL}`,
      },
    ],
    [
      'Invigorating Vitae',
      11,
      FULL_AND_HALF,
      2,
      'self',
      { healing: '1d10', description: 'It needs a corpse less than an hour dead.' },
    ],
    ['Hand of Dust', 13, HALF, 2, 'touch', { ...ONE, ...NOT_UNDEAD, damage: '1d10', ignores: 'toughness-and-armour' }],
    [
      'Call of Vanhel',
      15,
      FULL,
      2,
      undefined,
      {
        steps: [
          note("of the caster's skeletons, zombies or wights each move or attack at once.", {
            on: 'caster',
            roll: '1d10',
          }),
        ],
      },
    ],
    [
      'Control Undead',
      17,
      HALF,
      2,
      24,
      {
        ...CONTROLS,
        only: ['ethereal'],
        duration: '24 hours',
        description: 'For a banshee, wraith or spirit: give it the trait ethereal.',
      },
    ],
    ['Corpse Flesh', 19, FULL, 2, 'self', lasting(MINUTE, { modifiers: { critical: '-Mag' } })],
    [
      'Raise the Dead',
      22,
      '2 full actions',
      3,
      24,
      { steps: [summon(RISEN, { count: '2d10' })], description: CONTROL },
    ],
    [
      'Spell of Awakening',
      24,
      '2 full actions',
      3,
      12,
      {
        steps: [summon(['Wight'], { count: 'Mag' })],
        description: 'It needs the remains of those who had advanced careers.',
      },
    ],
    [
      'Banish Undead',
      26,
      FULL,
      3,
      48,
      {
        ...LARGE,
        bane: ['undead'],
        baneDamage: 5,
        except: ['skeleton', 'zombie'],
        steps: [destroy({ only: ['skeleton', 'zombie'] })],
      },
    ],
  ]),
];
