import { expect, test } from 'vitest';
import { ilse, refusedBy, textOf } from './support.ts';

const SHOVE = { spell: 'Shove' };

test.each([
  [{ teacherLevel: 4 }, 12, '3/5'],
  [{ teacherLevel: 3 }, 14, '1/2'],
  [{}, 14, '1/2'],
])('wizards.teacher: example 4, with %o the DC is %i', async (source, dc, success) => {
  const game = await ilse();
  const plan = game.price('learn', { ...SHOVE, ...source });
  expect(plan.plan).toMatchObject({ dc, bonus: 3 });
  expect(plan).toCite('wizards.teacher');
  expect(game.chances('learn', { ...SHOVE, ...source })).toEqual({ success });
});

test('wizards.teacher: our figure for a lesser teacher is an option, and leaves books alone', async () => {
  const game = await ilse({}, { options: { lesserTeacherPenalty: 5 } });
  expect(game.price('learn', { ...SHOVE, teacherLevel: 3 }).plan.dc).toBe(17);
  expect(game.price('learn', SHOVE).plan.dc).toBe(14);
});

test('wizards.teacher: a mage teaches at their own level, and only what they understand', async () => {
  const casters = [{ name: 'Master', specialisations: { force: 4 }, understood: ['Shove'] }];
  const game = await ilse({ gold: 30 }, { casters });
  expect(game.price('learn', { ...SHOVE, teacher: 'Master' }).plan.dc).toBe(12);
  expect(game.price('learn', { spell: 'Tug', teacher: 'Master' })).toMatchObject(refusedBy('wizards.teacher'));
  expect(() => game.price('learn', { ...SHOVE, teacher: 'Master', teacherLevel: 2 })).toThrow('not both');
  expect(game.price('learn', { ...SHOVE, price: 31 })).toMatchObject(refusedBy('wizards.training'));
  game.act('learn', { ...SHOVE, teacher: 'Master', price: 30, rolled: [1] });
  expect(game.her().gold).toBe(0);
});

test.each([
  [10, false, []],
  [11, true, ['Shove']],
])('wizards.learn: a %i with +3 against 14', async (face, success, spells) => {
  const game = await ilse();
  expect(game.act('learn', { ...SHOVE, rolled: [face] }).outcome).toEqual({ success });
  expect(game.her().spells).toEqual(spells);
});

test('wizards.learn: a 1 can pass and a 20 can fail', async () => {
  const game = await ilse({ int: 5, arcaneKnowledge: 9, specialisations: { force: 9 } });
  expect(game.act('learn', { spell: 'Dart', teacherLevel: 2, rolled: [1] }).outcome.success).toBe(true);
  expect(game.act('learn', { ...SHOVE, modifier: '-16, fever', rolled: [20] }).outcome.success).toBe(false);
  expect(game.her().keptRolls).toEqual([{ spell: 'Shove', roll: 4, penalty: 2 }]);
});

test('wizards.learn: learnWithAK adds Arcane Knowledge, to kept rolls too', async () => {
  const game = await ilse({}, { options: { learnWithAK: true } });
  expect(game.chances('learn', SHOVE)).toEqual({ success: '11/20' });
  expect(textOf(game.act('learn', { ...SHOVE, rolled: [9] }))).toContain('passes at Arcane Knowledge 5');
  game.adjust('arcaneKnowledge', 5);
  expect(game.her().spells).toEqual(['Shove']);
});

test('wizards.learn: what is known already is not rolled for', async () => {
  const game = await ilse({ spells: ['shove'], understood: ['Tug'] });
  expect(game.price('learn', SHOVE)).toMatchObject(refusedBy('wizards.learn'));
  expect(game.price('learn', { spell: 'Tug' })).toMatchObject(refusedBy('wizards.relearn'));
  expect(game.price('learn', { spell: 'Ball of Force' })).toMatchObject(refusedBy('wizards.cantrips'));
});

test.each([
  [{ arcaneKnowledge: 3 }, { status: 'done' }],
  [{ arcaneKnowledge: 2 }, refusedBy('wizards.arcane')],
  [{ specialisations: { force: 2 } }, refusedBy('wizards.arcane')],
  [{ arcaneKnowledge: 0 }, refusedBy('wizards.arcane')],
  [{ int: 1 }, { status: 'done' }],
  [{ int: 0 }, refusedBy('wizards.int-cap')],
])('wizards.arcane: a level 3 spell for %o', async (changes, result) => {
  expect((await ilse(changes)).price('learn', SHOVE)).toMatchObject(result);
});

test('wizards.learn-fail: example 5, the kept 9 passes by itself at Force 5 and not at 4', async () => {
  const game = await ilse({ int: 3, arcaneKnowledge: 5 });
  const failure = game.act('learn', { ...SHOVE, rolled: [9] });
  expect(textOf(failure)).toContain('The 9 is kept. It passes at Force 5, or now with a teacher above level 3.');
  game.act('specialise', { category: 'force' });
  expect(game.her()).toMatchObject({ spells: [], keptRolls: [{ spell: 'Shove', roll: 9, penalty: 2 }] });
  game.do('finish-adventure');
  expect(game.act('specialise', { category: 'force' })).toCite('wizards.learn-fail');
  expect(game.her()).toMatchObject({ spells: ['Shove'], keptRolls: [] });
});

