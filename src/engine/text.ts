import type { Named } from './records.ts';
import { listed } from './words.ts';

/** The kind that stands for a caster or a figure, which share their names. */
export const CREATURE = 'creature';

/** The name of a record. `of` is its kind. */
export interface NamePart {
  readonly of: string;
  readonly name: string;
}

/** A number, or anything else that was filled in. It is as secret as the numbers of whoever the line is about. */
interface ValuePart {
  readonly value: string;
}

/** Words for the GM alone, and what players read in their place. */
interface PrivatePart {
  readonly secret: string;
  readonly instead: string;
}

/** Several things, of which each viewer reads those that they know. */
interface ListPart {
  readonly items: readonly Text[];
  /** What to call them, as in `5 targets`, for a viewer who knows too many to name. */
  readonly ifMany?: string;
  /** Words before the list. With them, a list of which a reader may see nothing is left out whole. */
  readonly lead?: string | undefined;
}

/** A piece of a sentence. A bare string is the rule's own fixed words. */
export type Part = string | NamePart | ValuePart | PrivatePart | ListPart;

/** Words that each viewer gets in their own version. A plain string is one value, and names nobody. */
export type Text = string | readonly Part[];

export function partsOf(text: Text): readonly Part[] {
  return typeof text === 'string' ? [{ value: text }] : text;
}

/** Builds a text from a template: phrase`${person(who)} loses ${lost} Wounds.` */
export function phrase(words: TemplateStringsArray, ...filled: readonly (Text | number)[]): readonly Part[] {
  const parts: Part[] = [];
  for (let index = 0; index < words.length; index++) {
    const [fixed, value = ''] = [words[index], filled[index]];
    if (fixed) parts.push(fixed);
    if (typeof value === 'object') parts.push(...value);
    else if (value !== '') parts.push({ value: String(value) });
  }
  return parts;
}

export function recordName(kind: { readonly id: string }, record: Named | string): readonly Part[] {
  return [{ of: kind.id, name: typeof record === 'string' ? record : record.name }];
}

/** A caster or figure. Players who do not see them read `someone`, or do not get the line. */
export function person(creature: Named | string): readonly Part[] {
  return recordName({ id: CREATURE }, creature);
}

/** A spell. Players who have no way to know it read `a spell`. */
export function spellName(spell: Named | string): readonly Part[] {
  return recordName({ id: 'spell' }, spell);
}

/** Something that the GM wrote, which players read as `instead`. */
export function privately(secret: string, instead = ''): readonly Part[] {
  return secret === '' && instead === '' ? [] : [{ secret, instead }];
}

/** `Ada, Odo and Tam`. Players read it without the items that they may not, and get no line if none is left. */
export function listOf(items: readonly Text[]): readonly Part[] {
  return items.length > 0 ? [{ items }] : [];
}

export function people(creatures: readonly (Named | string)[]): readonly Part[] {
  return listOf(creatures.map(person));
}

const MOST_NAMED = 3;

/** The end of a headline that says whom a spell was cast on. It is empty if that was nobody, or only its caster. */
export function onTargets(caster: Named, targets: readonly Named[]): Text {
  const each = [...new Map(targets.map((target) => [target.name, target])).values()];
  if (each.every(({ name }) => name === caster.name)) return [];
  return phrase` on ${[{ items: each.map(person), ifMany: 'targets' }]}`;
}

/** The same for an area. It is empty for a reader who sees none of them, since who else stands there is a secret. */
export function onThoseCaught(caster: Named, caught: readonly string[]): Text {
  const others = [...new Set(caught)].filter((name) => name !== caster.name);
  return others.length > 0 ? [{ items: others.map(person), ifMany: 'targets', lead: ' on ' }] : [];
}

/** A list in words, given the items that one viewer reads. */
export function listInWords({ ifMany, lead = '' }: ListPart, items: readonly string[]): string {
  return lead + (ifMany !== undefined && items.length > MOST_NAMED ? `${items.length} ${ifMany}` : listed(items));
}

export function isName(part: Part): part is NamePart {
  return typeof part === 'object' && 'of' in part;
}

/** The casters and figures that a text names. */
export function peopleIn(text: Text | undefined): string[] {
  if (typeof text !== 'object') return [];
  return text.flatMap((part) => {
    if (isName(part)) return part.of === CREATURE ? part.name : [];
    return typeof part === 'object' && 'items' in part ? part.items.flatMap(peopleIn) : [];
  });
}

/** A text with each name in it replaced. */
export function withNames(text: Text, rename: (part: NamePart) => string): Text {
  if (typeof text === 'string') return text;
  return text.map((part) => {
    if (isName(part)) return { ...part, name: rename(part) };
    const isList = typeof part === 'object' && 'items' in part;
    return isList ? { ...part, items: part.items.map((item) => withNames(item, rename)) } : part;
  });
}

/** A text as the GM reads it, with nothing held back. */
export function inFull(text: Text): string {
  if (typeof text === 'string') return text;
  let words = '';
  for (const part of text) words += partInFull(part);
  return words;
}

function partInFull(part: Part): string {
  if (typeof part === 'string') return part;
  if ('items' in part) return listInWords(part, part.items.map(inFull));
  return 'of' in part ? part.name : 'value' in part ? part.value : part.secret;
}
