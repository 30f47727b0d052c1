import { useQuery } from '@tanstack/react-query';
import { Suspense } from 'react';
import { Redirect, Route, Router, Switch } from 'wouter';
import { isOffline } from './api/client.ts';
import { ApiFault, CampaignProvider } from './api/index.ts';
import { secretKey } from './api/key.ts';
import { signIn } from './api/sign-in.ts';
import { CampaignShell } from './shell/CampaignShell.tsx';
import { Locked } from './shell/Locked.tsx';
import { DisplayApp, HomeScreen, PlayerApp } from './shell/screens.tsx';
import { IS_SITE } from './site/edition.ts';
import { HASH_ROUTER } from './site/hash-address.ts';
import { site } from './site/slots.tsx';
import common from './styles/common.module.css';
import { Boundary, ErrorNotice, Loading, Notice, Toasts } from './ui/index.ts';

/** A player who opens their link before the GM is ready gets in without doing anything. */
const KEEP_TRYING = { retry: (_: number, error: Error) => isOffline(error), retryDelay: 2000 };

export function App() {
  return (
    <Boundary>
      <Suspense fallback={<Loading />}>
        <Router {...(IS_SITE && HASH_ROUTER)}>
          <AppForViewer />
        </Router>
      </Suspense>
      <Toasts />
    </Boundary>
  );
}

function AppForViewer() {
  // The browser edition's GM has no key, so their first screen need not wait for the host.
  const known = IS_SITE && !secretKey() ? { initialData: { role: 'gm' } as const, staleTime: Infinity } : {};
  const {
    data: me,
    error,
    failureReason,
    refetch,
  } = useQuery({ queryKey: ['me'], queryFn: signIn, ...KEEP_TRYING, ...known });
  if (error instanceof ApiFault && error.code === 'no-key') return <Locked />;
  if (!me) {
    const waiting = failureReason ? <Notice tone="warning">{failureReason.message}</Notice> : <Loading />;
    return (
      <main className={common.page}>
        <h1 className={error || failureReason ? undefined : common.visuallyHidden}>Spellwright</h1>
        {error ? <ErrorNotice error={error} retry={refetch} /> : waiting}
        {site && (error || failureReason) && <site.Leave />}
      </main>
    );
  }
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
