import type { Condition } from '../../../effects/index.ts';

const RULE = 'wfrp2e.base.conditions';

const state = (label: string, summary: string, more: Partial<Condition> = {}): Condition => ({
  label,
  rule: RULE,
  summary,
  ...more,
});

const OF_THE_MIND = { immune: ['undead'] };
const PASSING = { endsOn: ['fight-ends'], mundane: true } as const;

export const CONDITIONS = {
  stunned: state('Stunned', 'No actions and no dodge. Attackers get +20 Weapon Skill.', {
    forbids: ['acting'],
    modifiers: { 'attackers-ws': 20 },
    immune: ['undead'],
  }),
  helpless: state('Helpless', 'No actions. A weapon hits without a test, for 1d10 more damage.', {
    forbids: ['acting'],
  }),
  unconscious: state('Unconscious', 'Counts as helpless.', { forbids: ['acting'], unaware: true }),
  asleep: state('Asleep', 'Helpless. The GM says whether a wound wakes them.', {
    implies: ['helpless'],
    unaware: true,
    ...OF_THE_MIND,
  }),
  shackled: state('Shackled', 'Helpless, but for one try a round to break free.', { implies: ['helpless'] }),
  silenced: state('Silenced', 'Cannot speak, and so cannot cast.', { forbids: ['casting'] }),
  barred: state('Barred from casting', 'The gods grant no spells.', { forbids: ['casting'] }),
  possessed: state('Possessed', 'The GM plays them.', { forbids: ['casting'] }),
  lost: state('Lost', 'Gone from the world.', { forbids: ['acting'] }),
  'knocked-down': state(
    'Knocked down',
    'Must stand up. Until then, melee attackers get +10 Weapon Skill. Check this in your book.',
    { modifiers: { 'attackers-ws': 10 }, ...PASSING },
  ),
  disarmed: state('Disarmed', 'Has dropped what it held, and has nothing to parry with.', PASSING),
  dazzled: state('Dazzled', '−10 to Weapon Skill, Ballistic Skill, Agility and Perception by sight.', {
    modifiers: { ws: -10, bs: -10, ag: -10, perception: -10 },
  }),
  blinded: state('Blinded', 'Half Weapon Skill, Agility and Movement, no shooting, and no Perception by sight.', {
    modifiers: { ws: 'half', ag: 'half', movement: 'half', bs: 'zero' },
  }),
  'in-darkness': state('In darkness', 'Sees nothing, even with Night Vision.', { immune: ['true-sight'] }),
  'on-fire': state('On fire', 'Loses 1d10 Wounds a round until it is put out.', {
    eachRound: [{ step: 'harm', amount: '1d10', ignores: ['toughness', 'armour', 'magical-armour'], tags: ['fire'] }],
  }),
  frightened: state('Frightened', 'Does nothing until a Fear test is passed, at one try a round.', {
    forbids: ['acting'],
    untilPass: 'fear',
    ...PASSING,
    ...OF_THE_MIND,
  }),
  terrified: state('Terrified', 'Runs from the cause, and may test again once away from it. Check this in your book.', {
    forbids: ['casting'],
    ...PASSING,
    ...OF_THE_MIND,
  }),
  frenzied: state(
    'Frenzied',
    '+10 Strength and Will Power, −10 Weapon Skill and Intelligence. Must attack the nearest enemy.',
    {
      modifiers: { s: 10, wp: 10, ws: -10, int: -10 },
      forbids: ['casting'],
      endsOn: ['fight-ends'],
      ...OF_THE_MIND,
    },
  ),
  grappled: state('Grappled', 'Can only try to escape. Outsiders get +20 Weapon Skill.', {
    forbids: ['casting', 'moving', 'dodging'],
    modifiers: { 'attackers-ws': 20 },
  }),
  rooted: state('Rooted', 'Cannot move from the spot.', { forbids: ['moving'], modifiers: { movement: 'zero' } }),
  dazed: state('Dazed', 'No actions and no dodge.', { forbids: ['acting'] }),
  deadlocked: state('Deadlocked', 'In a contest of wills, with no actions and no dodge.', {
    forbids: ['acting'],
    endsOn: ['fight-ends'],
  }),
  slowed: state('Slowed', 'Has only a half action each round.'),
  bewildered: state('Bewildered', 'Acts at random.', OF_THE_MIND),
  controlled: state('Controlled', 'The caster picks its actions.'),
  docile: state('Docile', 'Calm, until the caster attacks it.'),
  shapeshifted: state('In beast form', 'No speech, casting or worn armour. A critical hit ends it.', {
    forbids: ['casting'],
    endsOn: ['critical'],
  }),
  invisible: state('Invisible', 'Cannot be shot at. +20 Weapon Skill; attackers who have found them get −30.', {
    modifiers: { ws: 20, 'attackers-ws': -30, 'attackers-bs': -30 },
  }),
  bleeding: state('Bleeding out', 'A 20% chance of death each round, until healed or tended.'),
  poisoned: state('Poisoned', 'Add what the poison does.', { immune: ['undead'] }),
  diseased: state('Diseased', 'Add what the disease does.', { immune: ['undead'] }),
} satisfies Record<string, Condition>;

export type ConditionId = keyof typeof CONDITIONS;

export const CONDITION_IDS = Object.keys(CONDITIONS) as [ConditionId, ...ConditionId[]];
