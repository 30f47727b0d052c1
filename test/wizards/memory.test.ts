import { expect, test } from 'vitest';
import { ilse, numbered, oldSpells, refusedBy } from './support.ts';

const withSpells = (count, changes = {}) => ilse({ spells: numbered(count), ...changes }, { spells: oldSpells(18) });
const LEARN = { spell: 'Shove', rolled: [20] };

test('wizards.memory: example 3, the 18th spell fits in 4 × 4 + 2', async () => {
  const game = await withSpells(17);
  const result = game.act('learn', LEARN);
  expect(result).toCite('wizards.memory');
  expect(result).not.toCite('wizards.displace');
  expect(game.her()).toMatchObject({ memoryLimit: 18, spells: [...numbered(17), 'Shove'], understood: [] });
});

test.each([[{ forget: 'Old 7' }], [{ answers: { forget: 'Old 7' } }]])(
  'wizards.displace: example 3, the 19th pushes out the one chosen by %o',
  async (choice) => {
    const game = await withSpells(18);
    expect(game.act('learn', { ...LEARN, ...choice })).toCite('wizards.displace');
    expect(game.her().understood).toEqual(['Old 7']);
    expect(game.her().spells).toHaveLength(18);
    expect(game.price('cast', { spell: 'Old 7' })).toMatchObject(refusedBy('wizards.cast'));
  },
);

test('wizards.displace: nothing goes while there is room, and only a remembered spell can', async () => {
  const game = await withSpells(17);
  expect(game.price('learn', { spell: 'Shove', forget: 'Tug' })).toMatchObject(refusedBy('wizards.displace'));
  game.act('learn', { ...LEARN, forget: 'Old 1' });
  expect(game.her().understood).toEqual([]);
});

test('wizards.displace: with no choice, the spell longest unused goes', async () => {
  const game = await withSpells(18);
  game.act('cast', { spell: 'Old 1' });
  game.act('learn', LEARN);
  expect(game.her().understood).toEqual(['Old 2']);
});

test('wizards.displace: a falling limit pushes out the chosen spells, then the stalest', async () => {
  const game = await withSpells(17);
  game.adjust('arcaneKnowledge', 3, { answers: { forget: ['Old 9', 'Old 5'] } });
  expect(game.her()).toMatchObject({ memoryLimit: 14, understood: ['Old 9', 'Old 5', 'Old 1'] });
});

test('wizards.relearn: example 3, it takes an hour and no roll, and pushes another out', async () => {
  const game = await withSpells(18, { understood: ['Shove'], books: [{ name: 'Tome' }] });
  game.act('copy-spell', { spell: 'Old 1' });
  expect(game.price('relearn', { spell: 'Shove' }).plan.hours).toBe(1);
  game.act('relearn', { spell: 'Shove', forget: 'Old 4', rolled: [] });
  expect(game.price('relearn', { spell: 'Shove' })).toMatchObject(refusedBy('wizards.relearn'));
  game.wait({ minutes: 59 });
  expect(game.her().understood).toEqual(['Shove']);
  expect(game.wait({ minutes: 1, rolled: [] })).toCite('wizards.relearn');
  expect(game.her().understood).toEqual(['Old 4']);
  expect(game.her().spells).toContain('Shove');
});

test('wizards.relearn: it is for understood spells, and can be made to need a book', async () => {
  const changes = { spells: ['Dart'], understood: ['Shove', 'Tug'], books: [{ name: 'Tome', spells: ['Tug'] }] };
  const game = await ilse(changes, { options: { relearnNeedsBook: true } });
  for (const spell of ['Dart', 'Ward', 'Shove']) {
    expect(game.price('relearn', { spell })).toMatchObject(refusedBy('wizards.relearn'));
  }
  expect(game.price('relearn', { spell: 'Tug' }).status).toBe('done');
});

const RITUALIST = { understood: ['Shove', 'Tug'], books: [{ name: 'Tome', spells: ['Shove', 'Ward'] }] };
const RITUAL = { spell: 'Shove', from: 'book' };

test('wizards.ritual: ten minutes and the usual points, with memory as it was', async () => {
  const game = await ilse(RITUALIST, { casters: [{ name: 'Sleeper', powerPoints: 0, maxPowerPoints: 5 }] });
  game.wait({ minutes: 470, activity: 'sleep' });
  const start = game.world.now;
  expect(game.price('cast', RITUAL).plan).toMatchObject({ minutes: 10, cost: 3 });
  expect(game.act('cast', RITUAL)).toCite('wizards.ritual');
  expect(game.world.now - start).toBe(600);
  expect(game.her()).toMatchObject({ powerPoints: 12, spells: [], understood: ['Shove', 'Tug'] });
  expect(game.sheet('Sleeper').powerPoints).toBe(5);
});

test('wizards.ritual: it needs understanding, the book at hand and peace', async () => {
  const game = await ilse(RITUALIST);
  const refused = refusedBy('wizards.ritual');
  expect(game.price('cast', { spell: 'Ward', from: 'book' })).toMatchObject(refused);
  expect(game.price('cast', { spell: 'Tug', from: 'book' })).toMatchObject(refused);
  expect(game.price('cast', { spell: 'Shove' }).refusals[0].fix).toBe('Cast it from the book, or relearn it.');
  game.act('carry', { item: 'Tome', carried: false });
  expect(game.price('cast', RITUAL)).toMatchObject(refused);
  game.act('carry', { item: 'Tome' });
  expect(game.price('cast', RITUAL).status).toBe('done');
  game.do('start-fight');
  expect(game.price('cast', RITUAL)).toMatchObject(refused);
});
