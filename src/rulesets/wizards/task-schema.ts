import * as z from 'zod';
import { mentions, refersTo } from '../../engine/index.ts';

export const GAINS = ['arcane-knowledge', 'intelligence', 'power-points'] as const;

/** What each kind of project needs to know when it is finished. */
export const taskSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('train'), gain: z.enum(GAINS), amount: z.int() }),
  z.object({ kind: z.literal('relearn'), spell: refersTo('spell'), forget: mentions('spell').nullable() }),
  z.object({ kind: z.literal('bind'), book: z.string(), bookKind: z.string() }),
  z.object({ kind: z.literal('copy'), book: z.string(), spell: refersTo('spell'), understood: z.boolean() }),
  z.object({
    kind: z.literal('fill'),
    clears: z.boolean(),
    /** Each spell takes once this many seconds of the work are done. */
    spells: z.array(z.object({ name: refersTo('spell'), at: z.int() })),
  }),
]);
