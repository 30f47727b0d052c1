import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { seededFaces } from '../../src/dice/seeded.ts';
import { checkCampaignFile } from '../../src/storage/index.ts';
import { startServer } from '../server/support.ts';
import { BIN, terminal } from '../support/cli.ts';
import { inFile, newFile, titleIn } from './support.ts';

const START = 8 * 3600;

/** The last entry that a writer confirmed before it was killed. */
async function killedWriter(path, afterMs) {
  const writer = spawn(process.execPath, ['test/storage/writer.js', path], { stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(writer, 'close');
  let confirmed = '';
  writer.stdout.on('data', (text) => {
    confirmed += text;
  });
  await Promise.race([once(writer.stdout, 'data'), closed]);
  await pause(afterMs);
  writer.kill('SIGKILL');
  expect(await closed).toEqual([null, 'SIGKILL']);
  return Number(confirmed.trim().split('\n').at(-1));
}

test('killed at 200 random moments, a campaign keeps all that was confirmed and no half entry', async () => {
  const face = seededFaces(1);
  const fiftyKills = async () => {
    const path = await newFile();
    for (let kill = 0; kill < 50; kill++) {
      const confirmed = await killedWriter(path, face(20));
      await inFile(path, (campaign) => {
        const head = campaign.store.head();
        expect([0, 1]).toContain(head - confirmed);
        expect(campaign.world().now).toBe(START + head);
      });
    }
    await checkCampaignFile(path);
  };
  await Promise.all([1, 2, 3, 4].map(fiftyKills));
}, 600_000);

test('the server and several commands writing at once wait their turn, and all land', async () => {
  const shell = terminal();
  const path = await newFile(shell.cwd);
  const gm = (await startServer({ dataDir: shell.cwd })).gmAt('game');
  let running = true;
  const commands = Array.from({ length: 12 }, () => once(shell.start('do pass-time --seconds 1'), 'close'));
  const exits = Promise.all(commands).finally(() => {
    running = false;
  });
  let total = 12;
  for (; running; total++) {
    await gm.act('pass-time', { seconds: 1 });
    await pause(20);
  }
  expect((await exits).map(([code]) => code)).toEqual(Array(12).fill(0));
  expect(await inFile(path, (campaign) => [campaign.store.head(), campaign.world().now])).toEqual([
    total,
    START + total,
  ]);
});

test.skipIf(process.platform === 'win32')(
  'a write that finds no room says so, and leaves the file as it was',
  async () => {
    const shell = terminal();
    const path = await newFile(shell.cwd);
    const before = readFileSync(path);
    // A limit on the size of files stands in for a full disk.
    const script = `ulimit -f ${Math.ceil(statSync(path).size / 1024)}; exec "$@"`;
    const big = ['do', 'add-figures', 'Rat', '--count', '100', '--notes', 'x'.repeat(5_000)];
    const { status, stderr } = spawnSync('bash', ['-c', script, 'bash', process.execPath, BIN, ...big], {
      cwd: shell.cwd,
    });
    expect([status, String(stderr)]).toEqual([2, expect.stringMatching(/disk (is|may be) full. Nothing was changed/)]);
    expect(await titleIn(path)).toBe('Sturdy');
    expect(readFileSync(path).equals(before)).toBe(true);
    expect(shell.run(big).status).toBe(0);
  },
);

test.skipIf(process.platform === 'win32')(
  'a read-only campaign can be read, and a write says why it cannot',
  async () => {
    const shell = terminal();
    const path = await newFile(shell.cwd);
    chmodSync(path, 0o444);
    const before = readFileSync(path);
    // Root may write to anything, so root runs the commands without that privilege.
    const asUser = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : ['env'];
    const run = (...words) =>
      spawnSync(asUser[0], [...asUser.slice(1), process.execPath, BIN, ...words], { cwd: shell.cwd, encoding: 'utf8' });
    expect(run('sheet', 'Gerd')).toMatchObject({ status: 0, stdout: expect.stringContaining('Gerd') });
    expect(run('do', 'next-round')).toMatchObject({ status: 2, stderr: expect.stringContaining('is read-only') });
    expect([readFileSync(path).equals(before), readdirSync(shell.cwd)]).toEqual([true, ['game.spellwright']]);
  },
);
