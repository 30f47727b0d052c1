import { zipSync } from 'fflate';
import { isClutter, isWorthOpening } from '../../formats/import/file-kinds.ts';
import { LARGEST_IMPORT, MOST_FILES, TOO_LARGE, TOO_MANY_FILES } from '../../formats/import/limits.ts';
import type { Dropped } from './dropped.ts';

async function bytesOf(file: File): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Error(`${file.name} cannot be read. It may have been moved: choose it again.`);
  }
}

const asBody = (bytes: Uint8Array) => new Blob([new Uint8Array(bytes)], { type: 'application/octet-stream' });

/** What is sent for an import: the file itself, or a zip of several. */
export async function uploadOf(dropped: Dropped): Promise<{ name: string; body: Blob }> {
  const files = await dropped.files();
  if (files.length > MOST_FILES) throw new Error(TOO_MANY_FILES);
  const [first] = files;
  const isAlone = first && files.length === 1 && !first.path.includes('/');
  // Of a file that will not be read, such as a picture in a module, only the name is sent.
  const isSent = (path: string) => isAlone || isWorthOpening(path);
  const size = files.reduce((sum, { path, file }) => sum + (isSent(path) ? file.size : 0), 0);
  if (size > LARGEST_IMPORT) throw new Error(`${TOO_LARGE} This is ${Math.ceil(size / 1e6)} MB.`);
  if (isAlone) return { name: first.path, body: asBody(await bytesOf(first.file)) };
  const packed = new Map<string, Uint8Array>();
  for (const { path, file } of files.filter((each) => !isClutter(each.path))) {
    const name = packed.has(path) ? `${packed.size}/${path}` : path;
    packed.set(name, isSent(path) ? await bytesOf(file) : new Uint8Array());
  }
  return { name: `${dropped.name}.zip`, body: asBody(zipSync(Object.fromEntries(packed), { level: 0 })) };
}
