// Uses the built command, server and library as a GM on Windows would. scripts/check-windows.sh runs it in an empty folder.
import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { attempt, run, script, startServer } from './wine.js';

const FILE = 'tower.spellwright';
const entriesIn = async (file) => (await run('check', '--campaign', file)).entries;

async function step(name, work) {
  await work();
  console.log(`On Windows: ${name}.`);
}

assert.equal(await script('console.log(process.platform)'), 'win32\n');

await step('new', async () => {
  assert.equal((await run('new', FILE, '--ruleset', 'wfrp2e')).ruleset, 'wfrp2e');
  assert.match((await attempt('new', 'TOWER.spellwright', '--ruleset', 'whent')).stderr, /exists already/);
  assert.match((await attempt('new', 'con.spellwright', '--ruleset', 'whent')).stderr, /Windows does not allow/);
  assert.deepEqual(fs.readdirSync('.'), [FILE]);
});

let backup;
await step('do, backup, restore and check', async () => {
  assert.equal((await run('do', 'pass-time', '--minutes', '1')).entry, 1);
  ({ backup } = await run('backup'));
  assert.equal((await run('do', 'pass-time', '--hours', '1')).entry, 2);
  const { kept } = await run('restore', '1');
  assert.deepEqual([await entriesIn(FILE), await entriesIn(kept)], [1, 2]);
});

await step('a closed campaign can be moved at once', async () => {
  const read = `const game = await library.openGameFile('${FILE}'); console.log(game.log().length); game.close();`;
  assert.equal(await script(`${read} fs.renameSync('${FILE}', 'moved');`), '1\n');
  fs.renameSync('moved', FILE);
});

await step('routine backups are rotated', async () => {
  fs.copyFileSync(FILE, 'turning');
  fs.mkdirSync('turning.backups');
  const old = Array.from({ length: 10 }, (_, hour) => `2020-01-01T0${hour}0000.000Z.spellwright`);
  for (const name of old) fs.copyFileSync(FILE, join('turning.backups', name));
  await run('do', 'pass-time', '--hours', '1', '--campaign', 'turning');
  assert.deepEqual(fs.readdirSync('turning.backups').sort().slice(0, -1), old.slice(3));
  fs.rmSync('turning');
});

const server = await startServer('.');
const clock = async () => (await server.call('/api/campaigns/tower/table')).clock.text;
const passAnHour = () =>
  server.call('/api/campaigns/tower/commands', { type: 'act', action: 'pass-time', input: { hours: 1 } });

await step('serve', async () => {
  assert.match(await server.call('/'), /<title>Spellwright/);
  await passAnHour();
  assert.equal(await clock(), 'Bezahltag 1 Nachexen 2522, 09:01');
});

const comebacks = {
  'restore while the server has the campaign open': () => run('restore', backup),
  'a backup copied over it': () => script(`fs.copyFileSync(${JSON.stringify(backup)}, '${FILE}')`),
  'restore of a damaged campaign that is open': async () => {
    fs.truncateSync(FILE, 5_000);
    const { kept } = await run('restore', backup);
    assert.equal(fs.statSync(kept.replaceAll('\\', '/')).size, 5_000);
  },
};
for (const [name, goBack] of Object.entries(comebacks)) {
  await step(name, async () => {
    await goBack();
    assert.equal(await clock(), 'Bezahltag 1 Nachexen 2522, 08:01');
    await passAnHour();
    assert.deepEqual([await clock(), await entriesIn(FILE)], ['Bezahltag 1 Nachexen 2522, 09:01', 2]);
  });
}

await step('titles that Windows would refuse as names', async () => {
  for (const title of ['CON', 'Aux', 'nul.txt', 'The end.', 'TOWER']) {
    const { id } = await server.call('/api/campaigns', { ruleset: 'wizards', title });
    assert.equal((await server.call(`/api/campaigns/${id}/download`)).ruleset, 'wizards');
  }
  assert.equal((await server.call('/api/campaigns')).campaigns.length, 6);
});
await server.stop();

await step('two first starts at once make one set of samples', async () => {
  const servers = await Promise.all([startServer('fresh'), startServer('fresh')]);
  for (const { call } of servers) assert.equal((await call('/api/campaigns')).campaigns.length, 5);
  // Listing a campaign must not keep it open.
  await script("fs.renameSync('fresh/whent-sample.spellwright', 'moved')");
  await Promise.all(servers.map(({ stop }) => stop()));
});
