import { counted, type Modifier, type Table } from '../../../engine/index.ts';
import type { Figure } from '../records/creatures.ts';

/** Takes Wounds from a creature as it now stands. What it cannot lose is a critical hit, which the GM looks up. */
export function loseWounds(
  table: Table,
  who: string,
  wounds: number,
  rule: string,
  reasons?: readonly Modifier[],
): void {
  let before = 0;
  const { wounds: left } = table.updateCreature<Figure>(who, (creature) => {
    before = creature.wounds;
    return { wounds: Math.max(0, before - wounds) };
  });
  const beyond = wounds > before ? ` The ${wounds - before} beyond that make a critical hit.` : '';
  const text = `${who} loses ${counted(before - left, 'Wound')}${left > 0 ? `, and has ${left} left.` : ` and is down.${beyond}`}`;
  table.say(rule, text, { who, reasons, tone: 'bad', told: `${who} is ${left > 0 ? 'hurt' : 'down'}.` });
}

export function regainWounds(table: Table, who: string, wounds: number, rule: string): void {
  let gained = 0;
  const after = table.updateCreature<Figure>(who, (creature) => {
    gained = Math.max(0, Math.min(wounds, creature.maxWounds - creature.wounds));
    return { wounds: creature.wounds + gained };
  });
  const text = `${who} regains ${counted(gained, 'Wound')}, and has ${after.wounds} of ${after.maxWounds}.`;
  table.say(rule, text, { who, tone: 'good', told: `${who} is healed.` });
}
