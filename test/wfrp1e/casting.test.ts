import { expect, test } from 'vitest';
import { textOf } from '../support/reading.ts';
import { cleric, wizard } from './support.ts';

test('wfrp1e.cast-roll: the chance at 1 to 12 points is that of 2D6', async () => {
  const chances = ['0', '1/36', '1/12', '1/6', '5/18', '5/12', '7/12', '13/18', '5/6', '11/12', '35/36', '1'];
  for (const [index, chance] of chances.entries()) {
    const game = await wizard({ magicPoints: index + 1, spells: ['Wisp'] });
    expect(game.ask('cast', { spell: 'Wisp' }).odds.success).toBe(chance);
  }
});

test('wfrp1e.cast-roll: 11 points roll, 12 do not, and 1 rolls though it cannot pass', async () => {
  const needs = async (magicPoints) =>
    (await wizard({ magicPoints, spells: ['Wisp'] })).step({ do: 'cast', caster: 'Ada', spell: 'Wisp', rolled: [] })
      .status;
  expect([await needs(1), await needs(11), await needs(12)]).toEqual(['needs', 'needs', 'done']);
});

test('wfrp1e.cost: the last points can be spent, are lost on a failure, and one too few is refused', async () => {
  const game = await wizard({ magicPoints: 5 });
  const result = game.cast('Ember', { rolled: [3, 3] });
  expect([result.outcome.success, result.headline, game.ada().magicPoints]).toEqual([
    false,
    'Ada fails to cast Ember',
    0,
  ]);
  game.set('magicPoints', 4);
  expect(game.cast('Ember').rule).toBe('wfrp1e.cost');
  expect(game.ada().magicPoints).toBe(4);
});

test('wfrp1e.learn: an unknown spell cannot be cast', async () => {
  expect((await wizard()).cast('Thunder').rule).toBe('wfrp1e.learn');
});

test('wfrp1e.armour-cost: 2 on the body, 2 on each leg and a shield add 14', async () => {
  const game = await wizard({ powerLevel: 19 });
  game.act('wear-armour', { body: 2, leftLeg: 2, rightLeg: 2, shield: 1 });
  expect(game.view('Ada').badges[0].label).toBe('Armour: +14 MP a spell');
  expect(game.cast('Ember')).toCite('wfrp1e.armour-cost');
  expect(game.ada().magicPoints).toBe(0);
  game.act('wear-armour', { strip: true, head: 1, leftArm: 1, rightArm: 1 });
  expect(game.ask('cast', { spell: 'Ember' }).plan.cost).toBe(11);
});

test('wfrp1e.mp-items: item points pass the Power Level, count for the roll, go first and never return', async () => {
  const game = await wizard({ powerLevel: 9 });
  expect(game.act('gain-points', { points: 3, bonus: true })).toCite('wfrp1e.mp-items');
  expect(game.cast('Ember').outcome.success).toBe(true);
  expect(game.ada()).toMatchObject({ itemPoints: 0, magicPoints: 7 });
  game.pass('sleep', { hours: 20 });
  expect(game.ada()).toMatchObject({ itemPoints: 0, magicPoints: 9 });
  game.set('itemPoints', 1);
  expect(game.ask('cast', { spell: 'Ember' }).odds.success).toBe('11/12');
});

test('wfrp1e.interrupt: the spell fails with no roll, and costs its points and ingredient', async () => {
  const game = await wizard({ magicPoints: 8, spells: ['Fire Ball'], ingredients: { 'Sulphur Ball': 2 } });
  const result = game.cast('Fire Ball', { interrupted: true });
  expect(result).toCite('wfrp1e.interrupt');
  expect(result.outcome.success).toBe(false);
  expect(game.ada()).toMatchObject({ magicPoints: 7, ingredients: { 'Sulphur Ball': 1 } });
});

