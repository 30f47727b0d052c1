import { type BattleMap, type Token, yardsBetween } from './battle-map.ts';
import { wallBetween } from './sight.ts';

/** Takes everyone who is chained to `first` out of `others`. */
function chainFrom(map: BattleMap, first: Token, others: Set<Token>, withinYards: number): string[] {
  const group = [first];
  others.delete(first);
  for (const member of group) {
    for (const other of others) {
      if (yardsBetween(map, member, other) > withinYards) continue;
      if (wallBetween(map.solid, member.centre, other.centre)) continue;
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
