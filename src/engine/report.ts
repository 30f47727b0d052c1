import { inFull, type Text } from './text.ts';

/** Who may read something: everyone, the GM alone, or the GM and the players of the creatures named. */
export type Audience = 'all' | 'gm' | readonly string[];

export type Tone = 'good' | 'bad' | 'warning';

/** One reason for a number. */
export interface Modifier {
  readonly label: string;
  readonly value: number;
  readonly rule: string;
  /** Why it does not count this time. It stays in the list so that nobody wonders where it went. */
  readonly skipped?: string;
  readonly audience?: Audience;
  /** The creatures that the label names. Players who do not see them do not get it. */
  readonly about?: readonly string[];
}

export function sumOf(modifiers: readonly Modifier[]): number {
  let sum = 0;
  for (const modifier of modifiers) if (modifier.skipped === undefined) sum += modifier.value;
  return sum;
}

/** A named number with its reasons. */
export interface Amount<Value = number | string | boolean> {
  readonly label: string;
  readonly value: Value;
  readonly rule: string;
  readonly unit?: string;
  readonly reasons?: readonly Modifier[];
}

/** Dice as they fell. */
export interface Throw {
  readonly notation: string;
  /** Where its faces begin among the entry's. */
  readonly at: number;
  readonly faces: readonly number[];
  readonly sides: readonly number[];
  /** Added to the dice or, when `needs.under` is set, summed to make the number to roll under. */
  readonly modifiers: readonly Modifier[];
  readonly total: number;
  readonly needs?: { readonly value: number; readonly under: boolean; readonly met: boolean };
}

/** Whether an open-ended roll went low, so that the dice after its first are taken away. */
export function wentLow({ notation, faces: [first = 0, ...rest], modifiers, total }: Throw): boolean {
  const natural = rest.reduce((left, face) => left - face, first);
  return notation.startsWith('open-ended') && rest.length > 0 && natural + sumOf(modifiers) === total;
}

/** What a line adds to the outcome that is told before the report. */
export type Upshot =
  /** The line as it stands. */
  | { readonly kind: 'line' }
  /** What its creature now is: `asleep for 3 rounds`. */
  | { readonly kind: 'state'; readonly words: string }
  /** One hit. A creature's hits are added up. Only those who know its numbers get the `loss`. */
  | {
      readonly kind: 'hit';
      readonly hurt: boolean;
      readonly down: boolean;
      readonly loss?: { readonly amount: number; readonly unit: string } | undefined;
    };

export interface LineDetail {
  readonly upshot?: Upshot | undefined;
  readonly tone?: Tone;
  /** Everyone, if left out. */
  readonly audience?: Audience;
  /** The creature that the line is about. Its numbers are as secret as that creature's sheet. */
  readonly who?: string;
  /** What a player who may not see that creature's numbers reads in place of the text: `The goblin is hurt.` */
  readonly told?: Text;
  /** How the number in the text was reached. */
  readonly reasons?: readonly Modifier[];
}

/** One line of a report as a rule makes it, in parts. Each viewer's `Line` is rendered from it. */
export interface Statement extends LineDetail {
  readonly rule: string;
  readonly text: Text;
  readonly audience: Audience;
  readonly roll?: Throw;
  /** Those whom a roll is made against. Players who see none of them do not get it. */
  readonly about?: readonly string[] | undefined;
  /** Set on the plan's numbers and the house rules used, which a report shows apart from what happened. */
  readonly planned?: boolean;
}

/** One line of a report as a viewer reads it. Reports are data: the command line and the web app each draw them. */
export interface Line extends Omit<Statement, 'text' | 'told' | 'about'> {
  readonly text: string;
  readonly told?: string;
  /** Set on a roll that reads otherwise on the display, which leaves out the modifiers that not everyone knows. */
  readonly othersSee?: number;
}

/** A statement as the GM reads it. */
export function lineOf({ about: _, told, ...statement }: Statement): Line {
  return { ...statement, text: inFull(statement.text), ...(told !== undefined && { told: inFull(told) }) };
}

/** Why an action cannot be done. It rolls nothing and costs nothing. */
export interface Refusal {
  readonly rule: string;
  readonly reason: string;
  /** What would make the action possible. */
  readonly fix?: string;
  /** Another action that is the way forward, which a screen offers as a button. */
  readonly instead?: { readonly label: string; readonly action: string; readonly input: Record<string, unknown> };
  /** Whether the GM can push the action through all the same. */
  readonly overridable: boolean;
}

/** An entry in the rule reference, which every cited rule id leads to. */
export interface Rule {
  readonly title: string;
  readonly summary: string;
  /** What we decided where the text is silent or contradicts itself. */
  readonly ruling?: string;
}
