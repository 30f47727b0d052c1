import { useMemo } from 'react';
import { type BattleMap, groupsOn, lineBetween, type MapView, type Token } from '../../../map/index.ts';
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

interface GroupsProps {
  readonly map: BattleMap;
  readonly view: Pick<MapView, 'groupYards' | 'apart'>;
  /** Who is casting, and so is in no group that their spell falls on. */
  readonly caster?: string | undefined;
}

/** A band under the figures of each group, if the rules have groups. */
export function Groups({ map, view: { groupYards, apart }, caster }: GroupsProps) {
  const path = useMemo(() => {
    const tokens = map.tokens.filter(({ name }) => name !== caster && !apart.includes(name));
    return groupYards === undefined ? '' : pathOf(linksOn({ ...map, tokens }, groupYards));
  }, [map, groupYards, apart, caster]);
  return path && <path className="map-groups" d={path} />;
}
