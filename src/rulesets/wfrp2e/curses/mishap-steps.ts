// The steps that a row of a curse table stands for.
import type { Casting } from '../../../effects/index.ts';
import { cached, hasName, idOf, type Step, type Written } from '../../../engine/index.ts';
import type { Caster, Figure } from '../records/creatures.ts';
import { STAT_LABELS } from '../records/schemas.ts';
import { CONDITION_IDS } from '../steps/conditions.ts';
import { numbersOf } from '../steps/effect-rules.ts';
import { DIRECT } from '../steps/vocabulary.ts';
import type { Mishap } from '../tables/mishap-row.ts';

/** Whether a mishap's effect does more than remind the table of it. One named after a condition counts as that. */
export const hinders = cached(({ name, modifiers, condition, steps }: Mishap): boolean => {
  return modifiers !== undefined || condition !== undefined || steps !== undefined || hasName(CONDITION_IDS, name);
});

export const directLoss = (amount: Written): Step => ({ step: 'harm', amount, ignores: DIRECT });

function affliction({ name, duration, untilTest, modifiers, condition }: Mishap, { profile }: Caster): Step[] {
  if (duration === undefined && !untilTest && !modifiers && !condition) return [];
  const state = condition ?? CONDITION_IDS.find((id) => id === idOf(name));
  // A test that cannot be passed is not rolled.
  const untilPass = untilTest && profile[untilTest] > 0 ? untilTest : undefined;
  return [{ step: 'effect', duration, modifiers, conditions: state && [state], untilPass }];
}

function harm({ wounds, withinYards, insanity, summons }: Mishap): Step[] {
  return [
    ...(wounds === undefined || withinYards ? [] : [directLoss(wounds)]),
    ...(insanity === undefined ? [] : [{ step: 'harm', meter: 'sanity', amount: insanity } as const]),
    ...(summons ? [{ step: 'summon' as const, creatures: [summons.name], count: summons.count, hostile: true }] : []),
  ];
}

export function castingOn(
  bodies: readonly Figure[],
  steps: readonly Step[],
  mishap: Mishap,
  caster: Caster,
  rule: string,
): Casting<Figure> {
  const { name, untilTest } = mishap;
  const lasting = untilTest && { until: `a ${STAT_LABELS[untilTest]} test is passed` };
  const marks = bodies.map((body) => ({ body }));
  return { name: [name], caster, rule, steps, numbers: numbersOf(caster), marks, lasting, mishap: true };
}

function partsOf(mishap: Mishap, caster: Caster, rule: string) {
  const on = (steps: readonly Step[] = []) =>
    steps.length > 0 ? castingOn([caster], steps, mishap, caster, rule) : undefined;
  return { affliction: on(affliction(mishap, caster)), harm: on(harm(mishap)), own: on(mishap.steps) };
}

const known = new WeakMap<Caster, (rule: string) => (mishap: Mishap) => ReturnType<typeof partsOf>>();

/** The odds meet each row on many paths, and share their work only if it is the same casting each time. */
export function castingsOf(mishap: Mishap, caster: Caster, rule: string) {
  const byRule = known.get(caster) ?? cached((under: string) => cached((row: Mishap) => partsOf(row, caster, under)));
  known.set(caster, byRule);
  return byRule(rule)(mishap);
}
