import { expect, test } from 'vitest';
import { lineOf, stating } from '../support/reading.ts';
import { cleric, wizard } from './support.ts';

const pupil = (ada = {}, lir = {}) =>
  wizard({ spells: [], ...ada }, { casters: [{ name: 'Lir', side: 'neutral', spells: ['Ember'], ...lir }] });

test('wfrp1e.learn: a source is a teacher unless said otherwise, and is named for its kind', async () => {
  const game = await pupil();
  expect(game.form('learn', { spell: 'Ember' })).toMatchObject({
    from: { default: 'teacher' },
    source: { default: 'a teacher' },
    tuition: { default: 0, unit: 'GC' },
  });
  expect(game.form('learn', { spell: 'Ember', from: 'scroll' }).source.default).toBe('a scroll');
});

test('wfrp1e.tuition: it is shown only when there is some, and is no bar if gold is not tracked', async () => {
  const game = await pupil();
  expect(game.lesson('Ember').plan).not.toHaveProperty('tuition');
  expect(game.lesson('Ember', { tuition: 900 })).toMatchObject({ status: 'done', plan: { tuition: 900 } });
});

test('wfrp1e.grimoire: a teacher needs no arcane language of the pupil', async () => {
  const game = await pupil({ skills: [] });
  expect(['teacher', 'scroll'].map((from) => game.lesson('Ember', { from }).rule)).toEqual([
    undefined,
    'wfrp1e.grimoire',
  ]);
});

test('wfrp1e.learn: a companion who knows the spell teaches it, whatever their race', async () => {
  const game = await pupil({}, { side: 'party', race: 'elf' });
  expect(game.lesson('Ember', { source: 'Lir' })).toMatchObject({ status: 'done', lines: [] });
});

test('wfrp1e.learn: only the GM hears that a stranger does not know the spell', async () => {
  const game = await pupil();
  expect(game.lesson('Daze', { source: 'Lir' })).toMatchObject({
    status: 'done',
    lines: [{ text: stating('Lir', 'Daze'), audience: 'gm', tone: 'warning' }],
  });
  expect(game.lesson('Daze', { source: 'Lir', from: 'grimoire' }).lines).toEqual([]);
});

test.each([
  [undefined, undefined, false],
  ['neutral', undefined, false],
  [undefined, 'neutral', false],
  ['good', 'good', false],
  ['good', undefined, true],
  [undefined, 'evil', true],
])('wfrp1e.tuition: a pupil who is %s and a stranger who is %s are at odds: %s', async (ada, lir, warned) => {
  const result = (await pupil({ alignment: ada }, { alignment: lir })).lesson('Ember', { source: 'Lir' });
  expect(lineOf(result, 'may be unwilling') !== undefined).toBe(warned);
});

test('wfrp1e.pray: a priest who learns pays no teacher', async () => {
  const game = await cleric({ gold: 0 });
  expect(game.act('learn', { spell: 'Ember', rolled: [1] }).outcome.success).toBe(true);
});

test.each([
  ['learn', 1, 'Ada learns Ember'],
  ['learn', 99, 'Ada fails to learn Ember'],
  ['pray', 1, 'Ada is granted Ember'],
  ['pray', 99, 'Ada prays in vain for Ember'],
])('%s with a roll of %i is headed "%s"', async (action, face, headline) => {
  const game = await cleric({ careers: { cleric: 1, wizard: 1 } });
  expect(game.act(action, { spell: 'Ember', rolled: [face] }).headline).toBe(headline);
});