test("wizards.learn-fail: the GM's adjustment wakes a kept roll, and undo puts it back", async () => {
  const game = await ilse();
  game.act('learn', { ...SHOVE, rolled: [10] });
  expect(textOf(game.adjust('specialisations.force', 4))).toContain('Shove makes sense to Ilse at last');
  expect(game.her().spells).toEqual(['Shove']);
  game.do('undo');
  expect(game.her()).toMatchObject({ spells: [], keptRolls: [{ spell: 'Shove', roll: 10, penalty: 2 }] });
});

test('wizards.learn-fail: there is no second roll, and the best lesson so far stands', async () => {
  const game = await ilse();
  expect(textOf(game.act('learn', { ...SHOVE, rolled: [8] }))).toContain('It passes at Force 6.');
  expect(game.chances('learn', SHOVE)).toEqual({ success: '0' });
  expect(() => game.act('learn', { ...SHOVE, rolled: [20] })).toThrow('this takes none');
  expect(game.act('learn', { ...SHOVE, teacherLevel: 4, rolled: [] }).outcome.success).toBe(false);
  expect(game.price('learn', SHOVE).plan).toMatchObject({ dc: 12, keptRoll: 8 });
  game.adjust('specialisations.force', 4);
  expect(game.her().spells).toEqual(['Shove']);
});

test('wizards.learn-fail: a kept roll waits for the level too, and lapses once the spell is given', async () => {
  const keptRolls = [
    { spell: 'Shove', roll: 20 },
    { spell: 'Tug', roll: 1 },
  ];
  const game = await ilse({ arcaneKnowledge: 2, keptRolls });
  game.adjust('spells', ['Tug']);
  expect(game.her()).toMatchObject({ spells: ['Tug'], keptRolls: [{ spell: 'Shove' }] });
  game.act('train');
  expect(game.her().spells).toEqual(['Tug', 'Shove']);
});

test('wizards.learn-hero: example 5, the player sees the 9 and then spends 2', async () => {
  const game = await ilse({ heroPoints: 3 });
  const player = { role: 'player', id: 'p1', name: 'Sam', creatures: ['Ilse'] };
  const asked = game.send({ type: 'act', action: 'learn', input: { caster: 'Ilse', ...SHOVE }, rolled: [9] }, player);
  expect(asked.need).toMatchObject({ id: 'hero-points', to: 'Ilse', field: { max: 2 }, default: 0 });
  expect(asked.need.text).toContain('2 short');
  const done = game.send({ type: 'resume', pending: game.campaign.waiting()[0].id, answer: 2 }, player);
  expect(done).toCite('wizards.learn-hero');
  expect(game.her()).toMatchObject({ spells: ['Shove'], heroPoints: 1 });
});

test.each([
  [0, 3, [{ spell: 'Shove', roll: 9, penalty: 2 }]],
  [1, 2, [{ spell: 'Shove', roll: 10, penalty: 2 }]],
  [3, 1, []],
])('wizards.learn-hero: offering %i of 3 for a roll 2 short leaves %i', async (answer, heroPoints, keptRolls) => {
  const game = await ilse({ heroPoints: 3 });
  game.act('learn', { ...SHOVE, rolled: [9], answers: { 'hero-points': answer } });
  expect(game.her()).toMatchObject({ heroPoints, keptRolls });
});

test('wizards.learn-hero: points held ready count in the odds, and are spent only to pass', async () => {
  const game = await ilse({ heroPoints: 2 });
  const { comparisons } = game.odds('learn', { caster: 'Ilse', ...SHOVE, compare: true });
  const chances = (at) => comparisons[at].candidates.map(({ chances }) => chances[0].fraction);
  expect(chances(0)).toEqual(['1/2', '11/20', '3/5']);
  expect(chances(1)).toEqual(['1/2', '3/5']);
  expect(comparisons[2].candidates.find(({ value }) => value === 'Tug').chances[0].fraction).toBe('11/20');
  expect(game.price('learn', { ...SHOVE, heroPoints: 3 })).toMatchObject(refusedBy('wizards.learn-hero'));
  game.act('learn', { ...SHOVE, heroPoints: 2, rolled: [8] });
  expect(game.her().heroPoints).toBe(2);
  game.act('learn', { spell: 'Tug', heroPoints: 2, rolled: [8] });
  expect(game.her()).toMatchObject({ heroPoints: 0, spells: ['Tug'] });
});

test('wizards.learn-hero: at +2 each, 3 short takes two points', async () => {
  const game = await ilse({ heroPoints: 5 }, { options: { heroPointBonus: 2 } });
  game.act('learn', { ...SHOVE, rolled: [8], answers: { 'hero-points': 5 } });
  expect(game.her()).toMatchObject({ heroPoints: 3, spells: ['Shove'] });
});
