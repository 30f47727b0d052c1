const MOST_KEPT = 2_000;
let generation = 0;

/** Forgets every worked-out spread, so that a benchmark starts cold. */
export function emptyDiceCaches(): void {
  generation += 1;
}

/** Remembers `make`'s result for each key. The memory is bounded, since users choose the keys. */
export function cached<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const kept = new Map<Key, Value>();
  let keptIn = generation;
  return (key) => {
    let value = keptIn === generation ? kept.get(key) : undefined;
    if (value === undefined) {
      if (keptIn !== generation || kept.size >= MOST_KEPT) kept.clear();
      keptIn = generation;
      value = make(key);
      kept.set(key, value);
    }
    return value;
  };
}

/** Puts off `make` until its result is first wanted. */
export function lazily<Value>(make: () => Value): () => Value {
  let kept: { readonly value: Value; readonly generation: number } | undefined;
  return () => {
    if (kept?.generation !== generation) kept = { value: make(), generation };
    return kept.value;
  };
}
