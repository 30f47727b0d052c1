/** Whether the program rolls, or a person types in real dice. */
export type DiceMode = 'roll' | 'enter';

const STORED = 'spellwright-dice';

/** A command with an empty list of faces stops at its first die. */
export function diceFor(mode: DiceMode): { rolled?: readonly number[] } {
  return mode === 'enter' ? { rolled: [] } : {};
}

export function rememberDiceMode(mode: DiceMode): void {
  sessionStorage.setItem(STORED, mode);
}

/** How the dice were last rolled here, which is how a one-tap action rolls its own. */
export function usualDiceMode(): DiceMode {
  return sessionStorage.getItem(STORED) === 'enter' ? 'enter' : 'roll';
}

/** Faces as people type them: `3 4`, `3,4` or `3+4`. A real d10 shows 0 for ten, and a d100 shows 00 for a hundred. */
export function readFaces(text: string, sides: readonly number[]): number[] | undefined {
  const words = text.split(/[\s,;+.]+/).filter(Boolean);
  if (words.length === 0 || !words.every((word) => /^\d{1,6}$/.test(word))) return undefined;
  return words.map((word, index) => {
    const die = sides[index];
    return Number(word) === 0 && (die === 10 || die === 100) ? die : Number(word);
  });
}
