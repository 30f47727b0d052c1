import type { ActionOffer, CreatureCard } from '../../host/api-types.ts';
import { useActions } from '../actions/context.ts';
import { useCampaign } from '../api/index.ts';
import { useTestAndBlow } from '../fight/use-test-and-blow.ts';
import type { MenuChoice } from '../ui/index.ts';

/** These are offered beside the effect or project that they act on. */
const OFFERED_ELSEWHERE = ['end-effect', 'switch-project', 'drop-project'];

/** The actions that a caster does. */
export function useCasterActions(): ActionOffer[] {
  const { actions } = useCampaign().table;
  return actions.filter(({ id, fields }) => fields.includes('caster') && !OFFERED_ELSEWHERE.includes(id));
}

/** Why the players do not see someone, if they do not. */
export function whyUnseen({ hidden, outOfSight }: CreatureCard): string | undefined {
  if (hidden) return 'Hidden';
  return outOfSight ? 'Out of sight' : undefined;
}

/** What the GM can do to a caster or figure. */
export function useGmChoices(creature: CreatureCard): MenuChoice[] {
  const { open, run } = useActions();
  const { name, kind } = creature;
  const testAndBlow = useTestAndBlow(name);
  const { stage } = useCampaign();
  const hide = !whyUnseen(creature);
  const inPlay = (...choices: MenuChoice[]) => (stage ? [] : choices);
  return [
    { label: 'Edit', icon: 'pencil', run: () => open(`edit-${kind}`, { name }) },
    ...testAndBlow,
    { label: 'Rename', icon: 'label', run: () => open('rename', { kind, name }) },
    ...inPlay({ label: 'Add an effect', icon: 'spark', run: () => open('add-effect', { targets: [name] }) }),
    { label: 'Copy', icon: 'copy', run: () => open('copy', { original: name }) },
    {
      label: hide ? 'Hide from players' : 'Show to players',
      icon: hide ? 'hidden' : 'shown',
      run: () => run({ action: 'show', input: { kind, name, hide } }),
    },
    { label: 'Save to the bestiary', icon: 'book', run: () => open('save-to-bestiary', { original: name }) },
    ...inPlay({
      label: 'Put on the bench',
      icon: 'hourglass',
      run: () => run({ action: 'bench', input: { name: [name] } }),
    }),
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
