import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Campaign } from '../../src/campaign/campaign.ts';
import { openCampaignFile } from '../../src/storage/index.ts';
import { SKIRMISH, startServer } from './support.ts';

const clockIn = async (stream) => (await stream.next()).data.clock.text;

test("every device gets each change, another program's too", async () => {
  const { dataDir, restore } = await startServer();
  const gm = await restore(SKIRMISH);
  const visitors = [gm, await gm.invite('Sam', ['Ada']), await gm.invite('Television')];
  const streams = await Promise.all(visitors.map((each) => each.events()));
  const clocks = () => Promise.all(streams.map(clockIn));
  expect(await clocks()).toEqual(Array(3).fill('Day 1, 08:00'));
  await gm.act('pass-time', { hours: 1 });
  expect(await clocks()).toEqual(Array(3).fill('Day 1, 09:00'));

  const other = await Campaign.open(await openCampaignFile(join(dataDir, 'skirmish.spellwright')));
  other.send({ type: 'act', action: 'pass-time', input: { hours: 1 } });
  other.close();
  expect(await clocks()).toEqual(Array(3).fill('Day 1, 10:00'));
});

test('a secret change sends a player nothing', async () => {
  const gm = await (await startServer()).restore(SKIRMISH);
  const [gmStream, samStream] = [await gm.events(), await (await gm.invite('Sam', ['Ada'])).events()];
  await Promise.all([gmStream.next(), samStream.next()]);
  await gm
    .act('copy', { original: 'Goblin', name: 'Lurker' })
    .then(() => Promise.all([gmStream.next(), samStream.next()]));
  await gm.act('edit-figure', { name: 'Lurker', data: { notes: 'Carries the key.' } });
  expect((await gmStream.next()).data.log).toHaveLength(2);
  await gm.act('pass-time', { hours: 1 });
  const { data } = await samStream.next();
  expect(data.log.map(({ seq, headline }) => [seq, headline])).toEqual([[1, 'Time passes: 1 hour']]);
});

test('a device that comes back is brought up to date, and a revoked one is told and cut off', async () => {
  const gm = await (await startServer()).restore(SKIRMISH);
  const sam = await gm.invite('Sam', ['Ada']);
  const devices = async () => (await gm.get('/links')).links[0].devices;
  const first = await sam.events();
  await first.next();
  expect(await devices()).toBe(1);
  first.close();
  await expect.poll(devices).toBe(0);

  await gm.act('pass-time', { hours: 3 });
  const second = await sam.events();
  expect(await clockIn(second)).toBe('Day 1, 11:00');
  expect((await gm.call('DELETE', `/links/${sam.link.id}`)).json.links).toEqual([]);
  expect([(await second.next()).event, await second.next()]).toEqual(['revoked', undefined]);
});

test('one link serves at most 32 devices', async () => {
  const display = await (await (await startServer()).restore(SKIRMISH)).invite('Television');
  for (let count = 0; count < 32; count++) await (await display.events()).next();
  expect((await display.call('GET', '/events')).status).toBe(429);
});

test('a command sent five times at once applies once', async () => {
  const gm = await (await startServer()).restore(SKIRMISH);
  const replies = await Promise.all(Array.from({ length: 5 }, () => gm.act('pass-time', { hours: 1 }, { id: 'one' })));
  expect(replies.map(({ entry, table }) => [entry.seq, table.clock.text])).toEqual(Array(5).fill([1, 'Day 1, 09:00']));
});

test('a second tab cannot overwrite the first, and is given the new table', async () => {
  const gm = await (await startServer()).restore(SKIRMISH);
  const saw = [(await gm.get('/sheets/Ada')).stamp];
  const note = (notes, id) => gm.act('edit-caster', { name: 'Ada', data: { notes } }, { saw, id });
  const first = await note('First', 'a');
  const second = await note('Second', 'b');
  expect(second).toMatchObject({ status: 'refused', rule: 'core.stale', table: { version: first.table.version } });
  expect((await note('First', 'a')).status).toBe('done');
  expect((await gm.get('/sheets/Ada')).notes).toBe('First');
});

test('a house table that was saved since it was read is not overwritten, even the first time', async () => {
  const gm = (await startServer()).gmAt('wfrp2e-sample');
  const read = async () => (await gm.get('/house-rules')).tables.find(({ id }) => id === 'majorCurses');
  const save = async ({ id, rows, stamp }, name) =>
    gm.act('set-table', { table: id, rows: rows.with(0, { ...rows[0], name }) }, { saw: [stamp] });
  const builtIn = await read();
  expect((await save(builtIn, 'Frogs')).status).toBe('done');
  expect(await save(builtIn, 'Newts')).toMatchObject({ status: 'refused', rule: 'core.stale' });
  expect((await save(await read(), 'Newts')).status).toBe('done');
});
