import { readFileSync, statSync } from 'node:fs';
import { InputError } from '../dice/index.ts';
import { decodeText } from '../formats/text.ts';
import { withYaml } from '../formats/yaml.ts';
import { FileError, onFile } from '../storage/errors.ts';

/** About the longest text that JavaScript can hold. */
const LARGEST_FILE = 500_000_000;

export function readBytes(path: string, largest = LARGEST_FILE): Uint8Array {
  return onFile(path, () => {
    if (statSync(path).size > largest) throw new FileError(path, `is over the limit of ${largest / 1e6} MB.`);
    return readFileSync(path);
  });
}

/** Hands a YAML or JSON file's data to `use`. A fault in it is named by file, line and column. */
export async function withDataFile<T>(
  path: string,
  encoding: string | undefined,
  use: (data: unknown) => T | Promise<T>,
): Promise<T> {
  const bytes = readBytes(path);
  try {
    return await withYaml(decodeText(bytes, encoding), use);
  } catch (fault) {
    throw fault instanceof InputError ? new InputError(`${path}: ${fault.message}`) : fault;
  }
}
