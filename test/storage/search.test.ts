import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Campaign } from '../../src/campaign/campaign.ts';
import { createCampaignFile, openCampaignFile } from '../../src/storage/index.ts';
import { scratchFolder } from '../support/scratch.ts';
import { DISPLAY, player, seat, startScene } from '../viewers/support.ts';

const numbers = ({ entries }) => entries.map(({ seq }) => seq);

async function evening() {
  const campaign = await startScene({
    ruleset: 'wfrp2e',
    spells: ['Ember "Dart"', '火球'].map((name) => ({ name, castingNumber: 5 })),
    casters: [
      ...['Zoë', "D'Arcy"].map((name) => ({ name, magic: 1, spells: ['Ember "Dart"', '火球'] })),
      { name: 'Lurker', side: 'foe', hidden: true, magic: 1, spells: ['火球'] },
    ],
  });
  const gm = seat(campaign);
  const results = [
    gm.act('cast', { caster: 'Zoë', spell: 'Ember "Dart"' }, { rolled: [7] }),
    gm.act('cast', { caster: 'Lurker', spell: '火球' }, { rolled: [8] }),
    gm.act('cast', { caster: "D'Arcy", spell: '火球' }, { rolled: [2] }),
    gm.act('adjust', { target: 'Zoë', field: 'wounds', by: -1 }),
    gm.act('adjust', { target: "D'Arcy", field: 'wounds', by: -1 }),
    gm.act('rename', { name: 'Zoë', to: 'Ysolde' }),
    gm.act('pass-time', { hours: 1 }),
  ];
  expect(results.map(({ status }) => status)).toEqual(results.map(() => 'done'));
  return campaign;
}

async function inFile(data) {
  const path = join(scratchFolder(), 'game.spellwright');
  createCampaignFile(path, data);
  const campaign = await Campaign.open(await openCampaignFile(path));
  onTestFinished(() => campaign.close());
  return campaign;
}

test('the index finds what reading every entry finds, for each viewer', async () => {
  const unindexed = await evening();
  const indexed = await inFile(unindexed.store.dump());
  const searches = [
    'zoe',
    'ZOË dart',
    'mbe',
    '"dart"',
    '球',
    'darcy',
    'lurker',
    'gm',
    'e',
    '7',
    ':',
    'a OR b',
    'x*',
    '_',
  ];
  const queries = [
    ...searches.map((search) => ({ search })),
    ...['Ysolde', 'Zoë', 'Lurker', 'nobody'].map((who) => ({ who })),
    { group: 'time' },
    { search: 'wounds', who: 'Ysolde', limit: 1 },
    { search: 'e', after: 1, before: 4, limit: 1 },
  ];
  for (const viewer of [undefined, DISPLAY, player('Sam', 'Ysolde'), player('Kim', 'Ysolde', "D'Arcy")]) {
    for (const query of queries) expect(seat(indexed, viewer).log(query)).toEqual(seat(unindexed, viewer).log(query));
  }
  expect(numbers(seat(indexed).log({ search: '球' }))).toEqual([2, 3]);
  expect(numbers(seat(indexed, player('Sam', 'Ysolde')).log({ search: 'lurker' }))).toEqual([]);
  expect(indexed.store.entries({ noticedBy: [], sought: { text: 'lurker' } })).toEqual([]);
});

test('one search reaches the first of 6,000 entries, and one that was just written', async () => {
  const data = (await evening()).store.dump();
  const filler = Array.from({ length: 6_000 }, (_, index) => ({ ...data.entries[3], seq: 8 + index, before: {} }));
  const campaign = await inFile({ ...data, entries: [...data.entries, ...filler] });
  seat(campaign).act('cast', { caster: 'Ysolde', spell: 'Ember "Dart"' }, { rolled: [9] });
  for (const viewer of [undefined, player('Sam', 'Ysolde')]) {
    const page = seat(campaign, viewer).log({ search: 'ember' });
    expect([page.entries.length, page.entries[0].seq, page.older]).toEqual([2, 1, undefined]);
    expect(numbers(seat(campaign, viewer).log({ who: "D'Arcy" }))).toHaveLength(viewer ? 1 : 2);
  }
});
