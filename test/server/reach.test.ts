import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { Listener } from '../../src/server/listener.ts';
import { SKIRMISH, send, startServer } from './support.ts';

test('behind a proxy, the public name is let in, other names are not, and links use it', async () => {
  const { base, url, restore } = await startServer({ publicUrl: 'https://Games.example.org:8443' });
  const gm = await restore(SKIRMISH);
  const status = async (host, origin?) =>
    (await gm.call('GET', '/table', undefined, { host, ...(origin && { origin }) })).status;
  const ours = 'https://games.example.org:8443';
  for (const host of ['games.example.org', 'games.example.org:8443', new URL(base).host]) {
    expect([await status(host), await status(host, ours)]).toEqual([200, 200]);
    expect([await status(host, 'https://example.org'), await status(host, 'http://games.example.org')]).toEqual([
      403, 403,
    ]);
  }
  for (const host of ['example.org', 'games.example.org.example.com']) expect(await status(host, ours)).toBe(403);
  const { link, key } = await gm.invite('Sam', ['Ada']);
  expect([link.urls, new URL(url).hostname]).toEqual([[`${ours}/#key=${key}`], '127.0.0.1']);
  expect((await gm.call('GET', '/table')).headers['x-accel-buffering']).toBe('no');
});

test.each([{ publicUrl: 'https://example.org/games' }, { publicUrl: 'not an address' }, { relay: 'file:///relay' }])(
  'the server does not start with %o',
  (options) => expect(startServer(options)).rejects.toThrow(/address/),
);

test('a server moves to another address on its port, cuts off the old one, and stays put if it cannot', async () => {
  const server = createServer((request, reply) =>
    request.url === '/stream'
      ? reply.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders()
      : reply.end(),
  );
  const listener = new Listener(server);
  await listener.listen('127.0.0.2', 0, 0);
  onTestFinished(() => listener.close());
  const get = (address, path = '/') => send(`http://${address}:${listener.port}`, 'GET', path);
  const { stream } = await get('127.0.0.2', '/stream');
  await listener.moveTo('127.0.0.1');
  await expect(stream.next()).rejects.toThrow();
  await expect(get('127.0.0.2')).rejects.toThrow(/ECONNREFUSED/);

  const other = createServer().listen(listener.port, '127.0.0.2');
  onTestFinished(() => other.close());
  await once(other, 'listening');
  await expect(listener.moveTo('127.0.0.2')).rejects.toThrow(/EADDRINUSE/);
  expect([listener.address, (await get('127.0.0.1')).status]).toEqual(['127.0.0.1', 200]);
});
