import * as z from 'zod';
import { defineTable, oneOf, type RuleTable, type World } from '../../../engine/index.ts';
import { CASTER_TYPES, type CasterType } from '../ids.ts';
import { bonusSchema, costSchema } from '../records/shapes.ts';

const casterType = oneOf(CASTER_TYPES);

export const DRAWING_COSTS = defineTable({
  id: 'drawingCosts',
  title: 'Costs of Drawing',
  summary: 'Development points for a rank in each source.',
  rule: 'whent.cost.drawing',
  row: z.strictObject({ casterType, divine: costSchema, mundane: costSchema, arcane: costSchema }),
  rows: [
    { casterType: 'pure', divine: 3, mundane: 4, arcane: 6 },
    { casterType: 'hybrid', divine: 3, mundane: 4, arcane: 6 },
    { casterType: 'semi', divine: 5, mundane: 7, arcane: 10 },
    { casterType: 'arms', divine: 10, mundane: 15, arcane: 20 },
  ],
});

export const FORMING_SLOTS = defineTable({
  id: 'formingSlots',
  title: 'Costs and bonuses of Forming slots',
  summary: 'For slots 1 to 4, then all others. A Divine art in the first slot may have terms of its own.',
  rule: 'whent.cost.forming',
  row: z.strictObject({
    casterType,
    costs: z.array(costSchema).length(5),
    bonuses: z.array(bonusSchema).length(5),
    divine: z.strictObject({ cost: costSchema, bonus: bonusSchema }).optional(),
  }),
  rows: [
    { casterType: 'pure', costs: ['1/1/1', '3/3', '5/5', '7/7', '10/10'], bonuses: [25, 5, 0, 0, -5] },
    { casterType: 'hybrid', costs: ['2/2/2', '3/3/3', '4/4/4', '6/6/6', '9/9/9'], bonuses: [15, 10, 5, 0, 0] },
    { casterType: 'semi', costs: ['4/4/4', '6/6/6', '10/10', '15/15', '20/20'], bonuses: [10, 5, 0, -5, -10] },
    {
      casterType: 'arms',
      costs: [10, 15, 25, 25, 25],
      bonuses: [0, 0, -5, -10, -15],
      divine: { cost: '7/7', bonus: 10 },
    },
  ],
});

export const SKILL_COSTS = defineTable({
  id: 'skillCosts',
  title: 'Costs of other skills',
  summary: 'For lores, crafts and ritual skills that have no cost on the sheet or in the profession.',
  rule: 'whent.base.development',
  standIn: true,
  row: z.strictObject({ casterType, skill: costSchema, ritual: costSchema }),
  rows: [
    { casterType: 'pure', skill: '2/5', ritual: '4/7' },
    { casterType: 'hybrid', skill: '2/5', ritual: '4/7' },
    { casterType: 'semi', skill: '3/6', ritual: '6/12' },
    { casterType: 'arms', skill: '4/8', ritual: 18 },
  ],
});

/** A group's own table may leave out a type, which then keeps the built-in row. */
export function rowOfType<Row extends { casterType: CasterType }>(
  table: RuleTable<Row>,
  type: CasterType,
  world: World,
): Row {
  const isWanted = (row: Row) => row.casterType === type;
  const row = world.rows(table).find(isWanted) ?? table.rows.find(isWanted);
  if (!row) throw new RangeError(`${table.title} has no row for ${type} casters.`);
  return row;
}
