import { useEffect } from 'react';
import { useCampaign } from '../api/index.ts';
import { useTabState } from '../ui/index.ts';

/** The casters, the party first, and the one whose turn it is on this device. */
export function useSelectedCaster() {
  const { id, table } = useCampaign();
  const [selected, select] = useTabState<string | undefined>(`caster ${id}`, undefined);
  const casters = table.creatures
    .filter(({ kind }) => kind === 'caster')
    .toSorted((a, b) => Number(b.side === 'party') - Number(a.side === 'party'));
  return { casters, caster: casters.find(({ name }) => name === selected) ?? casters[0], select };
}

/** The spell that a caster is weighing up. Once they have cast, there is none again. */
export function usePickedSpell(caster: string): [string | undefined, (spell: string | undefined) => void] {
  const { id, table } = useCampaign();
  const [picked, setPicked] = useTabState<{ spell?: string; after: number }>(`spell ${id} ${caster}`, { after: 0 });
  const castSince = table.log.some(
    (entry) =>
      entry.seq > picked.after && entry.kind === 'action' && entry.action === 'cast' && entry.caster === caster,
  );
  // The cast will leave the recent log in time, and the spell must not come back then.
  useEffect(() => {
    if (castSince && picked.spell) setPicked({ after: picked.after });
  });
  return [castSince ? undefined : picked.spell, (spell) => setPicked({ spell, after: table.log.at(-1)?.seq ?? 0 })];
}
