// A message to another process is copied in one go, which holds up play. So an import's large bytes go by a file.
import { readFile, writeFile } from 'node:fs/promises';
import { isPlainObject } from '../engine/parse.ts';

/** The fields of a reading's input and result that may hold `bytes`. */
type Holder = 'file' | 'picture';

const LARGE_BYTES = 2 ** 20;
const IN_THE_PARCEL = 'in the parcel';

/** Moves large bytes into the file at `parcel`. */
export async function packParcel(value: unknown, field: Holder, parcel: string): Promise<unknown> {
  if (!isPlainObject(value) || !isPlainObject(value[field])) return value;
  const { bytes } = value[field];
  if (!(bytes instanceof Uint8Array) || bytes.length < LARGE_BYTES) return value;
  await writeFile(parcel, bytes);
  return { ...value, [field]: { ...value[field], bytes: IN_THE_PARCEL } };
}

export async function unpackParcel(value: unknown, field: Holder, parcel: string): Promise<unknown> {
  if (!isPlainObject(value) || !isPlainObject(value[field]) || value[field].bytes !== IN_THE_PARCEL) return value;
  return { ...value, [field]: { ...value[field], bytes: await readFile(parcel) } };
}
