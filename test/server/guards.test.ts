import { mkdirSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { RateLimit } from '../../src/host/rate-limit.ts';
import { isOwnHost } from '../../src/server/addresses.ts';
import { serve } from '../../src/server/serve.ts';
import { scratchFolder } from '../support/scratch.ts';
import { SKIRMISH, send, startServer } from './support.ts';

test('a foreign Host or Origin is refused, even with the right key', async () => {
  const { base, gmAt } = await startServer();
  const { port } = new URL(base);
  const statusWith = async (headers) => (await gmAt().call('GET', '/api/me', undefined, headers)).status;
  expect(await statusWith({ host: `localhost:${port}`, origin: `http://localhost:${port}` })).toBe(200);
  expect(await statusWith({ origin: base })).toBe(200);
  for (const host of ['example.test', `example.test:${port}`, `localhost.example.test:${port}`]) {
    expect(await statusWith({ host }), host).toBe(403);
  }
  for (const origin of ['http://example.test', 'null', 'http://127.0.0.1:1']) {
    expect(await statusWith({ origin }), origin).toBe(403);
  }
  expect((await send(base, 'GET', '/', { headers: { host: 'example.test' } })).status).toBe(403);
});

test("only a shared server answers to the computer's name on the network", () => {
  const name = `${hostname()}.local:7477`;
  expect([isOwnHost(name, false), isOwnHost(name, true), isOwnHost('example.test', true)]).toEqual([
    false,
    true,
    false,
  ]);
});

test('the built app is served without a key, under a policy that allows no other host', async () => {
  const outer = scratchFolder();
  const webDir = join(outer, 'web');
  mkdirSync(join(webDir, 'assets'), { recursive: true });
  writeFileSync(join(webDir, 'index.html'), '<title>App</title>');
  writeFileSync(join(webDir, 'assets', 'app.js'), 'start();'.repeat(1000));
  writeFileSync(join(outer, 'private.txt'), 'private');
  const { base, shareUrls } = await startServer({ webDir });
  expect([new URL(base).hostname, shareUrls]).toEqual(['127.0.0.1', undefined]);

  for (const path of ['/', '/c/some-campaign/log', '/..%2fprivate.txt']) {
    const page = await send(base, 'GET', path);
    expect([page.status, page.text, page.headers['cache-control']]).toEqual([200, '<title>App</title>', 'no-cache']);
    expect(page.headers['content-security-policy']).toMatch(/default-src 'none'; script-src 'self';/);
    expect(page.headers['content-security-policy']).not.toMatch(/http|\*|unsafe-eval/);
    expect(page.headers['referrer-policy']).toBe('no-referrer');
  }
  const { headers } = await send(base, 'GET', '/assets/app.js', { headers: { 'accept-encoding': 'gzip' } });
  expect(headers).toMatchObject({ 'content-encoding': 'gzip', 'cache-control': expect.stringMatching(/immutable/) });
  expect((await send(base, 'GET', '/assets/gone.js')).status).toBe(404);
  expect((await send(base, 'GET', '/api/nothing')).json.error.code).toBe('not-found');
});

test('bad input gets its place and cause, and changes nothing', async () => {
  const gm = await (await startServer()).restore(SKIRMISH);
  const errorOf = async (body) => {
    const { status, json } = await gm.call('POST', '/commands', body);
    expect(status).toBe(400);
    return json.error;
  };
  expect((await errorOf('{"type":')).message).toMatch(/not JSON/);
  expect(await errorOf({ type: 'undo', entri: 1 })).toMatchObject({
    place: ['entri'],
    reason: expect.stringMatching(/"entry"/),
  });
  const unknown = await errorOf({ type: 'act', action: 'cast', input: { caster: 'Adda' } });
  expect(unknown.message).toBe('caster: There is no caster called "Adda". Did you mean "Ada"?');
  expect((await errorOf(`${'['.repeat(20_000)}${']'.repeat(20_000)}`)).message).toMatch(/nested at most 40/);
  expect((await gm.call('GET', '/log?limit=lots')).json.error.place).toEqual(['limit']);
  expect((await gm.call('GET', '/api/campaigns/..%2Fskirmish/table')).status).toBe(404);
  expect((await gm.get('/log')).entries).toEqual([]);
});

test('a long body is refused, whether or not it states its length', async () => {
  const gm = await (await startServer()).restore(SKIRMISH);
  const sam = await gm.invite('Sam', ['Ada']);
  const padded = (length) => JSON.stringify({ action: 'cast' }).padEnd(length);
  expect((await sam.call('POST', '/preview', padded(65_536))).status).toBe(200);
  expect((await sam.call('POST', '/preview', padded(65_537))).json.error.message).toMatch(/the most is 64 kB/);
  expect((await sam.call('POST', '/preview', padded(65_537), { 'transfer-encoding': 'chunked' })).status).toBe(413);
  expect((await gm.call('POST', '/preview', padded(65_537), { 'transfer-encoding': 'chunked' })).status).toBe(200);
  // The refusal comes although the body never does.
  expect((await gm.call('POST', '/preview', '', { 'content-length': 17 * 2 ** 20 })).status).toBe(413);
});

test('a device may send 500 requests at once, and then 100 a second', () => {
  const rate = new RateLimit();
  const allowed = (client, now) => Array.from({ length: 600 }).filter(() => rate.allows(client, now)).length;
  expect([allowed('a', 0), allowed('a', 0), allowed('b', 0), allowed('a', 1000), allowed('a', 60_000)]).toEqual([
    500, 0, 500, 100, 500,
  ]);
});

test('one key that floods the server does not lock out another', async () => {
  const gm = await (await startServer()).restore(SKIRMISH);
  const sam = await gm.invite('Sam', ['Ada']);
  const now = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  onTestFinished(() => now.mockRestore());
  for (let count = 0; count < 500; count++) await sam.get('/api/me');
  const { status, headers } = await sam.call('GET', '/api/me');
  expect([status, headers['retry-after']]).toEqual([429, '1']);
  expect((await gm.call('GET', '/table')).status).toBe(200);
});

test('a port that is taken is named', async () => {
  const { base, dataDir } = await startServer();
  const port = Number(new URL(base).port);
  await expect(serve({ dataDir, port })).rejects.toThrow(`Port ${port} is in use`);
});
