import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SKIRMISH, startServer } from './support.ts';

const DAY_MS = 86_400_000;
const names = (records) => records.map(({ name }) => name);
const fates = ({ items }) => Object.fromEntries(items.map(({ name, fate }) => [name, fate]));
const recordsOf = async (gm) => {
  const { versions } = await gm.get('/download');
  return Object.fromEntries(versions.map(({ key, record }) => [key, record]));
};

function setToday(moment) {
  vi.useFakeTimers({ toFake: ['Date'], now: moment });
  onTestFinished(() => void vi.useRealTimers());
}

const HOMEBREW = {
  ruleset: 'wfrp2e',
  clock: { seconds: 100_000 },
  options: { worstSetOnly: true },
  casters: [{ name: 'Ada', lores: ['fire'], effects: [{ name: 'Soaked', endsAt: 100_060 }] }],
  spells: [
    { name: 'Ember Hound', lore: 'fire', castingNumber: 9, steps: [{ step: 'summon', creatures: ['Hound'] }] },
    { name: 'Frost', lore: 'heavens', castingNumber: 5 },
  ],
  bestiary: [{ name: 'Hound', wounds: 7 }],
  encounters: [{ name: 'Ambush', casters: [{ name: 'Witch', lores: ['heavens'] }], figures: [{ name: 'Thug' }] }],
};

test('a caster brings the homebrew of their lore and what it summons, in one entry that can be undone', async () => {
  const server = await startServer();
  const [from, to] = [
    await server.restore(HOMEBREW),
    await server.restore({ ruleset: 'wfrp2e', clock: { seconds: 40 } }),
  ];
  const before = await from.get('/download');
  await from.post('/copy', { to: to.id, casters: ['Ada'], dryRun: true });
  expect((await to.get('/table')).creatures).toEqual([]);

  const copied = await from.post('/copy', { to: to.id, casters: ['Ada'] });
  expect(fates(copied)).toEqual({ Ada: 'added', 'Ember Hound': 'added', Hound: 'added' });
  expect((await recordsOf(to))['caster/ada'].effects).toMatchObject([{ name: 'Soaked', endsAt: 100 }]);
  expect(await from.get('/download')).toEqual(before);
  await to.post('/commands', { type: 'undo', entry: copied.entry });
  expect((await to.get('/table')).creatures).toEqual([]);
  expect((await from.post('/export', { part: 'casters' })).text).toMatch(/^(?!.*Frost).*Ember Hound/s);
});

test('encounters and house rules are copied, and nothing is replaced unasked', async () => {
  const server = await startServer();
  const from = await server.restore(HOMEBREW);
  const to = await server.restore({ ruleset: 'wfrp2e', spells: [{ name: 'Frost', castingNumber: 20 }] });
  await from.act('start-encounter', { name: 'Ambush' });
  const choice = { to: to.id, encounters: ['Ambush'], houseRules: true };
  expect(fates(await from.post('/copy', choice))).toEqual({ Ambush: 'added', worstSetOnly: 'added', Frost: 'kept' });
  expect((await recordsOf(to))['spell/frost'].castingNumber).toBe(20);
  expect(fates(await from.post('/copy', { ...choice, replace: true }))).toEqual({
    Ambush: 'same',
    worstSetOnly: 'same',
    Frost: 'replaced',
  });
  expect((await recordsOf(to))['spell/frost'].castingNumber).toBe(5);
  await to.act('start-encounter', { name: 'Ambush' });
  expect(names((await to.get('/table')).creatures)).toEqual(['Witch', 'Thug']);
  const other = await server.restore(SKIRMISH);
  expect(
    (await from.call('POST', '/copy', { ...choice, to: other.id }, { 'content-type': 'application/json' })).status,
  ).toBe(400);
});

