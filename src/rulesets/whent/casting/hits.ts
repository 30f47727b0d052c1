import { counted, type Table } from '../../../engine/index.ts';
import { breakConcentration } from '../concentration.ts';
import { type Body, isDown } from '../records/figure.ts';

/** Deals concussion hits, and says whether they are what brings the creature down. */
export function takeHits(table: Table, name: string, hits: number, rule: string): boolean {
  if (hits <= 0) return false;
  const after = table.updateCreature<Body>(name, ({ hitsTaken }) => ({ hitsTaken: hitsTaken + hits }));
  const felled = isDown(after) && !isDown({ ...after, hitsTaken: after.hitsTaken - hits });
  const told = `${name} ${felled ? 'goes down' : 'is hurt'}.`;
  table.say(rule, `${name} takes ${counted(hits, 'hit')}${felled ? ' and goes down' : ''}.`, {
    who: name,
    told,
    tone: 'bad',
  });
  if (felled) breakConcentration(table, name);
  return felled;
}

/** Heals up to so many hits, and says how many that was. */
export function healHits(table: Table, name: string, most: number, rule: string): number {
  const healed = Math.max(0, Math.min(most, (table.creature(name) as Body).hitsTaken));
  table.updateCreature<Body>(name, ({ hitsTaken }) => ({ hitsTaken: hitsTaken - healed }));
  table.say(rule, `${name} is healed of ${counted(healed, 'hit')}.`, {
    who: name,
    told: `${name} is healed.`,
    tone: 'good',
  });
  return healed;
}
