import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { FROM_DEVICE, headAndBody, withHead } from '../../src/channel/messages.ts';
import { ENDINGS, pack, unpack } from '../../src/channel/protocol.ts';
import { sayHello } from '../../src/channel/sealing.ts';
import { keyIn, SKIRMISH, startServer } from '../server/support.ts';
import { eventually, openRelay, PASS_ROUND, phoneAt, relayState, sharedTable, socketTo } from './support.ts';

const DUEL = {
  ruleset: 'wfrp2e',
  spells: [{ name: 'Flare', castingNumber: 5 }],
  casters: [{ name: 'Ada', magic: 2, spells: ['Flare'] }],
};
const CAST = {
  type: 'act',
  id: 'once',
  action: 'cast',
  input: { caster: 'Ada', spell: 'Flare', dice: 2 },
  rolled: [3, 6],
};

/** A device that writes its own messages. */
async function byHand(relay, key) {
  const [table, secret] = key.split('.');
  const line = socketTo(relay, `tables/${table}`);
  const { hello, finish } = sayHello({ table, secret });
  await line.next();
  line.socket.send(hello);
  const seal = finish(await line.next());
  const sealed = (head, id = 1) => seal.close(pack(FROM_DEVICE.request, id, withHead(head)));
  const status = async () => headAndBody(unpack(seal.open(await line.next())).body).head.status;
  return { ...line, hello, sealed, status };
}

test('a relayed player gets what a direct one gets, live, and Revoke cuts only them off', async () => {
  const { gm, server } = await sharedTable();
  const [sam, kim] = [await gm.invite('Sam', ['Ada']), await gm.invite('Kim', ['Odo'])];
  const [phone, other] = [phoneAt(sam), phoneAt(kim)];
  const headers = { authorization: `Bearer ${sam.key.split('.')[1]}` };
  const direct = async () => (await fetch(`${server.base}/api/campaigns/${gm.id}/table`, { headers })).json();
  const nextTable = await phone.follow();
  expect(await nextTable()).toEqual(await direct());
  await gm.act(...PASS_ROUND);
  expect(await nextTable()).toEqual(await direct());
  expect((await gm.get('/links')).links.map(({ devices }) => devices)).toEqual([1, 0]);

  await gm.call('DELETE', `/links/${sam.link.id}`);
  await expect(nextTable()).rejects.toThrow();
  expect([await phone.status(), await other.status()]).toEqual([401, 200]);
});

test("a relayed device has its link's rights whatever it sends, and the GM's key opens nothing", async () => {
  const { gm, relay } = await sharedTable();
  const sam = await gm.invite('Sam', ['Ada']);
  const headers = { authorization: `Bearer ${gm.key}` };
  const device = await byHand(relay, sam.key);
  device.socket.send(device.sealed({ method: 'GET', path: `/api/campaigns?key=${gm.key}`, headers, ...headers }));
  expect(await device.status()).toBe(403);
  expect(await phoneAt(sam).json('GET', '/api/me', undefined, { headers })).toMatchObject({
    role: 'player',
    name: 'Sam',
  });
  const urls = [sam.link.urls[0].replace(/[^.]+$/, gm.key)];
  expect(await phoneAt({ ...sam, link: { urls } }).status()).toBe(401);
});

test('the host drops a device at a changed, replayed, reflected or misdirected frame', async () => {
  const { gm, relay } = await sharedTable();
  const { key } = await gm.invite('Sam', ['Ada']);
  const ask = { method: 'GET', path: '/api/me' };
  const misuses = [
    async ({ sealed }) => [sealed(ask).map((byte, at) => byte ^ Number(at === 9))],
    async ({ sealed }) => Array(2).fill(sealed(ask)),
    async ({ socket, sealed, next }) => [socket.send(sealed(ask)), await next()].slice(1),
    async () => [(await byHand(relay, key)).sealed(ask)],
  ];
  for (const misuse of misuses) {
    const device = await byHand(relay, key);
    for (const frame of await misuse(device)) device.socket.send(frame);
    expect(await device.closed).toBe(ENDINGS.broken);
  }
  expect(await relayState(gm)).toBe('open');
});

test('a device shows nothing of a changed reply, and connects again', async () => {
  const { gm } = await sharedTable();
  let meddled = false;
  const phone = phoneAt(await gm.invite('Sam', ['Ada']), (socket) =>
    socket.on('message', (frame) => {
      if (meddled || frame.byteLength < 500) return;
      meddled = true;
      new Uint8Array(frame)[400] ^= 1;
    }),
  );
  await expect(phone.json('GET', '/table')).rejects.toThrow();
  expect((await phone.json('GET', '/table')).title).toBe('Skirmish');
});

