import * as z from 'zod';
import { bandFields, defineTable, nameSchema } from '../../../engine/index.ts';

const POINTS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];

export const COMPASS = defineTable({
  id: 'directions',
  title: 'Directions from a destroyed focus',
  summary: 'Where each freed spell flies, on a d8.',
  rule: 'wizards.staff-destroy',
  standIn: true,
  row: z.strictObject({ ...bandFields, direction: nameSchema }),
  rows: POINTS.map((direction, index) => ({ upTo: index + 1, direction })),
});
