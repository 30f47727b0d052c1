import type { Overview, ResultView, ViewerCommand } from '../../host/api-types.ts';

const STORED = 'spellwright-trail';

interface Stop {
  readonly pending: number;
  readonly step?: number | undefined;
}

const placeOf = (campaign: string, { pending, step }: Stop) => `${campaign}/${pending}/${step}`;

export function facesIn(command: ViewerCommand | undefined): readonly number[] | undefined {
  return command && 'rolled' in command && !command.thenRoll ? command.rolled : undefined;
}

/**
 * The commands that brought an action to this stop. There are none unless this tab sent every one of them, and
 * none after a rename, since they could no longer be sent again.
 */
export function trailTo(campaign: string, stop: Stop, { log }: Overview): ViewerCommand[] {
  const kept = JSON.parse(sessionStorage.getItem(STORED) ?? 'null');
  if (kept?.place !== placeOf(campaign, stop)) return [];
  return log.some(({ seq, renames }) => renames && seq > kept.since) ? [] : kept.commands;
}

/** Notes a command that left its action waiting. Dice that were entered one after another make one command. */
export function extendTrail(
  campaign: string,
  command: ViewerCommand,
  { status, waiting }: ResultView,
  table: Overview,
): void {
  if (status !== 'needs' || !waiting) return;
  const before = command.type === 'resume' ? trailTo(campaign, command, table) : [];
  if (command.type === 'resume' && before.length === 0) return;
  const [earlier, later] = [facesIn(before.at(-1)), facesIn(command)];
  const commands =
    earlier && later
      ? [...before.slice(0, -1), { ...before.at(-1), rolled: [...earlier, ...later] }]
      : [...before, command];
  sessionStorage.setItem(
    STORED,
    JSON.stringify({ place: placeOf(campaign, waiting), commands, since: table.log.at(-1)?.seq ?? 0 }),
  );
}
