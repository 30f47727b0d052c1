import type { Result, summaryOfPending } from '../../campaign/commands.ts';
import type { Move } from '../../campaign/journal.ts';
import { FINISH } from '../../campaign/waiting.ts';
import type { Need } from '../../engine/play-table.ts';
import { type Line, type Modifier, type Refusal, type Throw, wentLow } from '../../engine/report.ts';
import { listed, signed } from '../../engine/words.ts';
import { bold, dim, toned } from '../output.ts';
import { columns } from './layout.ts';

export const cite = (rule: string) => dim(`[${rule}]`);

export function reasonLines(reasons: readonly Modifier[] = []): string[] {
  const rows = reasons.map(({ label, value, rule, skipped }) =>
    skipped === undefined
      ? [signed(value), `${label} ${cite(rule)}`]
      : [dim(signed(value)), dim(`${label}, not counted: ${skipped} [${rule}]`)],
  );
  return columns(rows, '      ');
}

function throwText(roll: Throw): string {
  const { notation, faces, total, needs } = roll;
  const rolled = `${notation} (${faces.join(wentLow(roll) ? ' − ' : ', ')}) → ${bold(String(total))}`;
  if (!needs) return rolled;
  const verdict = needs.met ? toned('good', 'made') : toned('bad', 'missed');
  return `${rolled}, needing ${needs.value} or ${needs.under ? 'less' : 'more'}: ${verdict}`;
}

export function reportLines(lines: readonly Line[]): string[] {
  return lines.flatMap(({ text, rule, tone, roll, who, reasons }) =>
    roll
      ? [`  ${who ? `${who}, ` : ''}${text}: ${throwText(roll)} ${cite(rule)}`, ...reasonLines(roll.modifiers)]
      : [`  ${toned(tone, text)} ${cite(rule)}`, ...reasonLines(reasons)],
  );
}

export function moveLines(moves: readonly Move[] = []): string[] {
  return moves.map(({ who, label, from, to, max }) => `  ${who}: ${label} ${from} → ${bold(String(to))} of ${max}`);
}

export function refusalLines(refusals: readonly Refusal[] = []): string[] {
  const lines = refusals.flatMap(({ rule, reason, fix }) => [
    `${toned('bad', 'Refused:')} ${reason} ${cite(rule)}`,
    ...(fix ? [`  ${fix}`] : []),
  ]);
  const overridable = refusals.length > 0 && refusals.every((refusal) => refusal.overridable);
  return overridable ? [...lines, dim('  The GM can push it through with --override "a note".')] : lines;
}

export function needText(need: Need): string {
  if (need.id === FINISH && need.kind === 'answer') return need.text;
  if (need.kind === 'answer') return `${need.to ?? 'The GM'} is asked: ${need.text}`;
  const dice = [...new Set(need.sides)].map(
    (sides) => `${need.sides.filter((each) => each === sides).length}d${sides}`,
  );
  return `${need.who ? `${need.who}, roll` : 'Roll'} ${listed(dice)}: ${need.label}`;
}

/** What came of a command: its report, why it was refused, or what it is waiting for. */
export function resultLines(result: Partial<Result>): string[] {
  const { status, headline = '', lines = [], entry, need, pending, conflicts = [] } = result;
  if (status === 'refused') {
    const later = conflicts.map((conflict) => `  #${conflict.seq} ${conflict.headline}`);
    return [...refusalLines(result.refusals), ...later, ...reportLines(lines)];
  }
  const title = `${bold(headline)}${entry === undefined ? '' : dim(` #${entry}`)}`;
  const report = [title, ...reportLines(lines), ...moveLines(result.moves)];
  if (!need) return report;
  return [...report, `${toned('warning', 'Waiting.')} ${needText(need)}`, ...replyLines(need, pending)];
}

/** How to give a waiting action what it needs, with the answers on offer. */
function replyLines(need: Need, pending: number | undefined): string[] {
  if (pending === undefined) return [];
  const goOn = (flag: string) => dim(`  Go on with "spellwright resume ${pending}${flag}", or cancel.`);
  if (need.kind === 'dice') return [goOn(' --rolled FACES')];
  if (need.id === FINISH) return [goOn('')];
  const choices = need.field.kind === 'choice' ? need.field.choices : [];
  const offered = columns(
    choices.map(({ value, label, detail = '' }) => [value, label === value ? '' : label, dim(detail)]),
  );
  const hints = [need.field.help, need.default !== undefined && `With no answer, it takes: ${need.default}`];
  const advice = hints.flatMap((hint) => (hint ? dim(`  ${hint}`) : []));
  return [...offered, ...advice, goOn(' --answer VALUE')];
}

/** An action that is still waiting: what for, or what stands in its way. */
export function waitingLines({ id, title, need, obstacle }: ReturnType<typeof summaryOfPending>): string[] {
  const start = `${toned('warning', `Waiting (${id}).`)} ${title}.`;
  if (!obstacle) return [`${start} ${needText(need)}`, ...replyLines(need, id)];
  const push = obstacle.every(({ overridable }) => overridable)
    ? `push it on with "spellwright resume ${id} --override NOTE", `
    : '';
  return [
    `${start} It cannot go on for now.`,
    ...obstacle.map(({ reason, rule }) => `  ${reason} ${cite(rule)}`),
    dim(`  Put that right, ${push}or drop it with "spellwright cancel ${id}".`),
  ];
}
