import type { WrittenSpell } from '../records/spells.ts';

export const HALF = 'half action';
export const FULL = 'full action';
export const FULL_AND_HALF = '1 full action and 1 half action';

type Details = Omit<WrittenSpell, 'name'>;
type Row = readonly [
  name: string,
  castingNumber: number,
  castingTime: string,
  ingredientBonus: number,
  range?: string | number | undefined,
  details?: Details,
];

export function lore(id: string, rows: readonly Row[]): WrittenSpell[] {
  return rows.map(([name, castingNumber, castingTime, bonus, range, details]) => ({
    name,
    lore: id,
    castingNumber,
    castingTime,
    ingredient: { bonus },
    ...(range !== undefined && { range }),
    ...details,
  }));
}