test('a wfrp1e campaign becomes a magick one, offstage casters too, and the original is left alone', async () => {
  const server = await startServer();
  const old = await server.restore({
    ruleset: 'wfrp1e',
    casters: [
      {
        name: 'Ada',
        careers: { wizard: 2 },
        powerLevel: 20,
        magicPoints: 5,
        profile: { wp: 45 },
        spells: ['Fire Ball'],
      },
    ],
    encounters: [{ name: 'Crypt', casters: [{ name: 'Lich', careers: { wizard: 1, necromancer: 3 } }] }],
  });
  await old.act('rename', { name: 'Ada', to: 'Adelheid' });
  const before = await old.get('/download');
  const { campaign, casters } = await old.post('/convert', { ruleset: 'magick' });
  expect(casters[0].changes).toEqual(expect.arrayContaining([expect.objectContaining({ before: '5 of 20' })]));
  expect(campaign).toMatchObject({ ruleset: { id: 'magick' }, origin: { how: 'converted' }, entries: 0 });
  const gm = server.gmAt(campaign.id);
  expect((await gm.get('/sheets/Adelheid')).record).toMatchObject({
    career: 'wizard',
    rank: 2,
    drain: 0,
    spells: ['Fire Ball'],
  });
  const { castSpells, skills } = (await gm.get('/sheets/Adelheid')).record;
  expect([castSpells, skills.includes('manufacture-magic-items')]).toEqual([['petty', 'battle'], false]);
  await gm.act('start-encounter', { name: 'Crypt' });
  expect((await gm.get('/sheets/Lich')).record).toMatchObject({ rank: 3, field: 'necromantic' });
  expect((await server.restore(await gm.get('/download'))).id).not.toBe(gm.id);
  expect(await old.get('/download')).toEqual(before);
});

test('a deleted campaign opens to nobody, comes back whole for 30 days, and is then removed', async () => {
  const server = await startServer();
  const gm = await server.restore(SKIRMISH);
  const sam = await gm.invite('Sam', ['Ada']);
  const before = await gm.get('/download');
  const { campaigns, deleted } = (await gm.call('DELETE', '')).json;
  expect([campaigns, deleted].map((list) => list.some(({ id }) => id === gm.id))).toEqual([false, true]);
  expect((await sam.call('GET', '/table')).status).toBe(404);

  setToday(Date.now() + 29 * DAY_MS);
  await gm.get('/api/campaigns');
  await gm.post('/undelete');
  expect(await gm.get('/download')).toEqual(before);
  expect((await sam.call('GET', '/table')).status).toBe(200);

  await gm.call('DELETE', '');
  setToday(Date.now() + 31 * DAY_MS);
  expect((await gm.get('/api/campaigns')).deleted).toEqual([]);
  expect(readdirSync(server.dataDir).filter((name) => name.startsWith(gm.id))).toEqual([]);
});

test('a copy says where it came from, and making it is not play', async () => {
  const server = await startServer();
  const gm = await server.restore(SKIRMISH);
  setToday(Date.parse('2031-03-01T20:00Z'));
  await gm.act('pass-time', { hours: 1 });
  setToday(Date.parse('2031-04-01T20:00Z'));
  const last = { writtenAt: '2031-03-01T20:00:00.000Z' };
  expect(await gm.post('/duplicate')).toMatchObject({ origin: { how: 'duplicated', of: 'Skirmish' }, last });
  expect(await gm.post('/api/restore', await gm.get('/download'))).toMatchObject({ origin: { how: 'restored' }, last });
});

test('a recap covers one evening, game dates or real dates', async () => {
  const gm = await (await startServer()).restore(SKIRMISH);
  for (const [moment, name] of [
    ['03-01T23:00', 'Ant'],
    ['03-02T01:00', 'Bat'],
    ['03-08T20:00', 'Cat'],
    ['03-15T20:00', 'Dog'],
  ]) {
    setToday(Date.parse(`2031-${moment}Z`));
    await gm.act('add-figures', { name });
    await gm.act('pass-time', { days: 1 });
  }
  const covered = async (query) => {
    const { markdown } = await gm.get(`/recap?${new URLSearchParams({ secrets: 'true', ...query })}`);
    return [...new Set(markdown.match(/Ant|Bat|Cat|Dog/g))];
  };
  const { evenings } = await gm.get('/evenings');
  expect(evenings.map(({ first }) => first)).toEqual([7, 5, 1]);
  expect(await covered({ since: evenings[2].since, until: evenings[2].until })).toEqual(['Ant', 'Bat']);
  expect(await covered({ from: 'Day 2', to: 'Day 3' })).toEqual(['Bat', 'Cat']);
  expect(await covered({ since: '2031-03-02', until: '2031-03-08' })).toEqual(['Bat', 'Cat']);
  expect(await covered({ from: 'Day 40' })).toEqual([]);
});
