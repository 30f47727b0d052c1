// Copies in a folder of the user's choice. Only Chrome and its relatives let a page write to one.
import { del, get, set } from 'idb-keyval';
import { EXTENSION } from '../../storage/file-names.ts';
import { contentOf, noteCopy, storedFiles } from './copies.ts';
import type { StoredFile } from './messages.ts';

const WRITE = { mode: 'readwrite' } as const;
const FOLDER = 'copy folder';

interface Folder extends FileSystemDirectoryHandle {
  queryPermission(access: typeof WRITE): Promise<PermissionState>;
  requestPermission(access: typeof WRITE): Promise<PermissionState>;
}

declare global {
  var showDirectoryPicker: ((access: typeof WRITE) => Promise<Folder>) | undefined;
}

/** The file that was last written for a campaign. */
interface Written {
  readonly name: string;
  readonly lastModified: number;
  readonly revision: string;
}

export interface FolderState {
  readonly name: string;
  /** A browser may ask again after a restart. */
  readonly allowed: boolean;
}

export const canChooseFolder = globalThis.showDirectoryPicker !== undefined;

export async function chooseFolder(): Promise<void> {
  const folder = await globalThis.showDirectoryPicker?.(WRITE).catch(() => undefined);
  if (folder) await set(FOLDER, folder);
}

export const forgetFolder = () => del(FOLDER);

export async function allowFolder(): Promise<void> {
  await (await get<Folder>(FOLDER))?.requestPermission(WRITE);
}

/** Brings the folder's copies up to date, if there is a folder. */
export async function copyToFolder(): Promise<FolderState | null> {
  const folder = await get<Folder>(FOLDER);
  if (!folder) return null;
  const allowed = (await folder.queryPermission(WRITE)) === 'granted';
  if (allowed) {
    await navigator.locks.request(FOLDER, async () => {
      for (const stored of await storedFiles()) await copy(stored, folder);
    });
  }
  return { name: folder.name, allowed };
}

/** Only a file that is as we left it is written over. Any other may be the last copy of something. */
async function copy(stored: StoredFile, folder: Folder): Promise<void> {
  const { id, file, revision } = stored;
  if (revision === undefined) return;
  const last = await get<Written>(`written ${file}`);
  const isOurs = last !== undefined && (await timeOf(last.name, folder)) === last.lastModified;
  if (isOurs && last.revision === revision) return;
  const name = isOurs ? last.name : await freeName(id, folder);
  const content = await contentOf(stored);
  const handle = await folder.getFileHandle(name, { create: true });
  await content.stream().pipeTo(await handle.createWritable());
  const { lastModified } = await handle.getFile();
  await set(`written ${file}`, { name, lastModified, revision } satisfies Written);
  await noteCopy(stored);
}

async function timeOf(name: string, folder: Folder): Promise<number | undefined> {
  try {
    return (await (await folder.getFileHandle(name)).getFile()).lastModified;
  } catch (error) {
    if (error instanceof DOMException && error.name === 'NotFoundError') return undefined;
    throw error;
  }
}

async function freeName(id: string, folder: Folder): Promise<string> {
  for (let number = 1; ; number++) {
    const name = `${number === 1 ? id : `${id}-${number}`}${EXTENSION}`;
    if ((await timeOf(name, folder)) === undefined) return name;
  }
}
