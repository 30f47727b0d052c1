import { expect, test } from 'vitest';
import { Differences } from '../../src/odds/course/differences.ts';
import { Sampler, SampleTable } from '../../src/odds/sample.ts';
import { simulate } from '../../src/odds/simulation.ts';
import { hedgeGame } from './hedge.ts';
import { gameWith, preparedIn, roll, running } from './support.ts';

const count = (seen, outcome, tallies, times) => {
  const key = JSON.stringify([outcome, [...tallies]]);
  seen[key] = (seen[key] ?? 0) + times;
};

function simulated(prepared, effort) {
  const seen = {};
  simulate(prepared, effort, (outcome, tallies, times) => count(seen, outcome, tallies, times));
  return seen;
}

function playedOneByOne(prepared, effort) {
  const [seen, sampler] = [{}, new Sampler(effort)];
  sampler.repeat(() => {
    const table = new SampleTable(prepared, sampler);
    count(seen, table.play(), table.tallies, 1);
  });
  return seen;
}

test('a simulation gives just what running the rule on every sample gives', () => {
  const game = hedgeGame({ figures: [{ name: 'Rat' }, { name: 'Bat' }] });
  const input = { caster: 'Ada', spell: 'Spark', dice: 2, targets: ['Rat', 'Bat', 'Rat'] };
  const prepared = preparedIn(game, { action: 'cast', input, modifiers: [{ value: -2, reason: 'drunk' }] });
  const effort = { samples: 3_000, seed: 5 };
  const seen = simulated(prepared, effort);
  expect(Object.keys(seen).length).toBeGreaterThan(20);
  expect(seen).toEqual(playedOneByOne(prepared, effort));
});

test('that holds when there are too many ways to remember, and when an earlier roll is asked about again', () => {
  const rule = (table) => {
    const first = roll(table, 'd100');
    if (first.atMost(50)) for (let die = 0; die < 30; die++) table.tally('Sum', roll(table, 'd6').value());
    return first.atMost(roll(table, 'd100').value());
  };
  const prepared = preparedIn(gameWith(running(rule)));
  expect(simulated(prepared, { samples: 2_000 })).toEqual(playedOneByOne(prepared, { samples: 2_000 }));
});

test('the rule runs once for each way that it can go', () => {
  let runs = 0;
  const rule = (table) => {
    runs += 1;
    return roll(table, '3d6').atLeast(11) && roll(table, 'd3').value() > 1;
  };
  simulated(preparedIn(gameWith(running(rule))), { samples: 1_000 });
  expect(runs).toBe(4);
});

test('a course takes two records for the same only if they are', () => {
  const start = { name: 'Ada', mana: 6, effects: [], wounds: 5 };
  const differences = new Differences({ read: () => start, list: () => [] });
  const unlike = [
    start,
    undefined,
    { ...start, mana: 5 },
    { ...start, wounds: 6 },
    { ...start, mana: undefined },
    { ...start, effects: [{ name: 'Dazed' }] },
    { ...start, luck: 1 },
    { name: 'Ada', mana: 6, effects: [] },
    { name: 'Ada', luck: 1, effects: [], wounds: 5 },
    { name: 'Ada', mana: 6, luck: 1, wounds: 5 },
  ];
  const textOf = (record) => differences.of('caster/ada', record);
  expect(new Set(unlike.map(textOf)).size).toBe(unlike.length);
  expect(textOf({ ...start, effects: [], luck: undefined })).toBe(textOf(start));
});
