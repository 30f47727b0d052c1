import { expect, onTestFinished, test, vi } from 'vitest';
import { MemoryStore } from '../../src/campaign/memory-store.ts';
import { sampleCampaign } from '../../src/campaign/scenes/run.ts';
import { openHost } from '../../src/host/host.ts';
import { loadRuleSet } from '../../src/rulesets/index.ts';
import { keyIn } from './support.ts';

/** A host with no disk, socket or thread. Its lab workers never answer. */
async function hostInMemory(local?) {
  const stores = new Map();
  const create = (id, data) =>
    stores.set(id, Object.assign(new MemoryStore(data), { generation: () => 0, close() {} }));
  create('ours', sampleCampaign(await loadRuleSet('wizards')));
  const files = () => [...stores].map(([id, store]) => ({ id, name: id, open: () => store }));
  const locked = (work) => work();
  const workers = [];
  let keys = '';
  const host = await openHost({
    folder: { location: 'memory', files, freeId: () => `campaign-${stores.size}`, create, locked },
    keyFile: {
      location: 'memory',
      exists: () => keys !== '',
      read: () => keys,
      write: (text) => (keys = text),
      locked,
    },
    startLabWorker: () => workers[workers.push({ stop: vi.fn() }) - 1],
    network: { isShared: () => true, baseUrls: () => ['app:/'], local },
    version: '1.0.0',
  });
  onTestFinished(() => host.close());
  const call = (method, path, { key = host.gmSecret, body, signal } = {}) => {
    const init = { method, headers: { authorization: `Bearer ${key}` }, body: JSON.stringify(body), signal };
    return host.fetch(
      new Request(`http://host${path.startsWith('/api') ? '' : '/api/campaigns/ours'}${path}`, init),
      'device',
    );
  };
  return { call, workers };
}

test('the host plays, guards and streams with nothing but its platform', async () => {
  const { call } = await hostInMemory();
  const link = await (await call('POST', '/links', { body: { role: 'display', name: 'Wall' } })).json();
  const key = keyIn(link.urls[0]);
  const events = (await call('GET', '/events', { key })).body.pipeThrough(new TextDecoderStream()).getReader();
  const nextTable = async () => JSON.parse(/^data: (.*)/m.exec((await events.read()).value)[1]);
  const before = await nextTable();

  const body = { type: 'act', action: 'rename-campaign', input: { title: 'Elsewhere' } };
  expect((await call('POST', '/commands', { key: 'wrong', body })).status).toBe(401);
  expect((await call('POST', '/commands', { key, body })).status).toBe(403);
  expect((await (await call('POST', '/commands', { body })).json()).status).toBe('done');
  expect((await nextTable()).version).not.toBe(before.version);

  const devices = async () => (await (await call('GET', '/links')).json()).links[0].devices;
  expect(await devices()).toBe(1);
  await events.cancel();
  await expect.poll(devices).toBe(0);
});

test('the lab takes three questions at once, and stops the worker of one that is cancelled', async () => {
  const { call, workers } = await hostInMemory();
  const cancelling = new AbortController();
  const ask = () => call('POST', '/lab/answer', { body: { ask: 'dice', notation: '2d6' }, signal: cancelling.signal });
  const asked = [ask(), ask(), ask()];
  await expect.poll(() => workers.length).toBe(3);
  expect((await ask()).status).toBe(429);
  cancelling.abort();
  await Promise.all(asked);
  expect(workers.map(({ stop }) => stop.mock.calls.length)).toEqual([1, 1, 1]);
});

test("the switch for the local network turns the platform's own, and is refused where there is none", async () => {
  let on = false;
  const { call } = await hostInMemory({ isOn: () => on, turn: async (wanted) => (on = wanted) });
  const seen = [];
  for (const body of [{ localNetwork: true }, {}, { localNetwork: false }]) {
    seen.push((await (await call('PATCH', '/api/reach', { body })).json()).localNetwork);
  }
  expect(seen).toEqual([true, true, false]);
  expect((await (await hostInMemory()).call('PATCH', '/api/reach', { body: { localNetwork: true } })).status).toBe(400);
});
