import { counted, type Table } from '../../../engine/index.ts';
import type { Figure } from '../records.ts';

const bodyOf = (table: Table, name: string) => table.creature(name) as Figure;

/** Deals damage, and says whether it brought the target down. */
export function hurt(table: Table, who: string, damage: number, rule: string): boolean {
  const { hitPoints: before } = bodyOf(table, who);
  const told = `${who} takes ${damage} damage.`;
  if (before === undefined) {
    table.say(rule, told, { who, told, tone: 'bad' });
    return false;
  }
  const hitPoints = Math.max(0, before - damage);
  table.updateCreature<Figure>(who, () => ({ hitPoints }));
  const falls = `${who} takes ${damage} damage and is down.`;
  const text = `${who} takes ${damage} damage, leaving ${counted(hitPoints, 'hit point')}.`;
  table.say(rule, hitPoints === 0 ? falls : text, { who, told: hitPoints === 0 ? falls : told, tone: 'bad' });
  return before > 0 && hitPoints === 0;
}

/** Heals up to the maximum, and returns the hit points regained. */
export function heal(table: Table, who: string, amount: number, rule: string): number {
  const { hitPoints, maxHitPoints = Infinity } = bodyOf(table, who);
  const regained = Math.max(0, Math.min(amount, maxHitPoints - (hitPoints ?? 0)));
  if (hitPoints !== undefined) table.updateCreature<Figure>(who, () => ({ hitPoints: hitPoints + regained }));
  table.say(rule, `${who} regains ${counted(regained, 'hit point')}.`, {
    who,
    told: `${who} is healed.`,
    tone: 'good',
  });
  return regained;
}
