import type { EntryView } from '../../host/api-types.ts';

/** The dice of one roll in an entry. One that the report does not mention has no label. */
export interface PastRoll {
  readonly label?: string;
  readonly who?: string | undefined;
  readonly dice: readonly { readonly index: number; readonly sides: number }[];
}

/** An entry's faces, sorted into the rolls that they were for. */
export function rollsOf({ sides, lines }: Pick<EntryView, 'sides' | 'lines'>): PastRoll[] {
  const told = new Map(
    lines.flatMap(({ roll, text, who }) => (roll ? [[roll.at, { ...roll, label: text, who }]] : [])),
  );
  const rolls: PastRoll[] = [];
  for (let start = 0; start < sides.length; ) {
    const roll = told.get(start);
    const dice = (roll?.sides ?? [sides[start] ?? 0]).map((each, at) => ({ index: start + at, sides: each }));
    rolls.push({ label: roll?.label, who: roll?.who, dice });
    start += dice.length;
  }
  return rolls;
}
