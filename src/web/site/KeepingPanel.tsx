import { useMutation, useQueryClient } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { useEffect } from 'react';
import common from '../styles/common.module.css';
import { Button, toast } from '../ui/index.ts';
import { canChooseFolder, chooseFolder, forgetFolder } from './copy-folder.ts';
import { STORAGE, useCopyFolder, useStorage } from './keeping.ts';
import { keepForOffline, useOffline } from './offline.ts';
import styles from './site.module.css';

const DECLINED = 'The browser said no. It is likelier to agree once Spellwright is installed or bookmarked.';

export function KeepingPanel() {
  useEffect(keepForOffline, []);
  return (
    <section className={clsx(common.card, styles.keeping)} aria-label="Keeping your campaigns">
      <Persistence />
      <Copies />
      <Installing />
    </section>
  );
}

function Persistence() {
  const client = useQueryClient();
  const promised = useStorage()?.promised;
  const { mutate: ask } = useMutation({
    mutationFn: () => navigator.storage.persist(),
    onSuccess: (agreed) => (agreed ? client.invalidateQueries({ queryKey: STORAGE }) : toast({ text: DECLINED })),
  });
  return (
    <div>
      <h2>In this browser</h2>
      <p>
        Each step is saved on this device, under {location.host}.{' '}
        {promised
          ? 'The browser has promised to keep it, unless you clear its site data.'
          : 'The browser has not promised to keep it.'}
      </p>
      {!promised && (
        <Button size="small" onPress={() => ask()}>
          Ask it to keep them
        </Button>
      )}
    </div>
  );
}

function Copies() {
  const { data: folder, refetch } = useCopyFolder();
  return (
    <div>
      <h2>Copies</h2>
      <p>
        A copy is one file, which opens in any Spellwright.{' '}
        {folder
          ? `Each campaign is copied to ${folder.name} within a minute of a change.`
          : 'To open one here, choose Restore a download.'}
      </p>
      {canChooseFolder && (
        <Button size="small" onPress={() => (folder ? forgetFolder() : chooseFolder()).then(() => refetch())}>
          {folder ? 'Stop copying' : 'Keep copies in a folder'}
        </Button>
      )}
    </div>
  );
}

function Installing() {
  const { ready, install } = useOffline();
  const installed = matchMedia('(display-mode: standalone)').matches;
  return (
    <div>
      <h2>Offline</h2>
      <p>
        {ready ? 'Spellwright is ready to work offline.' : 'Spellwright does not work offline yet.'}{' '}
        {!installed && !install && "To install it, look for Install or Add to Home Screen in the browser's menu."}
      </p>
      {install && (
        <Button size="small" onPress={install}>
          Install as an app
        </Button>
      )}
    </div>
  );
}
