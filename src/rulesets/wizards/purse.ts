import { counted, type Desk, type Table } from '../../engine/index.ts';
import { MAGES, type Mage } from './records.ts';

const CURRENCIES = {
  powerPoints: { unit: 'power point', fix: 'Rest first.' },
  heroPoints: { unit: 'hero point', fix: 'Earn more.' },
  gold: { unit: 'gold mark', fix: 'Find more gold.' },
};

/** A price. One in a currency that the sheet does not track is always met. */
export interface Price {
  readonly of: keyof typeof CURRENCIES;
  readonly amount: number;
  readonly rule: string;
}

export function checkCanPay(mage: Mage, { of, amount, rule }: Price, desk: Desk): void {
  const held = mage[of] ?? Infinity;
  const { unit, fix } = CURRENCIES[of];
  if (held < amount) desk.refuse(rule, `That takes ${counted(amount, unit)}, and ${mage.name} has ${held}.`, fix);
}

/** Takes a price, or all there is when the GM has waved it through. */
export function pay(table: Table, name: string, { of, amount, rule }: Price): void {
  if (amount === 0) return;
  const held = table.get(MAGES, name)[of];
  const paid = Math.min(amount, held ?? amount);
  if (held !== undefined) table.update(MAGES, name, () => ({ [of]: held - paid }));
  const left = held === undefined ? '' : `, leaving ${held - paid}`;
  table.say(rule, `${name} spends ${counted(paid, CURRENCIES[of].unit)}${left}.`, { who: name });
}
