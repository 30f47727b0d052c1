import { describe, expect, test } from 'vitest';
import { exploding } from '../../src/engine/index.ts';
import { CLOCK } from '../../src/engine/records.ts';
import { withChanges } from '../../src/engine/world.ts';
import { runCourse } from '../../src/odds/course/run.ts';
import { forecast } from '../../src/odds/forecast.ts';
import { coin, gameWith, roll, running, sharesOf } from './support.ts';

const TRY = { action: 'try' };
const SPARK = { action: 'cast', input: { caster: 'Ada', spell: 'Spark' } };
const manaOf = (world) => world.creature('Ada').mana;
const gauge = (world) => new Map([['Mana', manaOf(world)]]);
const setWounds = (table, name, wounds) => table.updateCreature(name, () => ({ wounds }));
const tallied = (_, tallies) => new Map(tallies);
const courseIn = (game, course, effort?) =>
  runCourse({ ruleSet: game.ruleSet, source: game.source(), ...course }, effort);
const forecastIn = (game, times?, effort?) => forecast(game.ruleSet, game.source(), TRY, times, effort);

describe.each([
  ['exact', {}, 9],
  ['sampled', { simulate: true, samples: 1_500 }, 1],
])('a course that is %s', (method, effort, digits) => {
  const run = (course, parts = {}, scene = {}) => {
    const result = courseIn(gameWith(parts, scene), course, effort);
    expect(result.method.method).toBe(method);
    return result;
  };
  const expectShares = (weights, shares) =>
    expect(sharesOf(weights, effort.samples)).toEqual(
      Object.fromEntries(Object.entries(shares).map(([key, share]) => [key, expect.closeTo(share, digits)])),
    );
  const endingsOf = ({ endings }) => [...endings.values()].map(({ ending }) => ending);

  test('starts each leg from the records that the last one left, and gauges after each', () => {
    const score = (events) => new Map([['Wins', Number(events.includes('success'))]]);
    const leg = { intent: SPARK, times: 1, score };
    const { legs, counts } = run({ legs: [leg, { ...leg }], gauge });
    expectShares(legs[0].gauges.get('Mana'), { 4: 2 / 3, 5: 1 / 3 });
    expectShares(legs[1].gauges.get('Mana'), { 2: 4 / 9, 3: 4 / 9, 4: 1 / 9 });
    expectShares(counts.get('Wins'), { 0: 1 / 9, 1: 4 / 9, 2: 4 / 9 });
    expect(legs.map(endingsOf)).toEqual([[{ why: 'times' }], [{ why: 'times' }]]);
  });

  test('cuts a refused leg short, names the rule, and goes on to the next', () => {
    const legs = [
      { intent: SPARK, times: 5 },
      { intent: TRY, times: 3 },
    ];
    const [casts, tries] = run({ legs }, {}, { casters: [{ name: 'Ada', mana: 2 }] }).legs;
    expectShares(casts.attempts, { 1: 2 / 3, 2: 1 / 3 });
    expect(endingsOf(casts)).toMatchObject([{ why: 'refused', label: 'Casting', refusal: { rule: 'hedge.cast' } }]);
    expectShares(tries.attempts, { 3: 1 });
  });

  test.each([
    [false, { until: { 1: 2 / 3 }, times: { 2: 1 / 3 } }],
    [true, { until: { 1: 2 / 3, 2: 1 / 3 } }],
  ])('looks for its goal after the last attempt only if it is open-ended (%s)', (openEnded, expected) => {
    const until = (world) => manaOf(world) <= 4;
    const [{ endings }] = run({ legs: [{ intent: SPARK, times: 2, until, openEnded }] }).legs;
    expect([...endings.keys()].toSorted()).toEqual(Object.keys(expected).toSorted());
    for (const { ending, attempts } of endings.values()) expectShares(attempts, expected[ending.why]);
  });

  test('counts as 0 whatever some of its ways never score', () => {
    const rule = (table) => {
      const face = roll(table, 'd4').value();
      if (face >= 2) table.tally('Gold', face === 4 ? 2 : 1);
      if (face === 3) table.tally('Gems');
    };
    const { counts } = run({ legs: [{ intent: TRY, times: 2, score: tallied }] }, running(rule));
    expectShares(counts.get('Gold'), { 0: 1 / 16, 1: 4 / 16, 2: 6 / 16, 3: 4 / 16, 4: 1 / 16 });
    expectShares(counts.get('Gems'), { 0: 9 / 16, 1: 6 / 16, 2: 1 / 16 });
  });

  test('tells apart scores that agree in only some of their counts', () => {
    const rule = (table) => {
      table.tally('Gold');
      table.tally('Gems', roll(table, 'd2').value());
    };
    const { counts } = run({ legs: [{ intent: TRY, times: 1, score: tallied }] }, running(rule));
    expectShares(counts.get('Gems'), { 1: 1 / 2, 2: 1 / 2 });
  });

  test('tells apart the ways that remove different records', () => {
    const rule = (table) => table.remove(table.ruleSet.figures, coin(table) ? 'Rat' : 'Wolf');
    const left = (world) => new Map([['Left', world.all(world.ruleSet.figures).length]]);
    const [leg] = run({ legs: [{ intent: TRY, times: 2 }], gauge: left }, running(rule)).legs;
    expectShares(leg.gauges.get('Left'), { 0: 1 / 2, 1: 1 / 2 });
  });

  test('keeps one ending for each rule that refuses and each event that halts', () => {
    // The first attempt sets the wolf's wounds to 1 to 4, and each of those ends the leg in its own way.
    const halting = (label, at) => ({ label, halts: true, happens: ({ wounds }) => wounds === at });
    const parts = {
      events: { faint: halting('Faint', 3), die: halting('Die', 4) },
      plan(_, desk) {
        const { wounds } = desk.creature('Wolf');
        if (wounds <= 2) desk.refuse(wounds === 1 ? 'hedge.cast' : 'hedge.unlisted', 'No.');
        return wounds;
      },
      resolve: (wounds, table) => setWounds(table, 'Wolf', roll(table, 'd4').value()) && { wounds },
    };
    const [leg] = run({ legs: [{ intent: TRY, times: 9, cautious: true }] }, parts).legs;
    const labels = endingsOf(leg).map(({ label }) => label);
    expect(labels.toSorted()).toEqual(['Casting', 'Die', 'Faint', 'hedge.unlisted']);
    for (const { attempts } of leg.endings.values()) expectShares(attempts, { 1: 1 / 4 });
  });
});

