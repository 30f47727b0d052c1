import type { Point } from '../../../engine/index.ts';
import type { Board } from '../../../map/index.ts';
import { doorAt, doorsNear, type NamedDoor } from '../finding.ts';
import type { Tool } from '../stage/tool.ts';

/** Sends one of the map's actions. It settles once the map shows the change, or the person has been told why not. */
export type Act = (action: string, input: Record<string, unknown>) => Promise<boolean>;

export function swing({ name, open }: NamedDoor, act: Act): void {
  act(open ? 'close-door' : 'open-door', { door: name });
}

/** Lets a tool open and shut doors too: by a tap, or by the O key near one. */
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
