import { describe, expect, test } from 'vitest';
import { arts, table } from './support.ts';

const NAMES = [
  'Men (Tarnheld)',
  'St. Cuthbert',
  'Eightfold Path',
  'Path of Stars',
  "Ma'at & Sons",
  'Ørn',
  '月の道',
  'Path',
];

describe.each(NAMES)('the name %s', (name) => {
  test('serves a race', async () => {
    const races = [{ name, mundane: [10, 1, 1, 1], essence: [1, 1, 1, 1] }];
    const t = await table({ races, caster: { race: name } });
    expect(t.sheet()).toMatchObject({ missing: [], powerPoints: { max: 110 } });
    expect(t.game.do('create-caster', { name: 'Bo', race: name }).sheets.Bo.missing).toEqual([]);
  });

  test('serves a religion and its art', async () => {
    const t = await table({
      religions: [{ name, artCaps: ['singing'] }],
      spell: { art: `divine-${name}` },
      caster: { religion: name, drawing: { divine: 9 } },
      skills: { religion: 9, singing: 6 },
    });
    expect(t.plan('cast')).toMatchObject({ status: 'done', plan: { ecl: 6 } });
    expect(t.plan('training-package', { listRanks: 1, arts: [`divine-${name}`] }).status).toBe('done');
  });

  test('serves a mystic variant', async () => {
    const variants = [{ name, caps: ['tumbling'] }];
    const t = await table({ variants, spell: { art: `mystic-${name}` }, skills: { tumbling: 7 } });
    expect(t.plan('cast')).toMatchObject({ status: 'done', plan: { ecl: 7 } });
  });
});

test('an id that an older sheet holds still finds its record', async () => {
  const t = await table({
    races: [{ name: 'Men (Tarnheld)', mundane: [1, 1, 1, 1], essence: [1, 1, 1, 1] }],
    variants: [{ name: 'Eightfold Path' }],
    caster: { race: 'men-tarnheld', forming: arts({ 'mystic-eightfold': 1 }) },
  });
  expect(t.sheet().missing).toEqual([]);
});

test.each([
  ['race', { race: 'Tothh' }, 'whent.draw.skills'],
  ['religion', { religion: 'Sunn' }, 'whent.draw.divine'],
  ['profession', { profession: 'Skalld' }, 'whent.cost.forming'],
  ['art', { religion: 'Sun', forming: arts({ 'divine-sunn': 1 }) }, 'whent.limit.divine'],
  ['art', { forming: arts({ 'mystic-fist': 1 }) }, 'whent.mysticism.variant'],
])('a missing %s is named on the sheet and in every plan', async (kind, caster, rule) => {
  const t = await table({ caster });
  expect(t.sheet().missing).toMatchObject([{ kind }]);
  expect(t.plan('meditate').lines).toContainEqual(expect.objectContaining({ rule, tone: 'warning' }));
});
