import { expect, test } from 'vitest';
import { ilse, refusedBy } from './support.ts';

const UNTRAINED = { arcaneKnowledge: 0, specialisations: {}, maxPowerPoints: undefined, gold: 100 };

test('wizards.training: an apprentice serves ten years, and leaves with a book', async () => {
  const game = await ilse(UNTRAINED);
  expect(game.act('train', { apprentice: true, trainer: 'Old Hesk' })).toCite('wizards.training');
  game.wait({ days: 3649 });
  expect(game.her().arcaneKnowledge).toBe(0);
  expect(game.wait({ days: 1 })).toCite('wizards.book-start');
  expect(game.her()).toMatchObject({
    arcaneKnowledge: 1,
    trainer: 'Old Hesk',
    gold: 100,
    books: [{ kind: 'standard' }],
  });
});

test('wizards.training: others pay what the GM asks', async () => {
  const game = await ilse(UNTRAINED);
  expect(game.price('train', { price: 101 })).toMatchObject(refusedBy('wizards.training'));
  game.act('train', { price: 100 });
  expect(game.her()).toMatchObject({ arcaneKnowledge: 1, gold: 0 });
  expect(game.price('train', { apprentice: true })).toMatchObject(refusedBy('wizards.training'));
});

test('wizards.int-cap: example 1, Intelligence 2 allows 4, until practice raises it', async () => {
  const game = await ilse({ arcaneKnowledge: 3 });
  expect(game.act('train', { time: '1 week' }).status).toBe('done');
  expect(game.price('train')).toMatchObject({ ...refusedBy('wizards.int-cap'), plan: { cap: 4, value: 5 } });
  game.wait({ weeks: 1 });
  game.act('train', { gain: 'intelligence' });
  game.act('train', { amount: 2 });
  expect(game.her()).toMatchObject({ int: 3, arcaneKnowledge: 6, knowledgeCap: 6, memoryLimit: 27, books: [] });
});

test.each([
  [false, [2, 4, 6], 0],
  [true, [2, 2, 2], 6],
])('wizards.spec-cost: example 2, Emotion 3 from nothing with flatSpecCost %s', async (flatSpecCost, costs, left) => {
  const game = await ilse({ specialisations: {}, heroPoints: 12 }, { options: { flatSpecCost } });
  for (const cost of costs) {
    expect(game.price('specialise', { category: 'emotion' }).plan.heroPoints).toBe(cost);
    game.act('specialise', { category: 'emotion' });
    game.do('finish-adventure');
  }
  expect(game.her()).toMatchObject({ specialisations: { emotion: 3 }, heroPoints: left });
});

test.each([
  [{ heroPoints: 8 }, undefined],
  [{ heroPoints: 7 }, 'wizards.spec-cost'],
  [{ arcaneKnowledge: 3 }, 'wizards.spec-cost'],
  [{ arcaneKnowledge: 10, specialisations: { force: 8 } }, undefined],
  [{ arcaneKnowledge: 10, specialisations: { force: 9 } }, 'wizards.categories'],
])('wizards.spec-cost, wizards.categories: the next level of Force for %o', async (changes, rule) => {
  expect((await ilse(changes)).price('specialise', { category: 'force' }).rule).toBe(rule);
});

test('wizards.categories: there are seven, and a spell can bring another', async () => {
  const game = await ilse({}, { spells: [{ name: 'Rattle', category: 'Necromancy' }] });
  expect(Object.keys(game.her().saveBonuses)).toEqual([
    'alteration',
    'conjuration-abjuration',
    'divination',
    'electro-magnetism',
    'elemental',
    'emotion',
    'force',
    'necromancy',
  ]);
  game.act('specialise', { category: 'necromancy' });
  expect(game.her()).toMatchObject({ specialisations: { necromancy: 1 }, spells: ['Rattle'] });
  expect(() => game.price('specialise', { category: 'forse' })).toThrow('Did you mean "force"?');
});

