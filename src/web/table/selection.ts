import { useEffect } from 'react';
import { useCampaign, useNamedTabState } from '../api/index.ts';

/** The casters, the party first, and the one whose turn it is on this device. */
export function useSelectedCaster() {
  const [selected, select] = useNamedTabState('caster', '', 'caster');
  const casters = useCampaign()
    .table.creatures.filter(({ kind }) => kind === 'caster')
    .toSorted((a, b) => Number(b.side === 'party') - Number(a.side === 'party'));
  return { casters, caster: casters.find(({ name }) => name === selected) ?? casters[0], select };
}

interface Picked {
  readonly caster: string;
  readonly spell: string;
  /** The last entry of the log when it was picked. */
  readonly after: number;
}

/** The spell that a caster is weighing up. Once they have cast, there is none again. */
export function usePickedSpell(caster: string): [string | undefined, (spell: string | undefined) => void] {
  const { log } = useCampaign().table;
  const [all, setAll] = useNamedTabState<readonly Picked[]>('spells', []);
  const picked = all.find((each) => each.caster === caster);
  const castSince =
    picked &&
    log.some(
      (entry) =>
        entry.seq > picked.after && entry.kind === 'action' && entry.action === 'cast' && entry.caster === caster,
    );
  function pick(spell: string | undefined) {
    const others = all.filter((each) => each !== picked);
    setAll(spell === undefined ? others : [...others, { caster, spell, after: log.at(-1)?.seq ?? 0 }]);
  }
  // The cast will leave the recent log in time, and the spell must not come back then.
  useEffect(() => {
    if (castSince) pick(undefined);
  });
  return [castSince ? undefined : picked?.spell, pick];
}
