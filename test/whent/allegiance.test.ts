import { expect, test } from 'vitest';
import { arts, PACT, table } from './support.ts';

const priest = (caster = {}, scene = {}) =>
  table({
    religions: [{ name: 'Sun' }, { name: 'Moon' }],
    spell: { art: 'divine-sun', level: 3 },
    spells: [{ name: 'Hex', art: 'witchcraft', level: 3 }],
    skills: { religion: 4 },
    caster: {
      religion: 'Sun',
      piety: 30,
      drawing: { divine: 10 },
      forming: arts({ divine: 10, witchcraft: 10 }),
      spells: ['Charm', 'Hex'],
      ...caster,
    },
    ...scene,
  });

// Four ranks count, at 6 points each, and piety adds 30.
const POINTS = 54;

test('a rival pact fuels its own arts, and neither adds to nor takes from the gifts of the god', async () => {
  const t = await priest();
  t.do('make-pact', { patron: 'Old Soot' });
  expect([t.plan('cast').plan.ecl, t.plan('cast', { spell: 'Hex' }).plan.ecl]).toEqual([4, 10]);
  t.do('break-pact', { forfeit: 'some-power' });
  expect(t.sheet()).toMatchObject({ powerPoints: { max: POINTS }, pact: { piety: -10 } });
  t.do('break-pact');
  expect(t.sheet()).toMatchObject({ powerPoints: { max: POINTS }, drawing: { divine: 10 } });
});

test('the god who holds a pact may invest a priest, and no other may', async () => {
  const t = await priest({ religion: undefined, pact: { patron: 'Moon' } });
  expect(['Moon', 'Sun'].map((religion) => t.plan('enter-service', { religion }).status)).toEqual(['done', 'refused']);
});

test.each([
  [undefined, 'divine'],
  [undefined, 'divine-gone'],
  ['Gone', 'divine'],
  ['Gone', 'divine-gone'],
])('the religion %s gives %s its power on the usual terms, and is marked', async (religion, art) => {
  const t = await priest({ religion, forming: arts({ [art]: 10 }) }, { spell: { art, level: 3 } });
  expect(t.sheet().powerPoints.max).toBe(POINTS);
  expect(t.sheet().missing).toContainEqual(expect.objectContaining({ kind: 'religion' }));
  const plan = t.plan('cast');
  expect(plan).toMatchObject({ status: 'done', plan: { ecl: 4 } });
  expect(plan.lines).toContainEqual(expect.objectContaining({ rule: 'whent.draw.divine', tone: 'warning' }));
});

test('a priest who leaves their god for none draws nothing, whatever Religion they learn', async () => {
  const t = await priest({ piety: 0 });
  t.game.do('edit-caster', { name: 'Ada', data: { religion: null } });
  t.game.do('edit-caster', { name: 'Ada', data: { skills: { religion: 5 } } });
  expect(t.sheet().powerPoints.max).toBe(0);
});

test.each([
  ['in play', (t, religion) => t.do('enter-service', { religion })],
  ['by hand', (t, religion) => t.game.do('edit-caster', { name: 'Ada', data: { religion } })],
])('a convert %s starts afresh, and finds all as it was on returning', async (_, convert) => {
  const t = await priest();
  convert(t, 'Moon');
  expect([t.sheet().powerPoints.max, t.plan('cast').rule]).toEqual([0, 'whent.limit.divine']);
  expect(t.plan('develop', { skill: 'divine-moon' }).status).toBe('done');
  convert(t, 'Sun');
  expect([t.sheet().powerPoints.max, t.plan('cast').plan.ecl]).toEqual([POINTS, 4]);
});

test('a god who will not fuel an art is the reason given', async () => {
  const scene = { religions: [{ name: 'Sun', fuels: [] }], spell: { art: 'apotropaism' } };
  expect((await priest({}, scene)).plan('cast').rule).toBe('whent.draw.fuel');
});

test('when a pact ends, an art that came with another does not take a chosen slot', async () => {
  const t = await table({ caster: { ...PACT, forming: arts({ witchcraft: 5, sorcery: 2, divination: 3 }) } });
  expect(t.do('break-pact').sheets.Ada.arts).toMatchObject({ divination: { slot: 2 }, sorcery: { slot: 3, ranks: 2 } });
});
