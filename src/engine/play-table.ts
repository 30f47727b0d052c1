import { type Dice, InputError } from '../dice/index.ts';
import { type DiceGiven, DiceSupply, type RolledDice, type RollPurpose } from './dice-supply.ts';
import type { FieldView } from './fields/field.ts';
import { fold } from './names.ts';
import { isPlainObject } from './parse.ts';
import { type LineDetail, type Modifier, type Statement, sumOf } from './report.ts';
import { type Roll, ThrownRoll } from './roll.ts';
import type { RuleSet } from './rule-set.ts';
import { answerTo, type Declarations, type OneOff, type Question, type RollRequest, rollId, Table } from './table.ts';
import { inFull, peopleIn, type Text } from './text.ts';
import { labelOf, signed } from './words.ts';
import type { RecordSource } from './world.ts';

export interface DiceNeeded<Words = string> extends RollPurpose {
  readonly kind: 'dice';
  readonly label: Words;
  readonly rule: string;
  readonly notation: string;
  /** The sides of each die still to be rolled. */
  readonly sides: readonly number[];
  /** The faces of this same roll that are already known. */
  readonly faces: readonly number[];
}

export interface AnswerNeeded<Words = string> {
  readonly kind: 'answer';
  readonly id: string;
  readonly to?: string | undefined;
  readonly about?: string | undefined;
  readonly rule: string;
  readonly text: Words;
  readonly field: FieldView;
  readonly default: unknown;
}

/** What an action has stopped for. The rule words it as a `Text`, and each viewer gets a string. */
export type Need<Words = string> = DiceNeeded<Words> | AnswerNeeded<Words>;

export function needIn(need: Need<Text>, render: (text: Text) => string = inFull): Need {
  return need.kind === 'dice' ? { ...need, label: render(need.label) } : { ...need, text: render(need.text) };
}

/** Thrown to stop an action that lacks a face or an answer. The action later runs again from the start. */
export class Suspension {
  readonly need: Need<Text>;

  constructor(need: Need<Text>) {
    this.need = need;
  }
}

export interface Play extends Declarations, DiceGiven {
  /** Suspends the action for an unanswered question, which would otherwise take its default. */
  readonly ask?: boolean | undefined;
  /** Set when a suspended action is kept, so that someone can answer it later. */
  readonly canWait?: boolean | undefined;
  /** The answers given just now. If another does not fit its question, the question is asked again. */
  readonly newAnswers?: Declarations['answers'];
  /** Whether a question differs from the one that its answer was given to. It is then asked again. */
  readonly hasChanged?: ((question: AnswerNeeded<Text>) => boolean) | undefined;
  /** Whether a question takes its default unasked, since asking would give a secret away. */
  readonly isUnseen?: ((question: AnswerNeeded<Text>) => boolean) | undefined;
}

const MOST_FACES = 200_000;

/** The table at which dice really fall, whether the program rolls them or they are typed in. */
export class PlayTable extends Table {
  readonly lines: Statement[] = [];
  readonly tallies = new Map<string, number>();
  /** Every face used, and the sides of its die. */
  readonly faces: number[] = [];
  readonly sides: number[] = [];
  /** The same dice, roll by roll. */
  readonly rolls: RolledDice[] = [];
  /** The questions that had an answer waiting. */
  readonly answered: AnswerNeeded<Text>[] = [];
  readonly supply: DiceSupply;
  private readonly play: Play;
  private readonly oneOffsTaken = new Set<OneOff>();
  /** By question and creature, the different askings so far. */
  private askings: Map<string, string[]> | undefined;
  private aim: { readonly by: string; readonly target: string } | undefined;

  constructor(ruleSet: RuleSet, source: RecordSource, play: Play) {
    super(ruleSet, source, play);
    this.play = play;
    this.supply = new DiceSupply(play);
  }

  say(rule: string, text: Text, detail: LineDetail = {}): void {
    const about = this.targetOf(detail.who);
    this.lines.push({ rule, text, ...(about && { about }), ...detail, audience: detail.audience ?? 'all' });
  }

  override against<T>(by: string | undefined, target: string, work: () => T): T {
    const outer = this.aim;
    this.aim = by === undefined || by === target ? undefined : { by, target };
    try {
      return work();
    } finally {
      this.aim = outer;
    }
  }

  private targetOf(who: string | undefined): string[] | undefined {
    return this.aim && this.aim.by === who ? [this.aim.target] : undefined;
  }

  tally(measure: string, amount = 1): void {
    this.tallies.set(measure, (this.tallies.get(measure) ?? 0) + amount);
  }