test('wfrp1e.ingredients: stock is counted once it is listed, and correcting a roll uses no more', async () => {
  const game = await wizard({ magicPoints: 11, spells: ['Fire Ball'], gold: 10 });
  expect(game.act('stock-ingredient', { ingredient: 'sulphur ball', price: 11 }).rule).toBe('wfrp1e.ingredients');
  game.act('stock-ingredient', { ingredient: 'SULPHUR BALL', count: 3, price: 10 });
  game.cast('Fire Ball', { rolled: [6, 6] });
  game.do('correct', { rolled: [1, 1] });
  game.do('correct', { rolled: [2, 1] });
  expect([game.ada().ingredients, game.ada().gold]).toEqual([{ 'sulphur ball': 2 }, 0]);
  expect(game.act('stock-ingredient', { ingredient: 'sulphur ball', count: -3 }).status).toBe('refused');
  game.act('stock-ingredient', { ingredient: 'sulphur ball', count: -2 });
  expect(game.cast('Fire Ball').rule).toBe('wfrp1e.ingredients');
  expect(game.section('Spells').items[0].tags).toEqual(['1 MP a missile', 'no sulphur ball']);
});

test('wfrp1e.cast-time: in a fight the caster is prone until the next round', async () => {
  const game = await wizard({ powerLevel: 40 });
  expect(game.cast('Ember')).not.toCite('wfrp1e.cast-time');
  game.do('start-fight');
  expect(game.cast('Ember').status).toBe('done');
  expect(game.cast('Ember')).toMatchObject({ status: 'refused', rule: 'wfrp1e.cast-time' });
  expect(game.ada().effects).toHaveLength(1);
  game.do('next-round');
  expect(game.ada().effects).toEqual([]);
});

test.each([
  [{ wizard: 2 }, ['petty', 'battle-1'], 'Thunder', 'Battle 2'],
  [{ wizard: 2 }, ['battle-2'], 'Thunder', undefined],
  [{ wizard: 1, illusionist: 2 }, ['battle-1', 'illusion-2'], 'Thunder', undefined],
  [{ wizard: 2, illusionist: 1 }, ['battle-2'], 'Clone Image', 'Illusion 1'],
  [{ wizard: 0 }, [], 'Wisp', 'Petty'],
  [{ cleric: 2 }, ['clerical-1'], 'Thunder', 'Clerical 2'],
  [{ cleric: 2 }, ['clerical-1'], 'Wisp', undefined],
  [{ druid: 1 }, [], 'Wisp', 'Druidic 1'],
])('wfrp1e.cast-skill: %j with %j casting %s lacks %s', async (careers, castSpells, spell, lacks) => {
  const { refusals } = (await wizard({ careers, castSpells, spells: [spell] })).ask('cast', { spell });
  expect(refusals.map(({ rule, reason }) => [rule, reason])).toEqual(
    lacks ? [['wfrp1e.cast-skill', `Ada lacks Cast spells: ${lacks}.`]] : [],
  );
});

test('wfrp1e.base.scroll: any level, no roll, only the armour cost, and one use', async () => {
  const game = await wizard({ careers: { wizard: 1 }, magicPoints: 3, armour: { head: 1 } });
  game.act('take-scroll', { spell: 'Doom' });
  expect(game.section('Scrolls').items[0].shortcuts[0].input).toEqual({ caster: 'Ada', spell: 'Doom', from: 'scroll' });
  expect(game.cast('Doom').outcome.success).toBe(true);
  expect(game.ada()).toMatchObject({ magicPoints: 1, scrolls: [] });
  expect(game.cast('Doom', { from: 'scroll' }).rule).toBe('wfrp1e.base.scroll');
});

test('wfrp1e.base.scroll: it takes Scroll Lore and the language', async () => {
  const apprentice = await wizard({ careers: { wizard: 0 }, scrolls: ['Ember'], spells: [] });
  expect(apprentice.cast('Ember').refusals[0].reason).toContain('Scroll lore');
  expect((await wizard({ scrolls: ['Vanish'] })).cast('Vanish').refusals[0].reason).toContain('Illusionist');
});

