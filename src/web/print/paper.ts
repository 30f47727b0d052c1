/** In inches, as every length in this folder is. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

export const PAPERS = {
  a4: { label: 'A4', width: 210 / 25.4, height: 297 / 25.4 },
  letter: { label: 'Letter', width: 8.5, height: 11 },
} as const;

export type PaperId = keyof typeof PAPERS;

/** Wide enough for any home printer. */
export const MARGIN = 0.45;

/** A hair under the room inside the margins: a browser that finds any more adds a page, or shrinks them all. */
export function roomOn({ width, height }: Size): Size {
  return { width: width - 2 * MARGIN - 0.02, height: height - 2 * MARGIN - 0.02 };
}

export function usualPaper(language: string): PaperId {
  return /-(US|CA|MX|PH)\b/i.test(language) ? 'letter' : 'a4';
}

export const inInches = ({ width, height }: Size) => ({ width: `${width}in`, height: `${height}in` });
