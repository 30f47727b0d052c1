import { useQuery } from '@tanstack/react-query';
import { COPIES } from './copies.ts';
import { copyToFolder } from './copy-folder.ts';

const EVERY_MS = 30_000;
const LOW_BYTES = 20e6;

export const STORAGE = ['storage'];

/** Whether the browser has promised not to clear the campaigns, and whether it is running out of room. */
export function useStorage() {
  return useQuery({
    queryKey: STORAGE,
    async queryFn() {
      // Safari 16 gives no estimate.
      const { quota = Infinity, usage = 0 } = (await navigator.storage.estimate?.()) ?? {};
      return { promised: await navigator.storage.persisted(), isLow: quota - usage < LOW_BYTES };
    },
    refetchInterval: EVERY_MS,
  }).data;
}

/** Keeps the chosen folder's copies up to date for as long as it is used. */
export function useCopyFolder() {
  return useQuery({
    queryKey: ['copy folder'],
    async queryFn({ client }) {
      const folder = await copyToFolder();
      if (folder?.allowed) await client.invalidateQueries({ queryKey: COPIES });
      return folder;
    },
    refetchInterval: EVERY_MS,
    refetchIntervalInBackground: true,
  });
}
