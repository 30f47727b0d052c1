// Finding a result in the group's own tables.
import { cached, type World } from '../../../engine/index.ts';
import { idOf } from '../ids.ts';
import { planeOf, type Spell } from '../records/spell.ts';
import { BALL_ATTACKS, BOLT_ATTACKS, type ByArmour, FORCE_ATTACKS, type KindOfRow } from '../tables/attacks.ts';

/** The kinds of row that fit a spell, the closest first. */
export const kindsOf = cached((spell: Spell): string[] =>
  [spell.attackTable ?? [], spell.tags, planeOf(spell) ?? []].flat(),
);

/** The rows of the first kind that has any, or else those for any kind, from the lowest total up. */
export function rowsOfKind<Row extends KindOfRow>(rows: readonly Row[], kinds: readonly string[]): Row[] {
  const groups = [...kinds.map(idOf), ''].map((wanted) => rows.filter(({ kind = '' }) => idOf(kind) === wanted));
  return (groups.find((group) => group.length > 0) ?? []).sort((a, b) => a.from - b.from);
}

const strikeTable = (spell: Spell, world: World) => world.rows(spell.type === 'DE' ? BOLT_ATTACKS : BALL_ATTACKS);

export const strikeRows = (spell: Spell, world: World) => rowsOfKind(strikeTable(spell, world), kindsOf(spell));

/** The odds look a column up on every path. */
const columns = <Cell>() =>
  cached((rows: readonly ByArmour<Cell>[]) =>
    cached((spell: Spell) => cached((armourType: number) => columnFor(rowsOfKind(rows, kindsOf(spell)), armourType))),
  );
const [strikeColumns, forceColumns] = [columns<string>(), columns<number>()];

export const strikeColumn = (spell: Spell, armourType: number, world: World) =>
  strikeColumns(strikeTable(spell, world))(spell)(armourType);

export const forceColumn = (spell: Spell, armourType: number, world: World) =>
  forceColumns(world.rows(FORCE_ATTACKS))(spell)(armourType);

/** A result for each span of totals. Neighbours that agree are one, so that the odds have fewer cases. */
type Column<Cell> = readonly { readonly upTo: number | undefined; readonly cell: Cell | undefined }[];

/** An armour type's column, or the next lower one. Below the first row there is no result. */
function columnFor<Cell>(rows: readonly ByArmour<Cell>[], armourType: number): Column<Cell> | undefined {
  let type = armourType;
  while (type > 0 && rows.every((row) => row[`at${type}`] === undefined)) type--;
  if (type === 0) return undefined;
  const cells = [undefined, ...rows.map((row) => row[`at${type}`])];
  return cells.flatMap((cell, index) => {
    const next = rows[index];
    return next && cells[index + 1] === cell ? [] : { upTo: next && next.from - 1, cell };
  });
}

/** A column as the roll alone must meet it, once a bonus of one target's is taken into account. */
export function shifted<Cell>(column: Column<Cell> | undefined, bonus: number): Column<Cell> | undefined {
  return column?.map(({ upTo, cell }) => ({ upTo: upTo === undefined ? upTo : upTo - bonus, cell }));
}
