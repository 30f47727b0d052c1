import { cached } from '../dice/index.ts';
import type { Ending, Step } from '../engine/steps.ts';
import type { GameUnits } from '../engine/time/durations.ts';

/** What a condition can keep someone from. One who cannot act can do none of the others either. */
export type Deed = 'acting' | 'casting' | 'moving' | 'dodging';

export interface Condition {
  readonly label: string;
  readonly rule: string;
  /** What it means at the table, in a sentence. */
  readonly summary: string;
  readonly forbids?: readonly Deed[];
  /** Whoever an area would give it cannot enter that area, or strike or cast into it. */
  readonly keepsOut?: boolean;
  readonly modifiers?: Readonly<Record<string, number | 'half' | 'quarter' | 'zero' | 'double'>>;
  /** Whoever has it is down, whatever their wounds. */
  readonly fells?: boolean;
  /** Whoever has it can neither concentrate nor keep a spell going by a test. */
  readonly unaware?: boolean;
  /** Unless it is timed, it is only what a spell has left behind, so there is nothing to dispel. */
  readonly mundane?: boolean;
  /** Conditions that come with it, as helpless does with asleep. */
  readonly implies?: readonly string[];
  /** Traits that keep it off. `immune-<id>` always does. */
  readonly immune?: readonly string[];
  readonly endsOn?: readonly Ending[];
  /** Its steps begin a round after it is given, or after `every`, which says how often they come. */
  readonly eachRound?: readonly Step[];
  readonly every?: string;
  /** A test made each round, which ends it. */
  readonly untilPass?: string;
}

export interface TestKind {
  readonly label: string;
  /** For a test that is rolled against a number which no spell gives, such as a DC. */
  readonly needs?: { readonly label: string; readonly default: number };
  /** It is only for a spell's steps, and makes no sense by itself. */
  readonly onlyInSpells?: boolean;
  /** Casters do not make it against their own spells, which work on them as after a failure. */
  readonly notAgainstOwn?: boolean;
}

type Labels = Readonly<Record<string, string>>;

/** The words that one rule set's steps may use. It is plain data, so that schemas and the spell editor can read it. */
export interface Vocabulary {
  readonly tests: Readonly<Record<string, TestKind>>;
  /** The numbers that an effect can change, besides `COMMON_STATS`. */
  readonly stats: Labels;
  readonly conditions: Readonly<Record<string, Condition>>;
  /** What harm and healing can change. `wounds` is the game's main one, whatever it is called. */
  readonly meters: Labels & { readonly wounds: string };
  /** What harm can ignore, and where it can land. */
  readonly protections: Labels;
  readonly locations?: Labels;
  /** Traits to suggest. Any other is allowed too. */
  readonly traits: readonly string[];
  /** What the game calls its scaling number, and any other words that an amount may hold. */
  readonly level: string;
  readonly numbers?: readonly string[];
  readonly units: GameUnits;
}

/** The interpreter adds these itself, so a rule set need not. `attackers-<test>` is for one kind of test. */
const COMMON_STATS: Labels = {
  tests: 'All tests',
  attackers: "Attackers' tests",
  'damage-dealt': 'Damage dealt',
  'damage-taken': 'Damage taken',
};

export const statsOf = cached(({ stats }: Vocabulary): Labels => ({ ...stats, ...COMMON_STATS }));

/** The trait of someone whose harm goes to the caster of the effect that lends it. */
export const DIVERTED = 'harm-diverted';

/** Besides traits, a step can be limited to these. */
export const SIDES = ['allies', 'enemies', 'others'];
