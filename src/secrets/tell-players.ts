import { InputError } from '../dice/index.ts';
import type { Action } from '../engine/action.ts';
import { fold, hasName } from '../engine/names.ts';
import { amountLines, houseRuleLines } from '../engine/plan-lines.ts';
import { type Intent, prepare } from '../engine/prepare.ts';
import { type Line, lineOf, type Statement } from '../engine/report.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import { peopleIn, type Text } from '../engine/text.ts';
import type { RecordSource } from '../engine/world.ts';
import { Knowledge } from './knowledge.ts';
import { KnownRecords } from './known-records.ts';
import { lineFor, linesFor } from './lines.ts';
import { EVERYONE, lineForAnyone, type PlayerReport, type PlayerReports, UNSEEN_HAND } from './player-reports.ts';
import type { Standings } from './standings.ts';
import { wordFor } from './wording.ts';

/** A finished action, in the parts from which each player's report is made. */
export interface Happening {
  readonly action: Action;
  readonly intent: Intent;
  readonly caster: string | undefined;
  readonly headline: Text;
  /** In the order of the entry's lines. The first `planLength` of them come from the plan. */
  readonly statements: readonly Statement[];
  readonly planLength: number;
  /** The creatures that its input names. */
  readonly named: readonly string[];
  readonly before: Standings;
  readonly after: Standings;
}

/** A creature that took part in an entry, under the name that it had then. */
export interface Participant {
  readonly key: string;
  readonly name: string;
}

const OVERRIDE: Line = { rule: 'core.override', tone: 'warning', audience: 'all', text: 'The GM sets a rule aside.' };

const namedIn = ({ who, about = [], text }: Statement) => [...(who ? [who] : []), ...about, ...peopleIn(text)];

/** Those whose players may read more of a statement than others do. */
function concernedBy(statement: Statement): string[] {
  const reasons = [...(statement.reasons ?? []), ...(statement.roll?.modifiers ?? [])];
  const audiences = [statement, ...reasons].flatMap(({ audience }) => (typeof audience === 'object' ? audience : []));
  return [...namedIn(statement), ...peopleIn(statement.told), ...audiences];
}

function participantsAmong(names: readonly string[], { before, after }: Happening): Participant[] {
  const found = new Map<string, Participant>();
  for (const name of new Set(names)) {
    const world = [before.world, after.world].find((each) => each.kindOfCreature(name));
    const kind = world?.kindOfCreature(name);
    const key = kind && world?.keyOf(kind, name);
    if (key && !found.has(key)) found.set(key, { key, name });
  }
  return [...found.values()];
}

