import { type BattleMap, type Token, yardsBetween } from './battle-map.ts';
import { wallBetween } from './sight.ts';

/** Whether two figures are near enough to hold a group together, with no wall between. */
export function areLinked(map: BattleMap, a: Token, b: Token, withinYards: number): boolean {
  // Nearly every pair is far apart, which one subtraction shows.
  if (Math.abs(a.centre[0] - b.centre[0]) > withinYards / map.board.squareYards + a.size + b.size) return false;
  return yardsBetween(map, a, b) <= withinYards && !wallBetween(map.solid, a.centre, b.centre);
}

/** Takes everyone who is chained to `first` out of `others`. */
function chainFrom(map: BattleMap, first: Token, others: Set<Token>, withinYards: number): string[] {
  const group = [first];
  others.delete(first);
  for (const member of group) {
    for (const other of others) {
      if (!areLinked(map, member, other, withinYards)) continue;
      others.delete(other);
      group.push(other);
    }
  }
  return group.map(({ name }) => name).sort();
}

/** The sorted names in a figure's group, its own included. Being near any one member is enough, unless a wall is between. */
export function groupOf(map: BattleMap, token: Token, withinYards: number): string[] {
  return chainFrom(map, token, new Set(map.tokens.filter(({ name }) => name !== token.name)), withinYards);
}

/** Every group on the map. A figure that stands alone is a group of one. */
export function groupsOn(map: BattleMap, withinYards: number): string[][] {
  const left = new Set(map.tokens);
  const groups: string[][] = [];
  for (const token of left) groups.push(chainFrom(map, token, left, withinYards));
  return groups;
}
