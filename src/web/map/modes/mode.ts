import type { ReactNode } from 'react';
import type { Point } from '../../../engine/index.ts';
import type { BattleMap, MapView, Token } from '../../../map/index.ts';
import type { TokenLook } from '../layers/Tokens.tsx';
import type { Tool } from '../stage/tool.ts';
import type { Act } from '../tools/act.ts';
import type { Grab } from '../tools/use-moving.ts';

/** What every mode of the screen works with. */
export interface Scene {
  readonly view: MapView;
  /** The view's map, with any figure that is being dragged where it now is. */
  readonly map: BattleMap;
  readonly act: Act;
  readonly grabFigure: Grab;
}

/** One way of working on the map: casting, placing figures or building. */
export interface Mode {
  readonly tool: Tool;
  /** How to do it with a mouse or a finger, and with the keyboard. */
  readonly help: { readonly pointer: string; readonly keys: string };
  readonly panel: ReactNode;
  /** Where the keyboard's cursor starts. */
  readonly start?: Point | undefined;
  /** Drawn under the figures. */
  readonly under?: ReactNode;
  over?(pointer: Point | undefined): ReactNode;
  lookOf?(name: string): TokenLook;
  /** What a figure's callout says in this mode. */
  linesOf?(token: Token): string[];
}

export const FIGURE_KEYS =
  'Arrows move the cursor, Enter chooses, Space picks a figure up and puts it down, O opens or shuts a door.';