/** Who took part in an action, and what each player is told of it. Moves of meters are added by `withMoves`. */
export function tellPlayers(happening: Happening): { involves: Participant[]; told: PlayerReports } {
  const { caster, headline, statements, named } = happening;
  const actor = caster ? [caster] : [];
  const involves = participantsAmong(
    [...actor, ...named, ...peopleIn(headline), ...statements.flatMap(namedIn)],
    happening,
  );
  const teller = new Teller(happening, involves);
  const everyone = teller.reportFor(undefined, undefined);
  const witnesses = participantsAmong([...actor, ...statements.flatMap(concernedBy)], happening);
  const own = witnesses.map(({ key, name }) => [key, teller.reportFor(name, everyone)] as const);
  const reports = [[EVERYONE, everyone] as const, ...own].flatMap(([key, report]) =>
    report ? [[key, report] as const] : [],
  );
  return { involves, told: Object.fromEntries(reports) };
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

class Teller {
  private readonly happening: Happening;
  private readonly involves: readonly Participant[];
  private readonly concerned: readonly ReadonlySet<string>[];
  private readonly everyonesLines = new Map<number, Line>();
  private knownPlan: readonly Statement[] | undefined;

  constructor(happening: Happening, involves: readonly Participant[]) {
    this.happening = happening;
    this.involves = involves;
    this.concerned = happening.statements.map((statement) => new Set(concernedBy(statement).map(fold)));
  }

  /** Everyone's report, or what one creature's player is told besides. There is none if it would say nothing. */
  reportFor(witness: string | undefined, everyones: PlayerReport | undefined): PlayerReport | undefined {
    const { before, after, statements, named, headline } = this.happening;
    const knowledge = new Knowledge(witness ? [witness] : [], before, after);
    const lines = this.linesFor(knowledge, witness);
    const heading = this.headingFor(knowledge, lines.length + this.everyonesLines.size > 0);
    if (!heading) return undefined;
    if (!witness) for (const [place, line] of lines) this.everyonesLines.set(place, line);
    const plan = witness && !knowledge.owns(this.happening.caster) ? undefined : this.planFor(knowledge);
    if (everyones && lines.length === 0 && !plan && heading.headline === everyones.headline) return undefined;

    const read = lines.flatMap(([place]) => statements[place] ?? []).flatMap(namedIn);
    const mentioned = [heading.caster ?? [], heading.action ? [...named, ...peopleIn(headline)] : [], read].flat();
    const isAsTheGms = (place: number, line: Line) =>
      statements[place] && same(line, lineForAnyone(lineOf(statements[place])));
    return {
      ...heading,
      plan,
      lines: lines.map(([place, line]) => (isAsTheGms(place, line) ? place : [place, line])),
      moves: [],
      involves: this.involves.flatMap(({ name }, place) =>
        hasName(mentioned, name) && knowledge.sees(name) ? place : [],
      ),
    };
  }

  private linesFor(knowledge: Knowledge, witness: string | undefined): [number, Line][] {
    const { statements, caster, planLength } = this.happening;
    const isOpen = knowledge.seesNumbersOf(caster);
    const firstOverride = statements.findIndex(({ rule }) => rule === OVERRIDE.rule);
    return statements.flatMap((statement, place): [number, Line][] => {
      if (witness && !knowledge.owns(caster) && !this.concerned[place]?.has(fold(witness))) return [];
      // An override quotes the refusal, which the real world gave, and the GM's own note.
      if (statement.rule === OVERRIDE.rule)
        return place === firstOverride && isOpen && !witness ? [[place, OVERRIDE]] : [];
      if (statement.planned || (isOpen && place < planLength)) return [];
      const line = lineFor(knowledge, statement, caster);
      return line && !same(line, this.everyonesLines.get(place)) ? [[place, line]] : [];
    });
  }

  private headingFor(
    knowledge: Knowledge,
    hasLines: boolean,
  ): Pick<PlayerReport, 'headline' | 'caster' | 'action'> | undefined {
    const { action, caster, headline, named } = this.happening;
    if (caster !== undefined && !knowledge.seesNumbersOf(caster)) {
      if (!knowledge.sees(caster)) return hasLines ? { headline: UNSEEN_HAND } : undefined;
      if (action.id === 'cast') return { headline: `${caster} casts a spell`, caster };
      return hasLines ? { headline: `${caster} acts`, caster } : undefined;
    }
    const byTheParty = caster !== undefined && action.group !== 'gm' && !action.gmOnly;
    if (!hasLines && !byTheParty) return undefined;
    const worded = wordFor(knowledge, headline, { caster });
    // A plain string has no parts to leave out, and may name anyone whom the input does.
    const isSafe = typeof headline === 'string' ? named.every((name) => knowledge.sees(name)) : worded.whole;
    return { headline: isSafe ? worded.text : action.title, caster, action: action.id };
  }

  /** Everyone reads the notes of a party caster's plan. The caster's own player gets its numbers too. */
  private planFor(knowledge: Knowledge): Line[] | undefined {
    const { caster, before, intent } = this.happening;
    if (caster === undefined || !knowledge.seesNumbersOf(caster)) return undefined;
    this.knownPlan ??= planAsKnown(before.world.ruleSet, new KnownRecords(before, [caster]), intent);
    const statements = this.knownPlan.filter(({ planned }) => !planned || knowledge.owns(caster));
    const lines = linesFor(knowledge, statements, caster);
    return lines.length > 0 ? lines : undefined;
  }
}

/** The plan of an action, made from what its caster's player knew. */
export function planAsKnown(ruleSet: RuleSet, known: RecordSource, intent: Intent): Statement[] {
  try {
    const prepared = prepare(ruleSet, known, { ...intent, override: undefined });
    return [...amountLines(prepared), ...houseRuleLines(prepared.desk), ...prepared.desk.lines];
  } catch (error) {
    // The GM aimed it at someone unseen.
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** Whoever's meter moved took part, even if no line names them. */
export function withThoseMoved(
  involves: readonly Participant[],
  moves: readonly { who: string; key: string }[],
): Participant[] {
  const all = new Map(involves.map((each) => [each.key, each]));
  for (const { key, who } of moves) if (!all.has(key)) all.set(key, { key, name: who });
  return [...all.values()];
}

/** Lets each witness see how the meters moved of those whose numbers they know. */
export function withMoves(
  told: PlayerReports,
  moves: readonly { who: string; key: string }[],
  involves: readonly Participant[],
  everyone: { seesNumbersOf(name: string): boolean },
): PlayerReports {
  const places = (isShown: (move: (typeof moves)[number]) => boolean) =>
    moves.flatMap((move, place) => (isShown(move) ? place : []));
  const shared = told[EVERYONE];
  const owners = shared ? moves.filter(({ who }) => !everyone.seesNumbersOf(who)).map(({ key }) => key) : [];
  const blank = shared && { ...shared, plan: undefined, lines: [] };
  return Object.fromEntries(
    [...new Set([...Object.keys(told), ...owners])].flatMap((witness) => {
      const report = told[witness] ?? blank;
      const shown = places(({ who, key }) => key === witness || everyone.seesNumbersOf(who));
      const moved = involves.flatMap(({ key }, place) => (shown.some((each) => moves[each]?.key === key) ? place : []));
      return report
        ? [[witness, { ...report, moves: shown, involves: [...new Set([...report.involves, ...moved])] }]]
        : [];
    }),
  );
}
