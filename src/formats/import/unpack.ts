import { unzipSync } from 'fflate';
import { InputError } from '../../dice/index.ts';
import { LARGEST_IMPORT, MOST_FILES, TOO_LARGE, TOO_MANY_FILES } from './limits.ts';

/** A small zip can unpack to gigabytes, so all the zips of one import share one allowance. */
export class Unpacker {
  private bytesLeft = LARGEST_IMPORT;
  private filesLeft = MOST_FILES;

  /** A zip's files by their paths. Those that are not `wanted` stay packed, and come back empty. */
  unzip(zip: Uint8Array, what: string, wanted: (path: string) => boolean): Map<string, Uint8Array> {
    try {
      const paths: string[] = [];
      // The table of contents is read first, so that a refusal is quick.
      unzipSync(zip, {
        filter: ({ name, originalSize }) => {
          if (name.endsWith('/')) return false;
          paths.push(name);
          if (--this.filesLeft < 0) throw new InputError(TOO_MANY_FILES);
          if (wanted(name)) this.bytesLeft -= originalSize;
          if (this.bytesLeft < 0) throw new InputError(TOO_LARGE);
          return false;
        },
      });
      const files = new Map(Object.entries(unzipSync(zip, { filter: ({ name }) => wanted(name) })));
      return new Map(paths.map((path) => [path, files.get(path) ?? new Uint8Array()]));
    } catch (fault) {
      if (fault instanceof InputError) throw fault;
      throw new InputError(`This is not a readable ${what}. It may be damaged, or have a password: save it again.`);
    }
  }
}
