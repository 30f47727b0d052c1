import { readdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../dice/index.ts';
import { isClutter, isWorthOpening } from '../formats/import/file-kinds.ts';
import { LARGEST_IMPORT, MOST_FILES, TOO_LARGE, TOO_MANY_FILES } from '../formats/import/limits.ts';
import type { ImportFile } from '../formats/import/types.ts';
import { onFile } from '../storage/errors.ts';
import { readBytes } from './files.ts';

export const nameOfPath = (path: string) => (path === '-' ? 'pasted text' : basename(resolve(path)));

/** Every file under a folder, with its name from there. Links to folders are not followed, as they may go in circles. */
function* filesUnder(folder: string, prefix: string): Generator<{ path: string; name: string }> {
  const entries = onFile(folder, () => readdirSync(folder, { withFileTypes: true }));
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const [path, name] = [join(folder, entry.name), prefix + entry.name];
    if (isClutter(entry.name)) continue;
    if (entry.isDirectory()) yield* filesUnder(path, `${name}/`);
    else if (entry.isFile() || statSync(path, { throwIfNoEntry: false })?.isFile()) yield { path, name };
  }
}

/** The files that some paths stand for. It stops as soon as they are past a limit. */
export function importFilesAt(paths: readonly string[]): ImportFile[] {
  const files: ImportFile[] = [];
  let size = 0;
  const add = (file: ImportFile) => {
    size += file.bytes.length;
    if (size > LARGEST_IMPORT) throw new InputError(TOO_LARGE);
    if (files.push(file) > MOST_FILES) throw new InputError(TOO_MANY_FILES);
  };
  for (const given of paths) {
    if (given === '-' || !onFile(given, () => statSync(given).isDirectory())) {
      add({ name: nameOfPath(given), bytes: readBytes(given, LARGEST_IMPORT) });
      continue;
    }
    for (const { path, name } of filesUnder(given, paths.length > 1 ? `${nameOfPath(given)}/` : '')) {
      add({ name, bytes: isWorthOpening(name) ? readBytes(path, LARGEST_IMPORT) : new Uint8Array(), isPacked: true });
    }
  }
  return files;
}
