// The vocabulary in which arts.ts states each limit.
import type { Option, World } from '../../../engine/index.ts';
import type { StatId } from '../ids.ts';
import type { Caster } from '../records/caster.ts';
import type { Spell, Tag } from '../records/spell.ts';

/** Whose limits are worked out, and for what. Without a spell, only those that hold for the whole art count. */
export interface Scope {
  readonly caster: Caster;
  readonly world: World;
  readonly spell?: Spell | undefined;
  /** The art that is fuelled, where that decides on whose terms Divine power is drawn. */
  readonly art?: string | undefined;
  /** The fitting skill that the caster picks for this cast, such as an instrument over the voice. */
  readonly using?: string | undefined;
}

/** A number of ranks. A plain id is the ranks that count in that skill, art or Drawing. */
export type Formula = Settled | Open;

export type Settled =
  | string
  | { readonly kind: 'sum' | 'best' | 'least'; readonly parts: readonly Formula[] }
  | { readonly kind: 'times'; readonly by: number; readonly part: Formula }
  | { readonly kind: 'below'; readonly part: Formula }
  | { readonly kind: 'stat'; readonly stat: StatId };

/** A formula that depends on the spell or the caster. */
interface Open {
  readonly kind: 'open';
  /** What to call it, where the formula spelt out would be long. */
  readonly label?: string;
  /** The skills that a spell or its caster may pick between. */
  choices?(caster: Caster): readonly string[];
  settle(scope: Scope): Settled;
}

export const sum = (...parts: Formula[]): Settled => ({ kind: 'sum', parts });
export const best = (...parts: Formula[]): Settled => ({ kind: 'best', parts });
export const least = (...parts: Formula[]): Settled => ({ kind: 'least', parts });
export const times = (by: number, part: Formula): Settled => ({ kind: 'times', by, part });
export const twice = (part: Formula) => times(2, part);
export const half = (part: Formula) => times(0.5, part);
export const statBonusOf = (stat: StatId): Settled => ({ kind: 'stat', stat });

/** For ranks that must exceed the level, not only reach it. */
export const oneBelow = (part: Formula): Settled => ({ kind: 'below', part });

/** A caster's skills that begin alike, or the one named if they have none. */
export function family(caster: Caster, prefix: string, otherwise: string, except: readonly string[] = []): string[] {
  const members = Object.keys(caster.skills).filter((id) => id.startsWith(prefix) && !except.includes(id));
  return members.length > 0 ? members : [otherwise];
}

export const depending = (settle: Open['settle']): Open => ({ kind: 'open', settle });

/** The skill that the spell names or the caster picks, or else the best of those that could fit. */
export function fittingOf(choices: (caster: Caster) => readonly string[]): Open {
  return { ...depending(({ caster, spell, using }) => spell?.skill ?? using ?? best(...choices(caster))), choices };
}

export const fitting = (...skills: string[]) => fittingOf(() => skills);

type Condition = (scope: Scope) => boolean;

export interface Limit {
  /** A cap lowers the casting level. A ceiling stops ranks from being bought or counted. A gate stops learning. */
  readonly kind: 'cap' | 'ceiling' | 'gate';
  readonly formula: Formula;
  /** It holds only for spells above this level, and never pulls the casting level below it. */
  readonly above?: number | Option<number>;
  readonly when?: Condition;
  /** The rule of the art, if left out. */
  readonly rule?: string;
}

type Terms = Omit<Limit, 'kind' | 'formula'>;

export const cap = (formula: Formula, terms?: Terms): Limit => ({ kind: 'cap', formula, ...terms });
export const ceiling = (formula: Formula, terms?: Terms): Limit => ({ kind: 'ceiling', formula, ...terms });
export const gate = (formula: Formula): Limit => ({ kind: 'gate', formula });

export function tagged(tag: Tag): Condition {
  return ({ spell }) => spell?.tags.includes(tag) ?? false;
}
