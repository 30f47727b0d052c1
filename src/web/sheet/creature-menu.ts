import type { ActionOffer, CreatureCard } from '../../host/api-types.ts';
import { useActions } from '../actions/context.ts';
import { useCampaign } from '../api/index.ts';
import type { MenuChoice } from '../ui/index.ts';

/** These are offered beside the effect or project that they act on. */
const OFFERED_ELSEWHERE = ['end-effect', 'switch-project', 'drop-project'];

/** The actions that a caster does. */
export function useCasterActions(): ActionOffer[] {
  const { actions } = useCampaign().table;
  return actions.filter(({ id, fields }) => fields.includes('caster') && !OFFERED_ELSEWHERE.includes(id));
}

/** What the GM can do to a caster or figure. */
export function useGmChoices({ name, kind, hidden }: CreatureCard): MenuChoice[] {
  const { open, run } = useActions();
  return [
    { label: 'Edit', icon: 'pencil', run: () => open(`edit-${kind}`, { name }) },
    { label: 'Add an effect', icon: 'spark', run: () => open('add-effect', { targets: [name] }) },
    { label: 'Copy', icon: 'copy', run: () => open('copy', { original: name }) },
    {
      label: hidden ? 'Show to players' : 'Hide from players',
      icon: 'hidden',
      run: () => run({ action: `edit-${kind}`, input: { name, data: { hidden: !hidden } } }),
    },
    {
      label: 'Remove',
      icon: 'trash',
      danger: true,
      run: () => run({ action: `remove-${kind}`, input: { name: [name] } }),
    },
  ];
}

export function sheetPath(name: string): string {
  return `/sheet?${new URLSearchParams({ name })}`;
}
