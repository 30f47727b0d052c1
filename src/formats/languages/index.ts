import { fold } from '../../engine/names.ts';
import { ENGLISH } from './english.ts';
import { FRENCH } from './french.ts';
import { GERMAN } from './german.ts';
import { POLISH } from './polish.ts';
import { SPANISH } from './spanish.ts';

export const LANGUAGES = [ENGLISH, FRENCH, GERMAN, POLISH, SPANISH];

export const itemsOf = (list: string | undefined) => list?.split(', ') ?? [];

const inAny = (part: 'spells' | 'yes' | 'no') => new Set(LANGUAGES.flatMap((each) => itemsOf(each[part]).map(fold)));
const [SPELLS, YES, NO] = [inAny('spells'), inAny('yes'), inAny('no')];

/** Whether a key or a title says only that spells follow: `Spells`, `spellList`. */
export const meansSpells = (text: string) => SPELLS.has(fold(text.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')));

export function yesOrNo(text: string): boolean | undefined {
  if (YES.has(fold(text)) || /^[✓✔]$/.test(text)) return true;
  return NO.has(fold(text)) ? false : undefined;
}
