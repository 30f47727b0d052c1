import { counted, person, phrase, type Table } from '../../../engine/index.ts';
import { CREATURES } from '../records.ts';

/** Deals damage, and says whether it brought the target down. */
export function hurt(table: Table, who: string, damage: number, rule: string): boolean {
  const { hitPoints: before } = table.creature(who, CREATURES);
  const told = phrase`${person(who)} takes ${damage} damage.`;
  if (before === undefined) {
    table.say(rule, told, { who, told, tone: 'bad' });
    return false;
  }
  const hitPoints = Math.max(0, before - damage);
  table.updateCreature(who, () => ({ hitPoints }), CREATURES);
  const falls = phrase`${person(who)} takes ${damage} damage and is down.`;
  const text = phrase`${person(who)} takes ${damage} damage, leaving ${counted(hitPoints, 'hit point')}.`;
  table.say(rule, hitPoints === 0 ? falls : text, { who, told: hitPoints === 0 ? falls : told, tone: 'bad' });
  return before > 0 && hitPoints === 0;
}

/** Heals up to the maximum, and returns the hit points regained. */
export function heal(table: Table, who: string, amount: number, rule: string): number {
  const { hitPoints, maxHitPoints = Infinity } = table.creature(who, CREATURES);
  const regained = Math.max(0, Math.min(amount, maxHitPoints - (hitPoints ?? 0)));
  if (hitPoints !== undefined) table.updateCreature(who, () => ({ hitPoints: hitPoints + regained }), CREATURES);
  table.say(rule, phrase`${person(who)} regains ${counted(regained, 'hit point')}.`, {
    who,
    told: phrase`${person(who)} is healed.`,
    tone: 'good',
  });
  return regained;
}
