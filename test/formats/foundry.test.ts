import { expect, test } from 'vitest';
import { play } from '../support/play.ts';
import { importInto, preview } from './support.ts';

const wrapped = (fields) => Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, { value }]));
const read = (ruleset, document, options?) => preview(ruleset, 'export.json', JSON.stringify(document), options);

const oldSpell = (_id, name, cn) => ({
  _id,
  name,
  type: 'spell',
  data: {
    ...wrapped({
      cn,
      time: ' 1 Full Action and 1 Half Action',
      lore: 'Arcane Lore (Fire)',
      range: '',
      damage: '4 x Mag',
    }),
    ...wrapped({
      template: 'large',
      magicMissile: false,
      description: '<p>Hot&nbsp;<em>ash</em>.</p><img src=x onerror=y>',
    }),
    ingredient: { value: 'A coal', bonus: 2 },
  },
});

test("a pack's last line for an id wins, and a deleted document is gone", async () => {
  const lines = [
    oldSpell('a', 'Cinder', 5),
    oldSpell('b', 'Gone', 6),
    { _id: 'b', $$deleted: true },
    oldSpell('a', 'Cinders ', 9),
    { _id: 'c', name: 'Axe', type: 'weapon', data: {} },
  ];
  const { spells, skipped, warnings } = await preview(
    'wfrp2e',
    'fire.db',
    `${lines.map((line) => JSON.stringify(line)).join('\r\n')}\n\n`,
  );
  expect(spells).toEqual([
    {
      name: 'Cinders',
      description: 'Hot ash.',
      lore: 'Arcane Lore (Fire)',
      castingNumber: 9,
      castingTime: '1 Full Action and 1 Half Action',
      ingredient: { name: 'A coal', bonus: 2 },
      template: 'large',
      damage: '4 x Mag',
    },
  ]);
  expect([skipped, warnings]).toMatchObject([[{ where: 'line 5', name: 'Axe' }], []]);
});

test('a pack with a broken line, or for another game, says so', async () => {
  const line = JSON.stringify(oldSpell('a', 'Cinder', 5));
  await expect(preview('wfrp2e', 'a.db', `${line}\n{"name":`)).rejects.toThrow('line 2: This is not a JSON document');
  await expect(preview('whent', 'a.db', line)).rejects.toThrow('for WFRP 2nd edition, and the campaign uses whent');
});

test('an older WFRP 2e actor: initial, modifier and advances are summed', async () => {
  const { casters, spells, skipped } = await read('wfrp2e', {
    name: 'Gerd',
    type: 'character',
    data: {
      characteristics: {
        primary: { wp: { initial: 35, modifier: 5, advances: 10 } },
        secondary: { magic: { initial: 2 } },
      },
    },
    items: [
      oldSpell('a', 'Cinder', 5),
      { name: 'Dark Magic', type: 'talent' },
      { name: 'Rope', type: 'trapping' },
      { name: 'Rumour', type: 'spell' },
    ],
  });
  expect(casters).toMatchObject([
    { magic: 2, profile: { wp: 50 }, talents: ['dark-magic'], spells: ['Cinder', 'Rumour'] },
  ]);
  expect(spells.map(({ name, castingNumber }) => [name, castingNumber])).toEqual([
    ['Cinder', 5],
    ['Rumour', undefined],
  ]);
  expect(skipped[0].reason).toContain('Rope (trapping)');
});

test('a newer WFRP 2e actor: the career column is never added', async () => {
  const parts = { initial: 30, talents: 5, advances: 10, misc: 1, career: 25 };
  const { casters, spells } = await read('wfrp2e', {
    name: 'Mara',
    type: 'character',
    system: {
      characteristics: { wp: parts },
      secondary: { magic: { initial: 0, advances: 2, career: 3 }, insanityPoints: { initial: 1, misc: 2 } },
      skills: [
        { name: 'Channelling', trained: true, advances: 10 },
        { name: 'Magical Sense', trained: false, advances: 0 },
      ],
    },
    items: [
      {
        name: 'Darts',
        type: 'spell',
        system: {
          castNumber: 6,
          attacks: 'Magic',
          damage: '3',
          healing: 'None',
          ingredient: 'A pin',
          ingredientBonus: 1,
        },
      },
    ],
  });
  expect(casters).toMatchObject([
    { magic: 2, insanityPoints: 3, profile: { wp: 46 }, skills: ['channelling', 'channelling'] },
  ]);
  expect(spells).toEqual([
    { name: 'Darts', castingNumber: 6, hits: 'Magic', damage: 3, ingredient: { name: 'A pin', bonus: 1 } },
  ]);
});

