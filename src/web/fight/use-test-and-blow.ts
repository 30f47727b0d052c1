import { useActions } from '../actions/context.ts';
import { useCampaign } from '../api/index.ts';
import type { MenuChoice } from '../ui/index.ts';

const ICONS = { 'make-test': 'die', 'take-blow': 'swords' } as const;

/** Making a test and taking a blow, for one caster or figure. */
export function useTestAndBlow(who: string): MenuChoice[] {
  const { open } = useActions();
  const { actions } = useCampaign().table;
  return Object.entries(ICONS).flatMap(([id, icon]) => {
    const offer = actions.find((action) => action.id === id);
    return offer ? [{ label: offer.title, icon, run: () => open(id, { who }) }] : [];
  });
}
