import { expect, test } from 'vitest';
import { choicesOf } from '../support/reading.ts';
import { names, wizard } from './support.ts';

const SCENE = { map: { figures: { Orc: [1, 1], Goblin: [2, 1] } }, figures: [{ name: 'Elk' }] };
const castForm = async (input, ada = {}) => (await wizard(ada, SCENE)).form('cast', input);

test('the spells offered are those known, on scrolls and granted', async () => {
  const { spell } = await castForm({}, { scrolls: ['Doom'], gifts: [{ spell: 'Quake' }] });
  expect(choicesOf(spell)).toEqual(['Ember', 'Daze', 'Doom', 'Quake']);
});

test.each([
  [{ spells: ['Ember'], scrolls: ['Ember'] }, ['memory', 'scroll'], 'memory'],
  [{ spells: ['Ember'], gifts: [{ spell: 'Ember' }] }, ['memory', 'gift'], 'memory'],
  [{ spells: [], scrolls: ['Ember'], gifts: [{ spell: 'Ember' }] }, ['scroll', 'gift'], 'gift'],
])('with %j the sources are %j, and a scroll is the last resort', async (ada, sources, usual) => {
  const { from } = await castForm({ spell: 'Ember' }, ada);
  expect([choicesOf(from), from.default]).toEqual([sources, usual]);
});

test.each([
  ['Ember', [], []],
  ['Ember', ['Elk'], ['inGroup', 'aimed']],
  ['Ember', ['Orc'], ['wholeGroup', 'aimed']],
  ['Steal Mind', ['Orc'], ['aimed']],
  ['Ember', ['Orc', 'Goblin'], []],
  ['Ember', ['Elk', 'Orc'], []],
])('%s at %j asks about the group with %j', async (spell, targets, shown) => {
  const form = await castForm({ spell, targets });
  expect(['wholeGroup', 'inGroup', 'aimed'].filter((name) => form[name])).toEqual(shown);
});

test('the whole group is the default only for a spell that strikes groups', async () => {
  const usual = async (spell) => (await castForm({ spell, targets: ['Orc'] })).wholeGroup.default;
  expect([await usual('Fire Ball'), await usual('Ember')]).toEqual([true, false]);
});

test('aiming and interruption are kept under more options', async () => {
  const fields = Object.values(await castForm({ spell: 'Ember', targets: ['Elk'] }));
  expect(names(fields.filter(({ advanced }) => advanced))).toEqual(['inGroup', 'aimed', 'interrupted']);
});

test('a spell whose range is not understood can still be aimed', async () => {
  const game = await wizard({}, { spells: [{ name: 'Odd', range: 'far' }] });
  expect(game.form('cast', { spell: 'Odd' })).toHaveProperty('targets');
});

test('the count runs to the level for missiles, and further for dice of healing', async () => {
  const ada = { careers: { wizard: 3 } };
  expect((await castForm({ spell: 'Fire Ball' }, ada)).count).toMatchObject({ min: 1, max: 3, default: 1 });
  expect((await castForm({ spell: 'Cure Severe Wound' }, ada)).count).toMatchObject({ min: 1, max: 10 });
});

test('a bid is offered against each victim but the caster, up to the points held', async () => {
  const { enhance } = await castForm({ spell: 'Daze', targets: ['Elk', 'Ada', 'Orc'] }, { itemPoints: 2 });
  const bid = { min: 0, max: 22, default: 0, unit: 'MP' };
  expect(enhance.items).toMatchObject([
    { name: 'Elk', field: bid },
    { name: 'Orc', field: bid },
  ]);
  expect(await castForm({ spell: 'Daze', targets: ['Ada'] })).not.toHaveProperty('enhance');
});

test('the choice of characteristic shows what each would gain, and other spells take none', async () => {
  const game = await wizard();
  const { choices } = game.form('cast', { spell: 'Strength of Mind' }).raise;
  expect(choices.map(({ label, detail }) => `${label} ${detail}`)).toEqual(
    ['Ld', 'Int', 'Cl', 'WP', 'Fel'].map((stat) => `${stat} +2D8`),
  );
  expect(() => game.cast('Hammerhand', { raise: 's' })).toThrow('not a choice');
});
