import { useActions } from '../actions/context.ts';
import { useCampaign } from '../api/index.ts';
import type { Values } from '../forms/values.ts';
import { Button, Menu } from '../ui/index.ts';

/** The ways into and out of a turn order. */
export function TurnsMenu() {
  const { clock, turns } = useCampaign().table;
  const { run } = useActions();
  const choice = (label: string, action: string, input?: Values) => ({ label, run: () => run({ action, input }) });
  const choices = turns
    ? [
        choice('Skip to the next round', 'next-round'),
        choice('Order by initiative again', 'set-turn-order'),
        choice('Count only rounds', 'set-turn-order', { roundsOnly: true }),
      ]
    : [
        clock.round === undefined
          ? choice('Start a fight with turns', 'start-fight', { turns: true })
          : choice('Take turns from now on', 'set-turn-order'),
      ];
  return <Menu trigger={<Button opensMenu>Turns</Button>} choices={choices} />;
}
