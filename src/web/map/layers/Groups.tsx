import { useMemo } from 'react';
import { type BattleMap, groupsOn, lineBetween, type Token } from '../../../map/index.ts';
import { pathOf } from './paths.ts';

/** The lines between those members of each group who are near enough to hold it together. */
function linksOn(map: BattleMap, withinYards: number) {
  const byName = new Map(map.tokens.map((token) => [token.name, token]));
  const isLink = (a: Token, b: Token) => {
    const near = Math.abs(a.centre[0] - b.centre[0]) <= withinYards / map.board.squareYards + a.size + b.size;
    const line = near ? lineBetween(map, a, b) : undefined;
    return line && line.yards <= withinYards && !line.blocked;
  };
  return groupsOn(map, withinYards).flatMap((names) => {
    const members = names.flatMap((name) => byName.get(name) ?? []);
    return members.flatMap((a, index) =>
      members.slice(index + 1).flatMap((b) => (isLink(a, b) ? [[a.centre, b.centre]] : [])),
    );
  });
}

/** A band under the figures of each group. */
export function Groups({ map, withinYards }: { map: BattleMap; withinYards: number }) {
  const path = useMemo(() => pathOf(linksOn(map, withinYards)), [map, withinYards]);
  return <path className="map-groups" d={path} />;
}
