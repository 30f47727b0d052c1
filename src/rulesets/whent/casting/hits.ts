import { counted, person, phrase, type Table } from '../../../engine/index.ts';
import { breakConcentration } from '../concentration.ts';
import { BODIES } from '../records/bodies.ts';
import { isDown } from '../records/figure.ts';

/** Deals concussion hits, and says whether they are what brings the creature down. */
export function takeHits(table: Table, name: string, hits: number, rule: string): boolean {
  if (hits <= 0) return false;
  const after = table.updateCreature(name, ({ hitsTaken }) => ({ hitsTaken: hitsTaken + hits }), BODIES);
  const felled = isDown(after) && !isDown({ ...after, hitsTaken: after.hitsTaken - hits });
  const told = phrase`${person(name)} ${felled ? 'goes down' : 'is hurt'}.`;
  table.say(rule, phrase`${person(name)} takes ${counted(hits, 'hit')}${felled ? ' and goes down' : ''}.`, {
    who: name,
    told,
    tone: 'bad',
  });
  if (felled) breakConcentration(table, name);
  return felled;
}

/** Heals up to so many hits, and says how many that was. */
export function healHits(table: Table, name: string, most: number, rule: string): number {
  const healed = Math.max(0, Math.min(most, table.creature(name, BODIES).hitsTaken));
  table.updateCreature(name, ({ hitsTaken }) => ({ hitsTaken: hitsTaken - healed }), BODIES);
  table.say(rule, phrase`${person(name)} is healed of ${counted(healed, 'hit')}.`, {
    who: name,
    told: phrase`${person(name)} is healed.`,
    tone: 'good',
  });
  return healed;
}
