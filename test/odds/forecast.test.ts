import { expect, test } from 'vitest';
import { playStep } from '../../src/campaign/scenes/steps.ts';
import { forecast } from '../../src/odds/forecast.ts';
import { hedgeGame } from './hedge.ts';

const spark = { forecast: 'cast', caster: 'Ada', spell: 'Spark' };
const intent = { action: 'cast', input: { caster: 'Ada', spell: 'Spark' } };

test('it stops before the cast that could make the caster faint', () => {
  // From 6 mana she casts while she has 3 or more. No success: FFFF. Two: SS, SFS, FSS. The rest have one.
  const { successes, endings, unfinished, method } = playStep(hedgeGame(), spark);
  expect(successes).toEqual({ 0: '1/81', 1: '20/81', 2: '20/27' });
  expect(endings).toMatchObject([{ why: 'halts', label: 'Faint', fraction: '1' }]);
  expect([unfinished.fraction, method]).toEqual(['0', 'exact']);
});

test('`times` caps the casts', () => {
  expect(playStep(hedgeGame(), { ...spark, times: 2 }).successes).toEqual({ 0: '1/9', 1: '4/9', 2: '4/9' });
  expect(playStep(hedgeGame(), { ...spark, times: 0 }).successes).toEqual({ 0: '1' });
});

test('a caster who cannot begin has no successes, and is told why', () => {
  const result = playStep(hedgeGame({ casters: [{ name: 'Ada', mana: 0 }] }), spark);
  expect(result).toMatchObject({ successes: { 0: '1' }, endings: [{ refusal: { reason: 'No mana is left.' } }] });
});

test('a caster who never runs dry is reported as unfinished at the horizon', () => {
  const { unfinished, horizon, successes, measures } = playStep(hedgeGame({ options: { freeMagic: true } }), spark);
  expect([unfinished.fraction, horizon]).toEqual(['1', 200]);
  expect(successes[200]).toBe(`${2n ** 200n}/${3n ** 200n}`);
  expect(measures[0].mean).toBeCloseTo(400 / 3, 9);
});

test('a simulation repeats by its seed, reports progress and agrees with the exact answer', () => {
  const game = hedgeGame();
  const shares = [];
  const run = (seed, onProgress?) =>
    forecast(game.ruleSet, game.source(), intent, undefined, { simulate: true, samples: 5_000, seed, onProgress });
  const [{ amounts }] = run(1, (share) => shares.push(share)).measures;
  [1 / 81, 20 / 81, 60 / 81].forEach((truth, count) => {
    expect(Math.abs(amounts[count].probability - truth)).toBeLessThan(0.02);
  });
  expect(run(1).measures[0].amounts).toEqual(amounts);
  expect(run(2).measures[0].amounts).not.toEqual(amounts);
  expect(shares.length).toBeGreaterThan(3);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});

test('it changes nothing', () => {
  const game = hedgeGame();
  const before = game.store.dump();
  playStep(game, { ...spark, targets: ['Wolf', 'Rat'] });
  expect(game.store.dump()).toEqual(before);
});
