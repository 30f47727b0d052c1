import { expect, test } from 'vitest';
import { stating, textOf } from '../support/reading.ts';
import { ARCHMAGE, arts, sheetOf, table } from './support.ts';

const artOf = async (art, skills, caster = {}) => (await sheetOf({ spell: { art }, skills, caster })).arts[art];

test('the sheet names what holds each art down, and the cheapest way up', async () => {
  expect(await artOf('healing', { anatomy: 7, 'first-aid': 8 })).toMatchObject({
    ecl: 14,
    heldBy: ['2 × Anatomy'],
    raise: { cost: 2, purchases: [{ skill: 'anatomy', ranks: 1 }] },
  });
});

test('the advice raises every limit that ties', async () => {
  const { raise } = await artOf('healing', { anatomy: 10, 'first-aid': 11 });
  expect(raise.purchases.map(({ skill }) => skill)).toEqual(['healing', 'mundane-drawing', 'meditation', 'anatomy']);
  expect(raise.cost).toBe(1 + 4 + 2 + 2);
});

test('the advice picks the cheaper part of a sum, minding its ceiling', async () => {
  const costs = { skillCosts: { 'basic-math': 6, 'advanced-math': 1 } };
  const raise = async (advanced) =>
    (await artOf('astrology', { astronomy: 20, 'basic-math': 5, 'advanced-math': advanced }, costs)).raise;
  expect(await raise(4)).toEqual({ cost: 1, purchases: [{ skill: 'advanced-math', ranks: 1, cost: 1 }] });
  expect(await raise(5)).toEqual({ cost: 6, purchases: [{ skill: 'basic-math', ranks: 1, cost: 6 }] });
});

test('the advice picks the cheaper of two skills that could fit', async () => {
  const skills = { 'flora-lore': 5, 'fauna-lore': 4 };
  const { raise, heldBy } = await artOf('naturalism', skills, {
    skillCosts: { 'flora-lore': 9, 'fauna-lore': '1/2' },
  });
  expect([heldBy, raise.purchases]).toEqual([
    ['Flora Lore or Fauna Lore'],
    [{ skill: 'fauna-lore', ranks: 2, cost: 3 }],
  ]);
});

test('the advice counts two purchases for a Restricted rank, and the ranks already bought this level', async () => {
  const skills = { 'power-perception': 20, 'plane-lore-unlife': 4, 'plane-lore-fire': 20 };
  const caster = { ...ARCHMAGE, drawing: { arcane: 20 }, forming: arts({ unlife: 9 }) };
  expect((await artOf('unlife', skills, caster)).raise).toMatchObject({ cost: 7, purchases: [{ ranks: 2 }] });
  expect((await artOf('divination', {}, { boughtThisLevel: { 'divination-lore': 1 } })).raise.cost).toBe(5);
});

test('the advice suggests Gating only to a conjurer who has begun it', async () => {
  const skills = { 'circle-lore': 4, 'symbol-lore': 15 };
  const caster = { skillCosts: { 'gating-intra-planar': 1 } };
  const first = async (more) => (await artOf('conjuration', { ...skills, ...more }, caster)).raise.purchases[0].skill;
  expect([await first({}), await first({ 'gating-intra-planar': 1 })]).toEqual(['circle-lore', 'gating-intra-planar']);
});

test('the sheet shows the advice on screen, with a shortcut that buys it', async () => {
  const t = await table({ spell: { art: 'healing' }, skills: { anatomy: 7, 'first-aid': 8 } });
  const [{ rows }, { items }] = t.game.view('Ada').sections;
  expect(rows[0].cells.map(({ value }) => value)).toEqual(['Healing', 14, '+77', '2 × Anatomy']);
  expect(items).toMatchObject([{ label: 'Healing to level 15', detail: 'Anatomy +1', tags: ['2 DP'] }]);
  const [{ shortcuts }] = items;
  expect(textOf(t.game.do(shortcuts[0].action, shortcuts[0].input))).toEqual(stating('Healing', 'level 16'));
});

