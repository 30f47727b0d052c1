import { useMemo, useState } from 'react';
import type { Point } from '../../../engine/index.ts';
import { type BattleMap, type MapView, solidOf, tokenOf } from '../../../map/index.ts';
import { minus, plus } from '../../../map/plane.ts';
import { onBoard, tokenAt } from '../finding.ts';
import { type Drag, squareAt } from '../stage/tool.ts';
import type { Act } from './act.ts';

/** The map with any figure that is being dragged already on its new square, so that templates and groups follow it. */
export function useMoving(view: MapView, act: Act): { map: BattleMap; grabFigure(point: Point): Drag | undefined } {
  const [moves, setMoves] = useState<ReadonlyMap<string, Point>>(new Map());
  const map = useMemo(() => {
    const tokens = view.tokens.map((token) => {
      const at = moves.get(token.name);
      return at ? tokenOf({ ...token, at }, token) : token;
    });
    return { board: view.board, footprint: view.footprint, solid: solidOf(view.board), tokens };
  }, [view, moves]);

  function grabFigure(start: Point): Drag | undefined {
    const token = tokenAt(map.tokens, start);
    if (!token) return undefined;
    const { name, at, size } = token;
    const squareFor = (point: Point) => onBoard(map.board, plus(at, minus(squareAt(point), squareAt(start))), size);
    const show = (square: Point) =>
      setMoves((before) => (before.get(name)?.join() === square.join() ? before : new Map(before).set(name, square)));
    const cancel = () => setMoves((before) => new Map([...before].filter(([moved]) => moved !== name)));
    return {
      cancel,
      move: (point) => show(squareFor(point)),
      async drop(point) {
        const square = squareFor(point);
        show(square);
        if (square.join() !== at.join()) await act('place', { figure: name, at: square });
        cancel();
      },
    };
  }
  return { map, grabFigure };
}
