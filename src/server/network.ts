import WebSocket from 'ws';
import { LARGEST_FRAME } from '../channel/protocol.ts';
import { webAddress } from '../channel/web-address.ts';
import { InputError } from '../dice/index.ts';
import type { Network } from '../host/platform.ts';
import { EVERY_ADDRESS, LOOPBACK, urlsOf } from './addresses.ts';
import type { Listener } from './listener.ts';

/** The app's own paths start at the root, so it cannot be offered under one. */
export function publicAddress(text: string): string {
  const url = webAddress(text);
  if (new URL(url).pathname === '/') return url;
  throw new InputError(`The public address cannot have a path. Give Spellwright a host name or a port of its own.`);
}

export function networkOf(listener: Listener, publicUrl: string | undefined): Network {
  const isOn = () => listener.address === EVERY_ADDRESS;
  return {
    isShared: () => isOn() || publicUrl !== undefined,
    baseUrls: () => [
      ...(publicUrl ? [publicUrl] : []),
      ...(isOn() || !publicUrl ? urlsOf(listener.address, listener.port) : []),
    ],
    publicUrl,
    local: { isOn, turn: (on) => listener.moveTo(on ? EVERY_ADDRESS : LOOPBACK) },
    openSocket: (address) => new WebSocket(address, { maxPayload: LARGEST_FRAME, perMessageDeflate: false }),
  };
}
