import { type BattleMap, type Token, yardsBetween } from './battle-map.ts';
import { levelBetween } from './levels.ts';
import { wallBetween } from './sight.ts';

/** Whether two figures are near enough to hold a group together, with no wall or floor between. */
export function areLinked(map: BattleMap, a: Token, b: Token, withinYards: number): boolean {
  // Nearly every pair is far apart, which one subtraction shows.
  if (Math.abs(a.centre[0] - b.centre[0]) > withinYards / map.board.squareYards + a.size + b.size) return false;
  return (
    yardsBetween(map, a, b) <= withinYards &&
    !wallBetween(map.solid, a.centre, b.centre) &&
    !levelBetween(map.board, a, b)
  );
}

/** The sorted names in a figure's group, its own included. Being linked to any one member is enough. */
export function groupOf(map: BattleMap, token: Token, withinYards: number): string[] {
  const group = [token];
  const others = new Set(map.tokens.filter(({ name }) => name !== token.name));
  for (const member of group) {
    for (const other of others) {
      if (!areLinked(map, member, other, withinYards)) continue;
      others.delete(other);
      group.push(other);
    }
  }
  return group.map(({ name }) => name).sort();
}
