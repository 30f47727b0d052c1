import type { DiceNeeded } from '../../engine/play-table.ts';
import type { EntryView, ResultView, ViewerCommand } from '../../host/api-types.ts';

/** The dice of one roll in an entry. One that the report does not mention has no label. */
export interface PastRoll {
  readonly label?: string;
  readonly who?: string | undefined;
  readonly dice: readonly { readonly index: number; readonly sides: number }[];
}

/** An entry's faces, sorted into the rolls that they were for. */
export function rollsOf({ faces, sides, lines }: Pick<EntryView, 'faces' | 'sides' | 'lines'>): PastRoll[] {
  const told = lines.flatMap(({ roll, text, who }) => (roll ? [{ ...roll, label: text, who }] : []));
  const rolls: PastRoll[] = [];
  for (let start = 0; start < faces.length; ) {
    const fits = told[0]?.faces.every(
      (face, at) => faces[start + at] === face && sides[start + at] === told[0]?.sides[at],
    );
    const roll = fits ? told.shift() : undefined;
    const dice = (roll?.sides ?? [sides[start] ?? 0]).map((each, at) => ({ index: start + at, sides: each }));
    rolls.push({ label: roll?.label, who: roll?.who, dice });
    start += dice.length;
  }
  return rolls;
}

/** The old dice that serve a need. They are taken out of `unused`, so that each is used once. */
function takeDiceFor(need: DiceNeeded, unused: PastRoll[]) {
  const offset = ({ label }: PastRoll) => (label === undefined ? 0 : need.faces.length);
  const serves = (roll: PastRoll) => roll.dice.find((_, at) => at === offset(roll))?.sides === need.sides[0];
  const named = unused.findIndex(({ label, who }) => label === need.label && who === need.who);
  const at = named >= 0 ? named : unused.findIndex(({ label }) => label === undefined);
  const roll = unused[at];
  if (!roll || !serves(roll)) return [];
  const dice = roll.dice.slice(offset(roll), offset(roll) + need.sides.length);
  if (offset(roll) + dice.length === roll.dice.length) unused.splice(at, 1);
  return dice;
}

/**
 * Runs an entry again with corrected faces. Each old die goes only to the roll that it was made for: dice that are no
 * longer called for are dropped, and a roll that is new is left waiting.
 */
export async function correctEntry(
  entry: EntryView,
  faces: readonly number[],
  send: (command: ViewerCommand) => Promise<ResultView>,
) {
  const unused = rollsOf(entry);
  let result = await send({ type: 'correct', entry: entry.seq, rolled: [], ask: true });
  while (result.waiting?.need?.kind === 'dice') {
    const { pending, step, need } = result.waiting;
    const rolled = takeDiceFor(need, unused).flatMap(({ index }) => faces[index] ?? []);
    if (rolled.length === 0) break;
    result = await send({ type: 'resume', pending, step, rolled });
  }
  return result;
}
