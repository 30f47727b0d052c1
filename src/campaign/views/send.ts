import { InputError } from '../../dice/index.ts';
import { askPlan } from '../asking.ts';
import { type Campaign, earlierResult } from '../campaign.ts';
import { type ActCommand, type Command, Refused, type Result, refuse } from '../commands.ts';
import type { Actor, Viewer } from '../journal.ts';
import { checkMayAct } from '../permissions.ts';
import { recordDigest } from './digest.ts';
import { entryNumbered, nameOfAuthor } from './entries.ts';
import { allowedIntent } from './preview.ts';
import type { ResultView, Stamp, ViewerCommand } from './types.ts';
import { Vantage } from './vantage.ts';
import { waitingFor } from './waiting.ts';

const UNKNOWN_CAUSE = 'Something that you do not know of stands in the way.';

/** Carries out a viewer's command, and tells them as much of the result as they may know. */
export function sendAs(campaign: Campaign, actor: Viewer, command: ViewerCommand): ResultView {
  if (actor.role === 'display') return refuse('core.permission', 'A display only shows the table.');
  let result: Result;
  try {
    // One transaction, so that nothing changes between what the viewer's world allows and what is done.
    result = campaign.store.transaction(() => {
      const sent = carryOut(new Vantage(campaign, actor), actor, command);
      if (sent.status === 'refused') throw new Refused([], sent);
      return sent;
    });
  } catch (signal) {
    if (!(signal instanceof Refused)) throw signal;
    result = signal.result;
  }
  return resultView(new Vantage(campaign, actor), result);
}

function carryOut(vantage: Vantage, actor: Actor, given: ViewerCommand): Result {
  const { campaign, sight } = vantage;
  // A retry gets its first result, though the world that it was checked against has moved on.
  const earlier = given.id === undefined ? undefined : earlierResult(campaign.store, vantage.author, given.id);
  if (earlier) return earlier;
  const command = inJournalTerms(vantage, actor, given);
  if (!sight) return campaign.send(command, actor);
  const need =
    command.type === 'resume' ? campaign.waiting().find(({ id }) => id === command.pending)?.need : undefined;
  try {
    // An action that did not wait would show its first rolls and cost nothing.
    return withoutSecrets(vantage, campaign.send({ ...command, ...('wait' in command && { wait: true }) }, actor));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [place] = error.place;
    if (place === 'rolled') throw new InputError(sight.masked(error.reason), error.place);
    if (place !== 'answers' || need?.kind !== 'answer') return refuse('core.permission', UNKNOWN_CAUSE, 'Ask the GM.');
    // The hint for a wrong name would list the real choices.
    const plain = need.field.kind === 'number' || need.field.kind === 'switch';
    throw new InputError(plain ? error.reason : 'That is not one of the answers on offer.', ['answer']);
  }
}

function inJournalTerms(vantage: Vantage, actor: Actor, command: ViewerCommand): Command {
  switch (command.type) {
    case 'act':
      return { ask: true, ...command, ...checkedAct(vantage, actor, command) };
    case 'resume':
    case 'cancel': {
      if (!vantage.sight) return command;
      const found = waitingFor(vantage).find(({ view }) => view.pending === command.pending);
      if (!found) return refuse('core.waiting', 'That is no longer waiting for you.');
      return { ...command, pending: found.pending.id, ...(command.type === 'resume' && { step: undefined }) };
    }
    default: {
      if (command.entry === undefined) return command;
      const entry = vantage.seqOf(command.entry);
      if (entry !== undefined) return { ...command, entry };
      throw new InputError(`There is no entry ${command.entry}: the log has ${vantage.logLength}.`, ['entry']);
    }
  }
}

/** A player's action is first planned in their own world, so its faults and refusals come from there. */
function checkedAct(vantage: Vantage, actor: Actor, command: Extract<ViewerCommand, { type: 'act' }>) {
  const { ruleSet, source, sight } = vantage;
  const intent = allowedIntent(vantage, command);
  checkMayAct(actor, ruleSet.action(intent.action), intent);
  if (command.saw?.some((stamp) => !isCurrent(vantage, stamp))) {
    refuse('core.stale', 'Something changed while you were deciding.', 'Look again, then try again.');
  }
  const refusals = sight ? askPlan(ruleSet, source, intent).refusals : [];
  if (refusals.length > 0) throw new Refused(refusals.map((refusal) => ({ ...refusal, overridable: false })));
  return { ...intent, saw: undefined } satisfies Partial<ActCommand>;
}

function isCurrent({ source }: Vantage, stamp: Stamp): boolean {
  const at = stamp.indexOf('@');
  const record = source.read(stamp.slice(at + 1));
  return recordDigest(record) === stamp.slice(0, at);
}

/** A refusal that the player's own plan did not foresee has a secret cause. */
function withoutSecrets(vantage: Vantage, result: Result): Result {
  if (result.status !== 'refused') return result;
  const { rule = '', conflicts, refusals = [] } = result;
  if (conflicts?.some(({ actor }) => actor !== vantage.author)) {
    refuse('core.undo', 'Someone else has built on that since.', 'Ask the GM to undo it.');
  }
  if (!['core.undo', 'core.waiting', 'core.stale', 'core.permission'].includes(rule)) {
    refuse('core.permission', UNKNOWN_CAUSE, 'Ask the GM.');
  }
  // These refusals name an entry by the journal's number.
  const renumbered = refusals.map((each) => ({ ...each, reason: each.reason.replace(/^Entry \d+/, 'That entry') }));
  throw new Refused(renumbered, { conflicts });
}

function resultView(vantage: Vantage, result: Result): ResultView {
  const { status, headline, lines, rule, refusals } = result;
  if (status === 'refused') {
    const conflicts = result.conflicts?.map(({ seq, actor }) => {
      const number = vantage.numberOf(seq) ?? 0;
      return { seq: number, headline: entryNumbered(vantage, number)?.headline ?? '', by: nameOfAuthor(actor) };
    });
    return { status, headline, lines, rule, refusals, conflicts };
  }
  const entry = entryNumbered(vantage, vantage.numberOf(result.entry ?? 0) ?? 0);
  const outcome = vantage.sight ? undefined : result.outcome;
  if (entry) return { status, headline: entry.headline, lines: entry.lines, entry, outcome };
  const waiting = waitingFor(vantage).find(({ pending }) => pending.id === result.pending)?.view;
  if (waiting) return { status, headline: waiting.title, lines: waiting.lines, waiting };
  // The rest of a stranger's action is none of the player's business.
  return vantage.sight ? { status: 'done', headline: 'Done', lines: [] } : { status, headline, lines };
}
