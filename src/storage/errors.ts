import { InputError } from '../dice/index.ts';

/** A file cannot be used. The message names it and the cause. */
export class FileError extends InputError {
  constructor(path: string, cause: string) {
    super(`${path} ${cause}`);
  }
}

/** A file does not hold a whole campaign. */
export class DamagedFile extends FileError {
  constructor(path: string, cause = 'is damaged. "spellwright restore" lists its backups.') {
    super(path, cause);
  }
}

export const NO_CAMPAIGN = 'It is not a Spellwright campaign, or it is damaged.';

export const EXISTS = 'exists already, and is never overwritten. Choose another name.';

type SystemError = { readonly code?: string; readonly syscall?: string };

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'cannot be used: permission is denied.',
  EBUSY: 'is held by another program. Close that program, and try again.',
  EEXIST: EXISTS,
  EISDIR: 'is a folder, not a file.',
  ENAMETOOLONG: 'is too long a name.',
  ENOENT: 'cannot be found: there is no such file or folder.',
  ENOSPC: 'could not be written: the disk is full.',
  ENOTDIR: 'cannot be found: a part of its path is not a folder.',
  EPERM: 'cannot be used: permission is denied.',
  EROFS: 'is on a read-only disk.',
};

/** Runs `work` on a file, and tells the system's failures in a user's words. */
export function onFile<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    return rethrowAbout(path, error);
  }
}

export function rethrowAbout(path: string, error: unknown): never {
  const cause = CAUSES[(error as SystemError).code ?? ''];
  throw cause ? new FileError(path, cause) : error;
}

/** For housekeeping that the system may refuse, as on a read-only disk, and that is tried again next time. */
export function ifPossible(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof FileError || (error as SystemError).syscall)) throw error;
  }
}
