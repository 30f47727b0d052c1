// Rewrites the cells of a row from the way books and other languages put things to the way the rules read them.
import type { RuleSet, SpellCells } from '../../engine/rule-set.ts';
import { counted } from '../../engine/words.ts';
import { meansSpells } from '../languages/index.ts';
import { inEnglish, loreInEnglish } from '../languages/translate.ts';

const TIMES = ['castingTime', 'duration'];
const AMOUNTS = ['damage', 'healing', 'heals', 'hits', 'per'];

const DISTANCE = /metre|square|touch|self|sight/;
const TIME = /action|second|round|turn|minute|hour|day|week|month|year/;

/** A short word may be English after all: a duration of `10 m` is no distance, and a range of `STD` no German hour. */
function translated(text: string, wrongKind: RegExp): string {
  const english = inEnglish(text);
  return wrongKind.test(english) ? text : english;
}

/** A spreadsheet takes `24:00` for a time of day, and shows it as `24:00:00`. */
function clockInWords(text: string): string {
  const [, ...parts] = /^(\d{1,4}):([0-5]\d)(?::([0-5]\d))?$/.exec(text) ?? [];
  const words = ['hour', 'minute', 'second'].flatMap((unit, at) =>
    Number(parts[at]) ? counted(Number(parts[at]), unit) : [],
  );
  return words.join(' ') || text;
}

const MEASURED =
  /^(\d{1,6}(?:\.\d+)?) ?(m|metres?|meters?|km|kilomet(?:re|er)s?|feet|foot|ft|')\.?(?: ?\(\d+ squares?\))?$/i;

/** The translated books give a metre for a yard, and a metre and a half for five feet. */
function inGameUnits(text: string, unit: 'yards' | 'feet' | undefined): string {
  const [, number, written = ''] = MEASURED.exec(text) ?? [];
  const isFeet = /^[f']/i.test(written);
  if (!number || !unit || (isFeet && unit === 'feet')) return text;
  const length = Number(number) * (/^k/i.test(written) ? 1000 : 1);
  if (unit === 'feet') return `${Math.round((length * 10) / 3)} feet`;
  return String(Math.round(isFeet ? length / 3 : length));
}

export function reworded(given: SpellCells, { importing }: RuleSet): SpellCells {
  const cells = { ...given };
  const change = (fields: readonly string[], how: (text: string) => string) => {
    for (const field of fields) if (cells[field]) cells[field] = how(cells[field]);
  };
  change(TIMES, (text) => translated(clockInWords(text), DISTANCE));
  change(AMOUNTS, (text) => translated(text, DISTANCE));
  change(['range'], (text) => inGameUnits(translated(text, TIME), importing?.rangeUnit));
  change(['lore'], (text) => (meansSpells(text) ? '' : loreInEnglish(text)));
  return { ...cells, ...importing?.reword?.(cells) };
}
