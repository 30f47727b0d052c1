import { expect, test } from 'vitest';
import { textOf } from '../support/reading.ts';
import { mage } from './support.ts';

const targetOf = (game, fields) => game.ask('cast', { spell: 'Ember', ...fields }).plan.target;

test('magick.drain: costs of 6 and 5 take WP 55 to 44, S 3 to 2 and M 4 to 3, and an hour asleep brings them back', async () => {
  const game = await mage({ spells: ['Quake', 'Ember'], profile: { ws: 40, t: 4, a: 2 } });
  const first = game.cast('Quake');
  expect(first).toCite('magick.drain');
  expect(textOf(first)).toContain('power level falls to 2');
  game.cast('Ember');
  const current = { wp: 44, int: 39, ws: 29, s: 2, m: 3, t: 4, a: 2, w: 6 };
  expect(game.ada()).toMatchObject({ current, rested: { wp: 55, s: 3 }, powerLevel: 2, restedPowerLevel: 3 });
  expect(game.section('Profile').stats.find(({ label }) => label === 'WP')).toMatchObject({ value: 44, base: 55 });
  game.pass('sleep', { hours: 1 });
  expect(game.ada()).toMatchObject({ drain: 1, powerLevel: 3, current: { wp: 54, s: 3, m: 4 } });
});

test('magick.floor: drain stops at 20 and 1, leaves a lower value alone, and takes S at exactly 10', async () => {
  const currentAt = async (drain) => (await mage({ drain, profile: { fel: 18, ld: 25, s: 2 } })).ada().current;
  expect(await currentAt(9)).toMatchObject({ fel: 18, ld: 20, ws: 21, s: 2 });
  expect(await currentAt(10)).toMatchObject({ ws: 20, s: 1, m: 3 });
  expect(await currentAt(30)).toMatchObject({ wp: 25, s: 1, m: 1 });
});

test('magick.no-mp: a spell simply works, unless the GM calls for a test', async () => {
  const game = await mage();
  expect(game.cast('Ember')).toCite('magick.no-mp');
  expect([targetOf(game), targetOf(game, { difficult: true })]).toEqual([undefined, 50]);
  expect(game.ada().magicPoints).toBeUndefined();
});

test('magick.ingredients and magick.fail: WP 44 with none needs 34, and failing drains half of 5, rounded up', async () => {
  const game = await mage({ profile: { wp: 44 } });
  expect(targetOf(game, { ingredients: 'similar' })).toBe(54);
  const result = game.cast('Ember', { ingredients: 'none', rolled: [35] });
  expect(result).toCite('magick.ingredients');
  expect(result).toCite('magick.fail');
  expect(game.ada().current.wp).toBe(41);
  game.do('correct', { rolled: [34] });
  expect(game.ada().current.wp).toBe(39);
});

test('magick.ingredients: only the exact one comes from stock, and with none left the cast goes without', async () => {
  const game = await mage({ spells: ['Steal Mind'], ingredients: { 'pure alcohol': 1 } });
  const [{ candidates }] = game.ask('cast', { spell: 'Steal Mind', compare: true }).comparisons;
  expect(candidates.map(({ chances }) => chances[0].fraction)).toEqual(['9/20', '13/20', '1']);
  game.cast('Steal Mind', { ingredients: 'similar', rolled: [1, 1] });
  game.cast('Steal Mind', { rolled: [1] });
  expect(game.cast('Steal Mind', { ingredients: 'exact' }).rule).toBe('wfrp1e.ingredients');
  expect(targetOf(game, { spell: 'Steal Mind' })).toBe(37);
});

test('magick.fail: an interrupted spell drains half, with no roll', async () => {
  const game = await mage();
  expect(game.cast('Ember', { interrupted: true, ingredients: 'none' }).outcome).toEqual({
    success: false,
    collapsed: false,
  });
  expect(game.ada().drain).toBe(3);
});

test('magick.collapse: WP 24 can pay 4 but not 5', async () => {
  const game = await mage({ profile: { wp: 24 }, spells: ['Ember', 'Thunder'] });
  expect(game.ask('cast', { spell: 'Thunder' })).not.toCite('magick.collapse');
  expect(game.cast('Thunder').outcome).toMatchObject({ success: true, collapsed: false });
  expect(game.view('Ada').badges[0].label).toBe('Spent');
  game.do('undo');
  const result = game.cast('Ember', { rolled: [1, 1] });
  expect([result.outcome, game.ada().drain]).toEqual([{ success: false, collapsed: true }, 4]);
});

test('magick.collapse: drained Cl and then T × 10 are tested, for D3 insanity and D6 wounds', async () => {
  const game = await mage({ profile: { wp: 24, cl: 40, t: 3 }, armour: { body: 1 } });
  game.cast('Ember', { rolled: [36, 30] });
  expect(game.ada()).toMatchObject({ insanityPoints: 0, wounds: 6 });
  expect(game.do('correct', { rolled: [37, 2, 31, 5] })).toCite('magick.collapse');
  expect(game.ada()).toMatchObject({ insanityPoints: 2, wounds: 1 });
  game.set('insanityPoints', 5);
  game.cast('Ember', { rolled: [99, 1, 1, 99] });
  expect(game.ada()).toMatchObject({ insanityPoints: 0, disorders: ['Unnamed disorder'] });
});