const ADA = {
  name: 'Ada',
  type: 'character',
  system: {
    characteristics: {
      sp: { initial: 4, purchased: 1 },
      w: { initial: 6, purchased: 2 },
      wp: { initial: 41, purchased: 2, career: 3 },
    },
    status: { magicPoints: 9, powerLevel: 14, insanity: 2, armourPoints: { body: 1 } },
    experience: { totalAwarded: 900, spent: 700 },
    details: { race: 'Elf', currentCareer: 'Wizard', religion: '' },
  },
  items: [
    {
      name: 'Sparks',
      type: 'spell',
      system: { tradition: 'demonic', spellLevel: 2, magicPointCost: { amount: 3, interval: 'missile' } },
    },
    {
      name: 'Glim',
      type: 'spell',
      system: { tradition: 'petty', spellLevel: 0, magicPointCost: { amount: 1, interval: 'cast' } },
    },
  ],
};

test('a WFRP 1e actor: purchased steps are added, and the magic level is asked', async () => {
  const asked = await read('wfrp1e', ADA);
  expect([asked.questions, asked.warnings]).toMatchObject([
    [{ id: 'Ada level' }],
    [expect.stringContaining('no magic level')],
  ]);
  const { casters, spells, warnings } = await read('wfrp1e', ADA, { answers: { 'ada level': 'Wizard 2' } });
  expect(casters).toMatchObject([
    {
      race: 'elf',
      careers: { wizard: 2 },
      profile: { m: 5, w: 8, wp: 61 },
      magicPoints: 9,
      powerLevel: 14,
      experience: 200,
      insanityPoints: 2,
      armour: { body: 1 },
    },
  ]);
  expect(spells).toMatchObject([
    { type: 'daemonic', level: 2, cost: 3, per: 'missile' },
    { type: 'petty', level: 0 },
  ]);
  expect([spells[1].per, warnings]).toEqual([undefined, []]);
  await expect(read('wfrp1e', ADA, { answers: { 'Ada level': 'wizard 9' } })).rejects.toThrow('is not a choice');
  expect((await read('magick', ADA)).casters).toMatchObject([{ profile: { wp: 61 } }]);
});

test('a Rolemaster actor: a person says which art each spell list is', async () => {
  const actor = {
    name: 'Maud',
    type: 'character',
    system: {
      stats: { memory: { temp: 91 }, self_discipline: { temp: 77 } },
      attributes: { level: { value: 6 }, power_points: { current: 20, max: 30 } },
      fixed_info: { race: 'Wood Elves', profession: 'Lay Healer' },
    },
    items: [
      { name: 'Blood Ways', type: 'skill', system: { category: 'Own Base Lists', ranks: 6 } },
      { name: 'First Aid', type: 'skill', system: { category: 'Technical', ranks: 4 } },
      {
        name: 'Clot',
        type: 'spell',
        system: { level: 2, spell_list: 'Blood Ways', type: 'Us', instant: true, area_of_effect: 'self' },
      },
    ],
  };
  const asked = await read('whent', actor);
  expect(asked).toMatchObject({
    questions: [{ id: 'Blood Ways' }],
    spells: [{ art: 'unfocused' }],
    casters: [{ forming: [] }],
  });
  const { casters, spells } = await read('whent', actor, { answers: { 'Blood Ways': 'Healing' } });
  expect(casters).toMatchObject([
    {
      level: 6,
      race: 'wood-elves',
      stats: { me: 91, sd: 77 },
      forming: [{ art: 'healing', ranks: 6 }],
      skills: { 'first-aid': 4 },
      spells: ['Clot'],
    },
  ]);
  expect(spells).toMatchObject([{ art: 'healing', level: 2, type: 'U', instantaneous: true, area: 'self' }]);
});

test("a spell's target joins the group's notes, and links in its description read as their labels", async () => {
  const game = await play({ ruleset: 'wfrp2e', spells: [{ name: 'Hush', castingNumber: 4, notes: 'Ours.' }] });
  const description = '<p>As @UUID[Compendium.core.spells.a1]{Lull} or @Item[b2]{Doze}.</p>';
  const item = JSON.stringify({ name: 'Hush', type: 'spell', system: { castNumber: 5, target: 'One', description } });
  await importInto(game, 'hush.json', item);
  await importInto(game, 'hush.json', item);
  expect(game.world.get(game.world.ruleSet.spells, 'Hush')).toMatchObject({
    notes: 'Ours.\nTarget: One',
    description: 'As Lull or Doze.',
  });
});

test('a spell of a game system that is not known is skipped as that', async () => {
  const { skipped } = await read('wfrp2e', { name: 'Zap', type: 'spell', system: { school: 'evo' } });
  expect(skipped).toMatchObject([{ name: 'Zap', reason: expect.stringContaining('game system') }]);
});
