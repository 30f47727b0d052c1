import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { get, set } from 'idb-keyval';
import { EXTENSION } from '../../storage/file-names.ts';
import { fetchFile } from '../api/index.ts';
import { saveFile, toast } from '../ui/index.ts';
import type { StoredFile } from './messages.ts';

interface Copy {
  readonly savedAt: number;
  readonly entries: number;
}

export interface CopiedFile extends StoredFile {
  readonly copy: Copy | undefined;
}

export const COPIES = ['copies'];

export async function storedFiles(): Promise<StoredFile[]> {
  return JSON.parse(await (await fetchFile('/api/files', {})).text());
}

export const contentOf = ({ file }: StoredFile) => fetchFile('/api/files/:file', { file });

export const noteCopy = ({ file, entries = 0 }: StoredFile) =>
  set(`copy ${file}`, { savedAt: Date.now(), entries } satisfies Copy);

/** A campaign's file, and the last copy of it that left the browser. */
export function useCopiedFile(id: string): CopiedFile | undefined {
  const withCopy = async (each: StoredFile) => ({ ...each, copy: await get<Copy>(`copy ${each.file}`) });
  const { data } = useQuery({
    queryKey: COPIES,
    queryFn: async () => Promise.all((await storedFiles()).map(withCopy)),
  });
  return data?.find((each) => each.id === id);
}

async function storedFile(id: string): Promise<StoredFile> {
  const found = (await storedFiles()).find((each) => each.id === id);
  if (!found) throw new Error('That campaign is no longer here.');
  return found;
}

export function useSaveCopy(id: string) {
  const client = useQueryClient();
  return useMutation({
    async mutationFn() {
      const stored = await storedFile(id);
      saveFile(id + EXTENSION, new Blob([await contentOf(stored)], { type: 'application/octet-stream' }));
      // With the storage full, the copy matters and the note of it does not.
      await noteCopy(stored).catch(() => {});
    },
    onSuccess: () => client.invalidateQueries({ queryKey: COPIES }),
    onError: ({ message }) => toast({ text: `No copy was saved. ${message}`, tone: 'bad' }),
  });
}

export function lastCopyText(copy: Copy | undefined): string {
  if (!copy) return 'No copy saved yet';
  const when = { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' } as const;
  return `Last copy: ${new Date(copy.savedAt).toLocaleString(undefined, when)}`;
}
