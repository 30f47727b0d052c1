import { Suspense, useRef } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import { Link, Redirect, Route, Switch, useLocation } from 'wouter';
import { useCampaign } from '../api/index.ts';
import { Boundary, Icon, Loading, Menu, useTitle } from '../ui/index.ts';
import { type Screen, SheetScreen, useScreens } from './screens.tsx';
import { ConnectionNotice, TopBar } from './TopBar.tsx';

export function CampaignShell() {
  const { table } = useCampaign();
  const [path] = useLocation();
  const screens = useScreens();
  const main = useRef<HTMLElement>(null);
  const current = screens.find((screen) => screen.path === `/${path.split('/')[1]}`);
  useTitle(`${current?.title ?? 'Sheet'} · ${table.title}`);
  return (
    <div className="shell">
      <button type="button" className="skip" onClick={() => main.current?.focus()}>
        Skip to the content
      </button>
      <TopBar title={table.title}>
        <Navigation screens={screens} current={current} />
      </TopBar>
      <ConnectionNotice />
      <main key={current?.path ?? path} ref={main} tabIndex={-1}>
        <Boundary>
          <Suspense fallback={<Loading />}>
            <Switch>
              <Route path="/sheet">
                <SheetScreen />
              </Route>
              <Route>{current ? <current.Content /> : <Redirect to="/" replace />}</Route>
            </Switch>
          </Suspense>
        </Boundary>
      </main>
    </div>
  );
}

function Navigation({ screens, current }: { screens: readonly Screen[]; current: Screen | undefined }) {
  const [, navigate] = useLocation();
  const others = screens.filter(({ main }) => !main);
  return (
    <nav className="nav" aria-label="Screens">
      {screens
        .filter(({ main }) => main)
        .map((screen) => (
          <Link
            key={screen.path}
            href={screen.path}
            className="nav-item"
            aria-current={screen === current ? 'page' : undefined}
          >
            <Icon name={screen.icon} />
            {screen.title}
          </Link>
        ))}
      <Menu
        trigger={
          <AriaButton className="nav-item" data-current={(current && !current.main) || undefined}>
            <Icon name="more" />
            More
          </AriaButton>
        }
        choices={others.map(({ title, icon, path }) => ({ label: title, icon, run: () => navigate(path) }))}
      />
    </nav>
  );
}
