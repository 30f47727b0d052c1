import { useQuery } from '@tanstack/react-query';
import { Suspense } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { ApiFault, CampaignProvider } from './api/index.ts';
import { signIn } from './api/sign-in.ts';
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

function AppForViewer() {
  const { data: me, error, refetch } = useQuery({ queryKey: ['me'], queryFn: signIn });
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
