import { LONGEST_EFFECT_NAME, titled } from '../../engine/lasting.ts';
import type { AreaStep } from '../../engine/steps.ts';
import { addEffect, endEffects } from '../../engine/time/effects.ts';
import { bearerOf } from '../entering.ts';
import { effectOf } from '../laying.ts';
import type { Cast } from '../run.ts';
import { runningOf } from './effect.ts';

/** Lays an area as an effect on its caster. */
export function runArea(step: AreaStep, cast: Cast): void {
  const { table, casting, timing } = cast;
  const { numbers, held } = casting;
  const caster = bearerOf(casting);
  if (!caster) return;
  const { area, link } = cast.areas.entryOf(step, caster);
  timing.lay(step.duration, undefined, (span, isTheSpells) => {
    if (!table.kindOfCreature(caster.name)) return;
    const { nextAt: _, ...running } = runningOf(step, cast) ?? { numbers };
    const effect = effectOf(cast, span, isTheSpells, {
      group: step.group,
      note: step.note,
      endsOn: [...(step.endsOn ?? []), ...(step.follows ? (['caster-down'] as const) : [])],
      link,
      upkeep: isTheSpells ? held?.upkeep : undefined,
      area,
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
  });
}
