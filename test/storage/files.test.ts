import { copyFileSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { Campaign } from '../../src/campaign/campaign.ts';
import { campaignFrom, toBackup } from '../../src/formats/json-backup.ts';
import { campaignFilesIn, checkCampaignFile, createCampaignFile, openCampaignFile } from '../../src/storage/index.ts';
import { connect } from '../../src/storage/node-driver.ts';
import { inFile, newFile, rename, renameIn, SCENE, titleIn } from './support.ts';

function sql(path, script) {
  const database = connect(path);
  database.execute(script);
  database.close();
}

test('a new campaign never overwrites a file, and leaves nothing behind', async () => {
  const path = await newFile();
  const before = readFileSync(path);
  const other = await campaignFrom({ ...SCENE, title: 'Other' });
  expect(() => createCampaignFile(path, other)).toThrow('exists already');
  expect(readFileSync(path).equals(before)).toBe(true);
  expect(readdirSync(dirname(path))).toEqual(['game.spellwright']);
});

test('a copy of the one file is complete, even while the campaign is open', async () => {
  const path = await newFile();
  await inFile(path, (campaign) => {
    campaign.send(rename('Copied'));
    copyFileSync(path, `${path}.copy`);
  });
  expect(await titleIn(`${path}.copy`)).toBe('Copied');
});

test("an open campaign sees another program's writes, and forgets a write that was rolled back", async () => {
  const path = await newFile();
  const watcher = await Campaign.open(await openCampaignFile(path));
  expect(watcher.title).toBe('Sturdy');
  const abandoned = () =>
    watcher.store.transaction(() => {
      watcher.send(rename('Never'));
      throw new Error(watcher.title);
    });
  expect(abandoned).toThrow('Never');
  await renameIn(path, 'Elsewhere');
  expect(watcher.title).toBe('Elsewhere');
  watcher.close();
});

test.each([
  ['empty', (path) => truncateSync(path, 0), 'is not a Spellwright campaign'],
  ['text', (path) => writeFileSync(path, 'ruleset: wfrp2e\n'.repeat(20)), 'is not a Spellwright campaign'],
  ["another program's", (path) => sql(path, 'PRAGMA file.application_id = 7'), 'is not a Spellwright campaign'],
  ['half', (path) => truncateSync(path, readFileSync(path).length / 2), 'is damaged'],
  ['slightly short', (path) => truncateSync(path, readFileSync(path).length - 10), 'its end is missing'],
  ['newer', (path) => sql(path, 'PRAGMA file.user_version = 99'), 'is in format 99'],
])('a file that is %s says so, and is left alone', async (_, spoil, message) => {
  const path = await newFile();
  spoil(path);
  const before = readFileSync(path);
  await expect(openCampaignFile(path)).rejects.toThrow(message);
  expect(readFileSync(path).equals(before)).toBe(true);
  expect(readdirSync(dirname(path))).toEqual(['game.spellwright']);
});

test('a missing file is not made by opening it', async () => {
  const folder = dirname(await newFile());
  await expect(openCampaignFile(join(folder, 'typo'))).rejects.toThrow('no such file');
  expect(readdirSync(folder)).toEqual(['game.spellwright']);
});

test('campaigns are known by their contents, whatever their names', async () => {
  const path = await newFile();
  const folder = dirname(path);
  copyFileSync(path, join(folder, 'a.db'));
  writeFileSync(join(folder, 'b.db'), '{"name":"a spell"}');
  expect(campaignFilesIn(folder)).toEqual([join(folder, 'a.db'), path]);
});

test.each([
  ['DELETE FROM entries WHERE seq = 1', 'Entry 1 is missing'],
  ['DELETE FROM versions WHERE seq = 2', 'What entry 2 wrote'],
  ["UPDATE versions SET record = json_set(record, '$.title', 5) WHERE seq = 1", 'Expected text, not 5'],
  ["UPDATE entries SET entry = '{' WHERE seq = 1", 'is damaged'],
])('check finds the harm done by: %s', async (harm, message) => {
  const path = await newFile();
  for (const title of ['One', 'Two']) await renameIn(path, title);
  expect((await checkCampaignFile(path)).entries).toBe(2);
  sql(path, harm);
  await expect(checkCampaignFile(path)).rejects.toThrow(message);
});

test('an export restores the campaign whole: journal, undo, slots and pictures', async () => {
  const path = await newFile();
  const bytes = Uint8Array.from({ length: 70_000 }, (_, index) => index * 7);
  const original = await inFile(path, (campaign) => {
    campaign.store.addPicture('abc', { type: 'image/png', bytes });
    campaign.store.setSlot('draws', 4);
    for (const command of [rename('One'), rename('Two'), { type: 'undo' }]) campaign.send(command);
    return campaign.store.dump();
  });
  createCampaignFile(`${path}2`, await campaignFrom(JSON.parse(JSON.stringify(toBackup(original)))));
  await inFile(`${path}2`, (campaign) => {
    expect(campaign.store.dump()).toEqual(original);
    campaign.send({ type: 'redo' });
    expect(campaign.title).toBe('Two');
  });
  await expect(campaignFrom({ ...toBackup(original), format: 99 })).rejects.toThrow('is in format 99');
});
