import { clsx } from 'clsx';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { EncounterView } from '../../host/api-types.ts';
import { ActionsProvider } from '../actions/ActionsProvider.tsx';
import { useCampaign } from '../api/index.ts';
import { StageProvider } from '../api/stage.tsx';
import common from '../styles/common.module.css';
import { Chips, LinkButton, Loading } from '../ui/index.ts';
import { Foes } from './Foes.tsx';
import { ShowButton } from './Maps.tsx';
import { Notes } from './Notes.tsx';
import { partPath } from './paths.ts';
import { PauseAndEnd } from './RunningEncounter.tsx';
import styles from './StageScreen.module.css';
import { StartButton } from './StartButton.tsx';

const MapScreen = lazy(() => import('../map/MapScreen.tsx'));

const VIEWS = [
  { value: 'foes', label: 'Foes' },
  { value: 'map', label: 'Map' },
];

const HINTS = {
  ready: 'The players see none of this.',
  running: 'It is running. Changes here count the next time that it starts.',
  paused: 'It is paused. Changes here count when you start it afresh.',
};

/** An encounter, or else a map, worked on with the screens of play. */
export function StageScreen({ name, encounter }: { name: string; encounter: EncounterView | undefined }) {
  const { ruleset, creatures } = useCampaign().table;
  const party = creatures.flatMap((each) => (each.side === 'party' ? each.name : []));
  const [view, setView] = useState(encounter ? 'foes' : 'map');
  const inside = (content: ReactNode) => (
    <StageProvider name={name} kind={encounter ? 'encounter' : 'map'}>
      <ActionsProvider>{content}</ActionsProvider>
    </StageProvider>
  );
  return (
    <div className={styles.screen}>
      <div className={styles.bar}>
        <LinkButton href={partPath(encounter ? 'encounters' : 'maps')} variant="quiet" size="small" icon="back">
          {encounter ? 'Encounters' : 'Maps'}
        </LinkButton>
        <div className={styles.title}>
          <h1 className={common.oneLine}>{name}</h1>
          <p className={clsx(common.muted, common.small)}>{HINTS[encounter?.state ?? 'ready']}</p>
        </div>
        {encounter && ruleset.hasMap && (
          <Chips label="Work on" hideLabel options={VIEWS} value={view} onChange={setView} />
        )}
        <div className={common.row}>
          {!encounter && <ShowButton name={name} />}
          {encounter && (encounter.state === 'running' ? <PauseAndEnd /> : <StartButton encounter={encounter} />)}
        </div>
      </div>
      <div className={styles.work}>
        {encounter && view === 'foes' ? (
          <div className={common.page}>
            <Notes encounter={encounter} />
            {inside(<Foes party={party} />)}
          </div>
        ) : (
          <Suspense fallback={<Loading />}>{inside(<MapScreen />)}</Suspense>
        )}
      </div>
    </div>
  );
}
