import { type Effect, endEffects, type Table } from '../../../engine/index.ts';
import { type Adept, adeptOf, BODIES, bodyOf, findAdept, plus, updateAdept } from './adept.ts';
import { type Figure, statOf } from './body.ts';
import { loseFaith } from './careers/apostasy.ts';
import { forgetExcess } from './learning/limits.ts';
import type { System } from './system.ts';

export const UNTIL_WOUNDED = 'until-wounded';

export function endOnWound(table: Table, name: string): void {
  endEffects(table, name, ({ tags }) => tags?.includes(UNTIL_WOUNDED) ?? false, 'ends with the wound');
}

/** What follows when a creature's numbers change, by a spell or by the GM's hand. */
export function afterChange(system: System, table: Table, before: Adept | Figure): void {
  if (bodyOf(table, before.name).wounds < before.wounds) endOnWound(table, before.name);
  if (!('careers' in before)) return;
  const caster = adeptOf(table, before.name);
  if (caster.faithLost && !before.faithLost) loseFaith(system, table, caster.name);
  // Experience written straight onto the sheet counts towards another prayer, as an award does.
  const written = (caster.experience ?? 0) - (before.experience ?? Infinity);
  if (written > 0 && caster.experienceEarned === before.experienceEarned) {
    updateAdept(table, caster.name, ({ experienceEarned }) => ({ experienceEarned: plus(experienceEarned, written) }));
  }
  forgetExcess(system, table, before);
}

/** Takes back what an effect lent: wounds above W, and room for spells. */
export function afterEffect(system: System, table: Table, name: string, effect: Effect): void {
  if (!effect.modifiers) return;
  if ((effect.modifiers.w ?? 0) > 0) {
    table.updateCreature(name, (body) => ({ wounds: Math.min(body.wounds, statOf(body, 'w')) }), BODIES);
  }
  const caster = findAdept(table, name);
  if (caster) forgetExcess(system, table, { ...caster, effects: [...caster.effects, effect] });
}
