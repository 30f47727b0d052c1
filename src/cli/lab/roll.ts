import { facesText, rollDice } from '../../lab/roll.ts';
import { bold, dim, type Globals, print } from '../output.ts';

export function roll(options: Globals & { readonly times?: number; readonly seed?: number }, written: string): void {
  print(options, rollDice(written, options), ({ notation, rolls }) =>
    rolls.map((each) => `${notation} ${dim(`(${facesText(each)})`)} → ${bold(String(each.total))}`),
  );
}
