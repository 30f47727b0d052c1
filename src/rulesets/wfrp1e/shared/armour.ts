import * as z from 'zod';
import { counted, type Modifier } from '../../../engine/index.ts';
import { countSchema, recordOf } from './ids.ts';

export const LOCATIONS = ['head', 'body', 'leftArm', 'rightArm', 'leftLeg', 'rightLeg'] as const;
type Location = (typeof LOCATIONS)[number];

const points = countSchema(20).default(0);

export const armourSchema = z
  .strictObject({
    ...recordOf(LOCATIONS, () => points),
    shield: z.preprocess((given) => (typeof given === 'boolean' ? Number(given) : given), points),
    leather: z.boolean().optional().describe('Leather is worn. It stops 1 point of a light blow, and bars meditation.'),
  })
  .prefault({})
  .describe('Armour points on each location. A shield is 1.');

export type Armour = z.output<typeof armourSchema>;

export const HIT_LOCATIONS = [
  { upTo: 15, location: 'head' },
  { upTo: 35, location: 'rightArm' },
  { upTo: 55, location: 'leftArm' },
  { upTo: 80, location: 'body' },
  { upTo: 90, location: 'rightLeg' },
  { upTo: 100, location: 'leftLeg' },
] as const satisfies readonly { upTo?: number; location: Location }[];

function wornPoints({ head, body, leftArm, rightArm, leftLeg, rightLeg }: Armour): number {
  return head + body + leftArm + rightArm + leftLeg + rightLeg;
}

export const isArmoured = (armour: Armour) => wornPoints(armour) > 0 || armour.leather === true;

export const armourPoints = (armour: Armour) => wornPoints(armour) + armour.shield;

export function isEven(armour: Armour): boolean {
  return LOCATIONS.every((location) => armour[location] === armour.body);
}

const COST_PER_POINT = 2;

/** What armour and a shield add to the cost of a spell. */
export function armourCost(armour: Armour, rule: string): Modifier[] {
  const total = armourPoints(armour);
  return total === 0 ? [] : [{ label: counted(total, 'armour point'), value: total * COST_PER_POINT, rule }];
}

/** Where a blow from above lands, at even odds. */
export const HEAD_OR_BODY = 'head-or-body';
