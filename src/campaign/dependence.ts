import { CLOCK, type Creature, kindOfKey } from '../engine/records.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import { World } from '../engine/world.ts';
import { refuse } from './commands.ts';
import type { Entry } from './journal.ts';
import { type Ledger, sameRecord } from './ledger.ts';
import { sourceAt } from './store.ts';

const MOST_UNDONE_AT_ONCE = 1_000;
const CLOCK_KEY = CLOCK.keyOf('clock');

/**
 * The entries in force that built on this one, or on those in turn, oldest first. When the clock is to go back with it,
 * they include those that timed an effect since, which would otherwise last longer by all the time taken back.
 */
export function builtOn(ledger: Ledger, entry: Entry, { clockGoesBack }: { clockGoesBack: boolean }): Entry[] {
  const { store } = ledger;
  const found = new Map<number, Entry>([[entry.seq, entry]]);
  const add = (later: Entry) => {
    found.set(later.seq, later);
    if (found.size <= MOST_UNDONE_AT_ONCE) return;
    refuse('core.undo', `More than ${MOST_UNDONE_AT_ONCE} entries build on that one.`, 'Adjust the values instead.');
  };
  const searchedAfter = new Map<string, number>();
  for (const earlier of found.values()) {
    for (const key of [...Object.keys(earlier.before), ...namesakeKeys(ledger, earlier)]) {
      if ((searchedAfter.get(key) ?? Infinity) <= earlier.seq) continue;
      searchedAfter.set(key, earlier.seq);
      for (const seq of store.writers(key, earlier.seq)) {
        const later = found.has(seq) ? undefined : store.entry(seq);
        if (later?.status === 'live' && key in later.before) add(later);
      }
      if (key === CLOCK_KEY && clockGoesBack) timedSince(ledger, earlier).forEach(add);
    }
  }
  return [...found.values()].slice(1).sort((a, b) => a.seq - b.seq);
}

/** Why an undone entry no longer fits the campaign, if it does not. */
export function misfit(ledger: Ledger, entry: Entry): string | undefined {
  const { store } = ledger;
  const present = ledger.present();
  const expected = [
    ...Object.entries(entry.before),
    ...namesakeKeys(ledger, entry).map((key) => [key, entry.seq] as const),
  ];
  if (expected.some(([key, seq]) => !sameRecord(store.read(key, seq), present.read(key)))) {
    return 'Its casters or figures have changed since it was undone.';
  }
  const early = timeAfter(ledger, store.head()) < timeAfter(ledger, entry.base) && timesAnEffect(ledger, entry);
  return early ? 'The clock has gone back since it was undone.' : undefined;
}

function creatureKeys({ casters, figures }: RuleSet, { before }: Entry): string[] {
  return Object.keys(before).filter((key) => [casters.id, figures.id].includes(kindOfKey(key)));
}

/**
 * An entry that adds or removes a creature depends on the other records of that name, even those that it did not write:
 * no caster may share a name with a figure, and a place on the map needs someone to stand in it.
 */
function namesakeKeys({ ruleSet, store }: Ledger, entry: Entry): string[] {
  const { casters, figures, kinds } = ruleSet;
  const sharing = [casters, figures, ...kinds.filter((kind) => kind.followsCreature)];
  return creatureKeys(ruleSet, entry)
    .flatMap((key) => {
      const [was, is] = [store.read(key, entry.before[key] ?? 0), store.read(key, entry.seq)];
      const creature = was && is ? undefined : (was ?? is);
      return creature ? sharing.map((kind) => kind.keyOf(creature.name)) : [];
    })
    .filter((key) => !(key in entry.before));
}

function timeAfter({ ruleSet, store }: Ledger, seq: number): number {
  return new World(ruleSet, sourceAt(store, seq)).now;
}

/** The later entries in force that timed an effect by a clock that this one had moved on. */
function timedSince(ledger: Ledger, { seq, before }: Entry): Entry[] {
  const then = timeAfter(ledger, before[CLOCK_KEY] ?? 0);
  const later = ledger.store.entries({ after: seq, status: 'live' });
  return later.filter((entry) => entry.clock > then && timesAnEffect(ledger, entry));
}

/** Whether an entry set when an effect ends or its upkeep falls due. */
function timesAnEffect({ ruleSet, store }: Ledger, entry: Entry): boolean {
  const moments = (key: string, seq = 0) => {
    const creature = store.read(key, seq) as Creature | undefined;
    return creature?.effects.flatMap(({ endsAt, upkeep }) => endsAt ?? upkeep?.dueAt ?? []) ?? [];
  };
  return creatureKeys(ruleSet, entry).some((key) => {
    const earlier = moments(key, entry.before[key]);
    return moments(key, entry.seq).some((moment) => !earlier.includes(moment));
  });
}
