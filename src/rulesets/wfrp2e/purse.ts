import type { Award, Desk, Table } from '../../engine/index.ts';
import { CASTERS, type Caster, LARGEST_COUNT } from './records/creatures.ts';

const UNITS = { gold: 'gold crowns', xp: 'experience' };
type Purse = keyof typeof UNITS;

/** Shows a price, and refuses it if the caster counts that kind of wealth and has too little. */
export function checkPurse(caster: Caster, purse: Purse, price: number, rule: string, desk: Desk): void {
  if (price === 0) return;
  desk.show(purse, { label: 'Price', value: price, unit: UNITS[purse], rule });
  const held = caster[purse];
  if (held === undefined || held >= price) return;
  desk.refuse(rule, `It costs ${price} ${UNITS[purse]}, and ${caster.name} has ${held}.`, `Find ${price - held} more.`);
}

export function pay(table: Table, who: string, purse: Purse, price: number, rule: string): void {
  const held = table.get(CASTERS, who)[purse];
  if (held === undefined || price === 0) return;
  const left = Math.max(0, held - price);
  table.update(CASTERS, who, () => ({ [purse]: left }));
  table.say(rule, `${who} spends ${held - left} ${UNITS[purse]}, and has ${left} left.`, { who });
}

function award(label: string, key: Purse | 'fatePoints', rule: string): Award<Caster> {
  return {
    label,
    rule,
    mayBeNegative: true,
    give: (caster, amount) => ({ [key]: Math.min(LARGEST_COUNT, Math.max(0, (caster[key] ?? 0) + amount)) }),
  };
}

export const AWARDS = {
  xp: award('Experience', 'xp', 'wfrp2e.learning'),
  gold: award('Gold crowns', 'gold', 'core.adjustment'),
  fatePoints: award('Fate Points', 'fatePoints', 'core.adjustment'),
};
