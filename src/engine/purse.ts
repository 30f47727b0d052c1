import type { Desk } from './desk.ts';
import type { Named, RecordKind } from './records.ts';
import type { Table } from './table.ts';
import { person, phrase } from './text.ts';
import { counted } from './words.ts';

export interface Price<Currency extends string> {
  readonly of: Currency;
  readonly amount: number;
  readonly rule: string;
}

interface Coin {
  /** What one is called: `gold crown`. */
  readonly unit: string;
  /** What to do when short of it. */
  readonly fix: string;
}

/** Prices in some numbers of a caster's record. A record that leaves one out does not track it, and can always pay. */
export function definePurse<
  Currency extends string,
  Caster extends Named & { readonly [Key in NoInfer<Currency>]?: number | undefined },
>(casters: RecordKind<Caster>, coins: Readonly<Record<Currency, Coin>>) {
  return {
    checkCanPay(caster: Caster, { of, amount, rule }: Price<Currency>, desk: Desk): void {
      const held: number = caster[of] ?? Infinity;
      const { unit, fix } = coins[of];
      if (held < amount) desk.refuse(rule, `That takes ${counted(amount, unit)}, and ${caster.name} has ${held}.`, fix);
    },

    /** Takes a price. If the GM has overridden a refusal for lack of it, takes all that there is. */
    pay(table: Table, who: string, { of, amount, rule }: Price<Currency>): void {
      if (amount === 0) return;
      const held: number | undefined = table.get(casters, who)[of];
      const paid = Math.min(amount, held ?? amount);
      if (held !== undefined) table.update(casters, who, () => ({ [of]: held - paid }) as Partial<Caster>);
      const left = held === undefined ? '' : `, leaving ${held - paid}`;
      table.say(rule, phrase`${person(who)} spends ${counted(paid, coins[of].unit)}${left}.`, { who });
    },
  };
}
