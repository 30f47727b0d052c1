import { useState } from 'react';

interface Keyed {
  readonly key: number;
  readonly item: unknown;
}

/** Gives each item of a list a key that stays with it, so that focus and half-typed text move when it does. */
export function useKeyed(items: readonly unknown[], onChange: (items: unknown[]) => void) {
  const [keys, setKeys] = useState<readonly number[]>([]);
  const firstFree = Math.max(-1, ...keys) + 1;
  const entries = items.map((item, index): Keyed => ({ item, key: keys[index] ?? firstFree + index }));
  function arrange(next: readonly Keyed[]) {
    setKeys(next.map(({ key }) => key));
    onChange(next.map(({ item }) => item));
  }
  const insert = (index: number, item: unknown) =>
    arrange(entries.toSpliced(index, 0, { item, key: firstFree + items.length }));
  return {
    entries,
    insert,
    set: (index: number, item: unknown) => onChange(items.with(index, item)),
    remove: (index: number) => arrange(entries.toSpliced(index, 1)),
    move: (from: number, to: number) =>
      arrange(entries.toSpliced(from, 1).toSpliced(to, 0, ...entries.slice(from, from + 1))),
  };
}
