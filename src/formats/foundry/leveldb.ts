// Reads a LevelDB folder, as Foundry keeps its packs from version 11. The usual library is native code, which a browser
// cannot run. Only reading is needed: each key's value with the highest sequence number, from the logs and the tables.
import { strFromU8 } from 'fflate';
import snappy from 'snappyjs';
import { concatUint8Arrays } from 'uint8array-extras';
import { InputError } from '../../dice/index.ts';
import { LARGEST_IMPORT, TOO_LARGE } from '../import/limits.ts';
import type { ImportFile } from '../import/types.ts';

const LOG_BLOCK = 32_768;
const LOG_HEADER = 7;
const TABLE_FOOTER = 48;
const TABLE_MAGIC = [0x57, 0xfb, 0x80, 0x8b, 0x24, 0x75, 0x47, 0xdb].join();
const [WHOLE, FIRST, LAST] = [1, 2, 4];

interface Write {
  readonly key: Uint8Array;
  readonly sequence: number;
  /** Undefined if the key was deleted. */
  readonly value: Uint8Array | undefined;
}

class Cursor {
  private rest: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.rest = bytes;
  }

  get left(): number {
    return this.rest.length;
  }

  take(length: number): Uint8Array {
    if (!(length >= 0 && length <= this.left)) throw new RangeError('The data ends too soon.');
    const taken = this.rest.subarray(0, length);
    this.rest = this.rest.subarray(length);
    return taken;
  }

  /** The lowest byte comes first. */
  fixed(length: number): number {
    return this.take(length).reduceRight((sum, byte) => sum * 256 + byte, 0);
  }

  varint(): number {
    for (let sum = 0, scale = 1; ; scale *= 128) {
      const byte = this.fixed(1);
      sum += (byte % 128) * scale;
      if (byte < 128) return sum;
    }
  }
}

/** A record that was cut short, as when the program was stopped, was never written. */
function* recordsInLog(bytes: Uint8Array): Generator<Uint8Array> {
  let parts: Uint8Array[] = [];
  for (let start = 0; start < bytes.length; start += LOG_BLOCK) {
    const block = new Cursor(bytes.subarray(start, start + LOG_BLOCK));
    while (block.left >= LOG_HEADER) {
      const [, length, type] = [block.take(4), block.fixed(2), block.fixed(1)];
      if (length > block.left && start + LOG_BLOCK >= bytes.length) return;
      if (type === WHOLE || type === FIRST) parts = [];
      parts.push(block.take(length));
      if (type === WHOLE || type === LAST) yield concatUint8Arrays(parts);
    }
  }
}

function* writesInLog(bytes: Uint8Array): Generator<Write> {
  for (const record of recordsInLog(bytes)) {
    const batch = new Cursor(record);
    const [first, count] = [batch.fixed(8), batch.fixed(4)];
    for (let index = 0; index < count; index++) {
      const isPut = batch.fixed(1) === 1;
      const key = batch.take(batch.varint());
      yield { key, sequence: first + index, value: isPut ? batch.take(batch.varint()) : undefined };
    }
  }
}

/** The keys and values of the block that a handle points to. Each key leaves out what it shares with the one before. */
function* entriesAt(handle: Cursor, table: Uint8Array, spend: (bytes: number) => void) {
  const stored = new Cursor(table.subarray(handle.varint()));
  const packed = stored.take(handle.varint());
  const bytes = stored.fixed(1) === 0 ? packed : snappy.uncompress(packed, LARGEST_IMPORT);
  spend(bytes.length);
  const restarts = new Cursor(bytes.subarray(-4)).fixed(4);
  const block = new Cursor(new Cursor(bytes).take(bytes.length - 4 * (restarts + 1)));
  let key: Uint8Array = new Uint8Array();
  while (block.left > 0) {
    const [shared, own, length] = [block.varint(), block.varint(), block.varint()];
    spend(Math.min(shared, key.length));
    key = concatUint8Arrays([key.subarray(0, shared), block.take(own)]);
    yield { key, value: block.take(length) };
  }
}

function* writesInTable(table: Uint8Array, spend: (bytes: number) => void): Generator<Write> {
  if (table.subarray(-8).join() !== TABLE_MAGIC) throw new RangeError('This is no table.');
  const footer = new Cursor(table.subarray(-TABLE_FOOTER));
  // The first handle is that of the filters, which only speed up a search.
  footer.varint();
  footer.varint();
  for (const { value: handle } of entriesAt(footer, table, spend)) {
    for (const { key, value } of entriesAt(new Cursor(handle), table, spend)) {
      const tail = new Cursor(key.subarray(-8));
      yield { key: key.subarray(0, -8), value: tail.fixed(1) === 1 ? value : undefined, sequence: tail.fixed(7) };
    }
  }
}

/** The JSON values in a folder's data files, by key, in the order of the keys. */
export function readLevelDb(files: readonly ImportFile[]): [string, unknown][] {
  const latest = new Map<string, Write>();
  let bytesLeft = LARGEST_IMPORT;
  const spend = (bytes: number) => {
    bytesLeft -= bytes;
    if (bytesLeft < 0) throw new InputError(TOO_LARGE);
  };
  try {
    for (const { name, bytes } of files) {
      for (const write of name.endsWith('.log') ? writesInLog(bytes) : writesInTable(bytes, spend)) {
        const key = strFromU8(write.key);
        if (write.sequence >= (latest.get(key)?.sequence ?? 0)) latest.set(key, write);
      }
    }
    return [...latest]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .flatMap(([key, { value }]): [string, unknown][] => (value ? [[key, JSON.parse(strFromU8(value))]] : []));
  } catch (fault) {
    if (fault instanceof InputError) throw fault;
    throw new InputError('This pack is damaged. Close Foundry and copy its folder again, or export the items as JSON.');
  }
}
