import * as z from 'zod';
import { bandFields, defineTable, nameSchema, oneOf } from '../../../engine/index.ts';
import { LOCATIONS } from '../records/schemas.ts';

export const HIT_LOCATIONS = defineTable({
  id: 'hitLocations',
  title: 'Hit locations',
  summary: 'Where a hit lands, on a d100, and whose armour points count there.',
  rule: 'wfrp2e.base.damage',
  row: z.strictObject({ ...bandFields, name: nameSchema, location: oneOf(LOCATIONS) }),
  rows: [
    { upTo: 15, name: 'head', location: 'head' },
    { upTo: 35, name: 'right arm', location: 'arms' },
    { upTo: 55, name: 'left arm', location: 'arms' },
    { upTo: 80, name: 'body', location: 'body' },
    { upTo: 90, name: 'right leg', location: 'legs' },
    { upTo: 100, name: 'left leg', location: 'legs' },
  ],
});
