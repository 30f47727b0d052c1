// What goes inside a seal. Each message is a packet whose number is that of its request.

import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';

export const FROM_DEVICE = {
  /** A line of JSON with the `method` and `path`, then the body. */
  request: 0,
  cancel: 1,
  /** Its number is how many more bytes the device has received. */
  received: 2,
} as const;

export const FROM_HOST = {
  /** JSON with the `status` and `type`. */
  head: 3,
  chunk: 4,
  end: 5,
  failed: 6,
} as const;

export const CHUNK_BYTES = 64 * 1024;
/** A host sends a device no more than this beyond what it has received, so nothing piles up in the relay. */
export const WINDOW_BYTES = 4 * CHUNK_BYTES;
export const REQUESTS_AT_ONCE = 32;

const NEWLINE = 10;

export const withHead = (head: object, body: Uint8Array = new Uint8Array()) =>
  concatBytes(utf8ToBytes(`${JSON.stringify(head)}\n`), body);

export function headAndBody(bytes: Uint8Array): { head: unknown; body: Uint8Array<ArrayBuffer> } {
  const end = bytes.indexOf(NEWLINE);
  return { head: JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))), body: bytes.slice(end + 1) };
}

/** A reply in the shape of the API's errors. */
export function refusal(status: number, code: string, message: string): Response {
  return new Response(JSON.stringify({ error: { code, message } }), {
    status,
    headers: { 'content-type': 'application/json' },
  });
}
