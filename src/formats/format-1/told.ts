// Format 1 worked out each player's log afresh whenever it was read. This does so one last time, to store it.
import { dequal as isSame } from 'dequal/lite';
import { toldOfUndo } from '../../campaign/history.ts';
import type { Entry } from '../../campaign/journal.ts';
import type { Store } from '../../campaign/store.ts';
import { isPlainObject } from '../../engine/parse.ts';
import { type Creature, kindOfKey } from '../../engine/records.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import { EVERYONE, lineForAnyone, type PlayerReport, UNSEEN_HAND } from '../../secrets/player-reports.ts';
import { type Participant, withMoves } from '../../secrets/tell-players.ts';
import { oldLineFor } from './lines.ts';
import { oldPlan } from './plans.ts';
import { type Member, memberOf, OldKnowledge, Roster } from './roster.ts';
import type { OldEntry } from './shapes.ts';

type Told = Pick<Entry, 'involves' | 'told'>;

const LEAST_GUARDED_FIRST = ['open', 'seen', 'hidden'];

const placeOf = (line: PlayerReport['lines'][number]) => (typeof line === 'number' ? line : line[0]);

/** Takes a journal's entries in order. */
export class OldReports {
  private readonly ruleSet: RuleSet;
  private readonly store: Store;
  private readonly earlier: (Told & { readonly roster: Roster; readonly written: readonly string[] })[] = [];
  private roster: Roster;

  constructor(ruleSet: RuleSet, store: Store) {
    this.ruleSet = ruleSet;
    this.store = store;
    this.roster = new Roster(this.members([...store.keys(ruleSet.casters.id), ...store.keys(ruleSet.figures.id)], 0));
  }

  next(entry: OldEntry): Told {
    const target = this.earlier[(entry.target ?? 0) - 1];
    const written = Object.keys(entry.before);
    // A redo or a correction tells of an earlier moment, and keeps the secrets of that moment.
    const before = (entry.kind !== 'undo' && target?.roster) || this.roster;
    const changed = this.members([...(entry.kind === 'redo' ? [] : (target?.written ?? [])), ...written], entry.seq);
    this.roster = this.roster.with(changed);
    // Someone who is revealed or changes sides keeps their secrets in the entry that does it.
    const guard = (member?: Member) => LEAST_GUARDED_FIRST.indexOf(member?.standing ?? 'open');
    const roster = before.with(changed.filter((member) => guard(member) >= guard(before.find(member.name))));

    const isUndo = entry.kind === 'undo' && target !== undefined;
    const involves = isUndo ? target.involves : participants(entry, roster);
    const reports = isUndo ? toldOfUndo(target.told) : this.reports(entry, roster, involves);
    const moves = entry.moves.map(({ who }) => ({ who, key: roster.find(who)?.key ?? '' }));
    const told = withMoves(reports, moves, involves, new OldKnowledge([], roster));
    this.earlier.push({ involves, told, roster, written });
    return { involves, told };
  }

  private members(keys: readonly string[], seq: number): Member[] {
    const { casters, figures } = this.ruleSet;
    return keys.flatMap((key) => {
      const creature = [casters.id, figures.id].includes(kindOfKey(key)) && this.store.read(key, seq);
      return creature ? memberOf(key, creature as Creature) : [];
    });
  }

  private reports(entry: OldEntry, roster: Roster, involves: readonly Participant[]): Entry['told'] {
    const everyones = this.reportFor(entry, new OldKnowledge([], roster), roster, involves);
    const common = new Map(everyones?.lines.map((line) => [placeOf(line), line]));
    const concerned = entry.lines.flatMap(({ who, audience, reasons = [], roll }) => [
      who ?? [],
      ...[{ audience }, ...reasons, ...(roll?.modifiers ?? [])].map((each) =>
        typeof each.audience === 'object' ? each.audience : [],
      ),
    ]);
    const own = [...new Set([entry.caster ?? [], ...concerned].flat())].flatMap((name) => {
      const key = roster.find(name)?.key;
      const report = key && this.reportFor(entry, new OldKnowledge([name], roster), roster, involves);
      if (!key || !report || isSame(report, everyones)) return [];
      const lines = report.lines.filter((line) => !isSame(line, common.get(placeOf(line))));
      return [[key, { ...report, lines }] as const];
    });
    return Object.fromEntries([...(everyones ? [[EVERYONE, everyones] as const] : []), ...own]);
  }

  private reportFor(
    entry: OldEntry,
    knowledge: OldKnowledge,
    roster: Roster,
    involves: readonly Participant[],
  ): PlayerReport | undefined {
    const override = entry.lines.find(({ rule }) => rule === 'core.override');
    const overridden = override && oldLineFor(knowledge, override, entry.caster);
    const plan = [
      knowledge.owns(entry.caster) ? oldPlan({ ruleSet: this.ruleSet, store: this.store }, entry, knowledge) : [],
      overridden ?? [],
    ].flat();
    const read = entry.lines.flatMap((line, place) => {
      // A correction's own line lists every die of the old entry, whoever rolled it.
      const isLeftOut = line.planned || line.rule === 'core.undo' || line.rule === 'core.override';
      const told = isLeftOut ? undefined : oldLineFor(knowledge, line, entry.caster);
      return told ? [{ place, told, isWhole: isSame(told, lineForAnyone(line)) }] : [];
    });
    const heading = this.heading(entry, knowledge, read.length > 0 || overridden !== undefined);
    if (!heading) return undefined;
    const named = read.flatMap(({ told: { who, text } }) => [who ?? [], roster.namesIn(text)].flat());
    const keys = [heading.caster ?? [], roster.namesIn(heading.headline), named]
      .flat()
      .map((name) => roster.find(name)?.key);
    return {
      ...heading,
      plan: plan.length > 0 ? plan : undefined,
      lines: read.map(({ place, told, isWhole }) => (isWhole ? place : ([place, told] as const))),
      moves: [],
      involves: involves.flatMap(({ key }, place) => (keys.includes(key) ? place : [])),
    };
  }

  private heading({ caster, headline, intent }: OldEntry, knowledge: OldKnowledge, hasLines: boolean) {
    const action = this.ruleSet.actions.find(({ id }) => id === intent?.action);
    if (caster !== undefined && !knowledge.seesNumbersOf(caster)) {
      if (!knowledge.sees(caster)) return hasLines ? { headline: UNSEEN_HAND } : undefined;
      if (action?.id === 'cast') return { headline: `${caster} casts a spell`, caster };
      return hasLines ? { headline: `${caster} acts`, caster } : undefined;
    }
    if (!hasLines && (caster === undefined || action?.group === 'gm' || action?.gmOnly)) return undefined;
    return {
      headline: knowledge.mayRead(headline) ? headline : (action?.title ?? UNSEEN_HAND),
      caster,
      action: action?.id,
    };
  }
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (Array.isArray(value)) return value.flatMap(stringsIn);
  return isPlainObject(value) ? Object.values(value).flatMap(stringsIn) : [];
}

function participants({ caster, intent, lines, moves, headline }: OldEntry, roster: Roster): Participant[] {
  const { spell, ...input } = intent?.input ?? {};
  // A creature's name may be a word of the spell's.
  const rest = typeof spell === 'string' ? headline.replace(spell, '') : headline;
  const names = [
    caster ?? [],
    stringsIn(input),
    [...lines, ...moves].flatMap(({ who }) => who ?? []),
    roster.namesIn(rest),
  ];
  const members = names.flat().flatMap((name) => roster.find(name) ?? []);
  return [...new Set(members)].map(({ key, name }) => ({ key, name }));
}
