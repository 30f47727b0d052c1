// Campaigns hold the GM's secrets. Windows has no such modes: there, a file takes the access rules of its folder.
import { chmodSync, fchmodSync, fstatSync, mkdirSync, readdirSync, type Stats, statSync } from 'node:fs';
import { ifPossible, onFile } from './errors.ts';

export const PRIVATE_FILE = 0o600;
const OWNER = 0o700;
const OTHERS = 0o077;
/** Marks a folder that is meant for everyone, such as /tmp. */
const STICKY = 0o1000;
const MADE_BY_FILE_MANAGERS = ['.DS_Store', '.directory'];

const needsClosing = ({ uid, mode }: Stats) => uid === process.getuid?.() && mode & OTHERS && !(mode & STICKY);

/** Takes other users' access away, if the file is there and ours, and its disk has modes. */
export function makePrivate(path: string): void {
  ifPossible(() => {
    const stats = statSync(path);
    if (needsClosing(stats)) chmodSync(path, stats.mode & OWNER);
  });
}

/** A folder that also holds other things is the user's to manage, and is left as it is. */
export function makeFolderPrivate(folder: string, isOurs: (name: string) => boolean): void {
  ifPossible(() => {
    if (readdirSync(folder).every((name) => isOurs(name) || MADE_BY_FILE_MANAGERS.includes(name))) makePrivate(folder);
  });
}

/** For `spellwright export > file`. A terminal, a pipe or a file that is being added to is left as it is. */
export function makeOutputPrivate(): void {
  ifPossible(() => {
    const stats = fstatSync(1);
    if (stats.isFile() && stats.size === 0 && needsClosing(stats)) fchmodSync(1, stats.mode & OWNER);
  });
}

export function ensureFolder(folder: string): void {
  onFile(folder, () => mkdirSync(folder, { recursive: true, mode: OWNER }));
}
