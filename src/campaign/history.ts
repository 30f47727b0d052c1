import { InputError } from '../dice/index.ts';
import type { Intent } from '../engine/prepare.ts';
import { counted } from '../engine/words.ts';
import type { Changes } from '../engine/world.ts';
import { type RedoCommand, type Result, refuse, resultOfEntry, type UndoCommand } from './commands.ts';
import { builtOn, misfit } from './dependence.ts';
import type { Entry } from './journal.ts';
import { type Ledger, type NewEntry, sameRecord } from './ledger.ts';
import { checkOwns } from './permissions.ts';
import type { Store } from './store.ts';

/** How far back a bare redo or correction looks. Older entries are named by number. */
const RECENT = 200;

function numbered({ store }: Ledger, seq: number): Entry {
  const entry = store.entry(seq);
  if (!entry) throw new InputError(`There is no entry ${seq}: the log has ${store.head()}.`, ['entry']);
  return entry;
}

function ownOnly({ actor, author }: Ledger): string | undefined {
  return actor.role === 'gm' ? undefined : author;
}

function checkLive(entry: Entry): void {
  if (entry.status === 'live') return;
  const why = { undone: 'has been undone', replaced: 'was replaced by a later one', final: 'is itself an undo' };
  refuse('core.undo', `Entry ${entry.seq} ${why[entry.status]}.`);
}

function refuseFor(later: readonly Entry[], fix: string): never {
  const conflicts = later.map(({ seq, headline, actor }) => ({ seq, headline, actor }));
  const reason = `${counted(later.length, 'later entry builds', 'later entries build')} on that one.`;
  return refuse('core.undo', reason, fix, { conflicts });
}

/** An entry's records as they were before it. */
function reversal(store: Store, entry: Entry): Changes {
  return new Map(Object.entries(entry.before).map(([key, seq]) => [key, store.read(key, seq)]));
}

export function undo(ledger: Ledger, command: UndoCommand): Result {
  const { store } = ledger;
  const [latest] = store.entries({ status: 'live', actor: ownOnly(ledger), limit: 1 });
  const entry = command.entry === undefined ? latest : numbered(ledger, command.entry);
  if (!entry) return refuse('core.undo', 'There is nothing to undo.');
  checkOwns(ledger.actor, entry);
  checkLive(entry);
  const later = builtOn(ledger, entry, { clockGoesBack: true });
  if (later.length > 0 && !command.cascade) refuseFor(later, 'They can be undone with it.');
  for (const each of later.reverse()) {
    checkOwns(ledger.actor, each);
    writeUndo(ledger, each);
  }
  return resultOfEntry(writeUndo(ledger, entry));
}

function writeUndo(ledger: Ledger, entry: Entry): Entry {
  const { seq, caster } = entry;
  ledger.store.setStatus(seq, 'undone');
  return ledger.write(
    {
      kind: 'undo',
      status: 'final',
      headline: `Undone: ${entry.headline}`,
      target: seq,
      caster,
      faces: [],
      sides: [],
      lines: [{ rule: 'core.undo', text: 'Everything that it changed is as it was.', audience: 'all' }],
      base: ledger.store.head(),
      before: {},
    },
    reversal(ledger.store, entry),
  );
}

/** The entry that a bare redo brings back: the last one undone, unless the actor has done something new since. */
export function lastUndone({ store, author }: Pick<Ledger, 'store' | 'author'>): Entry | undefined {
  for (const entry of store.entries({ actor: author, limit: RECENT }).reverse()) {
    if (entry.kind === 'action' || entry.kind === 'correction') return undefined;
    const target = entry.kind === 'undo' ? store.entry(entry.target ?? 0) : undefined;
    if (target?.status === 'undone') return target;
  }
  return undefined;
}

export function redo(ledger: Ledger, command: RedoCommand): Result {
  const { store } = ledger;
  const entry = command.entry === undefined ? lastUndone(ledger) : numbered(ledger, command.entry);
  if (entry?.status !== 'undone') return refuse('core.undo', 'There is nothing to redo.');
  checkOwns(ledger.actor, entry);
  const reason = misfit(ledger, entry);
  if (reason) refuse('core.undo', reason, 'Do it afresh.');
  const keys = Object.keys(entry.before);
  const { seq, headline, intent, caster, faces, sides, lines, outcome, base } = entry;
  store.setStatus(seq, 'replaced');
  const again = { headline, intent, caster, faces, sides, lines, outcome, base, before: ledger.revisions(keys) };
  const changes = new Map(keys.map((key) => [key, store.read(key, seq)]));
  return resultOfEntry(ledger.write({ kind: 'redo', status: 'live', target: seq, ...again }, changes));
}

export function entryToCorrect(ledger: Ledger, seq: number | undefined): Entry & { intent: Intent } {
  const recent = () => ledger.store.entries({ status: 'live', actor: ownOnly(ledger), limit: RECENT });
  const entry = seq === undefined ? recent().findLast(({ faces }) => faces.length > 0) : numbered(ledger, seq);
  if (entry) checkOwns(ledger.actor, entry);
  return correctable(ledger, entry);
}

function correctable(ledger: Ledger, entry: Entry | undefined): Entry & { intent: Intent } {
  if (entry) checkLive(entry);
  if (!entry?.intent || entry.faces.length === 0) return refuse('core.undo', 'There is no roll to correct.');
  const later = builtOn(ledger, entry, { clockGoesBack: false });
  if (later.length > 0) refuseFor(later, 'Undo them first.');
  return { ...entry, intent: entry.intent };
}

/** Takes an entry back and puts another run of it in its place, as one new entry. */
export function writeCorrection(
  ledger: Ledger,
  seq: number,
  told: Omit<NewEntry, 'kind' | 'before'>,
  changes: Changes,
): Entry {
  const { store } = ledger;
  // Whose it is was checked when the correction began. The last answer may be another player's.
  const entry = correctable(ledger, numbered(ledger, seq));
  const newKeys = [...changes.keys()].filter((key) => !(key in entry.before));
  if (newKeys.some((key) => !sameRecord(store.read(key, store.head()), store.read(key, told.base)))) {
    refuse('core.undo', 'With those dice it would change someone who has changed since.', 'Undo it, and do it afresh.');
  }
  const revisions = { ...ledger.revisions(newKeys), ...entry.before };
  const before = Object.fromEntries(Object.entries(revisions).filter(([key]) => changes.has(key)));
  const text = `Corrected: the dice were ${entry.faces.join(', ')}.`;
  const lines = [...told.lines, { rule: 'core.undo', text, audience: told.caster ? [told.caster] : ('gm' as const) }];
  store.setStatus(seq, 'replaced');
  const all = new Map([...reversal(store, entry), ...changes]);
  return ledger.write({ kind: 'correction', ...told, lines, target: seq, before }, all);
}
