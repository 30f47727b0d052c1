import { add, type Ratio } from '../dice/ratio.ts';

/** How much of the whole falls on each result: exact chances, or counts of samples as whole numbers. */
export type Weights<Key> = Map<Key, Ratio>;

export function addTo<Key>(weights: Weights<Key>, key: Key, weight: Ratio): void {
  const before = weights.get(key);
  weights.set(key, before ? add(before, weight) : weight);
}

/** The weights kept under a name, begun if there are none yet. */
export function weightsFor<Key>(byName: Map<string, Weights<Key>>, name: string): Weights<Key> {
  let weights = byName.get(name);
  if (!weights) {
    weights = new Map();
    byName.set(name, weights);
  }
  return weights;
}
