// What the editor's pickers offer, in the game's own words.
import { SIDES, statsOf } from '../../effects/vocabulary.ts';
import type { Ending } from '../../engine/steps.ts';
import type { StepWords } from '../../host/api-types.ts';
import type { Option } from '../ui/index.ts';

const optionsOf = (labels: Readonly<Record<string, string>> = {}): Option[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

const ENDINGS: Record<Ending, string> = {
  wounded: 'Its bearer is wounded',
  casting: 'Its caster casts again',
  moving: 'Its caster moves',
  tested: 'One test is made',
  'caster-down': 'Its caster falls',
  'fight-ends': 'The fight ends',
  melee: 'Its bearer is hit in melee',
  'magic-weapon': 'A magic weapon hits its bearer',
  critical: 'Its bearer takes a critical hit',
  touching: 'It touches another such zone',
  entered: 'Someone else enters the area',
  'no-victims': 'None of its victims is left standing',
};

const TAGS = ['fire', 'cold', 'lightning', 'poison', 'missile', 'magical'];

/** The game's own numbers, and then the narrower ones that any game has. */
function statOptions({ vocabulary }: StepWords): Option[] {
  const own = statsOf(vocabulary);
  const tests = Object.entries(vocabulary.tests).filter(([, { onlyInSpells }]) => !onlyInSpells);
  const narrower = [
    ...TAGS.map((tag) => ({ value: `damage-taken-${tag}`, label: `Damage taken: ${tag}` })),
    ...tests.map(([id, { label }]) => ({ value: `attackers-${id}`, label: `Attackers' ${label}` })),
  ].filter(({ value }) => !(value in own));
  return [...optionsOf(own), ...narrower.map((option) => ({ ...option, group: 'Against the bearer' }))];
}

export const CHOICES = {
  tests: ({ vocabulary }) => Object.entries(vocabulary.tests).map(([value, { label }]) => ({ value, label })),
  conditions: ({ vocabulary }) =>
    Object.entries(vocabulary.conditions)
      .map(([value, { label, summary }]) => ({ value, label, detail: summary }))
      .toSorted((a, b) => a.label.localeCompare(b.label)),
  stats: statOptions,
  meters: ({ vocabulary }) => optionsOf(vocabulary.meters),
  protections: ({ vocabulary }) => optionsOf(vocabulary.protections),
  locations: ({ vocabulary }) => optionsOf(vocabulary.locations),
  bestiary: ({ bestiary }) => bestiary.map((name) => ({ value: name, label: name })),
  endings: () => optionsOf(ENDINGS),
  whom: () => optionsOf({ target: 'Each target', caster: 'The caster' }),
  removals: () =>
    optionsOf({ effects: 'Every effect that fits', spell: 'One spell, picked', creature: 'The creature' }),
  fates: () => optionsOf({ destroyed: 'Destroyed', banished: 'Banished' }),
} satisfies Record<string, (words: StepWords) => Option[]>;

/** A game whose tests are rolled against a number uses a d20, and the others a d100. */
export const usualChange = ({ vocabulary }: StepWords) =>
  Object.values(vocabulary.tests).some(({ needs }) => needs) ? 2 : 10;

const changes = (words: StepWords, times: readonly number[]) =>
  times.map((each) => `${each > 0 ? '+' : ''}${each * usualChange(words)}`);

export const SUGGESTIONS = {
  amounts: ({ vocabulary: { level } }) => [
    '1d6',
    '1d10',
    '1d10 + 3',
    `1d10 + ${level}`,
    `1d6 per ${level}`,
    level,
    '?',
  ],
  counts: ({ vocabulary: { level } }) => ['1', '2', '3', '1d6', level, '?'],
  healing: (words): string[] => [...SUGGESTIONS.amounts(words), 'all'],
  difficulties: (words) => changes(words, [2, 1, -1, -2, -3]),
  changes: (words) => [...changes(words, [2, 1, -1, -2]), words.vocabulary.level, 'double', 'half', 'zero'],
  durations: ({ vocabulary: { level } }) => [
    '1 round',
    `${level} rounds`,
    '1d10 rounds',
    '1 minute',
    `${level} minutes`,
    '1 hour',
    `${level} hours`,
    'until dawn',
    'concentration',
    'permanent',
    '?',
  ],
  periods: () => ['1 round', '1 minute', '1 hour', '1 day'],
  yards: () => ['2', '3', '5', '10'],
  dice: () => ['1d6', '1d10', '1d100'],
  traits: ({ vocabulary }) => [...vocabulary.traits],
  kinds: ({ vocabulary }) => [...SIDES, ...vocabulary.traits],
  tags: () => TAGS,
  groups: () => ['aura', 'armour', 'weapon'],
} satisfies Record<string, (words: StepWords) => string[]>;
