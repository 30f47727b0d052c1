import { useQuery } from '@tanstack/react-query';
import { Suspense } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import type { Me } from '../host/api-types.ts';
import { ApiFault, api, CampaignProvider } from './api/index.ts';
import { rememberKey } from './api/key.ts';
import { CampaignShell } from './shell/CampaignShell.tsx';
import { Locked } from './shell/Locked.tsx';
import { DisplayApp, HomeScreen, PlayerApp } from './shell/screens.tsx';
import common from './styles/common.module.css';
import { Boundary, ErrorNotice, Loading, Toasts } from './ui/index.ts';

export function App() {
  return (
    <Boundary>
      <Suspense fallback={<Loading />}>
        <AppForViewer />
      </Suspense>
      <Toasts />
    </Boundary>
  );
}

async function whoAmI(): Promise<Me> {
  const me = await api('GET /api/me');
  if (me.role !== 'display') rememberKey();
  return me;
}

function AppForViewer() {
  const { data: me, error, refetch } = useQuery({ queryKey: ['me'], queryFn: whoAmI });
  if (error instanceof ApiFault && error.code === 'no-key') return <Locked />;
  if (!me)
    return <main className={common.page}>{error ? <ErrorNotice error={error} retry={refetch} /> : <Loading />}</main>;
  if (me.role === 'player') return <PlayerApp me={me} />;
  if (me.role === 'display') return <DisplayApp me={me} />;
  return (
    <Switch>
      <Route path="/">
        <HomeScreen />
      </Route>
      <Route path="/c/:id" nest>
        {({ id }) => (
          <CampaignProvider key={id} id={id} me={me}>
            <CampaignShell />
          </CampaignProvider>
        )}
      </Route>
      <Redirect to="/" replace />
    </Switch>
  );
}
