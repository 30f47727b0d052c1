// What a relay, a host and a device agree on. A relay reads only this much of what it carries.

export type Bytes = Uint8Array<ArrayBuffer>;

/** The most bytes in one frame. */
export const LARGEST_FRAME = 80 * 1024;
/** A relay sends everyone an empty frame this often, and a host sends it back. */
export const BEAT_MS = 10_000;
export const BEAT: Bytes = new Uint8Array();

/** Why a connection ended, as WebSocket close codes. */
export const ENDINGS = {
  /** The network failed, or the relay stopped. */
  lost: 4000,
  /** The table's host is not connected. */
  away: 4001,
  full: 4002,
  tooFast: 4003,
  /** A frame was not what it should be. */
  broken: 4004,
  unknownLink: 4005,
  /** The same host connected again. */
  replaced: 4006,
} as const;

export type Ending = keyof typeof ENDINGS;

export function endingOf(code: number): Ending {
  return (Object.keys(ENDINGS) as Ending[]).find((name) => ENDINGS[name] === code) ?? 'lost';
}

/** A kind, a number and some bytes: the shape of an envelope, and of a message inside a seal. */
export interface Packet {
  readonly kind: number;
  readonly id: number;
  readonly body: Uint8Array;
}

export const PACKET_HEAD = 5;

export function pack(kind: number, id: number, body: Uint8Array = BEAT): Bytes {
  const bytes = new Uint8Array(PACKET_HEAD + body.length);
  bytes[0] = kind;
  new DataView(bytes.buffer).setUint32(1, id);
  bytes.set(body, PACKET_HEAD);
  return bytes;
}

/** Throws if the bytes are too few. */
export function unpack(bytes: Uint8Array): Packet {
  const head = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return { kind: head.getUint8(0), id: head.getUint32(1), body: bytes.subarray(PACKET_HEAD) };
}

/** Between a relay and a host, each envelope names a device. `gone` comes from the relay, and the last two go to it. */
export const ENVELOPE = { frame: 0, gone: 1, broken: 2, unknownLink: 3 } as const;

/** The WebSocket address of one of a relay's paths. */
export const socketAddress = (relay: string, path: string) =>
  new URL(`relay/${path}`, relay).href.replace(/^http/, 'ws');
