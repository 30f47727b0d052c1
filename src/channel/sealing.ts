// A device and its host share a link's secret. Each connection makes two keys from it, one for each direction.

import { chacha20poly1305 } from '@noble/ciphers/chacha.js';
import { equalBytes } from '@noble/ciphers/utils.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Bytes } from './protocol.ts';

const SIZE = 32;

/** What a link's key holds. */
export interface LinkKey {
  readonly table: string;
  readonly secret: string;
}

function derive({ table, secret }: LinkKey, purpose: string, salt: Uint8Array): Uint8Array {
  return hkdf(sha256, utf8ToBytes(secret), salt, utf8ToBytes(`spellwright link 1 ${purpose} ${table}`), SIZE);
}

/** Frames are counted, and the count is the nonce. So a frame opens only once, in its place, on its own connection. */
function counting(key: Uint8Array) {
  let count = 0n;
  return () => {
    const nonce = new Uint8Array(12);
    new DataView(nonce.buffer).setBigUint64(4, count++);
    return chacha20poly1305(key, nonce);
  };
}

export interface Seal {
  close(message: Uint8Array): Bytes;
  /** Throws unless this is the other end's next frame, unchanged. */
  open(frame: Uint8Array): Uint8Array;
}

function sealOf(sendingKey: Uint8Array, receivingKey: Uint8Array): Seal {
  const sending = counting(sendingKey);
  const receiving = counting(receivingKey);
  return { close: (message) => sending().encrypt(message), open: (frame) => receiving().decrypt(frame) };
}

/** Fresh random bytes, and proof that they come from a holder of the link. It does not say which link. */
function greeting(link: LinkKey, purpose: string, earlier: Uint8Array): Bytes {
  const fresh = randomBytes(SIZE);
  return concatBytes(fresh, derive(link, purpose, concatBytes(earlier, fresh)));
}

function isGreeting(frame: Uint8Array, link: LinkKey, purpose: string, earlier: Uint8Array): boolean {
  if (frame.length !== 2 * SIZE) return false;
  return equalBytes(frame.subarray(SIZE), derive(link, purpose, concatBytes(earlier, frame.subarray(0, SIZE))));
}

function keysOf(link: LinkKey, hello: Uint8Array, welcome: Uint8Array) {
  const both = concatBytes(hello, welcome);
  return { toHost: derive(link, 'to host', both), toDevice: derive(link, 'to device', both) };
}

/** A device's first frame, and what makes the seal from the host's reply. That throws if the reply is not the host's. */
export function sayHello(link: LinkKey): { hello: Bytes; finish(welcome: Uint8Array): Seal } {
  const hello = greeting(link, 'hello', new Uint8Array());
  return {
    hello,
    finish(welcome) {
      if (!isGreeting(welcome, link, 'welcome', hello)) throw new Error('The welcome is not from the host.');
      const { toHost, toDevice } = keysOf(link, hello, welcome);
      return sealOf(toHost, toDevice);
    },
  };
}

/** The host's reply to a hello, if it was made with this link. */
export function answerHello(link: LinkKey, hello: Uint8Array): { welcome: Bytes; seal: Seal } | undefined {
  if (!isGreeting(hello, link, 'hello', new Uint8Array())) return undefined;
  const welcome = greeting(link, 'welcome', hello);
  const { toHost, toDevice } = keysOf(link, hello, welcome);
  return { welcome, seal: sealOf(toDevice, toHost) };
}
