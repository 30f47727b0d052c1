import type { Modifier, Tone } from './report.ts';

/** An action with some fields filled in, offered beside the thing that it acts on. */
export interface Shortcut {
  readonly label: string;
  readonly action: string;
  readonly input: Readonly<Record<string, unknown>>;
}

export interface Stat {
  readonly label: string;
  readonly value: number | string;
  /** The value before drain or effects, shown beside it when they differ. */
  readonly base?: number | string;
  readonly rule?: string;
  readonly reasons?: readonly Modifier[];
  readonly note?: string;
  readonly tone?: Tone;
  /** The stored field that it shows, such as `profile.wp`, so that the GM can change it in place. */
  readonly path?: string;
}

/** A pool that runs down or fills up. Results report how each meter moved. */
export interface Meter extends Stat {
  /** Tells it from the sheet's other meters. It is the `path`, if left out. */
  readonly id?: string;
  readonly value: number;
  readonly max: number;
  /** More is worse, as with drain or insanity. */
  readonly burden?: boolean;
}

export function meterId({ id, path }: Meter, place: number): string {
  return id ?? path ?? `meter-${place + 1}`;
}

export interface Item {
  readonly id?: string | undefined;
  readonly label: string;
  readonly detail?: string;
  readonly tags?: readonly string[];
  /** The conditions that an effect gives, each with what it means. */
  readonly states?: readonly Pick<Item, 'id' | 'label' | 'detail' | 'rule'>[];
  readonly rule?: string;
  readonly tone?: Tone;
  readonly progress?: { readonly done: number; readonly of: number };
  readonly shortcuts?: readonly Shortcut[];
}

interface SectionBase {
  readonly title: string;
  readonly rule?: string;
  readonly note?: string;
  /** It lists what could be had, not what they have, and so is left off a printed sheet. */
  readonly catalogue?: boolean;
  readonly shortcuts?: readonly Shortcut[];
}

export interface StatsSection extends SectionBase {
  readonly kind: 'stats';
  readonly stats: readonly Stat[];
}

export interface ListSection extends SectionBase {
  readonly kind: 'list';
  readonly items: readonly Item[];
  /** How full the thing is that holds the items. */
  readonly capacity?: { readonly used: number; readonly max: number; readonly unit: string };
  /** What to say when there are no items. */
  readonly empty?: string;
}

export interface GridSection extends SectionBase {
  readonly kind: 'grid';
  /** The cells' labels are the column headings. */
  readonly rows: readonly { readonly cells: readonly Stat[]; readonly shortcuts?: readonly Shortcut[] }[];
}

export type Section = StatsSection | ListSection | GridSection;

/** A sheet as a rule set designs it. The engine adds effects, projects and notes. */
export interface SheetView {
  /** Who they are, in a few words: `Human wizard, level 2`. */
  readonly subtitle: string;
  /** The most important first: a small card shows only the first two. */
  readonly meters: readonly Meter[];
  /** States that the table should not forget, such as `Collapsed`. */
  readonly badges?: readonly Item[];
  /** Every command views a sheet for its meters, so sections that take work are best given by a getter. */
  readonly sections: readonly Section[];
}

export interface SpellView {
  /** The heading that it is listed under: `Battle magic, level 1`. */
  readonly group: string;
  /** Its price at a glance: `3 MP`. */
  readonly brief: string;
  /** What it does, in a sentence. */
  readonly does?: string | undefined;
  /** Whether it is meant for foes, so that its odds are shown against one. */
  readonly forFoes?: boolean;
  readonly facts: readonly Stat[];
}

/** The badges to show beside a creature's effects: that they are down, and none that an effect already shows. */
export function badgesOf(
  view: Pick<SheetView, 'badges'> & { effects: readonly Item[]; down?: boolean | undefined },
): Item[] {
  const { badges = [], effects, down } = view;
  const shown = effects.flatMap(({ id, states }) => (states ? [id, ...states.map((state) => state.id)] : []));
  const fallen: Item[] =
    down && !badges.some(({ id }) => id === 'down') ? [{ id: 'down', label: 'Down', tone: 'bad' }] : [];
  return [...fallen, ...badges.filter(({ id }) => id === undefined || !shown.includes(id))];
}
