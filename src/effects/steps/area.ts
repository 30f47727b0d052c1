import { LONGEST_EFFECT_NAME, titled } from '../../engine/lasting.ts';
import type { AreaStep } from '../../engine/steps.ts';
import { addEffect, endEffects } from '../../engine/time/effects.ts';
import { fixedAmount } from '../amounts.ts';
import { effectOf } from '../laying.ts';
import type { Cast } from '../run.ts';
import { freeLink } from '../timing.ts';
import { runningOf } from './effect.ts';

/**
 * Lays an area as an effect on its caster. Those inside are found when the action is settled: from the map if it
 * lies on one, and otherwise they are the spell's targets until the GM says otherwise.
 */
export function runArea(step: AreaStep, cast: Cast): void {
  const { table, casting, timing } = cast;
  const { caster, marks, numbers, held } = casting;
  if (!caster) return;
  timing.lay(step.duration, undefined, (span, isTheSpells) => {
    const { map } = table.ruleSet;
    const yards = step.radius === undefined ? casting.radiusYards : fixedAmount(step.radius, numbers);
    const [first] = marks;
    const centre = step.follows
      ? undefined
      : (casting.centre ?? map?.squareOf?.(first?.body.name ?? caster.name, table));
    const named = marks.map(({ body }) => body.name);
    const { nextAt: _, ...running } = runningOf(step, cast) ?? { numbers };
    const effect = effectOf(cast, span, isTheSpells, {
      group: step.group,
      note: step.note,
      endsOn: [...(step.endsOn ?? []), ...(step.follows ? (['caster-down'] as const) : [])],
      link: freeLink(table, caster.name),
      upkeep: isTheSpells ? held?.upkeep : undefined,
      area: { centre, yards, follows: step.follows },
      running: { ...running, entering: step.inside, inside: [] },
    });
    // An area that follows its caster takes the place of the last one. Those that stay can lie side by side.
    const { name } = titled(effect.name, LONGEST_EFFECT_NAME);
    const earlier = table
      .creature(caster.name)
      .effects.filter(
        (other) =>
          (step.follows && other.area?.follows && other.name === name && other.spell === effect.spell) ||
          (step.group !== undefined && other.group === step.group),
      );
    addEffect(table, caster.name, effect);
    endEffects(table, caster.name, (other) => earlier.includes(other), 'gives way to the new one');
    cast.enterArea(caster.name, effect.link ?? '', step.follows ? [caster.name, ...named] : named);
  });
}
