import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play } from '../support/play.ts';
import { breathOf, FROST, runeGame } from './support.ts';

const tired = () => runeGame({ casters: [{ name: 'Sigrun', lore: 2, breath: 2, runes: ['Frost'] }] });

test('core.time: the clock moves for everyone, with one summary, and undo takes it back', () => {
  const game = tired();
  const result = game.do('pass-time', { hours: 3, minutes: 30 });
  expect(result).toCite('core.time');
  expect(result.lines.map(({ text }) => text)).toContain('Sigrun: 3 breath regained.');
  expect([game.world.now, breathOf(game)]).toEqual([11.5 * 3600, 5]);
  game.do('undo');
  expect([game.world.now, breathOf(game)]).toEqual([8 * 3600, 2]);
});

test('time can pass until a time of day', () => {
  const game = tired();
  game.do('pass-time', { until: '06:30' });
  expect(game.world.now).toBe(30.5 * 3600);
});

test('doing something breaks a rest', () => {
  const game = tired();
  game.do('pass-time', { minutes: 40 });
  game.do('cast', { ...FROST, rolled: [3, 4] });
  game.do('pass-time', { minutes: 40 });
  expect(breathOf(game)).toBe(0);
});

test('any split of a span gives the same result', () => {
  const after = (spans) => {
    const game = runeGame({ casters: [{ name: 'Sigrun', breath: 0 }, { name: 'Ketil' }] });
    game.do('carve', { caster: 'Ketil', spell: 'Frost' });
    game.do('add-effect', { name: 'Chill', targets: ['Sigrun'], duration: '5 hours' });
    const activity = { Sigrun: 'rest', Ketil: 'carve' };
    return spans.map((seconds) => game.do('pass-time', { seconds, activity }).sheets).at(-1);
  };
  const spans = fc.array(fc.integer({ min: 1, max: 40_000 }), { minLength: 2, maxLength: 5 });
  const same = (parts) => expect(after(parts)).toEqual(after([parts.reduce((sum, part) => sum + part)]));
  fc.assert(
    fc.property(spans, (parts) => void same(parts)),
    { seed: 1, numRuns: 30 },
  );
});

test('core.projects: work advances only while it is worked on, and a break loses nothing', () => {
  const game = runeGame();
  game.do('carve', { caster: 'Sigrun', spell: 'Thunder' });
  expect(game.do('pass-time', { hours: 20 })).toCite('core.projects');
  game.do('pass-time', { days: 3, activity: 'travel' });
  expect(game.do('pass-time', { hours: 3, minutes: 59 }).sheets.Sigrun.runes).toEqual(['Frost']);
  expect(game.do('pass-time', { minutes: 1 }).sheets.Sigrun).toMatchObject({
    runes: ['Frost', 'Thunder'],
    projects: [],
  });
});

test('another project can be put first, or given up', () => {
  const game = runeGame();
  for (const spell of ['Thunder', 'Glimmer']) game.do('carve', { caster: 'Sigrun', spell });
  game.do('switch-project', { caster: 'Sigrun', project: 'Carve Glimmer' });
  game.do('pass-time', { days: 1 });
  const { sheets } = game.do('drop-project', { caster: 'Sigrun', project: 'Carve Thunder' });
  expect(sheets.Sigrun).toMatchObject({ runes: ['Frost', 'Glimmer'], projects: [] });
});

test('core.fight: a fight moves the clock a round at a time', () => {
  const game = runeGame();
  expect(game.do('start-fight')).toCite('core.fight');
  game.do('next-round');
  expect([game.world.round, game.world.now]).toEqual([2, 8 * 3600 + 6]);
  game.do('end-fight');
  expect([game.world.round, game.world.now, game.do('end-fight').status]).toEqual([
    undefined,
    8 * 3600 + 12,
    'refused',
  ]);
});

test.each([
  ['1 round', 6],
  ['30 seconds', 30],
  ['2 Hours', 7200],
  ['1h 30m', 5400],
])('core.effects: one that lasts "%s" modifies until then, and no longer', (duration, seconds) => {
  const game = runeGame();
  const added = game.do('add-effect', { name: 'Mead', targets: ['Sigrun'], duration, stat: 'lore', by: -3 });
  expect(added).toCite('core.effects');
  game.do('pass-time', { seconds: seconds - 1 });
  expect(game.odds('cast', FROST).odds.success).toBe('1/6');
  game.do('pass-time', { seconds: 1 });
  expect(game.odds('cast', FROST).odds.success).toBe('7/12');
});

test('a duration that cannot be read is bad input, never a permanent effect', () => {
  const effect = { name: 'Mead', targets: ['Sigrun'], duration: 'a while' };
  expect(() => runeGame().do('add-effect', effect)).toThrow('is not a span of time');
});

test('time passes in the turns of a game that has them', async () => {
  const game = await play({ ruleset: 'wfrp1e' });
  expect(game.do('pass-time', { turns: 3, rounds: 2 }).outcome.seconds).toBe(3 * 60 + 2 * 10);
});

test('where the length of a round is a house rule, fights and effects follow it', async () => {
  const game = await play({ ruleset: 'wizards', options: { roundSeconds: 10 }, figures: [{ name: 'Imp' }] });
  game.do('add-effect', { name: 'Dazed', targets: ['Imp'], duration: '2 rounds' });
  game.do('next-round');
  expect([game.world.now, game.view('Imp').effects[0].detail]).toEqual([8 * 3600 + 10, 'for 1 round']);
});

test('of two projects with one name, the one with less work done is given up', () => {
  const game = runeGame();
  const carve = () => game.do('carve', { caster: 'Sigrun', spell: 'Thunder' });
  carve();
  game.do('pass-time', { hours: 20 });
  carve();
  const { sheets } = game.do('drop-project', { caster: 'Sigrun', project: 'Carve Thunder' });
  expect(sheets.Sigrun.projects).toMatchObject([{ doneSeconds: 20 * 3600 }]);
});
