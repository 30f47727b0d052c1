import fs, { copyFileSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Campaign } from '../../src/campaign/campaign.ts';
import { campaignFrom } from '../../src/formats/json-backup.ts';
import { MIGRATIONS } from '../../src/formats/migrations.ts';
import { openGameFile } from '../../src/library/node.ts';
import { checkCampaignFile, createCampaignFile, openCampaignFile } from '../../src/storage/index.ts';
import { startServer } from '../server/support.ts';
import { inFile, newFile, rename, renameIn, SCENE } from './support.ts';

const START = 8 * 3600;
const pass = (seconds) => ({ type: 'act', action: 'pass-time', input: { seconds } });
const notesIn = (campaign) => campaign.world().get(campaign.ruleSet.casters, 'Gerd').notes;
const copyOver = (from, to) => writeFileSync(to, readFileSync(from));
/** The file's size, and the counter by which SQLite tells that it has changed. */
const looksOf = (path) => [readFileSync(path).length, readFileSync(path).readUInt32BE(24)];

/** An open campaign in which 1 second has passed twice, and a twin with other notes in which 100 have passed `times` times. */
async function twins(times) {
  const path = await newFile();
  const twin = `${path}.twin`;
  createCampaignFile(twin, await campaignFrom({ ...SCENE, casters: [{ name: 'Gerd', notes: 'Twin' }] }));
  await inFile(twin, (campaign) => Array.from({ length: times }, () => campaign.send(pass(100))));
  const open = await Campaign.open(await openCampaignFile(path));
  onTestFinished(() => open.close());
  for (const _ of [1, 2]) open.send(pass(1));
  expect(notesIn(open)).not.toBe('Twin');
  expect(open.world().now).toBe(START + 2);
  return { path, twin, open };
}

async function expectStory(path, times) {
  expect((await checkCampaignFile(path)).entries).toBe(times + 1);
  expect(await inFile(path, (campaign) => campaign.world().now)).toBe(START + 100 * times + 7);
}

test.each([0, 1, 2, 30])('a copy with %i entries over an open campaign with 2 is what is played on', async (times) => {
  const { path, twin, open } = await twins(times);
  if (times === 2) expect(looksOf(twin)).toEqual(looksOf(path));
  copyOver(twin, path);
  expect([open.world().now, notesIn(open)]).toEqual([START + 100 * times, 'Twin']);
  open.send(pass(7));
  await expectStory(path, times);
});

test("a write builds on the copy even where the disk's times do not show it", async () => {
  const { path, twin, open } = await twins(2);
  const { statSync } = fs;
  const before = statSync(path, { bigint: true });
  const stat = vi.spyOn(fs, 'statSync').mockImplementation((file, options) => {
    return file === path && options?.bigint ? before : statSync(file, options);
  });
  syncBuiltinESMExports();
  try {
    copyOver(twin, path);
    open.send(pass(7));
    expect(stat).toHaveBeenCalled();
  } finally {
    stat.mockRestore();
    syncBuiltinESMExports();
  }
  await expectStory(path, 2);
});

test.skipIf(process.platform === 'win32')(
  'a file moved into its place is played on, and a missing one is not',
  async () => {
    const { path, twin, open } = await twins(1);
    rmSync(path);
    expect(() => open.send(pass(7))).toThrow('no such file');
    renameSync(twin, path);
    open.send(pass(7));
    await expectStory(path, 1);
  },
);

test('nothing is written into a copy that is half done', async () => {
  const { path, twin, open } = await twins(2);
  const half = readFileSync(twin).subarray(0, 8_192);
  writeFileSync(path, half);
  expect(() => open.send(pass(7))).toThrow('is damaged');
  expect(readFileSync(path).equals(half)).toBe(true);
  copyOver(twin, path);
  open.send(pass(7));
  await expectStory(path, 2);
});

test('a copy in an older format is upgraded before it is played on', async () => {
  const path = await newFile();
  const older = readFileSync(path);
  const migration = vi.fn((data) => data);
  const open = await Campaign.open(await openCampaignFile(path, [...MIGRATIONS, migration]));
  writeFileSync(path, older);
  open.send(rename('Upgraded'));
  open.close();
  expect(migration).toHaveBeenCalledTimes(2);
});

test("a library user's game refuses to write into another rule set's campaign, and the server opens it", async () => {
  const path = await newFile();
  const game = await openGameFile(path);
  const gm = (await startServer({ dataDir: join(path, '..') })).gmAt('game');
  await gm.get('/table');
  createCampaignFile(`${path}.other`, await campaignFrom({ ruleset: 'wizards', casters: [{ name: 'Ada' }] }));
  copyOver(`${path}.other`, path);
  expect(() => game.do('next-round')).toThrow('another rule set');
  game.close();
  await gm.act('next-round');
  expect(await checkCampaignFile(path)).toMatchObject({ ruleset: 'wizards', entries: 1 });
});

test('connected devices are shown a copy whose journal is as long as the one they knew', async () => {
  const path = await newFile();
  const twin = `${path}.twin`;
  copyFileSync(path, twin);
  await renameIn(twin, 'Second story');
  await renameIn(path, 'First story');
  const gm = (await startServer({ dataDir: join(path, '..') })).gmAt('game');
  const streams = [await gm.events(), await (await gm.invite('Sam', ['Gerd'])).events()];
  for (const stream of streams) expect(JSON.stringify(await stream.next())).toContain('First story');
  copyOver(twin, path);
  for (const stream of streams) {
    const shown = JSON.stringify(await stream.next());
    expect(shown).toContain('Second story');
    expect(shown).not.toContain('First story');
  }
});
