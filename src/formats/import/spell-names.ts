import { fold } from '../../engine/names.ts';

/** A name without its spacing and punctuation. Signs and what stands between digits count: `Ward +1` is not `Ward -1`. */
export function looseName(name: string): string {
  const folded = fold(name);
  return folded.replace(/(?<=\d)[^\p{L}\p{N}+]+(?=\d)/gu, '\0').replace(/[^\p{L}\p{N}\p{M}+\0]/gu, '') || folded;
}

const SHORTEST_MISSPELT = 5;

/** `Mend I` and `Mend II` are two of a series, and neither is a slip for the other. */
const numeralsIn = (name: string) => String(fold(name).match(/\d+|\b[ivxlc]+\b/g));

/** A name, and the name with each letter in turn left out. Two names one slip apart share one of these. */
function shortenings(name: string): string[] {
  const loose = looseName(name);
  if (loose.length < SHORTEST_MISSPELT) return [];
  const numerals = numeralsIn(name);
  const shorter = Array.from(loose, (_, at) => loose.slice(0, at) + loose.slice(at + 1));
  return [loose, ...shorter].map((text) => `${text} ${numerals}`);
}

/** Gives a function that finds the records whose names differ from another by one letter, or by two swapped. */
export function nearMissesAmong<T extends { readonly name: string }>(records: readonly T[]): (name: string) => T[] {
  const index = new Map<string, T[]>();
  for (const record of records) {
    for (const key of shortenings(record.name)) {
      const alike = index.get(key);
      if (alike) alike.push(record);
      else index.set(key, [record]);
    }
  }
  return (name) => [...new Set(shortenings(name).flatMap((key) => index.get(key) ?? []))];
}
