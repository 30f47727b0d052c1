import { site } from '../site/slots.tsx';
import common from '../styles/common.module.css';
import { Empty, useTitle } from '../ui/index.ts';
import { TopBar } from './TopBar.tsx';

export function Locked() {
  useTitle('Link needed');
  return (
    <>
      <TopBar />
      <main className={common.page}>
        <h1 className={common.visuallyHidden}>Link needed</h1>
        <Empty icon="hidden" title="This table opens by its own link">
          {!site && <p>If you are the GM, open the link that Spellwright printed when it started.</p>}
          <p>If you are a player, your link is missing or was revoked. Ask the GM for a new one.</p>
          {site && <site.Leave />}
        </Empty>
      </main>
    </>
  );
}