test('ways that reach equal records merge, in whatever order they wrote them', () => {
  let plans = 0;
  const parts = {
    ...running((table) => (coin(table) ? ['Rat', 'Wolf'] : ['Wolf', 'Rat']).map((name) => setWounds(table, name, 9))),
    plan: () => ++plans,
  };
  expect(forecastIn(gameWith(parts), 50).successes).toEqual({ 50: '1' });
  expect(plans).toBe(2);
});

test('an attempt that changes nothing is planned and walked once, however often it is made', () => {
  let [plans, runs] = [0, 0];
  const parts = { ...running((table) => ++runs && coin(table)), plan: () => ++plans };
  expect(forecastIn(gameWith(parts), 10).successes[5]).toBe('63/256');
  expect([plans, runs]).toEqual([1, 2]);
});

test('a course stands outside any fight, at the same time of day', () => {
  const game = gameWith({});
  const clock = new Map([[CLOCK.keyOf('clock'), { name: 'clock', seconds: 70, round: 3 }]]);
  const read = ({ now, round = 0 }) => new Map(Object.entries({ now, round }));
  const legs = [{ intent: TRY, times: 1 }];
  const source = withChanges(game.source(), clock, game.ruleSet);
  const [{ gauges }] = courseIn(game, { source, legs, gauge: read }).legs;
  expect([sharesOf(gauges.get('now')), sharesOf(gauges.get('round'))]).toEqual([{ 70: 1 }, { 0: 1 }]);
});

describe('what a rule may skip', () => {
  /** For each attempt, whether its aftermath ran and whether the rule was told that it only repeats. */
  const attemptsOf = (course) => {
    const seen = [];
    const rule = (table) => {
      setWounds(table, 'Wolf', table.creature('Wolf').wounds + 1);
      seen.push(`${table.aftermath('targets', () => 'whole') ?? 'events'}${table.onlyRepeats ? ' repeats' : ''}`);
    };
    courseIn(gameWith(running(rule)), course);
    return seen;
  };
  const twice = { intent: TRY, times: 2 };

  test.each([
    ['nothing, where more than events count', { legs: [twice] }, ['whole', 'whole']],
    ['the last aftermath, where only events count', { legs: [twice], eventsOnly: true }, ['whole repeats', 'events']],
    [
      'no aftermath of an open-ended leg',
      { legs: [{ ...twice, openEnded: true }], eventsOnly: true },
      ['whole repeats', 'whole repeats'],
    ],
    [
      'nothing that a later leg could feel',
      { legs: [twice, { ...twice }], eventsOnly: true },
      ['whole', 'whole', 'whole', 'events'],
    ],
  ])('%s', (_, course, expected) => {
    expect(attemptsOf(course)).toEqual(expected);
  });
});

