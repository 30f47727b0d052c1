import { useMemo } from 'react';
import { areLinked } from '../../../map/groups.ts';
import type { BattleMap, MapView } from '../../../map/index.ts';
import styles from './Groups.module.css';
import { pathOf } from './paths.ts';

function linksOn(map: BattleMap, withinYards: number) {
  return map.tokens.flatMap((a, index) =>
    map.tokens
      .filter((b, other) => other > index && areLinked(map, a, b, withinYards))
      .map((b) => [a.centre, b.centre]),
  );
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
  return path && <path className={styles.groups} data-part="map-groups" d={path} />;
}
