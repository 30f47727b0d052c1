import { randomBytes } from 'node:crypto';
import { closeSync, copyFileSync, openSync, readdirSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { toBackup } from '../../src/formats/json-backup.ts';
import { backUpCampaignFile, backupsOf, restoreCampaignFile } from '../../src/storage/index.ts';
import { downloadOf } from '../../src/storage/large/download.ts';
import { JsonFile } from '../../src/storage/large/json-file.ts';
import { unpackInto } from '../../src/storage/large/unpack.ts';
import { outdated } from '../../src/storage/rotation.ts';
import { scratchFolder } from '../support/scratch.ts';
import { inFile, newFile, rename, renameIn, titleIn } from './support.ts';

afterEach(() => vi.useRealTimers());

const PICTURE = { type: 'image/png', bytes: randomBytes(1_000_001) };
const wholeOf = (path) => inFile(path, ({ store }) => JSON.parse(JSON.stringify(toBackup(store.dump()))));
const hasPicture = (path) => inFile(path, ({ store }) => PICTURE.bytes.equals(store.picture('map').bytes));

async function illustrated() {
  const path = await newFile();
  await inFile(path, (campaign) => {
    campaign.store.addPicture('map', PICTURE);
    for (const title of ['A "quoted" \\', 'Ærø ]}', 'Regretted']) campaign.send(rename(title));
    campaign.send({ type: 'undo' });
  });
  return path;
}

async function unpacked(text) {
  const folder = scratchFolder();
  const [json, path] = [join(folder, 'download.json'), join(folder, 'copy.spellwright')];
  writeFileSync(json, text);
  await unpackInto(path, json);
  return path;
}

test('a download is the campaign as it stood when it began, whatever is played meanwhile', async () => {
  const path = await illustrated();
  const before = await wholeOf(path);
  const pieces = downloadOf(path);
  const first = pieces.next().value;
  await inFile(path, (campaign) => {
    for (const command of [{ type: 'redo' }, { type: 'undo' }, { type: 'undo' }, rename('Later')])
      campaign.send(command);
    campaign.store.addPicture('later', PICTURE);
  });
  expect(JSON.parse([first, ...pieces].join(''))).toEqual(before);
});

test('a download fails if the campaign is replaced meanwhile', async () => {
  const path = await illustrated();
  const pieces = downloadOf(path);
  pieces.next();
  await restoreCampaignFile(path, backUpCampaignFile(path));
  expect(() => [...pieces]).toThrow('replaced');
});

test.each([
  ['as it is', (text) => text],
  [
    'indented, in another order',
    (text) => JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).reverse()), null, 2),
  ],
  ['with a byte order mark and escaped slashes', (text) => `\ufeff${text.replaceAll('/', '\\/')}`],
])('a download is read bit by bit %s', async (_, rewrite) => {
  const path = await illustrated();
  expect(await wholeOf(await unpacked(rewrite([...downloadOf(path)].join(''))))).toEqual(await wholeOf(path));
});

