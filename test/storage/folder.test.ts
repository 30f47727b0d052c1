import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readlinkSync, rmSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { backUpCampaignFile, campaignFilesIn, checkCampaignFile } from '../../src/storage/index.ts';
import { connect } from '../../src/storage/node-driver.ts';
import { send, startServer } from '../server/support.ts';
import { terminal } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';
import { newFile, renameIn, titleIn } from './support.ts';

test("a live program's draft is left alone, and is cleared away once that program is killed", async () => {
  const path = await newFile();
  const folder = dirname(path);
  const drafter = spawn(process.execPath, ['test/storage/drafter.js', join(folder, 'other.spellwright')]);
  onTestFinished(() => drafter.kill('SIGKILL'));
  await once(drafter.stdout, 'data');
  const during = readdirSync(folder);
  expect(during).toContainEqual(expect.stringMatching(/^\.new-/));
  await titleIn(path);
  expect(readdirSync(folder)).toEqual(during);
  drafter.kill('SIGKILL');
  await once(drafter, 'close');
  await titleIn(path);
  expect(readdirSync(folder)).toEqual(['game.spellwright']);
});

test('drafts that version 0.1 left are cleared away once they are old, and no other file is', async () => {
  const path = await newFile();
  const folders = [dirname(path), dirname(backUpCampaignFile(path))];
  const plant = (name, hoursOld) =>
    folders.map((folder) => {
      const time = new Date(Date.now() - hoursOld * 3_600_000);
      writeFileSync(join(folder, name), 'half');
      utimesSync(join(folder, name), time, time);
      return join(folder, name);
    });
  const old = [...plant(`.new-${randomUUID()}`, 2), ...plant(`.new-${randomUUID()}-journal`, 2)];
  const kept = [...plant(`.new-${randomUUID()}`, 0), ...plant('.new-ideas', 2)];
  await titleIn(path);
  expect([...old, ...kept].filter((file) => existsSync(file))).toEqual(kept);
});

test('an empty file does not block its name, unless it was a campaign with backups', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'game.spellwright'), '');
  expect(campaignFilesIn(folder)).toEqual([]);
  const path = await newFile(folder);
  backUpCampaignFile(path);
  truncateSync(path, 0);
  expect(campaignFilesIn(folder)).toEqual([path]);
  await expect(newFile(folder)).rejects.toThrow('exists already');
});

test.runIf(process.platform === 'linux')('a closed campaign holds no file open, as Windows needs', async () => {
  const path = await newFile();
  await renameIn(path, 'Closed');
  await checkCampaignFile(backUpCampaignFile(path));
  const links = readdirSync('/proc/self/fd').map((fd) => `/proc/self/fd/${fd}`);
  const open = links.filter((link) => existsSync(link)).map((link) => readlinkSync(link));
  expect(open.filter((file) => file.startsWith(dirname(path)))).toEqual([]);
});

test('SQLite is asked for the flush that macOS needs', async () => {
  const database = connect(await newFile());
  expect(database.column('PRAGMA fullfsync')).toEqual([1]);
  database.close();
});

test('any title gives a name that is valid and distinct on Windows, macOS and Linux', async () => {
  const dataDir = scratchFolder();
  for (const name of ['TOWER.spellwright', '한.spellwright']) writeFileSync(join(dataDir, name), 'taken');
  const gm = (await startServer({ dataDir })).gmAt();
  const devices = ['CON', 'Aux', 'com1', 'LPT¹', 'ｎｕｌ', 'nul.txt'];
  const twins = ['Tower', 'tower', 'Caf\u00e9', 'Cafe\u0301', '한', 'Straße', 'STRASSE'];
  const titles = [
    ...devices,
    ...twins,
    'The end.',
    'a/b\\c:d*?"<>|',
    '𠀀'.repeat(50),
    '魔'.repeat(100),
    '魔'.repeat(99),
  ];
  for (const title of titles) {
    const made = await gm.post('/api/campaigns', { ruleset: 'wizards', title });
    const at = `/api/campaigns/${encodeURIComponent(made.id)}`;
    expect((await gm.post(`${at}/export`, { part: 'house-rules' })).name).toMatch(/^[\p{L}\p{N}-]{1,70}\.yaml$/u);
    backUpCampaignFile(join(dataDir, `${made.id}.spellwright`));
  }
  const names = readdirSync(dataDir).filter((name) => name.endsWith('.spellwright'));
  expect(new Set(names.map((name) => name.normalize('NFC').toUpperCase())).size).toBe(titles.length + 2);
  expect(names.filter((name) => /^(con|prn|aux|nul|com\d|lpt\d)\.|[<>:"/\\|?*]/i.test(name))).toEqual([]);
});

test("a new campaign does not take over a deleted one's backups", async () => {
  const path = await newFile();
  backUpCampaignFile(path);
  const gm = (await startServer({ dataDir: dirname(path) })).gmAt();
  rmSync(path);
  expect((await gm.post('/api/campaigns', { ruleset: 'wizards', title: 'Game' })).id).toBe('game-2');
});

test('servers that first start together make one set of samples, and keep every campaign that they confirm', async () => {
  const shell = terminal();
  const start = async () => {
    const server = shell.start('serve --data data --port 0 --json');
    onTestFinished(async () => void (server.kill() && (await once(server, 'close'))));
    const [line] = await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]);
    expect(String(line)).toContain('#key=');
    return new URL(JSON.parse(line).url);
  };
  const urls = await Promise.all([start(), start(), start()]);
  const folder = join(shell.cwd, 'data');
  expect(campaignFilesIn(folder)).toHaveLength(5);
  const make = ({ origin, hash }) =>
    send(origin, 'POST', '/api/campaigns', { key: hash.split('=')[1], body: { ruleset: 'wizards', title: 'Same' } });
  const replies = await Promise.all(urls.flatMap((url) => Array.from({ length: 10 }, () => make(url))));
  expect(replies.map(({ status }) => status)).toEqual(Array(30).fill(200));
  expect([new Set(replies.map(({ json }) => json.id)).size, campaignFilesIn(folder).length]).toEqual([30, 35]);
});