test('a cast whose reply dies with the relay applies once', async () => {
  const { gm, relay } = await sharedTable({}, DUEL);
  const sockets = [];
  const phone = phoneAt(await gm.invite('Sam', ['Ada']), (socket) => sockets.push(socket));
  const casts = async () => (await gm.get('/log')).entries.filter(({ action }) => action === 'cast').length;
  await phone.json('GET', '/table');
  sockets[0].removeAllListeners('message');
  const lost = phone.call('POST', '/commands', CAST);
  await eventually(casts).toBe(1);
  await relay.close();
  expect((await (await lost).json()).error.code).toBe('offline');

  await openRelay({ port: relay.port });
  await eventually(phone.status).toBe(200);
  expect((await phone.json('POST', '/commands', CAST)).status).toBe('done');
  expect(await casts()).toBe(1);
});

test('players are told that the GM is away, and the switch and the links outlive restarts', async () => {
  const relay = await openRelay();
  const first = await startServer();
  const gm = await first.restore(SKIRMISH);
  const switchTo = (who, address) => who.call('PATCH', '/api/reach', { relay: address });
  expect((await gm.get('/links')).shared).toBe(false);
  for (const bad of ['', 'ftp://127.0.0.1', `${relay.url}#key=1`]) expect((await switchTo(gm, bad)).status).toBe(400);
  await switchTo(gm, ` ${relay.url.slice(0, -1)}`);
  const sam = await gm.invite('Sam', ['Ada']);
  const phone = phoneAt(sam);
  const fault = async () => (await phone.json('GET', '/table')).error?.code;
  await eventually(phone.status).toBe(200);

  await first.close();
  await eventually(fault).toBe('away');
  await relay.close();
  await eventually(fault).toBe('offline');
  const again = (await startServer({ dataDir: first.dataDir })).gmAt(gm.id);
  await eventually(() => relayState(again)).toBe('unreachable');
  await openRelay({ port: relay.port });
  await eventually(phone.status).toBe(200);
  expect(keyIn((await again.get('/links')).links[0].urls[0])).toBe(sam.key);

  await switchTo(again, null);
  await eventually(fault).toBe('away');
  expect((await startServer({ dataDir: first.dataDir })).relayUrl).toBeUndefined();
});

test('a map picture passes whole, and a device that stops reading it holds up nobody', async () => {
  const { gm } = await sharedTable({}, { ...SKIRMISH, ruleset: 'wfrp2e', map: { width: 10, height: 10 } });
  const picture = randomBytes(6_000_000);
  const { hash } = (await gm.call('POST', '/pictures', picture, { 'content-type': 'image/png' })).json;
  expect((await gm.act('set-map-picture', { picture: { hash, width: 10, height: 10 } })).status).toBe('done');
  const sam = await gm.invite('Sam', ['Ada']);
  const sockets = [];
  const slow = phoneAt(sam, (socket) => sockets.push(socket));
  const bytesOf = async (reply) => Buffer.from(await (await reply).arrayBuffer());
  await slow.json('GET', '/table');
  sockets[0].pause();
  const late = slow.call('GET', `/pictures/${hash}`);

  const reply = await phoneAt(sam).call('GET', `/pictures/${hash}`);
  expect(reply.headers.get('content-type')).toBe('image/png');
  expect((await bytesOf(reply)).equals(picture)).toBe(true);
  sockets[0].resume();
  expect((await bytesOf(late)).equals(picture)).toBe(true);
});

test('requests past those that may be open wait their turn, and one that is given up ends at the host', async () => {
  const { gm } = await sharedTable();
  const phone = phoneAt(await gm.invite('Sam', ['Ada']));
  const statuses = await Promise.all(Array.from({ length: 100 }, () => phone.status('/api/me')));
  expect(new Set(statuses)).toEqual(new Set([200]));
  const devices = async () => (await gm.get('/links')).links[0].devices;
  const leaving = new AbortController();
  const stream = await phone.call('GET', '/events', undefined, { signal: leaving.signal });
  await eventually(devices).toBe(1);
  leaving.abort();
  await expect(stream.text()).rejects.toThrow();
  await eventually(devices).toBe(0);
  expect((await phone.call('POST', '/commands', 'x'.repeat(70_000))).status).toBe(413);
  expect((await phone.call('POST', '/commands', 'x'.repeat(90_000))).status).toBe(413);
  expect(await phone.status()).toBe(200);
});