describe('a forecast', () => {
  test('counts every attempt of an action that declares no success', () => {
    for (const events of [undefined, {}]) expect(forecastIn(gameWith({ events }), 3).successes).toEqual({ 3: '1' });
  });

  test('looks at most 1,000 attempts ahead, and is not unfinished when given a number', () => {
    const { horizon, unfinished, measures } = forecastIn(gameWith({}), 1_000);
    expect([horizon, unfinished]).toEqual([1_000, undefined]);
    expect(measures).toMatchObject([
      { measure: 'Successes', mean: 1_000 },
      { measure: 'Attempts', mean: 1_000 },
    ]);
    expect(() => forecastIn(gameWith({}), 1_001)).toThrow('at most 1000 attempts');
  });

  test('is finished if the 201st attempt would be refused, but given a number it does not look past it', () => {
    const lasting = (attempts) =>
      gameWith({
        ...running((table) => setWounds(table, 'Wolf', table.creature('Wolf').wounds + 1)),
        plan: (_, desk) => desk.creature('Wolf').wounds === 5 + attempts && desk.refuse('hedge.cast', 'Spent.'),
      });
    expect([200, 201].map((attempts) => forecastIn(lasting(attempts)).unfinished.fraction)).toEqual(['0', '1']);
    expect(forecastIn(lasting(2), 2).endings).toMatchObject([{ why: 'times', fraction: '1' }]);
  });

  test('skips the aftermath of its last attempt', () => {
    let runs = 0;
    forecastIn(gameWith(running((table) => table.aftermath('targets', () => ++runs))), 1);
    expect(runs).toBe(0);
  });

  test('merges the paths that end alike, so that 100 attempts of 400 paths each stay exact', () => {
    const game = gameWith(running((table) => roll(table, 'd400').value() % 2 === 0));
    expect(forecastIn(game, 100, { samples: 1 }).successes[100]).toBe(`1/${2n ** 100n}`);
  });

  test('of no attempts has no successes in any sample', () => {
    const [{ amounts }] = forecastIn(gameWith({}), 0, { simulate: true, samples: 20 }).measures;
    expect(amounts).toMatchObject([{ amount: 0, probability: 1 }]);
  });

  test('finds a halting event by sampling when its odds cannot be exact', () => {
    const die = exploding(6);
    const parts = {
      events: { faint: { label: 'Faint', halts: true, happens: ({ total }) => total === 7 } },
      resolve: (_, table) => ({ total: table.roll(die, { label: 'Roll' }).value() }),
    };
    expect(forecastIn(gameWith(parts), 5).endings).toMatchObject([{ why: 'halts', label: 'Faint', probability: 1 }]);
  });

  test('is sampled when one attempt can leave the records in over 8,000 states', () => {
    const scatter = (die) => running((table) => setWounds(table, 'Wolf', roll(table, die).value()));
    const methodOf = (die) => forecastIn(gameWith(scatter(die)), 1, { samples: 5 }).method;
    expect([methodOf('d8×1000+d1000'), methodOf('d9×1000+d1000')]).toEqual(['exact', 'sampled']);
  });

  test('makes room between attempts, so that 4,002 states after each of two stay exact', () => {
    const rule = (table) => {
      const { wounds } = table.creature('Wolf');
      setWounds(table, 'Wolf', wounds === 5 ? roll(table, 'd6×1000+d667').value() : -wounds);
    };
    expect(forecastIn(gameWith(running(rule)), 2, { samples: 5 }).method).toBe('exact');
  });

  test('is sampled when its fractions grow too long', () => {
    const game = gameWith(running((table) => roll(table, '3d1000').atMost(1_500)));
    expect([20, 400].map((times) => forecastIn(game, times, { samples: 2 }).method)).toEqual(['exact', 'sampled']);
  });

  test('takes fewer samples of attempts that change the records, and fewer still when each needs a new plan', () => {
    let run = 0;
    const samplesOf = (write) => {
      const game = gameWith(running((table) => [roll(table, '100d6'), write(table)]));
      return forecastIn(game, 20, { simulate: true }).samples;
    };
    const unchanged = samplesOf(() => {});
    const known = samplesOf((table) => setWounds(table, 'Wolf', 1));
    const fresh = samplesOf((table) => setWounds(table, 'Wolf', ++run));
    expect(known).toBeLessThan(unchanged * 0.9);
    expect(fresh).toBeLessThan(known * 0.9);
  });
});
