// How each field of each kind of step is asked for. The types make sure that none is left out.
import type { Step } from '../../engine/steps.ts';
import type { Kind } from './titles.ts';
import type { CHOICES, SUGGESTIONS } from './word-lists.ts';

type Control =
  | { readonly as: 'written' | 'words'; readonly like?: keyof typeof SUGGESTIONS }
  | { readonly as: 'one' | 'several'; readonly of: keyof typeof CHOICES }
  | { readonly as: 'parts'; readonly parts: Readonly<Record<string, FieldSpec>> }
  | { readonly as: 'text' | 'prose' | 'number' | 'switch' | 'changes' | 'steps' | 'rows' };

export type FieldSpec = Control & {
  readonly label: string;
  /** What leaving it empty means. */
  readonly empty?: string;
  readonly help?: string;
  /** It is in view from the start. The others are folded away until they are filled. */
  readonly usual?: boolean;
};

type Specs<K extends Kind> = Record<Exclude<keyof Extract<Step, { step: K }>, 'step'>, FieldSpec>;

const usual = (spec: FieldSpec): FieldSpec => ({ ...spec, usual: true });
const toggle = (label: string): FieldSpec => ({ as: 'switch', label });
const steps = (label: string, help?: string): FieldSpec => ({ as: 'steps', label, help });
const test = (label: string, empty?: string): FieldSpec => ({ as: 'one', of: 'tests', label, empty });
const amount = (label: string, empty?: string): FieldSpec => ({ as: 'written', like: 'amounts', label, empty });
const count = (label: string, empty?: string): FieldSpec => ({ as: 'written', like: 'counts', label, empty });
const conditions = (label: string): FieldSpec => ({ as: 'several', of: 'conditions', label });
const meter = (label: string): FieldSpec => ({ as: 'one', of: 'meters', label });

const duration: FieldSpec = { as: 'written', like: 'durations', label: 'Lasts', empty: 'Until it is ended' };
const modifier: FieldSpec = { as: 'written', like: 'difficulties', label: 'Modifier', empty: 'None' };

const everyStep = {
  on: { as: 'one', of: 'whom', label: 'Falls on' },
  only: { as: 'words', like: 'kinds', label: 'Only on', help: 'Traits, or allies, enemies or others.' },
  except: { as: 'words', like: 'kinds', label: 'Never on' },
  unchecked: { as: 'text', label: 'To check in your book', help: 'Shown at each cast.' },
} satisfies Record<string, FieldSpec>;

const lasting = {
  endsOn: { as: 'several', of: 'endings', label: 'Ends early when' },
  keptBy: test('Then kept up by', 'No test'),
  every: { as: 'written', like: 'periods', label: 'Repeats every', empty: '1 round' },
  skipsFirst: toggle('It repeats only from the next round'),
  group: { as: 'written', like: 'groups', label: 'Group', help: 'Nobody bears two of one group.' },
  note: { as: 'prose', label: 'Reminder' },
} satisfies Record<string, FieldSpec>;

const effect: Specs<'effect'> = {
  conditions: usual(conditions('Conditions')),
  duration: usual(duration),
  modifiers: usual({ as: 'changes', label: 'Bonuses and penalties' }),
  name: { as: 'text', label: 'Called', empty: 'As the spell' },
  traits: { as: 'words', like: 'traits', label: 'Lends traits', help: 'Such as flying or immune-fire.' },
  untilPass: test('A test each round ends it', 'No test'),
  absorbs: amount('Absorbs damage', 'None'),
  stacks: { as: 'number', label: 'Castings that add up' },
  ...lasting,
  ...everyStep,
  chooseOne: toggle('The caster picks one of the bonuses'),
  weapon: {
    as: 'parts',
    label: 'It gives a weapon',
    parts: { damage: amount('Weapon damage'), qualities: { as: 'words', label: 'Qualities' } },
  },
  rerolls: {
    as: 'parts',
    label: 'It gives rerolls',
    parts: {
      count: count('How many rerolls', 'Any number'),
      of: { as: 'several', of: 'tests', label: 'Only of these tests' },
      swaps: toggle('It swaps the digits instead'),
    },
  },
  eachRound: steps('Each round'),
  atEnd: steps('When its time is up'),
  onUse: steps('On each use', 'What its bearer can later do to a target.'),
  uses: count('Uses', 'Any number'),
  usedAgainst: {
    as: 'several',
    of: 'tests',
    label: 'Used on whoever attacks with',
    help: 'If it takes hold, they stop.',
  },
  usedOnHit: toggle('Used on whoever its bearer hits in melee'),
  useCost: { as: 'parts', label: 'A use has a cost', parts: { amount: count('Cost'), meter: meter('Paid in') } },
};

