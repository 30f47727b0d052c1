// How reports name gods, and things that people have named themselves.
import {
  type Creature,
  privately,
  recordName,
  sameName,
  spellName,
  type Text,
  type World,
} from '../../engine/index.ts';
import { RELIGIONS } from './records/setting.ts';

export const god = (religion: { name: string } | string) => recordName(RELIGIONS, religion);

/** A patron, or a god of the sheet's, need not be one of the campaign's religions. */
export const patronName = (name: string, world: World): Text => (world.find(RELIGIONS, name) ? god(name) : name);

/** What a thing or ritual is called, which may be after its spell. The GM wrote the names of those outside the party. */
export function ownName(
  owner: Creature,
  { name, spell }: { name: string; spell?: string | undefined },
  instead: string,
): Text {
  if (spell !== undefined && sameName(name, spell)) return spellName(spell);
  return owner.side === 'party' ? name : privately(name, instead);
}
