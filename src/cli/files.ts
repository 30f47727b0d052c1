import { readFileSync, statSync } from 'node:fs';
import { InputError } from '../dice/index.ts';
import { ChoiceNeeded } from '../formats/import/faults.ts';
import type { Remedy } from '../formats/import/types.ts';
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

const FLAGS: Readonly<Record<Remedy, string>> = {
  encoding: '--encoding NAME, such as windows-1252 or utf-16',
  sheet: '--sheet NAME',
  headerRow: '--header-row NUMBER',
  columns: '--column FIELD=HEADER, such as --column name=Spell, or by position, --column name=1',
};

export const withFlag = (message: string, remedy: Remedy) => `${message} Use ${FLAGS[remedy]}.`;

/** Names a file in any fault that `work` finds in it, and the flag that would put it right. */
export async function inFile<T>(path: string | undefined, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (fault) {
    if (!(fault instanceof InputError) || fault instanceof FileError) throw fault;
    const message = fault instanceof ChoiceNeeded ? withFlag(fault.message, fault.remedy) : fault.message;
    throw new InputError(path === undefined ? message : `${path}: ${message}`);
  }
}

/** Hands a YAML or JSON file's data to `use`. A fault in it is named by file, line and column. */
export function withDataFile<T>(path: string, encoding: string | undefined, use: (data: unknown) => T | Promise<T>) {
  return inFile(path, async () => withYaml(decodeText(readBytes(path), encoding), use));
}
