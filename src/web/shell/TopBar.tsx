import './shell.css';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useCampaign } from '../api/index.ts';
import { IconButton, Notice } from '../ui/index.ts';
import { switchTheme } from './theme.ts';

export function TopBar({ title = 'Spellwright', children }: { title?: string; children?: ReactNode }) {
  return (
    <header className="top-bar">
      <Link href="~/" className="brand" title="Home">
        <img src="/icon.svg" alt="Home:" width={34} height={34} />
        <span>{title}</span>
      </Link>
      {children}
      <IconButton icon="sun" label="Switch light and dark" onPress={switchTheme} />
    </header>
  );
}

export function ConnectionNotice() {
  const { connected } = useCampaign();
  return (
    <div role="status" className="connection">
      {!connected && <Notice tone="warning">The connection is lost, so this may be out of date. Trying again…</Notice>}
    </div>
  );
}
