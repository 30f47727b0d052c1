import { useCampaign } from '../api/index.ts';
import { Tag } from '../ui/index.ts';

/** A feast day, and any moon that is full or new. */
export function Moons() {
  const { date } = useCampaign().table.clock;
  const moons = date?.moons.filter(({ phase }) => phase === 'full' || phase === 'new') ?? [];
  const notes = [...(date?.feast ? ['Feast day'] : []), ...moons.map(({ name, phase }) => `${name} ${phase}`)];
  return notes.length > 0 && <Tag>{notes.join(' · ')}</Tag>;
}
