// A table's name is a public key, and its host signs a relay's challenge. So a relay need remember nothing.

import { ed25519 } from '@noble/curves/ed25519.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { uint8ArrayToBase64 } from 'uint8array-extras';
import type { Bytes } from './protocol.ts';

const KEY_BYTES = 32;
const CLAIM_BYTES = 96;
const PURPOSE = utf8ToBytes('spellwright table 1');

const nameOf = (publicKey: Uint8Array) => uint8ArrayToBase64(publicKey, { urlSafe: true });

export interface TableOwner {
  readonly table: string;
  claim(challenge: Uint8Array): Bytes;
}

/** The key differs for each relay, so one relay cannot pass on another's challenge. */
export function tableOwner(hostSecret: string, relay: string): TableOwner {
  const seed = hkdf(sha256, utf8ToBytes(hostSecret), utf8ToBytes(relay), PURPOSE, KEY_BYTES);
  const publicKey = ed25519.getPublicKey(seed);
  return {
    table: nameOf(publicKey),
    claim: (challenge) => concatBytes(publicKey, ed25519.sign(concatBytes(PURPOSE, challenge), seed)),
  };
}

/** The table that a claim proves its sender to own, if any. */
export function tableClaimed(claim: Uint8Array, challenge: Uint8Array): string | undefined {
  if (claim.length !== CLAIM_BYTES) return undefined;
  const publicKey = claim.subarray(0, KEY_BYTES);
  const signed = ed25519.verify(claim.subarray(KEY_BYTES), concatBytes(PURPOSE, challenge), publicKey);
  return signed ? nameOf(publicKey) : undefined;
}
