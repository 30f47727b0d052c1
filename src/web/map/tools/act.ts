import { useCommand } from '../../api/index.ts';
import { messageOf, toast } from '../../ui/index.ts';
import type { NamedDoor } from '../finding.ts';

/** Sends one of the map's actions, and says whether it was done. If not, the person has been told why. */
export type Act = (action: string, input: Record<string, unknown>) => Promise<boolean>;

/** The map itself shows what was done, so only a failure is announced. */
export function useAct(): Act {
  const { mutateAsync } = useCommand();
  return async (action, input) => {
    try {
      const { status, headline, refusals } = await mutateAsync({ type: 'act', action, input });
      if (status === 'refused') toast({ text: `${headline} ${refusals?.[0]?.fix ?? ''}`, tone: 'warning' });
      return status === 'done';
    } catch (error) {
      toast({ text: messageOf(error), tone: 'bad' });
      return false;
    }
  };
}

export function swing({ name, open }: NamedDoor, act: Act): void {
  act(open ? 'close-door' : 'open-door', { door: name });
}
