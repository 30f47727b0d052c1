import { definePurse, type Price as PriceIn } from '../../engine/index.ts';
import { MAGES } from './records.ts';

const COINS = {
  powerPoints: { unit: 'power point', fix: 'Rest first.' },
  heroPoints: { unit: 'hero point', fix: 'Earn more.' },
  gold: { unit: 'gold mark', fix: 'Find more gold.' },
};

export type Price = PriceIn<keyof typeof COINS>;

export const { checkCanPay, pay } = definePurse(MAGES, COINS);
