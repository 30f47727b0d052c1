import { person, phrase, spellName, type Table } from '../../../engine/index.ts';
import { MAGES, type Mage } from '../records.ts';

export const LONG_CAST = 'wizards.long-cast';

/** No power is lost with it, since a spell is paid for when it is finished. */
export function loseCast(table: Table, { name: who, casting }: Mage, how = 'loses'): void {
  if (!casting) return;
  table.update(MAGES, who, () => ({ casting: undefined }));
  const text = phrase`${person(who)} ${how} ${spellName(casting.spell)}, and the time spent on it.`;
  table.say(LONG_CAST, text, { who, tone: 'bad' });
}
