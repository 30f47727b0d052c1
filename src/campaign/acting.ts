import { InputError } from '../dice/index.ts';
import { hasName } from '../engine/names.ts';
import { isPlainObject } from '../engine/parse.ts';
import type { AnswerNeeded, Need } from '../engine/play-table.ts';
import { casterOf, type Intent } from '../engine/prepare.ts';
import { kindOfKey } from '../engine/records.ts';
import { type Attempt, type Run, run } from './attempt.ts';
import {
  type ActCommand,
  type CancelCommand,
  type CorrectCommand,
  type Result,
  type ResumeCommand,
  refuse,
  resultOfEntry,
  resultOfPending,
} from './commands.ts';
import { entryToCorrect, writeCorrection } from './history.ts';
import type { Pending } from './journal.ts';
import { type Ledger, pendingIn, sameRecord } from './ledger.ts';
import { checkMayAct, checkMayCancel, checkMayReply } from './permissions.ts';

/** What a waiting action carries from one stop to the next. */
type Thread = Partial<Pick<Pending, 'id' | 'step' | 'committed'>> & Pick<Pending, 'receipts'>;

export function act(ledger: Ledger, command: ActCommand, receipts: readonly string[]): Result {
  const { action, input, answers, modifiers, override, saw = {} } = command;
  const intent = { action, input, answers, modifiers, override };
  checkMayAct(ledger.actor, ledger.ruleSet.action(action), intent);
  if (Object.entries(saw).some(([key, revision]) => ledger.store.revision(key) !== revision)) {
    refuse('core.stale', 'Something changed while you were deciding.', 'Look again, then try again.');
  }
  const attempt = { intent, base: ledger.store.head(), ...diceAndQuestions(ledger, command) };
  return play(ledger, attempt, command.wait === false ? undefined : { receipts });
}

export function correct(ledger: Ledger, command: CorrectCommand, receipts: readonly string[]): Result {
  const { seq, base, intent } = entryToCorrect(ledger, command.entry);
  if (command.answers && ledger.actor.role !== 'gm') refuse('core.permission', 'Only the GM can change answers.');
  const answers = correctedAnswers(intent.answers, command.answers);
  const attempt = { intent: { ...intent, answers }, base, corrects: seq, ...diceAndQuestions(ledger, command) };
  return play(ledger, attempt, command.wait === false ? undefined : { receipts });
}

/** Answers that are given by name replace only those of the same names. */
function correctedAnswers(earlier: Intent['answers'] = {}, given: Intent['answers'] = {}): Intent['answers'] {
  const corrected = Object.entries(given).map(([id, answer]) => {
    const before = earlier[id];
    if (!isPlainObject(answer) || !isPlainObject(before)) return [id, answer];
    const kept = Object.entries(before).filter(([name]) => !hasName(Object.keys(answer), name));
    return [id, { ...Object.fromEntries(kept), ...answer }];
  });
  return { ...earlier, ...Object.fromEntries(corrected) };
}

function diceAndQuestions({ actor }: Ledger, { rolled, thenRoll, ask }: ActCommand | CorrectCommand) {
  return { faces: rolled ?? [], thenRoll: thenRoll ?? rolled === undefined, ask: actor.role !== 'gm' || ask === true };
}

export function resume(ledger: Ledger, command: ResumeCommand, receipts: readonly string[]): Result {
  const pending = findPending(ledger, command.pending);
  const { need, intent, id, step } = pending;
  if (command.step !== undefined && command.step !== step) refuse('core.stale', 'That has been answered already.');
  checkMayReply(ledger.actor, pending);
  const rolled = command.rolled ?? [];
  if (need.kind === 'answer' && rolled.length > 0) throw new InputError('It needs an answer, not dice.', ['rolled']);
  ledger.release(id);
  const attempt = {
    ...pending,
    intent: need.kind === 'answer' ? withAnswer(intent, need, command.answer) : intent,
    faces: [...pending.faces, ...rolled],
    thenRoll: command.thenRoll ?? (need.kind === 'dice' ? command.rolled === undefined : pending.thenRoll),
  };
  const committed = pending.committed || need.kind === 'answer';
  const thread = { id, step, committed, receipts: [...pending.receipts, ...receipts] };
  return play(ledger.onBehalfOf(pending.actor), attempt, thread);
}

