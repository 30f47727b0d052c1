import { sameName } from '../names.ts';
import type { Table } from '../table.ts';
import { endEffects } from './effects.ts';

/** Takes a creature out of the campaign, with what cannot outlast it: the spells that it holds, and its place on the map. */
export function removeCreature(table: Table, name: string): void {
  endEffects(table, name, ({ link, by = '' }) => link !== undefined && sameName(by, name));
  const own = table.kindOfCreature(name);
  for (const kind of table.ruleSet.kinds) if (kind === own || kind.followsCreature) table.remove(kind, name);
}
