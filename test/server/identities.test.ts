import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Campaign } from '../../src/campaign/campaign.ts';
import { openCampaignFile } from '../../src/storage/index.ts';
import { startServer, visitor } from './support.ts';

const mage = { magic: 2, spells: ['Glow'] };
const SCENE = {
  ruleset: 'wfrp2e',
  title: 'Namesakes',
  spells: [{ name: 'Glow', castingNumber: 3 }],
  casters: ['Ada', 'Odo'].map((name) => ({ name, ...mage })),
};
const cast = (caster, rolled, id?) => ({ type: 'act', action: 'cast', input: { caster, spell: 'Glow' }, rolled, id });
const statusOf = async (who, command) => (await who.post('/commands', command)).status;

/** A table whose links and journal are as version 0.1 stored them. */
async function tableFromRelease(players, commands) {
  const { base, dataDir, restore } = await startServer();
  const gm = await restore(SCENE);
  const links = players.map(([name, caster], index) => ({
    id: `00000000000${index}`,
    secret: `${index}`.repeat(24),
    campaign: gm.id,
    opens: { role: 'player', name, creatures: [caster] },
  }));
  const path = join(dataDir, '.spellwright-keys.json');
  writeFileSync(path, JSON.stringify({ gm: JSON.parse(readFileSync(path, 'utf8')).gm, links }));
  const campaign = await Campaign.open(await openCampaignFile(join(dataDir, `${gm.id}.spellwright`)));
  for (const command of commands) {
    campaign.send(command, links.find(({ opens }) => opens.creatures.includes(command.input.caster)).opens);
  }
  expect(campaign.log()[0].actor).toBe('player:Sam');
  campaign.close();
  return { gm, links, players: links.map(({ secret }) => visitor(base, secret, gm.id)) };
}

test('two links with one name are two players', async () => {
  const gm = await (await startServer()).restore(SCENE);
  const [ada, odo] = [await gm.invite('Sam: Jr', ['Ada']), await gm.invite('Sam: Jr', ['Odo'])];
  const { entry } = await ada.post('/commands', cast('Ada', [3, 4], 'first'));
  expect(entry.by).toBe('Sam: Jr');
  expect(await statusOf(odo, { type: 'undo', entry: entry.seq })).toBe('refused');
  expect(await statusOf(odo, { type: 'correct', entry: entry.seq, rolled: [1, 2] })).toBe('refused');
  expect((await odo.post('/commands', cast('Odo', [5, 6], 'first'))).entry.caster).toBe('Odo');

  const { waiting } = await ada.post('/commands', cast('Ada', []));
  const seen = (await odo.get('/table')).waiting;
  expect(seen.filter(({ canCancel }) => canCancel)).toEqual([]);
  await odo.post('/commands', { type: 'cancel', pending: (seen[0] ?? waiting).pending });
  expect(await statusOf(ada, { type: 'cancel', pending: waiting.pending })).not.toBe('refused');
  expect(await statusOf(ada, { type: 'undo', entry: entry.seq })).toBe('done');
});

test('a link from version 0.1 keeps what it did, and a new link of that name gets none of it', async () => {
  const { gm, players } = await tableFromRelease([['Sam', 'Ada']], [cast('Ada', [3, 4]), cast('Ada', [5])]);
  const [sam] = players;
  const newcomer = await gm.invite('Sam', ['Ada']);
  expect(await statusOf(newcomer, { type: 'undo', entry: 1 })).toBe('refused');
  expect((await newcomer.get('/table')).waiting.filter(({ canCancel }) => canCancel)).toEqual([]);

  const [{ pending }] = (await sam.get('/table')).waiting;
  expect(await statusOf(sam, { type: 'resume', pending, rolled: [6] })).toBe('done');
  expect(await statusOf(sam, { type: 'undo' })).toBe('done');
  expect(await statusOf(sam, { type: 'correct', entry: 1, rolled: [4, 5] })).toBe('done');
});

test('two links of one name from version 0.1 each keep their own casts, and share no new ones', async () => {
  const namesakes = ['Ada', 'Odo'].map((caster) => ['Sam', caster]);
  const { gm, links, players } = await tableFromRelease(namesakes, [cast('Ada', [3, 4]), cast('Odo', [3, 4])]);
  const [ada, odo] = players;
  expect(await statusOf(ada, { type: 'undo', entry: 2 })).toBe('refused');
  expect(await statusOf(odo, { type: 'undo', entry: 2 })).toBe('done');
  const { entry } = await ada.post('/commands', cast('Ada', [5, 6]));
  expect(await statusOf(odo, { type: 'undo', entry: entry.seq })).toBe('refused');

  await gm.call('DELETE', `/links/${links[1].id}`);
  for (const seq of [entry.seq, 1]) expect(await statusOf(ada, { type: 'undo', entry: seq })).toBe('done');
});

test.each(['new', 'from version 0.1'])(
  'a link that is %s follows a rename, and never passes to a newcomer',
  async (age) => {
    const { gm, players } = await tableFromRelease([['Sam', 'Ada']], [cast('Ada', [3, 4])]);
    const sam = age === 'new' ? await gm.invite('Sam', ['Ada']) : players[0];
    const played = async () => (await sam.get('/api/me')).creatures;
    await gm.act('rename', { name: 'Ada', to: 'Adèle' });
    await gm.act('add-caster', { data: { name: 'Ada', ...mage } });
    expect(await played()).toEqual(['Adèle']);
    expect(await statusOf(sam, cast('Adèle', [3, 4]))).toBe('done');
    expect(await statusOf(sam, cast('Ada', [3, 4]))).toBe('refused');

    await gm.act('remove-caster', { name: 'Adèle' });
    await gm.act('remove-caster', { name: 'Ada' });
    for (const name of ['Ada', 'Adèle']) await gm.act('add-figures', { name });
    expect(await played()).toEqual([]);
    for (let undone = 0; undone < 4; undone++) await gm.post('/commands', { type: 'undo' });
    expect(await played()).toEqual(['Adèle']);
  },
);
