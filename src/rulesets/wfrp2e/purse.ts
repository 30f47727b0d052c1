import { type Award, type Desk, definePurse, type Price } from '../../engine/index.ts';
import { CASTERS, type Caster, LARGEST_COUNT } from './records/creatures.ts';

const COINS = {
  gold: { unit: 'gold crown', fix: 'Find more gold.' },
  experience: { unit: 'experience point', fix: 'Earn more.' },
};
type Currency = keyof typeof COINS;

const purse = definePurse(CASTERS, COINS);

export const { pay } = purse;

/** Shows a price, and refuses it if the caster cannot pay. */
export function planPrice(caster: Caster, price: Price<Currency>, desk: Desk): Price<Currency> {
  const { of, amount, rule } = price;
  if (amount > 0) desk.show(of, { label: 'Price', value: amount, unit: `${COINS[of].unit}s`, rule });
  purse.checkCanPay(caster, price, desk);
  return price;
}

function award(label: string, key: Currency | 'fatePoints', rule: string): Award<Caster> {
  return {
    label,
    rule,
    mayBeNegative: true,
    give: (caster, amount) => ({ [key]: Math.min(LARGEST_COUNT, Math.max(0, (caster[key] ?? 0) + amount)) }),
  };
}

export const AWARDS = {
  experience: award('Experience', 'experience', 'wfrp2e.learning'),
  gold: award('Gold crowns', 'gold', 'core.adjustment'),
  fatePoints: award('Fate Points', 'fatePoints', 'core.adjustment'),
};
