const TRIES = process.platform === 'win32' ? 40 : 1;
const PAUSE_MS = 50;

/** On Windows, a virus scanner or another program may hold a file for a moment, so `work` is tried again. */
export function patiently<T>(work: () => T): T {
  for (let tried = 1; ; tried++) {
    try {
      return work();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (tried >= TRIES || (code !== 'EPERM' && code !== 'EBUSY')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
}
