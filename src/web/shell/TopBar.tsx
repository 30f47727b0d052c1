import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useCampaign } from '../api/index.ts';
import { IconButton, Notice } from '../ui/index.ts';
import frameStyles from './frame.module.css';
import styles from './TopBar.module.css';
import { switchTheme } from './theme.ts';

export function TopBar({ title = 'Spellwright', children }: { title?: string; children?: ReactNode }) {
  return (
    <header className={frameStyles.topBar}>
      <Link href="~/" className={styles.brand} title="Home">
        <img src={`${import.meta.env.BASE_URL}icon.svg`} alt="Home:" width={34} height={34} />
        <span>{title}</span>
      </Link>
      {children}
      <IconButton icon="sun" label="Switch light and dark" onPress={switchTheme} />
    </header>
  );
}

export function ConnectionNotice() {
  const { connection } = useCampaign();
  return (
    <div role="status" className={styles.notices}>
      {connection !== 'live' && (
        <Notice tone="warning">
          {connection === 'away' ? "The GM's Spellwright is closed or asleep" : 'The connection is lost'}, so this may
          be out of date. Trying again…
        </Notice>
      )}
    </div>
  );
}
