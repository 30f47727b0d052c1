import * as z from 'zod';
import type { Store } from '../../campaign/store.ts';

const SLOT = 'import-choices';
const MOST_KEPT = 2_000;

const pairs = z.array(z.tuple([z.string(), z.string()])).default([]);
const storedSchema = z.object({ columns: pairs, answers: pairs });

/** What a person chose in earlier imports to a campaign. */
export interface ImportMemory {
  /** By a column's key, the field that it fills, or an empty text if it is not read. */
  readonly columns: Map<string, string>;
  /** By a question's folded id. */
  readonly answers: Map<string, string>;
}

export function recall(store: Store): ImportMemory {
  const stored = storedSchema.safeParse(store.slot(SLOT)).data;
  return { columns: new Map(stored?.columns), answers: new Map(stored?.answers) };
}

export function remember(store: Store, { columns, answers }: ImportMemory): void {
  const stored = { columns: [...columns].slice(-MOST_KEPT), answers: [...answers].slice(-MOST_KEPT) };
  store.setSlot(SLOT, columns.size + answers.size > 0 ? stored : undefined);
}
