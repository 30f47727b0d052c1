import { describe, expect, test } from 'vitest';
import { refusedBy } from '../support/reading.ts';
import { fillers, mage, names } from './support.ts';

const planOf = (game, spell, more = {}) => game.plan('cast', { caster: 'Ada', spell, ...more }).plan;
const priest = (ada = {}, scene = {}) => mage({ career: 'cleric', deity: 'rhya', spells: [], ...ada }, scene);

describe('magick.careers: a second career', () => {
  test('a wizard who turns cleric prays, buys the new skills, and still studies', async () => {
    const game = await mage({ experience: 1000 });
    expect(game.act('change-career', { career: 'cleric' })).toMatchObject(refusedBy('wfrp1e.faith'));
    game.act('change-career', { career: 'cleric', deity: 'Shallya' });
    game.act('pray', { spell: 'Cure Poison (Shallya)', rolled: [55] });
    expect(game.cast('Cure Poison (Shallya)')).toMatchObject(refusedBy('wfrp1e.cast-skill'));
    game.act('buy-skill', { skill: 'Cast spells (Clerical)' });
    expect(game.cast('Cure Poison (Shallya)').outcome.success).toBe(true);
    expect(game.lesson('Flight').status).toBe('done');
    expect(game.ada()).toMatchObject({ experience: 600, spellLimits: { study: 15, prayer: 16 } });
  });

  test('a dwarf is hindered as a wizard and not as a priest, and keeps the wizard on leaving the faith', async () => {
    const spells = ['Ember', 'Treat Illness'];
    const game = await mage({ race: 'dwarf', careers: { wizard: 3, cleric: 3 }, deity: 'shallya', spells });
    expect(spells.map((spell) => planOf(game, spell).powerLevel)).toEqual([1, 3]);
    expect(game.act('renounce-faith').sheets.Ada.spells).toEqual(['Ember']);
  });

  test('magick.eligibility holds for a second career too', async () => {
    const game = await priest({ profile: { wp: 29 } });
    expect(game.act('change-career', { career: 'wizard' })).toMatchObject(refusedBy('magick.eligibility'));
  });
});

test.each([
  [{ career: 'cleric' }, { career: 'cleric', careers: { cleric: 3 } }],
  [{ career: 'necromancer' }, { career: 'wizard', field: 'necromantic' }],
  [{ rank: 1 }, { rank: 1, careers: { wizard: 1 } }],
  [{ careers: { wizard: 2 } }, { rank: 2, careers: { wizard: 2 } }],
])('editing %o carries the fields that follow from it', async (data, sheet) => {
  const game = await mage({ field: 'battle' });
  game.do('edit-caster', { name: 'Ada', data });
  expect(game.ada()).toMatchObject(sheet);
  expect(Object.keys(game.ada().careers)).toHaveLength(1);
});

test("a magician's rules on opposed magic and sequences leave a prayer alone", async () => {
  const game = await priest({ spells: ['Hand of Fire', 'Flight'] });
  expect(game.ask('pray', { spell: 'Hand of Death' }).status).toBe('done');
  expect(game.ask('pray', { spell: 'Lightning Bolt' }).plan.target).toBe(45);
});

test('magick.priest-order: no level can be skipped', async () => {
  const game = await priest({ spells: ['Thunder', 'Smash'] });
  expect(game.ask('pray', { spell: 'Quake' })).toMatchObject(refusedBy('magick.priest-order'));
});

test.each([
  ['cleric', 1, 'refused'],
  ['druidic-priest', 2, 'done'],
  ['alchemist', 2, 'refused'],
])('magick.rank: a %s with %i spells is %s', async (career, count, status) => {
  const game = await mage({ career, rank: 1, spells: ['Ember', 'Daze'].slice(0, count) });
  expect(game.act('rise').status).toBe(status);
});

test('magick.floor: the rest drain on past WP 20, until all are at their floors', async () => {
  const game = await mage({ profile: { wp: 20, int: 52, m: 2, s: 2 }, drain: 27, spells: ['Doom'] });
  const collapse = () => game.cast('Doom', { rolled: [1, 1] });
  expect(collapse()).toCite('magick.floor');
  expect(game.ada().current).toMatchObject({ wp: 20, int: 21, s: 1 });
  expect(collapse().sheets.Ada.drain).toBe(32);
});

test.each([
  ['human', 3],
  ['halfling', 2],
  ['dwarf', 1],
])('magick.alt-levels: a level 3 %s wizard with WP 65 has power level %i', async (race, powerLevel) => {
  const game = await mage({ race, profile: { wp: 65 } }, { options: { altLevels: true } });
  expect(game.ada().powerLevel).toBe(powerLevel);
});

test.each([
  ['Magic sense', 'magical-sense'],
  ['Dousing', 'dowsing'],
  ['Arcane language (Dark magick)', 'arcane-language-dark'],
  ['Arcane language (Illusionist magick)', 'arcane-language-illusionist'],
  ['Arcane language (Magick)', 'arcane-language-magick'],
  ['Cast spells (Petty)', 'cast-spells-petty'],
])('magick.skills: %s is bought as the text spells it', async (skill, id) => {
  const game = await mage({ skills: [], castSpells: [] });
  expect(game.act('buy-skill', { skill }).outcome).toEqual({ skill: id });
});

describe('switches', () => {
  test('riseToll off spares a daemonologist', async () => {
    const spells = fillers(3, 'daemonic');
    const ada = { career: 'daemonologist', rank: 1, spells: names(spells) };
    const game = await mage(ada, { spells, options: { riseToll: false } });
    expect(game.act('rise').sheets.Ada).toMatchObject({ rank: 2, insanityPoints: 0, disabilities: [] });
  });

  test('mildNoIngredients tests plain WP', async () => {
    const game = await mage({}, { options: { mildNoIngredients: true } });
    expect(planOf(game, 'Ember', { ingredients: 'none' }).target).toBe(55);
  });

  test('armourDrains off leaves the cost of the spell', async () => {
    const game = await mage({ armour: { body: 2 } }, { options: { armourDrains: false } });
    expect(planOf(game, 'Ember').cost).toBe(5);
  });
});
