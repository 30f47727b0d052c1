import { type Creature, type Effect, endEffects, type Table } from '../../../engine/index.ts';
import { type Adept, findAdept, plus, updateAdept } from './adept.ts';
import { type Body, bodyOf, statOf } from './body.ts';
import { loseFaith } from './careers/apostasy.ts';
import { forgetExcess } from './learning/limits.ts';
import type { System } from './system.ts';

export const UNTIL_WOUNDED = 'until-wounded';

export function endOnWound(table: Table, name: string): void {
  endEffects(table, name, ({ tags }) => tags?.includes(UNTIL_WOUNDED) ?? false, 'ends with the wound');
}

/** What follows when a creature's numbers change, by a spell or by the GM's hand. */
export function afterChange(system: System, table: Table, before: Creature): void {
  if (bodyOf(table, before.name).wounds < (before as Body).wounds) endOnWound(table, before.name);
  const [caster, was] = [findAdept(table, before.name), before as Adept];
  if (!caster) return;
  if (caster.faithLost && !was.faithLost) loseFaith(system, table, caster.name);
  // Experience written straight onto the sheet counts towards another prayer, as an award does.
  const written = (caster.experience ?? 0) - (was.experience ?? Infinity);
  if (written > 0 && caster.experienceEarned === was.experienceEarned) {
    updateAdept(table, caster.name, ({ experienceEarned }) => ({ experienceEarned: plus(experienceEarned, written) }));
  }
  forgetExcess(system, table, was);
}

/** Takes back what an effect lent: wounds above W, and room for spells. */
export function afterEffect(system: System, table: Table, name: string, effect: Effect): void {
  if (!effect.modifiers) return;
  if ((effect.modifiers.w ?? 0) > 0) {
    table.updateCreature<Body>(name, (body) => ({ wounds: Math.min(body.wounds, statOf(body, 'w')) }));
  }
  const caster = findAdept(table, name);
  if (caster) forgetExcess(system, table, { ...caster, effects: [...caster.effects, effect] });
}
