import { useLocation } from 'wouter';
import type { EncounterView } from '../../host/api-types.ts';
import { useAct } from '../map/tools/act.ts';
import { Button } from '../ui/index.ts';

/** Starts an encounter, and turns to where it is played. */
export function StartButton({ encounter: { name, state, hasMap } }: { encounter: EncounterView }) {
  const act = useAct();
  const [, navigate] = useLocation();
  const start = async () => (await act('start-encounter', { name })) && navigate(hasMap ? '/map' : '/');
  return (
    <Button variant="primary" icon="swords" onPress={start}>
      {state === 'paused' ? 'Resume' : 'Start'}
    </Button>
  );
}
