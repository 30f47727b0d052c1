import type { Campaign } from '../../campaign/campaign.ts';
import { type Command, summaryOfPending } from '../../campaign/commands.ts';
import { sheetsIn } from '../../campaign/sheets.ts';
import { exitFor, type Globals, harmless, print } from '../output.ts';
import { resultLines, waitingLines } from '../render/report.ts';
import { staged } from '../staged.ts';

/** Whether there is someone at a terminal to ask. */
export function canPrompt({ json }: Globals): boolean {
  return !json && process.stdin.isTTY === true && process.stdout.isTTY === true;
}

/** Sends a command as the GM, and prints what came of it. */
export async function send(globals: Globals, campaign: Campaign, command: Command): Promise<void> {
  const { inside } = staged(globals, campaign);
  let result = campaign.send(command.type === 'act' ? { ...command, ...inside(command) } : command);
  if (result.need && canPrompt(globals)) result = await (await import('../prompts.ts')).promptToEnd(campaign, result);
  const others = campaign
    .waiting()
    .filter(({ id }) => id !== result.pending)
    .map(summaryOfPending);
  print(globals, { ...result, ...(globals.json && sheetsIn(campaign.world())) }, (shown) => [
    ...resultLines(shown),
    ...harmless(others).flatMap(waitingLines),
  ]);
  exitFor(result);
}
