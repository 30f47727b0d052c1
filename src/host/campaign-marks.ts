// What the home screen knows of a campaign besides its journal. It is kept in the campaign's slots.
import * as z from 'zod';
import type { Store } from '../campaign/store.ts';

export const ARCHIVED = 'archived';
export const ORIGIN = 'origin';
export const DELETED = 'deleted';

const DAYS_KEPT = 30;

const originSchema = z.object({ how: z.enum(['duplicated', 'restored', 'converted']), of: z.string(), at: z.string() });
const deletionSchema = z.object({ id: z.string(), entries: z.int(), keptUntil: z.iso.datetime() });

/** How and when a campaign was made from another, and that one's title. */
export type Origin = z.output<typeof originSchema>;

export const originOf = (store: Store) => originSchema.safeParse(store.slot(ORIGIN)).data;

export function markDeleted(id: string, store: Store): void {
  const keptUntil = new Date(Date.now() + DAYS_KEPT * 24 * 3600 * 1000).toISOString();
  store.setSlot(DELETED, { id, entries: store.head(), keptUntil });
}

/** Until when a deleted campaign can be brought back. A file that has since been renamed or played is not deleted. */
export function keptUntil(id: string, store: Store): string | undefined {
  const mark = deletionSchema.safeParse(store.slot(DELETED)).data;
  return mark?.id === id && mark.entries === store.head() ? mark.keptUntil : undefined;
}
