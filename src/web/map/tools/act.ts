import type { Point } from '../../../engine/index.ts';
import type { Board } from '../../../map/index.ts';
import { useCommand } from '../../api/index.ts';
import { messageOf, toast } from '../../ui/index.ts';
import { doorAt, doorsNear, type NamedDoor } from '../finding.ts';
import type { Tool } from '../stage/tool.ts';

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

/** Lets a tool open and shut doors too: by a tap, or by the O key when `focus` or the cursor is near one. */
export function withDoors(tool: Tool, board: Board, act: Act, focus?: Point): Tool {
  return {
    ...tool,
    tap(point, reach) {
      const door = doorAt(board, point, reach);
      if (door) swing(door, act);
      else tool.tap(point, reach);
    },
    press(key, shift, cursor) {
      const [door] = key.toLowerCase() === 'o' ? doorsNear(board, focus ?? cursor, 1.5) : [];
      if (door) swing(door, act);
      return door !== undefined || (tool.press?.(key, shift, cursor) ?? false);
    },
  };
}