test("an art's own level takes no limit that holds only for some of its spells", async () => {
  const healing = await artOf('healing', { anatomy: 10, 'first-aid': 10 });
  const necromancy = await artOf('necromancy', { 'undead-lore': 20 });
  expect([healing.ecl, necromancy.ecl]).toEqual([20, 20]);
});

test.each([
  ['fortune-telling', {}, 'Divination Lore (Cards)'],
  ['elements', { 'plane-lore-life': 20, 'power-perception': 20 }, 'Plane Lore (Fire)'],
])('a beginner in %s, with %j, is pointed to %s', async (art, skills, lore) => {
  const { ecl, heldBy } = await artOf(art, skills, { ...ARCHMAGE, drawing: { mundane: 20, arcane: 20 } });
  expect([ecl, heldBy]).toEqual([0, [lore]]);
});

test('Arcane Drawing is raised along with the lore that it rests on, as a stat cannot be bought', async () => {
  const caster = { ...ARCHMAGE, stats: { in: 80 }, drawing: { arcane: 8 } };
  expect((await artOf('apotropaism', { 'plane-lore-air': 5 }, caster)).raise).toEqual({
    cost: 8,
    purchases: [
      { skill: 'plane-lore-air', ranks: 1, cost: 2 },
      { skill: 'arcane-drawing', ranks: 1, cost: 6 },
    ],
  });
});

test('a discipline is raised along with those that it cannot pass', async () => {
  const forming = arts({ 'self-control': 5, 'body-control': 5, 'mind-control': 2, anicca: 5 });
  const { raise } = await artOf('anicca', {}, { forming });
  expect(raise.purchases.map(({ skill, cost }) => `${skill} ${cost}`)).toEqual([
    'self-control 1',
    'body-control 2',
    'anicca 4',
  ]);
});

test('half of a sum takes two more ranks when the sum is even', async () => {
  // Circle 4 and Symbol 4 with a pool of 4 make 6, and both the pool and the lores are then needed for 7.
  const skills = { 'circle-lore': 4, 'symbol-lore': 4, 'gating-intra-planar': 2 };
  const { ecl, raise } = await artOf('conjuration', skills, { skillCosts: { 'warding-lore': 1 } });
  expect([ecl, raise]).toEqual([6, { cost: 2, purchases: [{ skill: 'warding-lore', ranks: 2, cost: 2 }] }]);
});

test('past the ranks that one level allows, the prices start again', async () => {
  const caster = { boughtThisLevel: { 'divination-lore': 2 } };
  expect((await artOf('divination', { 'divination-lore': 2 }, caster)).raise.cost).toBe(2);
});

test.each([
  ['apotropaism', {}, 'mundane'],
  ['elements', {}, 'arcane'],
  ['elements', { drawing: { divine: 1 }, religion: 'Sun' }, 'divine'],
  ['elements', ARCHMAGE, 'arcane'],
  ['sorcery', ARCHMAGE, 'arcane'],
  ['divine', {}, 'divine'],
])('a caster of %s with %j, and no power for it, is pointed to %s Drawing', async (art, caster, source) => {
  const religions = [{ name: 'Sun', fuels: [] }];
  const sheet = await sheetOf({ spell: { art }, caster: { drawing: {}, ...caster }, religions });
  expect(sheet.arts[art]).toMatchObject({ ecl: 0, source });
});

test('each skill that is bought is listed once, with all its ranks', async () => {
  const caster = { skillClasses: { 'first-aid': 'restricted' } };
  const { raise } = await artOf('healing', { anatomy: 7, 'first-aid': 7 }, caster);
  expect(raise.purchases).toEqual([
    { skill: 'anatomy', ranks: 1, cost: 2 },
    { skill: 'first-aid', ranks: 2, cost: 7 },
  ]);
});

test('a rank in one art leaves the others as they were', async () => {
  const t = await table({ caster: { forming: arts({ apotropaism: 20, healing: 3 }) } });
  expect(t.do('develop', { skill: 'healing' }).sheets.Ada.forming).toEqual(arts({ apotropaism: 20, healing: 4 }));
});