  override ask<T>(given: Question<T>): T {
    const question = this.numbered(given);
    const { answers, newAnswers = answers, hasChanged } = this.play;
    if (answerTo(question, answers) === undefined) return super.ask(question);
    const asked = this.describe(question);
    this.answered.push(asked);
    if (answerTo(question, newAnswers) !== undefined) return super.ask(question);
    try {
      if (!hasChanged?.(asked)) return super.ask(question);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    return this.stop(new Suspension(asked));
  }

  /** Checks, once the rule has run to its end, that all that was typed in found a use. */
  finish(): void {
    this.supply.finish();
    for (const oneOff of this.play.oneOffs ?? []) {
      if (this.oneOffsTaken.has(oneOff)) continue;
      const roll = oneOff.on ?? labelOf(this.play.mainRoll ?? 'roll').toLowerCase();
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
    const { label, rule, who, audience = 'all' } = request;
    const against = request.about ?? this.targetOf(who) ?? peopleIn(label);
    const about = against.length > 0 ? against : undefined;
    const id = rollId(request);
    const at = this.faces.length;
    const [faces, sides]: [number[], number[]] = [[], []];
    let nextFace: ReturnType<DiceSupply['open']> | undefined;
    const { total: natural, trait } = dice.read((die) => {
      nextFace ??= this.supply.open({ id, who, about }, inFull(label));
      const face = this.faceFrom(nextFace, die);
      if (face === undefined) {
        const wanted = faces.length < dice.handful.length ? dice.handful.slice(faces.length) : [die];
        const { notation } = dice;
        this.stop(new Suspension({ kind: 'dice', id, who, about, label, rule, notation, sides: wanted, faces }));
      }
      if (faces.length === 0) this.rolls.push({ id, who, about, faces, sides });
      for (const list of [faces, this.faces]) list.push(face);
      for (const list of [sides, this.sides]) list.push(die);
      return face;
    });
    const total = passAt === undefined ? natural + sumOf(modifiers) : natural;
    if (!request.quiet && faces.length > 0) {
      const needs = needsOf(total, passAt, request.needs);
      const roll = { notation: dice.notation, at, faces, sides, modifiers, total, needs };
      this.lines.push({ rule, text: label, who, about, audience, roll });
    }
    return new ThrownRoll(total, trait);
  }

  protected tookOneOff(oneOff: OneOff): void {
    this.oneOffsTaken.add(oneOff);
  }

  protected unanswered<T>(question: Question<T>): T {
    if (question.required === true) return this.stop(new Suspension(this.describe(question)));
    if (!this.play.ask && !(question.required && this.play.canWait)) return question.default;
    const asked = this.describe(question);
    return this.play.isUnseen?.(asked) ? question.default : this.stop(new Suspension(asked));
  }

  /** Gives a further asking an id of its own. The first one's answer serves where it is for all, or nobody is asked. */
  private numbered<T>(question: Question<T>): Question<T> {
    const { id, about, text, field } = this.describe(question);
    const [key, words] = [`${id}\n${fold(about ?? '')}`, JSON.stringify([inFull(text), field])];
    this.askings ??= new Map();
    const earlier = this.askings.get(key) ?? [];
    this.askings.set(key, earlier);
    const number = (question.eachTime ? 0 : earlier.indexOf(words) + 1) || earlier.push(words);
    if (number === 1) return question;
    const { answers, ask } = this.play;
    const own = { ...question, id: `${id}#${number}` };
    const isForAll = answers?.[id] !== undefined && !isPlainObject(answers[id]);
    return answerTo(own, answers) === undefined && (isForAll || !ask) ? question : own;
  }

  private describe<T>(question: Question<T>): AnswerNeeded<Text> {
    const { id, to, about = to, rule, text, field, required } = question;
    const usual = required ? undefined : field.write(question.default);
    const view = field.describe({ world: this, input: {} });
    return { kind: 'answer', id, to, about, rule, text, field: view, default: usual };
  }

  private faceFrom(nextFace: (sides: number) => number | undefined, sides: number): number | undefined {
    try {
      if (this.faces.length >= MOST_FACES) throw new InputError(`One action rolls at most ${MOST_FACES} dice.`);
      return nextFace(sides);
    } catch (error) {
      return this.stop(error);
    }
  }
}

function needsOf(total: number, passAt: number | undefined, reach: number | undefined) {
  if (passAt !== undefined) return { value: passAt, under: true, met: total <= passAt };
  return reach === undefined ? undefined : { value: reach, under: false, met: total >= reach };
}
