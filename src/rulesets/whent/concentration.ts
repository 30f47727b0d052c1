import { CONCENTRATION } from '../../effects/index.ts';
import { type Effect, endEffects, type Table } from '../../engine/index.ts';

/** Ends whatever a caster holds by concentration, on anyone. */
export function breakConcentration(table: Table, caster: string): void {
  const held = ({ by, tags }: Effect) => by === caster && tags?.includes(CONCENTRATION) === true;
  for (const { name, effects } of table.creatures()) {
    if (effects.some(held)) endEffects(table, name, held, 'ends, as concentration breaks');
  }
}