test('magick.collapse: it is judged after the roll, so a failure may be the safer result', async () => {
  const game = await mage({ profile: { wp: 24, cl: 40 } });
  const { odds, consequences } = game.ask('cast', { spell: 'Ember', ingredients: 'similar', consequences: true });
  expect(odds).toEqual({ success: '0', takesHold: '0', collapse: '17/50' });
  // 34% to collapse, 64% to fail Cl 36, and one face of a D3.
  expect(consequences['Insanity points'][3]).toBe('136/1875');
});

test('a forecast stops before a cast that could collapse the caster', async () => {
  const game = await mage({ profile: { wp: 35 } });
  expect(game.step({ forecast: 'cast', caster: 'Ada', spell: 'Ember' }).successes).toEqual({ 3: '1' });
});

test.each([
  [30, 1],
  [40, 1],
  [41, 2],
  [50, 2],
  [51, 3],
  [60, 3],
  [61, 4],
  [95, 4],
])('magick.power: WP %i allows power level %i', async (wp, level) => {
  expect((await mage({ rank: 4, profile: { wp } })).ada().powerLevel).toBe(level);
});

test('magick.power: rank caps it, and it is the level in effects but bars no spell', async () => {
  const game = await mage({ rank: 2, profile: { wp: 61 }, spells: ['Doom', 'Aura of Resistance', 'Fire Ball'] });
  expect(game.cast('Doom')).toCite('magick.power');
  game.cast('Aura of Resistance');
  expect(game.ada().effects[0].endsAt - game.world.now).toBe(7200);
  game.set('drain', 21);
  expect(game.cast('Fire Ball', { count: 2 }).rule).toBe('wfrp1e.base.missile');
});

test.each([
  ['dwarf', 'wizard', 1, 45],
  ['halfling', 'alchemist', 2, 55],
  ['dwarf', 'priest', 4, 75],
  ['elf', 'wizard', 4, 75],
])(
  'magick.race: a %s %s with WP 65 has power level %i, and needs %i with similar ingredients',
  async (race, career, level, target) => {
    const game = await mage({ race, career, rank: 4, profile: { wp: 65 } });
    expect([game.ada().powerLevel, targetOf(game, { ingredients: 'similar' }), targetOf(game)]).toEqual([
      level,
      target,
      undefined,
    ]);
  },
);

test('magick.armour: each point adds 2 drain, and armour bars meditation', async () => {
  const game = await mage({ armour: { body: 1, shield: 1 } });
  expect(game.cast('Ember')).toCite('magick.armour');
  expect(game.ada().drain).toBe(9);
  expect(game.pass('meditate', { minutes: 5 }).rule).toBe('wfrp1e.armour-meditation');
});

test('magick.enhance: each point of drain moves the Magic test by 5, and no bid takes WP under 20', async () => {
  const game = await mage({ profile: { wp: 26 } }, { casters: [{ name: 'Odo', profile: { wp: 45 }, drain: 20 }] });
  const fields = { targets: ['Odo'], enhance: 3 };
  expect(game.cast('Daze', { ...fields, enhance: 4 }).rule).toBe('magick.enhance');
  expect(() => game.cast('Daze', { ...fields, answers: { resist: 6 } })).toThrow('the most is 5');
  expect(game.cast('Daze', { ...fields, answers: { resist: 5 }, rolled: [35] }).outcome.magicTest).toBe('resisted');
  expect(game.do('correct', { rolled: [36] }).outcome.magicTest).toBe('affected');
  expect([game.ada().drain, game.sheet('Odo').drain]).toEqual([6, 25]);
});

test('upkeep drains, and ends before it would cause a collapse', async () => {
  const game = await mage({ profile: { wp: 30 }, spells: ['Flight'] });
  game.cast('Flight');
  expect(textOf(game.pass('active', { minutes: 1 }))).toContain('pays 6 drain to keep up Flight');
  expect(game.ada()).toMatchObject({ drain: 9, effects: [], insanityPoints: 0 });
});

test('a scroll drains nothing and takes no roll, and a spell that restores points lifts drain', async () => {
  const game = await mage({ scrolls: ['Doom'], spells: ['Summon Energy'], drain: 12 });
  game.cast('Doom', { ingredients: 'none' });
  expect(game.ada().drain).toBe(12);
  game.cast('Summon Energy', { rolled: [1, 1, 2, 3, 4] });
  expect(game.ada().drain).toBe(5);
});

test.each([
  [{ career: 'cleric' }, true],
  [{ career: 'cleric', faithLost: true }, false],
  [{ career: 'wizard', faithLost: true }, true],
])('magick.enhance: a victim with %j may bid: %s', async (odo, bids) => {
  const game = await mage({}, { casters: [{ name: 'Odo', profile: { wp: 45 }, ...odo }] });
  game.cast('Daze', { targets: ['Odo'], enhance: 0, answers: { resist: 2 }, rolled: [1] });
  expect(game.sheet('Odo').drain).toBe(bids ? 2 : 0);
});

test.each([
  [{ cleric: 1 }, 0],
  [{ cleric: 1, wizard: 1 }, 2],
])('magick.enhance: with levels, a lapsed priest with %j pays %i to resist', async (careers, drain) => {
  const odo = { name: 'Odo', profile: { wp: 45 }, career: 'cleric', careers, faithLost: true };
  const game = await mage({ careers: { wizard: 3 } }, { casters: [odo], options: { altLevels: true } });
  game.cast('Daze', { targets: ['Odo'], enhance: 0, answers: { resist: 2 }, rolled: [1] });
  expect(game.sheet('Odo').drain).toBe(drain);
});
