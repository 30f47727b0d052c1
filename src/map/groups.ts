import type { World } from '../engine/index.ts';
import { type BattleMap, type Token, yardsBetween } from './battle-map.ts';
import { levelBetween } from './levels.ts';
import { wallBetween } from './sight.ts';

/** Whether two figures are near enough to hold a group together, with no wall or floor between. */
function areLinked(map: BattleMap, a: Token, b: Token, withinYards: number): boolean {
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

/** How a campaign's rules make groups of those on its map. */
export interface Grouping {
  readonly yards: number;
  readonly chains: boolean;
  readonly takesFriends: boolean;
  /** Those who count in no group. */
  readonly apart: readonly string[];
}

/** With no caster named, groups are as a spell of the party's finds them. */
type Caster = Partial<Pick<Token, 'name' | 'side'>>;

export function groupingOf({ tokens }: Pick<BattleMap, 'tokens'>, world: World): Grouping | undefined {
  const { map } = world.ruleSet;
  if (map?.groupYards === undefined) return undefined;
  const apart = tokens.map(({ name }) => name).filter((name) => map.standsApart?.(name, world));
  return { yards: map.groupYards, chains: true, takesFriends: true, ...map.groupPolicy?.(world), apart };
}

/** Whether a spell on one figure can take in another, however far apart they stand. */
function takesIn({ apart, takesFriends }: Grouping, target: Token, other: Token, { name, side = 'party' }: Caster) {
  const counts = (token: Token) => token.name !== name && !apart.includes(token.name);
  return counts(target) && counts(other) && (takesFriends || target.side === side || other.side !== side);
}

/** The sorted names of those on whom a spell for a target's whole group falls. */
export function groupStruck(
  map: BattleMap,
  target: Token,
  grouping: Grouping | undefined,
  caster: Caster = {},
): string[] {
  if (!grouping) return [target.name];
  const { yards, chains } = grouping;
  const tokens = map.tokens.filter(
    (other) => takesIn(grouping, target, other, caster) && (chains || areLinked(map, target, other, yards)),
  );
  return groupOf({ ...map, tokens }, target, yards);
}

/** The pairs of figures of whom a spell on either takes in the other. */
export function linksOn(map: BattleMap, grouping: Grouping, caster: Caster = {}): [Token, Token][] {
  const holds = (a: Token, b: Token) =>
    areLinked(map, a, b, grouping.yards) && takesIn(grouping, a, b, caster) && takesIn(grouping, b, a, caster);
  return map.tokens.flatMap((a, index) =>
    map.tokens.filter((b, other) => other > index && holds(a, b)).map((b): [Token, Token] => [a, b]),
  );
}
