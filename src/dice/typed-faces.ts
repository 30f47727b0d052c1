/**
 * Faces as people type them: `3 4`, `3,4` or `3+4`. A real d10 shows 0 for ten, and a d100 shows 00 for a hundred, so
 * `sides` says which dice they are for, where that is known. Anything else is undefined.
 */
export function typedFaces(text: string, sides: readonly number[] = []): number[] | undefined {
  const words = text.split(/[\s,;+]+/).filter(Boolean);
  if (!words.every((word) => /^\d{1,6}$/.test(word))) return undefined;
  return words.map((word, index) => {
    const die = sides[index] ?? (word === '00' ? 100 : undefined);
    return Number(word) === 0 && (die === 10 || die === 100) ? die : Number(word);
  });
}