test('wizards.spec-pace: each category waits for an adventure of its own mage', async () => {
  const game = await ilse({}, { casters: [{ name: 'Other' }] });
  game.act('specialise', { category: 'emotion' });
  expect(game.price('specialise', { category: 'force' }).status).toBe('done');
  game.do('finish-adventure', { casters: ['Other'] });
  expect(game.price('specialise', { category: 'emotion' })).toMatchObject(refusedBy('wizards.spec-pace'));
  game.do('finish-adventure');
  expect(game.price('specialise', { category: 'emotion' }).status).toBe('done');
});

test('wizards.spec-pace: with oneLevelInAll, one new level holds back every category', async () => {
  const game = await ilse({}, { options: { oneLevelInAll: true } });
  expect(game.act('specialise', { category: 'emotion' }).status).toBe('done');
  expect(game.price('specialise', { category: 'force' })).toMatchObject(refusedBy('wizards.spec-pace'));
});

test('wizards.fundamental: the first level brings one spell of a choice, with no roll', async () => {
  const game = await ilse();
  const refused = refusedBy('wizards.fundamental');
  expect(game.price('specialise', { category: 'elemental' }).plan.fundamental).toBe('Forge Breath');
  expect(game.price('specialise', { category: 'elemental', fundamental: 'Bonfire' })).toMatchObject(refused);
  expect(game.price('specialise', { category: 'force', fundamental: 'Buckler of Air' })).toMatchObject(refused);
  game.act('specialise', { category: 'elemental', fundamental: 'Black Ice', rolled: [] });
  game.act('specialise', { category: 'force' });
  expect(game.her().spells).toEqual(['Black Ice']);
});

test.each([
  [7, 7, 'done'],
  [6, 7, 'refused'],
  [7, 6, 'refused'],
])('wizards.circle: a bid at Arcane Knowledge %i and Force %i', async (arcaneKnowledge, force, status) => {
  const game = await ilse({ int: 4, arcaneKnowledge, specialisations: { force, emotion: 1 } });
  expect(game.act('join-circle').status).toBe(status);
  expect(game.her().inCircle).toBe(status === 'done');
  expect(game.price('join-circle')).toMatchObject(refusedBy('wizards.circle'));
});

test('wizards.circle: the GM can say no', async () => {
  const game = await ilse({ int: 4, arcaneKnowledge: 7, specialisations: { force: 7 } });
  expect(game.act('join-circle', { answers: { admitted: false } }).outcome.success).toBe(false);
  expect(game.her().inCircle).toBe(false);
});

const NEW_MAGE = { name: 'Wren', arcaneKnowledge: 2, specialisations: 'force=2,elemental=1' };

test('wizards.book-start: a new mage has fundamentals, and a standard book of the 1st-level spells', async () => {
  const game = await ilse();
  expect(game.do('create-caster', { ...NEW_MAGE, spells: ['Black Ice', 'Tug'] })).toCite('wizards.book-start');
  expect(game.sheet('Wren')).toMatchObject({
    spells: ['Buckler of Air', 'Black Ice', 'Tug'],
    books: [{ kind: 'standard', spells: ['Buckler of Air', 'Black Ice'] }],
    powerPoints: 8,
    focus: { kind: 'staff' },
  });
  game.do('carry', { caster: 'Wren', item: 'Spell book', carried: false });
  expect(game.do('cast', { caster: 'Wren', spell: 'Black Ice' }).status).toBe('done');
});

test.each([
  [{ int: 1, arcaneKnowledge: 3 }, 'wizards.int-cap'],
  [{ specialisations: 'force=3' }, 'wizards.spec-cost'],
  [{ spells: ['Shove'] }, 'wizards.arcane'],
  [{ int: 2, arcaneKnowledge: 1, specialisations: 1 }, 'wizards.memory'],
  [{ int: 3, arcaneKnowledge: 1, specialisations: 1 }, undefined],
  [{ focus: 'dagger' }, 'wizards.focus'],
  [{ name: 'orc' }, 'core.adjustment'],
])('wizards.book-start: creating a mage with %o', async (changes, rule) => {
  expect((await ilse()).plan('create-caster', { ...NEW_MAGE, ...changes }).rule).toBe(rule);
});