function withAnswer(intent: Intent, need: AnswerNeeded, answer: unknown): Intent {
  const earlier = intent.answers?.[need.id];
  const byName = { ...(isPlainObject(earlier) ? earlier : {}), [need.about ?? '']: answer ?? need.default ?? null };
  return { ...intent, answers: { ...intent.answers, [need.id]: byName } };
}

export function cancel(ledger: Ledger, command: CancelCommand): Result {
  const pending = findPending(ledger, command.pending);
  checkMayCancel(ledger.actor, pending);
  ledger.release(pending.id);
  return { status: 'done', headline: `Cancelled: ${pending.title}`, lines: [] };
}

function findPending({ store }: Ledger, id: number): Pending {
  const pending = pendingIn(store).find((each) => each.id === id);
  return pending ?? refuse('core.waiting', 'That action is no longer waiting.');
}

function play(ledger: Ledger, attempt: Attempt, thread: Thread | undefined): Result {
  const ran = run(ledger, attempt);
  if (ran.need) return suspend(ledger, attempt, ran, ran.need, thread);

  const { prepared, table, outcome, lines } = ran;
  const changes = ledger.checked(table.changes, prepared.source);
  const present = ledger.present();
  const overtaken = [...changes.keys()].some((key) => !sameRecord(present.read(key), prepared.source.read(key)));
  // While it waited, someone changed a record that it had no reason yet to hold. The same dice now meet the new state.
  if (overtaken && attempt.corrects === undefined) {
    return play(ledger, { ...attempt, faces: table.faces, base: ledger.store.head() }, thread);
  }
  const told = {
    status: 'live' as const,
    headline: prepared.action.headline(prepared.input.values, outcome),
    intent: writtenIntent(attempt, ran),
    caster: casterOf(prepared.input)?.name,
    faces: table.faces,
    sides: table.sides,
    lines,
    outcome,
    base: attempt.base,
  };
  const entry =
    attempt.corrects === undefined
      ? ledger.write({ kind: 'action', ...told, before: ledger.revisions(changes.keys()) }, changes)
      : writeCorrection(ledger, attempt.corrects, told, changes);
  for (const receipt of thread?.receipts ?? []) ledger.store.setSlot(receipt, { entry: entry.seq });
  return resultOfEntry(entry);
}

function writtenIntent({ intent }: Attempt, { prepared }: Run): Intent {
  return { ...intent, action: prepared.action.id, input: prepared.input.written };
}

function suspend(ledger: Ledger, attempt: Attempt, ran: Run, need: Need, thread: Thread | undefined): Result {
  const { prepared, table, lines } = ran;
  const { casters, figures } = ledger.ruleSet;
  const caster = casterOf(prepared.input)?.name;
  const { spell } = prepared.input.written;
  const title = `${caster ? `${caster}: ` : ''}${prepared.action.title}${typeof spell === 'string' ? ` (${spell})` : ''}`;
  if (!thread) return { status: 'needs', headline: title, lines, need };

  const creatures = [...prepared.input.named].filter((key) => [casters.id, figures.id].includes(kindOfKey(key)));
  const pending: Pending = {
    id: thread.id ?? ledger.count('waits'),
    step: (thread.step ?? 0) + 1,
    actor: ledger.author,
    title,
    caster,
    intent: writtenIntent(attempt, ran),
    base: attempt.base,
    // A question may come before some of the dice that were typed in.
    faces: [...table.faces, ...attempt.faces.slice(table.faces.length)],
    thenRoll: attempt.thenRoll,
    ask: attempt.ask,
    committed: thread.committed === true || table.faces.length > attempt.faces.length,
    corrects: attempt.corrects,
    holds: [...new Set([...creatures, ...table.changes.keys()])],
    need,
    lines,
    receipts: thread.receipts,
  };
  ledger.hold(pending);
  for (const receipt of thread.receipts) ledger.store.setSlot(receipt, { pending: pending.id });
  return resultOfPending(pending);
}
