import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { deviceEnd } from '../../src/channel/device-end.ts';
import { startRelay } from '../../src/relay/relay.ts';
import { keyIn, SKIRMISH, startServer } from '../server/support.ts';

export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 20 });

export async function openRelay(options = {}) {
  const relay = await startRelay({ port: 0, ...options });
  onTestFinished(() => relay.close());
  return { ...relay, port: Number(new URL(relay.url).port) };
}

export const relayState = async (gm) => (await gm.get('/links')).reach.relay?.state;

/** A relay, and a server whose skirmish is shared through it. */
export async function sharedTable(limits = {}, scene = SKIRMISH) {
  const relay = await openRelay({ limits });
  const server = await startServer({ relay: relay.url });
  const gm = await server.restore(scene);
  await eventually(() => relayState(gm)).toBe('open');
  return { relay, server, gm };
}

/** A device that opens a link. `meddle` gets each of its sockets. */
export function phoneAt({ id, link }, meddle = (_socket) => {}) {
  const [url] = link.urls;
  const end = deviceEnd(url.split('#')[0], keyIn(url), (address) => {
    const socket = new WebSocket(address);
    meddle(socket);
    return socket;
  });
  onTestFinished(end.close);
  const call = (method, path, body?, init = {}) => {
    const whole = path.startsWith('/api') ? path : `/api/campaigns/${id}${path}`;
    return end.fetch(new Request(`http://phone${whole}`, { method, body: JSON.stringify(body), ...init }));
  };
  return {
    call,
    close: end.close,
    json: async (...given) => (await call(...given)).json(),
    status: async (path = '/table') => (await call('GET', path)).status,
    /** Gives a function that waits for the next table. */
    async follow() {
      const reader = (await call('GET', '/events')).body.pipeThrough(new TextDecoderStream()).getReader();
      let text = '';
      return async () => {
        while (!text.includes('\n\n')) text += (await reader.read()).value;
        const [block, ...rest] = text.split('\n\n');
        text = rest.join('\n\n');
        return JSON.parse(/^data: (.*)/m.exec(block)[1]);
      };
    },
  };
}

/** A bare connection to one of a relay's paths. */
export function socketTo(relay, path, headers = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${relay.port}/relay/${path}`, { headers });
  const frames = [];
  socket.on('message', (frame) => frames.push(frame)).on('error', () => {});
  onTestFinished(() => socket.terminate());
  return {
    socket,
    frames,
    closed: new Promise((resolve) => socket.on('close', resolve)),
    async next() {
      if (frames.length === 0) await once(socket, 'message');
      return frames.shift();
    },
  };
}

export const tableIn = ({ link }) => keyIn(link.urls[0]).split('.')[0];

export const PASS_ROUND = ['next-round', {}, { ask: false }];
