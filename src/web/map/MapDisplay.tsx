import { useMemo } from 'react';
import { type MapView, solidOf } from '../../map/index.ts';
import common from '../styles/common.module.css';
import { calloutAt } from './callouts.ts';
import { Groups } from './layers/Groups.tsx';
import { LastingAreas } from './layers/LastingAreas.tsx';
import { Tokens } from './layers/Tokens.tsx';
import { Stage } from './stage/Stage.tsx';

/** The map to look at, pan and zoom, for the television and for phones. It fills its parent, which needs a height. */
export default function MapDisplay({ view }: { view: MapView }) {
  const map = useMemo(() => ({ ...view, solid: solidOf(view.board) }), [view]);
  return (
    <>
      <Stage board={view.board} tokens={view.tokens} calloutAt={(point) => calloutAt(view, point)}>
        <LastingAreas map={map} areas={view.areas} />
        <Groups map={map} view={view} />
        <Tokens tokens={view.tokens} footprint={view.footprint} />
      </Stage>
      <ul className={common.visuallyHidden} aria-label="On the map">
        {view.tokens.map(({ name, at }) => (
          <li key={name}>{`${name}, on square ${at.join(', ')}`}</li>
        ))}
      </ul>
    </>
  );
}
