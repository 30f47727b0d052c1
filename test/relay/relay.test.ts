import { expect, test } from 'vitest';
import { tableOwner } from '../../src/channel/claim.ts';
import { ENDINGS, ENVELOPE, pack, unpack } from '../../src/channel/protocol.ts';
import { startServer } from '../server/support.ts';
import { eventually, openRelay, phoneAt, relayState, sharedTable, socketTo, tableIn } from './support.ts';

const KB = 1024;

async function claiming(relay, makeClaim) {
  const host = socketTo(relay, 'host');
  const claim = makeClaim(await host.next());
  host.socket.send(claim);
  return { ...host, claim };
}

/** A host that only holds a table, and devices that have said one word to it. */
async function bareTable(relay, secret = 'secret') {
  const owner = tableOwner(secret, relay.url);
  const host = await claiming(relay, owner.claim);
  await host.next();
  const knock = (headers?) => socketTo(relay, `tables/${owner.table}`, headers);
  async function join(headers?) {
    const device = knock(headers);
    await device.next();
    device.socket.send(Buffer.from('hello'));
    return { ...device, id: unpack(await host.next()).id };
  }
  return { ...host, owner, knock, join };
}

test('nobody else can claim a table, even with a recording and after the relay restarts', async () => {
  const first = await openRelay();
  const { claim, owner } = await bareTable(first);
  await first.close();
  const relay = await openRelay({ port: first.port });
  const stranger = tableOwner('another secret', relay.url);
  const forgeries = [
    () => claim,
    (challenge) => Buffer.concat([claim.subarray(0, 32), stranger.claim(challenge).subarray(32)]),
    () => Buffer.alloc(96, 255),
    () => Buffer.from('short'),
  ];
  for (const forgery of forgeries) expect(await (await claiming(relay, forgery)).closed).toBe(ENDINGS.broken);
  expect(await socketTo(relay, `tables/${owner.table}`).closed).toBe(ENDINGS.away);
  expect(tableOwner('secret', 'http://127.0.0.1:1/').table).not.toBe(owner.table);
  expect((await (await bareTable(relay)).join()).id).toBe(1);
});

test('a second server on the same folder takes the table, and the first does not fight for it', async () => {
  const { relay, server, gm } = await sharedTable();
  const sam = await gm.invite('Sam', ['Ada']);
  const second = (await startServer({ dataDir: server.dataDir, relay: relay.url })).gmAt(gm.id);
  await eventually(() => relayState(gm)).toBe('replaced');
  expect([await phoneAt(sam).status(), await relayState(second)]).toEqual([200, 'open']);
});

test('a host reaches only its own devices', async () => {
  const relay = await openRelay();
  const [ours, theirs] = [await bareTable(relay), await bareTable(relay, 'other')];
  const device = await ours.join();
  theirs.socket.send(pack(ENVELOPE.frame, device.id, Buffer.from('theirs')));
  theirs.socket.send(pack(ENVELOPE.broken, device.id));
  await theirs.join();
  ours.socket.send(pack(ENVELOPE.frame, device.id, Buffer.from('ours')));
  expect(String(await device.next())).toBe('ours');
});

test('past the limit on tables, a host is told so, and gets in when there is room', async () => {
  const relay = await openRelay({ limits: { tables: 1 } });
  const holder = await bareTable(relay);
  const gm = (await startServer({ relay: relay.url })).gmAt('wizards-sample');
  await eventually(() => relayState(gm)).toBe('full');
  holder.socket.close();
  await eventually(() => relayState(gm)).toBe('open');
});

test.each([
  ['devicesPerTable', 2],
  ['connections', 3],
  ['connectionsPerAddress', 2],
])('past the limit on %s, a device is refused until another leaves', async (limit, most) => {
  const table = await bareTable(await openRelay({ limits: { [limit]: most } }));
  const from = (claimed) => ({ 'x-forwarded-for': `${claimed}, 127.0.0.9` });
  const [first] = [await table.join(from('a')), await table.join(from('b'))];
  expect(await table.knock(from('c')).closed).toBe(ENDINGS.full);
  first.socket.close();
  expect(unpack(await table.next())).toMatchObject({ kind: ENVELOPE.gone, id: first.id });
  expect((await table.join(from('d'))).id).toBe(3);
});

test('a frame that is too large, or a flood, drops the device and not its host', async () => {
  const { relay, gm } = await sharedTable();
  const sam = await gm.invite('Sam', ['Ada']);
  const phone = phoneAt(sam);
  const nextTable = await phone.follow();
  await nextTable();
  for (const [size, code] of [
    [80 * KB, ENDINGS.broken],
    [80 * KB + 1, 1009],
  ]) {
    const device = socketTo(relay, `tables/${tableIn(sam)}`);
    await device.next();
    device.socket.send(Buffer.alloc(size));
    expect(await device.closed).toBe(code);
  }
  const flooder = await (await bareTable(relay)).join();
  for (let count = 0; count < 5000; count++) flooder.socket.send('x');
  expect(await flooder.closed).toBe(ENDINGS.tooFast);
  await gm.act('rename-campaign', { title: 'Still here' });
  expect((await nextTable()).title).toBe('Still here');
});

test('a host past its rate is slowed, and loses nothing', async () => {
  const table = await bareTable(await openRelay({ limits: { hostRate: 1000 * KB } }));
  const device = await table.join();
  const start = performance.now();
  for (let count = 0; count < 90; count++) {
    table.socket.send(pack(ENVELOPE.frame, device.id, Buffer.alloc(50 * KB, count)));
    expect((await device.next())[0]).toBe(count);
  }
  // 4,500 kB, of which 4,000 may come at once, and the last frame or two before the pause.
  expect(performance.now() - start).toBeGreaterThan(350);
});

test.each(['deviceBacklog', 'totalBacklog'])('past the %s, a device that reads nothing is dropped', async (limit) => {
  const limits = { hostRate: 1e9, deviceBacklog: 1e9, totalBacklog: 1e9, [limit]: 100 * KB };
  const table = await bareTable(await openRelay({ limits }));
  const [stuck, other] = [await table.join(), await table.join()];
  stuck.socket.pause();
  for (let count = 0; count < 400; count++) table.socket.send(pack(ENVELOPE.frame, stuck.id, Buffer.alloc(64 * KB)));
  table.socket.send(pack(ENVELOPE.frame, other.id, Buffer.from('yours')));
  expect(String(await other.next())).toBe('yours');
  expect(unpack(await table.next())).toMatchObject({ kind: ENVELOPE.gone, id: stuck.id });
});

test('past the hostBacklog, devices are told that the host is away', async () => {
  const table = await bareTable(await openRelay({ limits: { deviceRate: 1e9, hostBacklog: 100 * KB } }));
  const device = await table.join();
  table.socket.pause();
  for (let count = 0; count < 400; count++) device.socket.send(Buffer.alloc(64 * KB));
  expect(await device.closed).toBe(ENDINGS.away);
});

test('a host that is asleep counts as away, and a device that says nothing loses its seat', async () => {
  const table = await bareTable(await openRelay({ limits: { beatMs: 500 } }));
  const answer = (frame) => frame.length === 0 && table.socket.send(frame);
  table.socket.on('message', answer).send(Buffer.alloc(0));
  const [device, silent] = [await table.join(), table.knock()];
  expect(await silent.closed).toBe(ENDINGS.lost);
  table.socket.off('message', answer);
  expect(await device.closed).toBe(ENDINGS.away);
});
