// Puts times, ranges and lores into English. A text is translated whole, from one language, or not at all.
import { cached } from '../../dice/index.ts';
import { fold } from '../../engine/names.ts';
import { itemsOf, LANGUAGES } from './index.ts';
import type { Language } from './language.ts';

const LONGEST_TEXT = 200;
const LONGEST_PHRASE = 7;

/** `1W10` and `2k10` are dice too. */
const TOKEN = /\d*[dwk]\d+|\d+(?:[.,/]\d+)?|\p{L}+|[^\s.]/gu;
const NEEDS_NO_TRANSLATION = /^(\d*[dwk]\d+|[\d.,/]+|[()+x×*,])$/;

const tokensOf = (text: string) =>
  fold(text.replace(/(?<=\d) ?[-–] ?(?=\d)/g, '–').replace(/['’]/g, ' ')).match(TOKEN) ?? [];

const phrasesOf = cached(
  ({ phrases }: Language) =>
    new Map(
      Object.entries(phrases).flatMap(([english, list]) =>
        itemsOf(list).map((phrase) => [tokensOf(phrase).join(' '), english] as const),
      ),
    ),
);

const ENGLISH_WORD = /^(mag|min|(second|round|turn|minute|hour|day|week|month|year)s?|an?|x|permanent|concentration)$/;

function wordsIn(tokens: readonly string[], language: Language): string[] | undefined {
  const words: string[] = [];
  for (let at = 0; at < tokens.length; ) {
    let length = Math.min(LONGEST_PHRASE, tokens.length - at);
    const phrase = () => phrasesOf(language).get(tokens.slice(at, at + length).join(' '));
    while (length > 1 && phrase() === undefined) length -= 1;
    const token = tokens[at] ?? '';
    const word = phrase() ?? (NEEDS_NO_TRANSLATION.test(token) ? token.replace(/[wk]/, 'd') : undefined);
    if (word === undefined) return undefined;
    if (word !== '') words.push(word);
    at += length;
  }
  return words;
}

const UNIT = '(?:(?:half|full) action|second|round|turn|minute|hour|day|week|month|year|metre|kilometre|square)';
const UNCOUNTED = new RegExp(`(^|and )(?=(?:half|full) actions|${UNIT}s per )`, 'g');
const ONE = new RegExp(`(^| )1 (${UNIT})s`, 'g');

function phrased(words: readonly string[]): string {
  return words
    .join(' ')
    .replace(/\( /g, '(')
    .replace(/ (?=[),])/g, '')
    .replace(/(?<=\d),(?=\d{1,2}\b)/g, '.')
    .replace(UNCOUNTED, '$11 ')
    .replace(ONE, '$11 $2')
    .replace(/^1 (?=(half|full) action$)/, '');
}

/** `1 demi-action` is `half action`. English, and anything that is not understood, stays as it is. */
export const inEnglish: (text: string) => string = cached((text: string) => {
  const tokens = text.length > LONGEST_TEXT ? [] : tokensOf(text);
  const isEnglish = (token: string) => ENGLISH_WORD.test(token) || /^(\d*d\d+|[^\p{L}]+)$/u.test(token);
  if (tokens.every(isEnglish)) return text;
  const words = LANGUAGES.map((language) => wordsIn(tokens, language)).find((each) => each?.length);
  return words ? phrased(words) : text;
});

/** The lores whose names all these languages leave alone. */
const SAME_EVERYWHERE = { metal: 'metal', chaos: 'chaos', 'taal-and-rhya': 'taal rhya' };
const GODS = ['manann', 'morr', 'myrmidia', 'ranald', 'shallya', 'sigmar', 'ulric', 'verena'];

const wordsOf = (text: string): string[] => fold(text).match(/\p{L}+/gu) ?? [];

const loresOf = cached((language: Language) => {
  const shared =
    Object.keys(language.phrases).length > 0
      ? [...Object.entries(SAME_EVERYWHERE), ...GODS.map((god) => [god, `${god}, ${god}s`])]
      : [];
  const names = [...Object.entries(language.lores), ...shared].flatMap(([id = '', list]) =>
    itemsOf(list).map((name) => ({ id, words: wordsOf(name) })),
  );
  return { names, around: new Set(wordsOf(language.aroundLores)) };
});

/** `Tradycja Ognia` and `Bright Order` are `fire`. Any other lore stays as it is. */
export const loreInEnglish: (text: string) => string = cached((text: string) => {
  const given = wordsOf(text);
  for (const language of LANGUAGES) {
    const { names, around } = loresOf(language);
    const found = names.find(
      ({ words }) =>
        words.every((word) => given.includes(word)) && given.every((word) => words.includes(word) || around.has(word)),
    );
    if (found) return found.id === fold(text) ? text : found.id;
  }
  return text;
});
