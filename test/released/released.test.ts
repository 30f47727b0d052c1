import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { Campaign } from '../../src/campaign/campaign.ts';
import { sheetsIn } from '../../src/campaign/sheets.ts';
import { latestFormat } from '../../src/formats/migrations.ts';
import { gameOf } from '../../src/library/game.ts';
import { checkCampaignFile, openCampaignFile } from '../../src/storage/index.ts';
import { connect } from '../../src/storage/node-driver.ts';
import { startServer, visitor } from '../server/support.ts';
import { FROZEN } from './frozen.ts';
import { publicNames } from './interface.ts';

test('no name that a released manual shows has left the interface', async () => {
  const released = readFileSync('test/released/interface.txt', 'utf8').trim().split('\n');
  const names = await publicNames();
  expect(released.filter((name) => !names.includes(name))).toEqual([]);
});

test('there is a frozen campaign of each of the five rule sets in every format', () => {
  const formats = Array.from({ length: latestFormat() }, (_, index) => index + 1);
  expect(FROZEN.map(({ format }) => format).sort()).toEqual(formats.flatMap((format) => Array(5).fill(format)));
});

/** Whent waits for what the GM reads on their own tables. */
function answered(game, result) {
  const answer = { hits: 5, criticalResult: 'none' }[result.need?.id];
  return answer === undefined ? result : answered(game, game.resume(result.pending, { answer }));
}

/** An upgrade drops the seed, and the test should meet the same dice each time. */
async function openSeeded(path) {
  (await openCampaignFile(path)).close();
  const database = connect(path);
  database.run('UPDATE campaign SET seed = 1');
  database.close();
  return Campaign.open(await openCampaignFile(path));
}

test.each(FROZEN)('$name opens whole, goes on, is undone to its beginning and is redone', async (frozen) => {
  const { entries, sheets, figures = {}, firstSheets, cast } = frozen.expected;
  const path = frozen.copy();
  await checkCampaignFile(path);
  const campaign = await openSeeded(path);
  const game = gameOf(campaign);
  const now = () => sheetsIn(campaign.world());
  expect(game.log().map(({ headline }) => headline)).toEqual(entries);
  expect(now()).toMatchObject({ sheets, figures });

  const [waiting] = game.waiting();
  expect(answered(game, game.resume(waiting.id)).status).toBe('done');
  expect(game.do('pass-time', { days: 1, override: 'a rest' }).status).toBe('done');
  expect(answered(game, game.do('cast', { ...cast, override: 'once more' })).status).toBe('done');
  const last = now();

  let undone = 0;
  for (; undone < 3; undone++) game.undo();
  expect(now()).toMatchObject({ sheets, figures });
  while (game.undo().status === 'done') undone++;
  expect(now().sheets).toMatchObject(firstSheets);
  for (; undone > 0; undone--) expect(game.redo()).toMatchObject({ status: 'done' });
  expect(now()).toEqual(last);
  game.close();
  await checkCampaignFile(path);
});

const WITH_LINKS = FROZEN.filter(({ keyFile }) => keyFile);

test.each(WITH_LINKS)("$name keeps its player's link, picture, encounters and lasting magic", async (frozen) => {
  const { player, picture, summoned } = frozen.expected;
  const dataDir = dirname(frozen.copy());
  writeFileSync(join(dataDir, '.spellwright-keys.json'), frozen.keyFile);
  const server = await startServer({ dataDir });
  const gm = server.gmAt(frozen.ruleset);
  const sam = visitor(server.base, `only-for-the-tests-${frozen.ruleset}`, frozen.ruleset);
  expect((await sam.get('/api/me')).creatures).toEqual(player.creatures);
  expect((await sam.get('/log?limit=1000')).entries.map(({ headline }) => headline)).toEqual(player.entries);
  expect((await gm.call('GET', `/pictures/${picture.hash}`)).text).toBe(picture.text);
  expect((await gm.get('/log?search=crypt+guard')).entries).toHaveLength(1);
  expect((await sam.get('/log?search=crypt')).entries).toEqual([]);

  const names = async () => (await gm.get('/table')).creatures.map(({ name }) => name);
  const vigil = async () => JSON.stringify((await gm.get(`/sheets/${encodeURIComponent(player.creatures[0])}`)).record);
  expect(await names()).toEqual(expect.arrayContaining([summoned, 'Gate guard']));
  expect(await vigil()).toMatch(/(?=.*"watchful")(?=.*"watched")/);
  await gm.act('pass-time', { hours: 2 }, { override: '', ask: false });
  expect(await names()).not.toContain(summoned);
  expect(await vigil()).not.toMatch(/"watchful"|"watched"/);
  for (const name of ['Bridge', 'Crypt']) {
    await gm.act('start-encounter', { name });
    expect(await names()).toContain(`${name} guard`);
  }
});
