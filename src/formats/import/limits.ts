/** In bytes. It stands apart from the readers, so that a screen can check a file without loading them. */
export const LARGEST_IMPORT = 100_000_000;

export const TOO_LARGE = `An import is at most ${LARGEST_IMPORT / 1e6} MB.`;
