import { type Dice, InputError, type NextFace } from '../dice/index.ts';
import type { FieldView } from './fields/field.ts';
import { type Line, type LineDetail, type Modifier, sumOf } from './report.ts';
import { type Roll, ThrownRoll } from './roll.ts';
import type { RuleSet } from './rule-set.ts';
import { type Declarations, type OneOff, type Question, type RollRequest, Table } from './table.ts';
import { counted, signed } from './words.ts';
import type { RecordSource } from './world.ts';

export interface DiceNeeded {
  readonly kind: 'dice';
  readonly label: string;
  readonly rule: string;
  readonly who?: string | undefined;
  readonly notation: string;
  /** The sides of each die still to be rolled. */
  readonly sides: readonly number[];
  /** The faces of this same roll that are already known. */
  readonly faces: readonly number[];
}

export interface AnswerNeeded {
  readonly kind: 'answer';
  readonly id: string;
  readonly to?: string | undefined;
  readonly about?: string | undefined;
  readonly rule: string;
  readonly text: string;
  readonly field: FieldView;
  readonly default: unknown;
}

export type Need = DiceNeeded | AnswerNeeded;

/** Thrown to stop an action that lacks a face or an answer. The action later runs again from the start. */
export class Suspension {
  readonly need: Need;

  constructor(need: Need) {
    this.need = need;
  }
}

export interface Play extends Declarations {
  /** The faces known so far, in the order of rolling. */
  readonly rolled?: readonly number[] | undefined;
  /** Supplies faces once those run out. Without it, the action is suspended. */
  readonly thenRoll?: NextFace | undefined;
  /** Suspends the action for an unanswered question, which would otherwise take its default. */
  readonly ask?: boolean | undefined;
}

const MOST_FACES = 200_000;

/** The table at which dice really fall, whether seeded or typed in. */
export class PlayTable extends Table {
  readonly lines: Line[] = [];
  readonly tallies = new Map<string, number>();
  /** Every face used, and the sides of its die. */
  readonly faces: number[] = [];
  readonly sides: number[] = [];
  private readonly play: Play;
  private readonly oneOffsTaken = new Set<OneOff>();

  constructor(ruleSet: RuleSet, source: RecordSource, play: Play) {
    super(ruleSet, source, play);
    this.play = play;
  }

  say(rule: string, text: string, detail: LineDetail = {}): void {
    this.lines.push({ rule, text, ...detail, audience: detail.audience ?? 'all' });
  }

  tally(measure: string, amount = 1): void {
    this.tallies.set(measure, (this.tallies.get(measure) ?? 0) + amount);
  }

  /** Checks, once the rule has run to its end, that all that was typed in found a use. */
  finish(): void {
    const given = this.play.rolled?.length ?? 0;
    if (given > this.faces.length) {
      const reason = `${counted(given, 'face was', 'faces were')} given, but this takes ${this.faces.length || 'none'}.`;
      throw new InputError(reason, ['rolled']);
    }
    for (const oneOff of this.play.oneOffs ?? []) {
      if (this.oneOffsTaken.has(oneOff)) continue;
      const roll = oneOff.on ?? this.play.mainRoll ?? 'roll';
      this.say('core.one-off', `${signed(oneOff.value)} (${oneOff.reason}) was not used: there was no ${roll}.`, {
        tone: 'warning',
      });
    }
  }

  protected throwDice<Trait>(
    dice: Dice<Trait>,
    request: RollRequest,
    modifiers: readonly Modifier[],
    passAt?: number,
  ): Roll<Trait> {
    const first = this.faces.length;
    const { total: natural, trait } = dice.read((sides) => this.nextFace(sides, dice, request, first));
    const { label, rule, who, audience = 'all' } = request;
    const total = passAt === undefined ? natural + sumOf(modifiers) : natural;
    if (!request.quiet && this.faces.length > first) {
      const [faces, sides] = [this.faces.slice(first), this.sides.slice(first)];
      const needs = needsOf(total, passAt, request.needs);
      const roll = { notation: dice.notation, faces, sides, modifiers, total, needs };
      this.lines.push({ rule, text: label, who, audience, roll });
    }
    return new ThrownRoll(total, trait);
  }

  protected tookOneOff(oneOff: OneOff): void {
    this.oneOffsTaken.add(oneOff);
  }

  protected unanswered<T>(question: Question<T>): T {
    if (!this.play.ask) return question.default;
    const { id, to, rule, text, field } = question;
    const view = field.describe({ world: this, input: {} });
    const about = question.about ?? to;
    const fallback = field.write(question.default);
    return this.stop(new Suspension({ kind: 'answer', id, to, about, rule, text, field: view, default: fallback }));
  }

  private nextFace(sides: number, dice: Dice<unknown>, request: RollRequest, first: number): number {
    const index = this.faces.length;
    if (index >= MOST_FACES) this.stop(new InputError(`One action rolls at most ${MOST_FACES} dice.`));
    const face = this.play.rolled?.[index] ?? this.play.thenRoll?.(sides);
    if (face === undefined) {
      const faces = this.faces.slice(first);
      const wanted = faces.length < dice.handful.length ? dice.handful.slice(faces.length) : [sides];
      const { label, rule, who } = request;
      this.stop(new Suspension({ kind: 'dice', label, rule, who, notation: dice.notation, sides: wanted, faces }));
    }
    if (!Number.isInteger(face) || face < 1 || face > sides) {
      const reason = `A d${sides} cannot show ${face}: its faces are 1 to ${sides} (${request.label}).`;
      this.stop(new InputError(reason, ['rolled', index]));
    }
    this.faces.push(face);
    this.sides.push(sides);
    return face;
  }
}

function needsOf(total: number, passAt: number | undefined, reach: number | undefined) {
  if (passAt !== undefined) return { value: passAt, under: true, met: total <= passAt };
  return reach === undefined ? undefined : { value: reach, under: false, met: total >= reach };
}
