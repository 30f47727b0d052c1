// The attack and critical tables are the publisher's, so each starts empty for a group to fill from its own books.
import * as z from 'zod';
import { defineTable, nameSchema } from '../../../engine/index.ts';
import { bonusSchema } from '../records/shapes.ts';

export const SEVERITIES = ['A', 'B', 'C', 'D', 'E'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const severitySchema = z.preprocess(
  (given) => (typeof given === 'string' ? given.trim().toUpperCase() : given),
  z.enum(SEVERITIES),
);

const ARMOUR_TYPES = Array.from({ length: 20 }, (_, index) => index + 1);

const rowFields = {
  kind: nameSchema.optional().describe('The element or table that the row belongs to, such as fire. Any, if left out.'),
  from: z.int().min(-1000).max(1000).describe('The lowest total that reaches this row.'),
};

export interface KindOfRow {
  readonly kind?: string | undefined;
  readonly from: number;
}

export type ByArmour<Cell> = KindOfRow & Readonly<Partial<Record<`at${number}`, Cell>>>;

function byArmour<Cell extends z.ZodType>(cell: Cell) {
  const columns: Record<`at${number}`, z.ZodOptional<Cell>> = Object.fromEntries(
    ARMOUR_TYPES.map((type) => [`at${type}`, cell.optional().meta({ title: `AT ${type}` })]),
  );
  return z.strictObject({ ...rowFields, ...columns });
}

export const STRIKE = /^(\d{0,4}) ?([A-E])?$|^[-–—F]$/i;

const strike = z
  .union([z.string().trim(), z.int()])
  .transform(String)
  .refine((cell) => STRIKE.test(cell), 'Write hits and any critical, like 7 or 12B, or - for a miss.');

const COLUMNS = 'An armour type with no column uses the next lower one.';

const strikes = (id: string, title: string) =>
  defineTable({
    id,
    title,
    summary: `Enter your own: from each total, the hits and critical against each armour type, such as 12B. ${COLUMNS}`,
    rule: 'whent.attack.tables',
    row: byArmour(strike),
    rows: [],
  });

export const BOLT_ATTACKS = strikes('boltAttacks', 'Attacks: bolts');
export const BALL_ATTACKS = strikes('ballAttacks', 'Attacks: balls');

export const FORCE_ATTACKS = defineTable({
  id: 'forceAttacks',
  title: 'Attacks: force spells',
  summary: `Enter your own: from each total, what is added to the resistance roll of each armour type. ${COLUMNS}`,
  rule: 'whent.attack.force',
  row: byArmour(bonusSchema),
  rows: [],
});

const count = (help: string) => z.int().min(0).max(10_000).optional().describe(help);

const criticalRow = z.strictObject({
  kind: rowFields.kind,
  severity: severitySchema,
  from: rowFields.from,
  hits: count('Further hits.'),
  stun: count('Rounds of stun.'),
  bleeding: count('Hits each round.'),
  penalty: bonusSchema.optional().describe('To all actions, such as -20.'),
  penaltyRounds: count('How long the penalty lasts. Until it is healed, if left out.'),
  dead: z.boolean().optional(),
  text: z.string().trim().max(100).optional().describe('A few words for the report.'),
});

export type CriticalRow = z.output<typeof criticalRow>;

export const CRITICALS = defineTable({
  id: 'criticals',
  title: 'Criticals',
  summary: 'Enter your own: for each severity, from each roll of a d100, the hits, stun, bleeding and penalty.',
  rule: 'whent.attack.critical',
  row: criticalRow,
  rows: [],
});
