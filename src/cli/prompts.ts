import * as clack from '@clack/prompts';
import type { Campaign } from '../campaign/campaign.ts';
import type { Result, ResumeCommand } from '../campaign/commands.ts';
import { InputError } from '../dice/index.ts';
import type { AnswerNeeded, Need } from '../engine/play-table.ts';
import { readRolled } from './flags.ts';
import { harmless } from './output.ts';
import { needText, reportLines } from './render/report.ts';

/** Asks at the terminal for each die and answer that an action lacks. If the user breaks off, it stays waiting. */
export async function promptToEnd(campaign: Campaign, first: Result): Promise<Result> {
  let result = first;
  let shown = 0;
  while (result.need && result.pending !== undefined) {
    const { need, lines, pending, step } = harmless(result);
    if (lines.length > shown) console.log(reportLines(lines.slice(shown)).join('\n'));
    shown = lines.length;
    try {
      const reply = need && (await replyTo(need));
      if (!reply || pending === undefined) break;
      result = campaign.send({ type: 'resume', pending, step, ...reply });
    } catch (fault) {
      if (!(fault instanceof InputError)) throw fault;
      clack.log.error(harmless(fault.reason));
    }
  }
  return result;
}

async function replyTo(need: Need): Promise<Pick<ResumeCommand, 'rolled' | 'answer'> | undefined> {
  if (need.kind === 'answer') {
    const answer = await ask(need);
    return clack.isCancel(answer) ? undefined : { answer };
  }
  const typed = await clack.text({ message: needText(need), placeholder: 'the faces, or Enter to roll the rest' });
  if (clack.isCancel(typed)) return undefined;
  return typed.trim() === '' ? {} : { rolled: readRolled(typed) };
}

function ask(need: AnswerNeeded): Promise<unknown> {
  const { field } = need;
  const message = needText(need);
  if (field.kind === 'switch') return clack.confirm({ message, initialValue: need.default === true });
  if (field.kind !== 'choice') {
    const usual = String(need.default ?? '');
    return clack.text({ message, placeholder: usual, defaultValue: usual });
  }
  const options = field.choices.map(({ value, label, detail }) => ({ value, label, hint: detail }));
  return clack.select({ message, options, initialValue: String(need.default) });
}
