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