test('wfrp1e.gifts: a gift needs no level, costs points, counts its uses and can be taken back', async () => {
  const game = await wizard({ powerLevel: 40 });
  game.act('grant-spell', { spell: 'Doom', uses: 2, from: 'a deity' });
  expect(game.cast('Doom')).toCite('wfrp1e.gifts');
  expect(game.ada()).toMatchObject({ magicPoints: 32, gifts: [{ uses: 1 }] });
  game.cast('Doom');
  expect(game.cast('Doom', { from: 'gift' }).rule).toBe('wfrp1e.gifts');
  game.act('grant-spell', { spell: 'Quake' });
  game.cast('Quake');
  expect(game.section('Spells').capacity.used).toBe(2);
  game.act('withdraw-gift', { spell: 'Quake' });
  expect(game.cast('Quake').status).toBe('refused');
});

test('wfrp1e.casters: a Blessing makes a caster of someone with no career, for a while', async () => {
  const game = await wizard({ careers: {}, powerLevel: 0, spells: [], armour: { body: 2 } });
  expect(game.lesson('Wisp').rule).toBe('wfrp1e.casters');
  game.act('grant-spell', { spell: 'Ember', from: 'a Blessing', lasts: '1 hour', free: true });
  game.pass('normal', { minutes: 59 });
  expect(game.cast('Ember').outcome.success).toBe(true);
  game.pass('normal', { minutes: 1 });
  expect(game.ada().gifts).toEqual([]);
});

test('wfrp1e.licence and wfrp1e.colours: no licence is only a warning, and a wizard keeps one college', async () => {
  const game = await wizard({ powerLevel: 40 });
  expect(game.cast('Ember')).not.toCite('wfrp1e.licence');
  expect(game.act('enrol', { licence: false, colour: 'Jade' })).toCite('wfrp1e.colours');
  const unlicensed = game.cast('Ember');
  expect(unlicensed).toCite('wfrp1e.licence');
  expect(unlicensed.outcome.success).toBe(true);
  expect(game.act('enrol', { colour: 'gold' }).rule).toBe('wfrp1e.colours');
  game.act('enrol');
  expect(game.ada()).toMatchObject({ licence: true, colour: 'jade' });
  expect((await cleric({ licence: false, spells: ['Ember'] })).cast('Ember')).not.toCite('wfrp1e.licence');
});

test('a page and notes show when a spell is cast, and the GM can override a refusal', async () => {
  const spells = [{ name: 'Spark', cost: 2, page: 157, notes: 'Smells of tar.' }];
  const game = await wizard({ magicPoints: 1, spells: ['Spark'] }, { spells });
  const text = textOf(game.cast('Spark', { override: 'a last effort', rolled: [1, 1] }));
  expect(text).toContain('See page 157.\nSmells of tar.');
  expect(game.ada().magicPoints).toBe(0);
});

test('a sheet is taken as written, and what it leaves out is filled in', async () => {
  const casters = [
    { name: 'Odo', race: 'Dwarf', careers: { "Alchemist's Apprentice": 1, Alchemist: 2 }, wounds: 9 },
    { name: 'Una', careers: { cleric: 2 }, profile: { w: 4 }, magicPoints: 30 },
  ];
  const game = await wizard({ powerLevel: undefined }, { casters });
  expect(game.ada()).toMatchObject({ powerLevel: 25, magicPoints: 25, wounds: 6 });
  expect(game.sheet('Odo')).toMatchObject({ careers: { alchemist: 2 }, powerLevel: 8, profile: { w: 9 } });
  expect(game.sheet('Una')).toMatchObject({ powerLevel: 30, wounds: 4 });
  game.do('adjust', { target: 'Odo', field: 'profile.w', to: 6 });
  expect(game.sheet('Odo').profile.w).toBe(6);
});
