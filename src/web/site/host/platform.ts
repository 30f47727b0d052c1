import { version } from '../../../../package.json';
import type { BackupKeeper } from '../../../host/backups.ts';
import { HttpError } from '../../../host/errors.ts';
import type { Platform, StartLabWorker } from '../../../host/platform.ts';
import type { Shelf } from '../../../storage/browser/shelf.ts';
import { EXTENSION } from '../../../storage/file-names.ts';

const KEYS = 'keys';

const startLabWorker: StartLabWorker = (job, { onNews, onFault }) => {
  const worker = new Worker(new URL('../../lab/lab-worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => onNews(data);
  worker.onerror = ({ message }) => onFault(new Error(message));
  worker.postMessage(job);
  return { stop: () => worker.terminate() };
};

function backupKeeperOn(shelf: Shelf): BackupKeeper {
  function shelved(id: string) {
    const campaign = shelf.all().find((each) => each.id === id);
    if (!campaign) throw new HttpError('not-found', `There is no campaign called "${id}".`);
    return campaign;
  }
  return {
    backups: async (id) =>
      (await shelf.backupsOf(shelved(id))).map(({ serial, takenAt, reason, last }) => ({
        name: `${serial}`,
        takenAt,
        reason,
        last,
      })),
    async restore(id, name) {
      const campaign = shelved(id);
      const backup = (await shelf.backupsOf(campaign)).find(({ serial }) => `${serial}` === name);
      if (!backup) throw new HttpError('not-found', `There is no backup called "${name}".`);
      await shelf.restore(campaign, backup);
    },
  };
}

export function platformOn(shelf: Shelf, siteUrl: string): Platform {
  return {
    folder: {
      location: 'this browser',
      files: () =>
        shelf.all().map((each) => ({
          id: each.id,
          name: each.id + EXTENSION,
          open: () => shelf.open(each),
          remove: () => shelf.remove(each),
        })),
      freeId: (title) => shelf.freeId(title),
      create: (id, data) => shelf.create(id, data),
      locked: (work) => shelf.together(work),
    },
    backupKeeper: backupKeeperOn(shelf),
    keyFile: {
      location: "This browser's list of links",
      exists: () => shelf.text(KEYS) !== undefined,
      read: () => shelf.text(KEYS) ?? '',
      write: (text) => shelf.setText(KEYS, text),
      locked: (work) => shelf.together(work),
    },
    startLabWorker,
    network: { isShared: () => false, baseUrls: () => [siteUrl] },
    version,
  };
}
