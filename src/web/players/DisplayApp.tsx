import './players.css';
import './display.css';
import { lazy, Suspense } from 'react';
import type { Me } from '../../server/api-types.ts';
import { ActionsProvider } from '../actions/ActionsProvider.tsx';
import { CampaignProvider, useCampaign, useCampaignQuery } from '../api/index.ts';
import { Report } from '../reports/Report.tsx';
import { ConnectionNotice } from '../shell/TopBar.tsx';
import { switchTheme } from '../shell/theme.ts';
import { Empty, IconButton, Loading, useTitle } from '../ui/index.ts';
import { Clock } from './Clock.tsx';
import { Company } from './Company.tsx';

const TableMap = lazy(() => import('./TableMap.tsx'));

const EARLIER_ENTRIES = 8;

/** The table's television, to be read from across the room. */
export default function DisplayApp({ me }: { me: Me }) {
  return (
    <CampaignProvider id={me.campaign ?? ''} me={me}>
      <ActionsProvider reportsInView>
        <Television />
      </ActionsProvider>
    </CampaignProvider>
  );
}

function Television() {
  const { title, ruleset } = useCampaign().table;
  const map = useCampaignQuery('GET /api/campaigns/:id/map', {}, { enabled: ruleset.hasMap }).data;
  const onMap = map !== undefined && (map.tokens.length > 0 || map.board.picture !== undefined);
  useTitle(title);
  return (
    <div className="shell television">
      <header className="top-bar">
        <h1>{title}</h1>
        <Clock />
        <IconButton icon="sun" label="Switch light and dark" onPress={switchTheme} />
      </header>
      <ConnectionNotice />
      <main data-map={onMap || undefined}>
        {onMap && (
          <div className="television-map">
            <Suspense fallback={<Loading />}>
              <TableMap />
            </Suspense>
          </div>
        )}
        <div className="television-company">
          <Company />
        </div>
        <Latest />
      </main>
    </div>
  );
}

function Latest() {
  const { log, waiting } = useCampaign().table;
  const [latest, ...earlier] = log.filter(({ status, group }) => status === 'live' && group !== 'map').toReversed();
  return (
    <section className="stack television-log" aria-label="Latest">
      <h2 className="eyebrow">Latest</h2>
      <div className="stack" aria-live="polite">
        {waiting.map(({ pending, title, waitingFor }) => (
          <p key={pending} className="television-waiting">
            <b>{title}</b> Waiting for {waitingFor}…
          </p>
        ))}
        {latest && (
          <article className="card stack" aria-label={latest.headline}>
            <h3>{latest.headline}</h3>
            <Report lines={latest.lines} moves={latest.moves} />
          </article>
        )}
      </div>
      {!latest && <Empty icon="scroll" title="Nothing has happened yet" />}
      <ol className="television-earlier">
        {earlier.slice(0, EARLIER_ENTRIES).map(({ seq, headline }) => (
          <li key={seq}>{headline}</li>
        ))}
      </ol>
    </section>
  );
}
