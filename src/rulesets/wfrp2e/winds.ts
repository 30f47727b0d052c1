import * as z from 'zod';
import {
  type Audience,
  counted,
  hasName,
  listed,
  type Modifier,
  nameSchema,
  oneOf,
  recordKind,
  signed,
  textSchema,
  type World,
} from '../../engine/index.ts';

export const STRONGEST_WIND = 20;
const strength = z.int().min(-STRONGEST_WIND).max(STRONGEST_WIND).default(0);

const windSchema = z.strictObject({
  name: nameSchema,
  kind: oneOf(['place', 'season']).default('place'),
  perDie: strength.describe('Added to each d10 of a Casting Roll.'),
  extraDice: strength.describe('Added to the most dice that a caster may roll.'),
  active: z.boolean().default(false).describe('It is blowing now.'),
  announced: z.boolean().default(false).describe('Everyone knows of it without a test.'),
  sensedBy: z.array(nameSchema).default([]).meta({ managed: true }),
  notes: textSchema.optional(),
});

/** A place or a season in which magic flows more or less freely than usual. */
export type Wind = z.output<typeof windSchema>;

export const WINDS = recordKind<Wind>({
  id: 'wind',
  section: 'winds',
  schema: windSchema,
  knownTo({ name, kind, perDie, extraDice, active, announced, sensedBy }, creatures) {
    const ours = sensedBy.filter((caster) => hasName(creatures, caster));
    if (!active || (!announced && ours.length === 0)) return undefined;
    return { name, kind, perDie, extraDice, active, announced, sensedBy: ours };
  },
});

export function blowingWinds(world: World): Wind[] {
  return world.all(WINDS).filter(({ active, perDie, extraDice }) => active && (perDie !== 0 || extraDice !== 0));
}

export function isKnownTo(wind: Wind, caster: string): boolean {
  return wind.announced || hasName(wind.sensedBy, caster);
}

export function audienceOf({ announced, sensedBy }: Wind): Audience {
  if (announced) return 'all';
  return sensedBy.length > 0 ? sensedBy : 'gm';
}

/** What the winds add to a roll in which `dice` dice count. */
export function windModifiers(winds: readonly Wind[], dice: number): Modifier[] {
  return winds
    .filter(({ perDie }) => perDie !== 0)
    .map((wind) => ({
      label: `${wind.name}, ${signed(wind.perDie)} a die`,
      value: wind.perDie * dice,
      rule: 'wfrp2e.wind-modifier',
      audience: audienceOf(wind),
    }));
}

export function windDice(winds: readonly Wind[]): Modifier[] {
  return winds
    .filter(({ extraDice }) => extraDice !== 0)
    .map((wind) => ({ label: wind.name, value: wind.extraDice, rule: 'wfrp2e.wind-dice', audience: audienceOf(wind) }));
}

/** `1 die more and −2 on each die`. */
export function describeWind({ perDie, extraDice }: Pick<Wind, 'perDie' | 'extraDice'>): string {
  const parts = [];
  if (extraDice) parts.push(`${counted(Math.abs(extraDice), 'die', 'dice')} ${extraDice > 0 ? 'more' : 'fewer'}`);
  if (perDie) parts.push(`${signed(perDie)} on each die`);
  return listed(parts) || 'no change to casting';
}