test.each([
  ['cut short', (text) => text.slice(0, -500), 'cut short'],
  ['followed by more', (text) => `${text}{}`, 'not JSON'],
  ['with a spoilt picture', (text) => `${text.slice(0, -500)}!${text.slice(-499)}`, 'base64'],
  ['with a gap in its journal', (text) => text.replace(/("entries":\[\{.*?"seq":)1/, '$17'), 'entries[0]'],
  ['from a newer version', (text) => text.replace('"format":2', '"format":99'), 'format 99'],
])('a download %s is refused', async (_, spoil, reason) => {
  await expect(unpacked(spoil([...downloadOf(await illustrated())].join('')))).rejects.toThrow(reason);
});

test('any list in a file is read as JSON.parse reads it', () => {
  const path = join(scratchFolder(), 'list.json');
  const agrees = (list, indent) => {
    const text = JSON.stringify(list, null, indent);
    writeFileSync(path, text);
    const file = openSync(path, 'r');
    const json = new JsonFile(file, statSync(path).size);
    expect([...json.items(json.whole())]).toEqual(JSON.parse(text));
    closeSync(file);
  };
  fc.assert(fc.property(fc.array(fc.jsonValue({ maxDepth: 4 })), fc.nat(2), agrees), { seed: 1 });
});

async function withRoutineBackups(count) {
  const path = await illustrated();
  for (let index = 1; index <= count; index++) {
    vi.setSystemTime(Date.now() + 20 * 60_000);
    await renameIn(path, `Evening ${index}`);
  }
  return path;
}

test('routine backups keep a picture once between them, and one taken by hand holds its own', async () => {
  const path = await withRoutineBackups(3);
  expect(backupsOf(path).map((backup) => statSync(backup.path).size < PICTURE.bytes.length)).toEqual([
    true,
    true,
    true,
  ]);
  expect(readdirSync(`${path}.backups/pictures`)).toHaveLength(1);
  const carried = join(scratchFolder(), 'carried.spellwright');
  copyFileSync(backUpCampaignFile(path), carried);
  expect(await wholeOf(carried)).toEqual(await wholeOf(path));
  const found = await inFile(carried, ({ store }) => store.entries({ sought: { text: 'evening' } }));
  expect(found.map(({ seq }) => seq)).toEqual([5, 6, 7]);
});

test.each([
  ['restored', restoreCampaignFile],
  ['copied over the campaign', (path, backup) => copyFileSync(backup, path)],
  ['restored over a damaged file', (path, backup) => restoreCampaignFile(truncateSync(path, 5_000) ?? path, backup)],
  ['restored after the campaign was deleted', (path, backup) => restoreCampaignFile(rmSync(path) ?? path, backup)],
])('a routine backup that is %s has its pictures', async (_, putBack) => {
  const path = await withRoutineBackups(2);
  await putBack(path, backupsOf(path)[1].path);
  expect([await titleIn(path), await hasPicture(path)]).toEqual(['Evening 1', true]);
});

test('a backup whose pictures are lost is not restored', async () => {
  const path = await withRoutineBackups(2);
  rmSync(`${path}.backups/pictures`, { recursive: true });
  await expect(restoreCampaignFile(path, backupsOf(path)[1].path)).rejects.toThrow('pictures are missing');
  expect([await titleIn(path), await hasPicture(path)]).toEqual(['Evening 2', true]);
});

test('large backups thin out sooner, and still reach back a day and a month', () => {
  const times = ['03-09T12', '03-09T11', '03-09T10', '03-08T12', '03-07T12', '02-20T12', '01-20T12'];
  const backups = times.map((time) => ({ takenAt: `2040-${time}`, bytes: 81e6, isFromFormat1: false }));
  expect(outdated(backups).map(({ takenAt }) => takenAt.slice(5))).toEqual(['03-09T10', '03-07T12', '01-20T12']);
  expect(outdated(backups.map((backup) => ({ ...backup, isFromFormat1: true })))).toEqual([]);
});

test('of the backups with a reason, only those from before the last five restores are removed', () => {
  const seven = (reason) => Array.from({ length: 7 }, (_, age) => ({ takenAt: '', reason, age, bytes: 1e9 }));
  const gone = outdated(['manual', 'before-restore', 'format-1'].flatMap(seven));
  expect(gone.map(({ reason, age }) => `${reason} ${age}`)).toEqual(['before-restore 5', 'before-restore 6']);
});

test('a picture whose saving broke off is not there, until it is added again', async () => {
  const path = await newFile();
  const before = await wholeOf(path);
  await inFile(path, ({ store }) => {
    while (store.stagePicture('map', PICTURE.bytes));
    expect(store.picture('map')).toBeUndefined();
  });
  expect([JSON.parse([...downloadOf(path)].join('')), await wholeOf(backUpCampaignFile(path))]).toEqual([
    before,
    before,
  ]);
  await inFile(path, ({ store }) => store.addPicture('map', PICTURE));
  expect(await hasPicture(path)).toBe(true);
});

test('the oldest backup can be restored, though restoring rotates it away', async () => {
  const path = await illustrated();
  const manual = backUpCampaignFile(path);
  await renameIn(path, 'Wanted');
  const oldest = await restoreCampaignFile(path, manual);
  for (let more = 0; more < 4; more++) await restoreCampaignFile(path, manual);
  await restoreCampaignFile(path, oldest);
  expect([await titleIn(path), await hasPicture(path)]).toEqual(['Wanted', true]);
  await expect(restoreCampaignFile(path, path)).rejects.toThrow('is the campaign itself');
});
