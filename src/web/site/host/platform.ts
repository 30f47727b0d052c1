import { version } from '../../../../package.json';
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
