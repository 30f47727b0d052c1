import type { Desk, Modifier, Table } from '../../../engine/index.ts';
import { type Adept, plus, updateAdept } from './adept.ts';
import { type Obstacle, refuseFor } from './system.ts';

// A sheet that leaves out experience or gold does not track it, and so can always pay.

export function shortOfExperience({ name, experience }: Adept, price: number, rule: string): Obstacle | undefined {
  if (experience === undefined || experience >= price) return undefined;
  return {
    rule,
    reason: `It costs ${price} EP, and ${name} has ${experience}.`,
    fix: `Earn ${price - experience} more.`,
  };
}

/** Shows a price in experience, and refuses it if the caster cannot pay. */
export function planExperience(desk: Desk, caster: Adept, price: Modifier): number {
  desk.sum('experience', { label: 'Experience', unit: 'EP', rule: price.rule }, [price]);
  refuseFor(desk, shortOfExperience(caster, price.value, price.rule));
  return price.value;
}

export function pay(table: Table, name: string, purse: 'experience' | 'gold', price: number): void {
  if (price === 0) return;
  updateAdept(table, name, (caster) => (caster[purse] === undefined ? {} : { [purse]: plus(caster[purse], -price) }));
}

export function earned({ experience, experienceEarned }: Adept, amount: number): Partial<Adept> {
  return { experience: plus(experience, amount), experienceEarned: plus(experienceEarned, amount) };
}

export const AWARDS = {
  experience: { label: 'Experience', rule: 'wfrp1e.learn-ep', give: earned },
  gold: {
    label: 'Gold',
    rule: 'wfrp1e.tuition',
    mayBeNegative: true,
    give: ({ gold }: Adept, amount: number) => ({ gold: plus(gold, amount) }),
  },
};
