import { createStore, delMany, set, values } from 'idb-keyval';
import type { Backup, BackupStore } from '../../../storage/browser/backups.ts';
import { FULL } from '../../../storage/browser/driver.ts';
import { FileError } from '../../../storage/errors.ts';

const keyOf = ({ of, serial }: Backup) => [of, serial];

export function openBackupStore(): BackupStore {
  const store = createStore('spellwright-backups', 'backups');
  return {
    all: () => values(store),
    add: (backup) =>
      set(keyOf(backup), backup, store).catch((fault) => {
        throw fault?.name === 'QuotaExceededError' ? new FileError('A backup', FULL) : fault;
      }),
    remove: (backups) => delMany(backups.map(keyOf), store),
    async freeBytes() {
      const { quota = Infinity, usage = 0 } = (await navigator.storage.estimate?.()) ?? {};
      return quota - usage;
    },
  };
}
