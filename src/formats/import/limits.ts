/** In bytes, packed or unpacked. It stands apart from the readers, so that a screen can check without loading them. */
export const LARGEST_IMPORT = 100_000_000;
export const MOST_FILES = 20_000;

export const TOO_LARGE = `An import is at most ${LARGEST_IMPORT / 1e6} MB, once it is unpacked.`;
export const TOO_MANY_FILES = `An import holds at most ${MOST_FILES} files.`;