const harm: Specs<'harm'> = {
  amount: usual(amount('Damage')),
  ignores: usual({ as: 'several', of: 'protections', label: 'Ignores' }),
  hits: count('Hits', '1'),
  meter: meter('Taken from'),
  alsoFrom: { as: 'several', of: 'meters', label: 'Also taken from' },
  halvedBy: test('Halved by passing', 'No test'),
  location: { as: 'one', of: 'locations', label: 'Strikes', empty: 'Anywhere' },
  tags: { as: 'words', like: 'tags', label: 'Kind of damage', help: 'Some creatures are immune to a kind.' },
  ...everyStep,
  shared: toggle('The hits are shared among the targets'),
  half: toggle('It is halved'),
  drains: toggle('The caster regains what it takes'),
  extra: {
    as: 'parts',
    label: 'It does more to some creatures',
    parts: { against: { as: 'written', like: 'traits', label: 'Against' }, amount: amount('Extra damage') },
  },
};

export const FIELDS: { readonly [K in Kind]: Specs<K> } = {
  test: {
    test: usual(test('Test')),
    modifier: usual(modifier),
    by: { as: 'one', of: 'whom', label: 'Rolled by', empty: 'Whom it falls on' },
    opposedBy: test('Opposed by', 'Nothing'),
    ...everyStep,
    secret: toggle('Only the GM sees it'),
    fail: usual(steps('If it is failed')),
    pass: usual(steps('If it is passed')),
    draw: steps('If neither side wins', 'For an opposed test. Left out, it counts as failed.'),
  },
  harm,
  heal: {
    amount: usual({ as: 'written', like: 'healing', label: 'Heals' }),
    meter: usual(meter('Restores')),
    atLeast: { as: 'number', label: 'Only with this many left' },
    ...everyStep,
    pastMaximum: toggle('It may go above the maximum'),
  },
  effect,
  remove: {
    what: usual({ as: 'one', of: 'removals', label: 'Removes' }),
    conditions: usual(conditions('Only these conditions')),
    spells: { as: 'words', label: 'Only these spells' },
    group: { as: 'written', like: 'groups', label: 'Only this group' },
    test: test('If the caster passes', 'No test'),
    modifier: { ...modifier, help: '“- theirs” takes off the level of whoever cast it.' },
    fate: { as: 'one', of: 'fates', label: 'A creature is' },
    ...everyStep,
    keptUp: toggle('Only spells that the target keeps up'),
    halves: toggle('It only halves the time left'),
  },
  summon: {
    creatures: usual({ as: 'several', of: 'bestiary', label: 'Creature', help: 'Of several, the caster picks one.' }),
    count: usual(count('How many', '1')),
    duration: usual(duration),
    control: test('Controlled by passing', 'No test'),
    conditions: conditions('Conditions of the shape'),
    ...everyStep,
    hostile: toggle('They join the other side'),
    alone: toggle('Those of an earlier casting go'),
    form: toggle('The target takes its shape instead'),
    ifLoose: steps('If one is out of control'),
  },
  area: {
    radius: usual({ as: 'written', like: 'yards', label: 'Radius in yards', empty: 'As its template' }),
    duration: usual(duration),
    follows: usual(toggle('It moves with its caster')),
    ...lasting,
    ...everyStep,
    inside: usual(steps('Whoever is inside', 'An effect with no time of its own lasts until they leave.')),
    eachRound: usual(steps('Each round, on those inside')),
  },
  table: {
    dice: usual({ as: 'written', like: 'dice', label: 'Dice' }),
    name: { as: 'text', label: 'The roll is called', empty: 'Table' },
    ...everyStep,
    rows: usual({ as: 'rows', label: 'Results' }),
  },
  note: {
    text: usual({ as: 'prose', label: 'Note' }),
    duration: usual({ ...duration, empty: 'No timer' }),
    roll: { as: 'written', like: 'dice', label: 'A roll to put before it', empty: 'None' },
    ...everyStep,
    secret: toggle('Only the GM sees it'),
  },
};
