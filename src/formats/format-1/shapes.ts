import * as z from 'zod';
import type { Entry, Pending } from '../../campaign/journal.ts';
import { entryFields, pendingFields, slotFields } from '../../campaign/verify.ts';
import type { AnswerNeeded, DiceNeeded } from '../../engine/play-table.ts';
import type { Line } from '../../engine/report.ts';

export type OldEntry = Omit<Entry, 'involves' | 'told'>;

type Unchanged = 'id' | 'step' | 'actor' | 'caster' | 'intent' | 'base' | 'thenRoll' | 'ask' | 'committed' | 'receipts';

export interface OldPending extends Pick<Pending, Unchanged> {
  readonly title: string;
  readonly faces: readonly number[];
  readonly corrects?: number;
  readonly holds: readonly string[];
  readonly need: Omit<DiceNeeded, 'id'> | AnswerNeeded;
  readonly lines: readonly Line[];
}

export const oldEntrySchema = z.object(entryFields);

export const oldSlotsSchema = z.object({
  ...slotFields,
  lab: z.array(z.looseObject({})).optional(),
  pending: z.array(z.object({ ...pendingFields, title: z.string(), faces: z.array(z.int()) })).optional(),
});
