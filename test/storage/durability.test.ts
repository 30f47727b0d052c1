import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { sheetsIn } from '../../src/campaign/sheets.ts';
import { seededFaces } from '../../src/dice/seeded.ts';
import { latestFormat } from '../../src/formats/migrations.ts';
import { checkCampaignFile } from '../../src/storage/index.ts';
import { FROZEN } from '../released/frozen.ts';
import { startServer } from '../server/support.ts';
import { BIN, terminal } from '../support/cli.ts';
import { inFile, newFile, renameIn } from './support.ts';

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

const KILLS = 200;
const AT_ONCE = 4;

test(`killed at ${KILLS} random moments, a campaign of any format keeps all that was confirmed and no half entry`, async () => {
  const face = seededFaces(1);
  const left = [...FROZEN];
  const killInTurn = async () => {
    for (let frozen = left.pop(); frozen; frozen = left.pop()) {
      const path = frozen.copy();
      for (let kill = 0; kill < KILLS / FROZEN.length; kill++) {
        const confirmed = await killedWriter(path, face(20));
        await inFile(path, (campaign) => {
          const head = campaign.store.head();
          expect([0, 1]).toContain(head - confirmed);
          expect([campaign.title, campaign.waiting()]).toMatchObject([`Entry ${head}`, [{ namedAt: head }]]);
        });
      }
      await checkCampaignFile(path);
      expect(await inFile(path, (campaign) => sheetsIn(campaign.world()).sheets)).toMatchObject(frozen.expected.sheets);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, killInTurn));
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

test.skipIf(process.platform === 'win32').each(FROZEN)(
  'a write to $name that finds no room says so, and leaves the file as it was',
  async (frozen) => {
    const path = frozen.copy();
    const big = ['do', 'add-figures', 'Rat', '--count', '100', '--notes', 'x'.repeat(5_000)];
    // The first try at an older format finds no room for its upgrade.
    for (let tried = frozen.format < latestFormat() ? 0 : 1; tried < 2; tried++) {
      const before = readFileSync(path);
      // A limit on the size of files stands in for a full disk.
      const script = `ulimit -f ${Math.floor(before.length / (tried ? 1024 : 2048))}; exec "$@"`;
      const words = ['-c', script, 'bash', process.execPath, BIN, ...big];
      const { status, stderr } = spawnSync('bash', words, { cwd: dirname(path) });
      expect([status, String(stderr)]).toEqual([
        2,
        expect.stringMatching(/disk (is|may be) full. Nothing was changed/),
      ]);
      expect(readFileSync(path).equals(before)).toBe(true);
      expect(await inFile(path, ({ store }) => store.head())).toBe(frozen.expected.entries.length);
    }
    expect((await renameIn(path, 'With room again')).status).toBe('done');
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
