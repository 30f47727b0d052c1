import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ruleSetIds } from '../../src/rulesets/index.ts';
import { terminal } from '../support/cli.ts';
import { keyIn, SKIRMISH, send, startServer, visitor } from './support.ts';

const SLOW = { timeout: 120_000 };

function endedWithTheTest(child) {
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await closed;
  });
  return child;
}

/** The built command, serving the shell's folder in a process of its own. */
async function serverIn(shell) {
  const child = endedWithTheTest(shell.start('serve --data . --port 0 --no-open --json'));
  const [line] = await once(createInterface(child.stdout), 'line');
  const { url } = JSON.parse(line);
  const base = new URL(url).origin;
  return { base, gm: visitor(base, keyIn(url), 'wizards-sample') };
}

const statusOf = async (base, key) => (await send(base, 'GET', '/api/me', { key })).status;

test('servers that start together share one key and one set of samples, and lose no change', SLOW, async () => {
  const shell = terminal();
  const servers = await Promise.all([serverIn(shell), serverIn(shell), serverIn(shell)]);
  expect(new Set(servers.map(({ gm }) => gm.key)).size).toBe(1);
  expect(readdirSync(shell.cwd).filter((name) => name.endsWith('.spellwright'))).toHaveLength(ruleSetIds().length);

  const gmFor = (index) => servers[index % servers.length].gm;
  const invite = (count) => Promise.all(Array.from({ length: count }, (_, at) => gmFor(at).invite(`Screen ${at}`)));
  const first = await invite(45);
  const revoking = Promise.all(first.map(({ link }, at) => gmFor(at + 1).call('DELETE', `/links/${link.id}`)));
  const [second, revoked] = await Promise.all([invite(45), revoking]);
  expect(revoked.map(({ status }) => status)).toEqual(first.map(() => 200));
  for (const { base } of servers) {
    expect(await Promise.all(first.map(({ key }) => statusOf(base, key)))).toEqual(first.map(() => 401));
    expect(await Promise.all(second.map(({ key }) => statusOf(base, key)))).toEqual(second.map(() => 200));
  }
});

test('a server that is killed while it changes the keys blocks nobody', SLOW, async () => {
  const { dataDir, restore } = await startServer();
  const gm = await restore(SKIRMISH);
  const path = join(dataDir, '.spellwright-keys.json');
  const script = `
    import { writeFileSync, writeSync } from 'node:fs';
    import { writeThroughDraft } from './src/storage/drafts.ts';
    writeThroughDraft(process.argv[1], (draft) => {
      writeFileSync(draft, '{"gm": "half');
      writeSync(1, 'locked');
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    });`;
  const holder = endedWithTheTest(spawn(process.execPath, ['--import=tsx', '--input-type=module', '-e', script, path]));
  await once(holder.stdout, 'data');
  holder.kill('SIGKILL');
  expect(await (await gm.invite('Sam', ['Ada'])).get('/api/me')).toMatchObject({ name: 'Sam' });
  if (process.platform !== 'win32') expect(statSync(path).mode & 0o777).toBe(0o600);
});

test('deleting the keys file replaces every key', async () => {
  const first = await startServer();
  const gm = await first.restore(SKIRMISH);
  const sam = await gm.invite('Sam', ['Ada']);
  await first.close();
  rmSync(join(first.dataDir, '.spellwright-keys.json'));
  const { base, gmAt } = await startServer({ dataDir: first.dataDir });
  expect(await Promise.all([gm, sam, gmAt()].map(({ key }) => statusOf(base, key)))).toEqual([401, 401, 200]);
});

test('a pass is traded for the lasting key: once and soon, or until the server stops', async () => {
  const server = await startServer();
  const trade = async (base, link) => {
    const { status, json } = await send(base, 'POST', '/api/key', { key: keyIn(link) });
    return json.key ?? status;
  };
  const { base, temporaryUrl, dataDir } = server;
  const [key, opened, unopened] = [keyIn(server.url), server.oneTimeUrl(), server.oneTimeUrl()];
  expect([await trade(base, opened), await trade(base, opened)]).toEqual([key, 401]);

  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3_600_000 });
  onTestFinished(() => void vi.useRealTimers());
  expect(await trade(base, unopened)).toBe(401);
  expect([await trade(base, temporaryUrl), await trade(base, temporaryUrl)]).toEqual([key, key]);

  await server.close();
  expect(await trade((await startServer({ dataDir })).base, temporaryUrl)).toBe(401);
});
