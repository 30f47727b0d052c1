import { readFileSync, statSync } from 'node:fs';
import { InputError } from '../dice/index.ts';
import { decodeText } from '../formats/text.ts';
import { withYaml } from '../formats/yaml.ts';
import { FileError, onFile } from '../storage/errors.ts';

/** About the longest text that JavaScript can hold. */
const LARGEST_FILE = 500_000_000;

/** A path of `-` is standard input. */
export function readBytes(path: string, largest = LARGEST_FILE): Uint8Array {
  return onFile(path, () => {
    if (path === '-') return readFileSync(0);
    if (statSync(path).size > largest) throw new FileError(path, `is over the limit of ${largest / 1e6} MB.`);
    return readFileSync(path);
  });
}

/** Names a file in any fault that `work` finds in it. */
export async function inFile<T>(path: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (fault) {
    const isInFile = fault instanceof InputError && !(fault instanceof FileError);
    throw isInFile ? new InputError(`${path}: ${fault.message}`) : fault;
  }
}

/** Hands a YAML or JSON file's data to `use`. A fault in it is named by file, line and column. */
export function withDataFile<T>(path: string, encoding: string | undefined, use: (data: unknown) => T | Promise<T>) {
  return inFile(path, async () => withYaml(decodeText(readBytes(path), encoding), use));
}
