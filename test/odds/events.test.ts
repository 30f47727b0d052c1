import { describe, expect, test } from 'vitest';
import { D6, field, openEnded } from '../../src/engine/index.ts';
import { eventsIn } from '../../src/odds/event-list.ts';
import { eventOdds } from '../../src/odds/events.ts';
import { coin, GRADED, gameWith, preparedIn, roll, running } from './support.ts';

const oddsOf = (parts, intent?, effort?) => eventOdds(preparedIn(gameWith(parts), intent), effort);
const SIMULATE = { simulate: true, samples: 2_000 };
const plus = (value, on?) => ({ modifiers: [{ value, reason: 'blessed', on }] });

describe('graded events', () => {
  test('each result has its own odds, label and tone', () => {
    const { odds, chances } = oddsOf(GRADED);
    expect(odds).toEqual({ trouble: { slip: '1/3', fumble: '1/6', disaster: '0' }, success: '1/2' });
    const trouble = { event: 'trouble', group: 'Trouble' };
    expect(chances).toEqual([
      { ...trouble, kind: 'slip', label: 'Slip', probability: 1 / 3, fraction: '1/3' },
      { ...trouble, kind: 'fumble', label: 'Fumble', tone: 'bad', probability: 1 / 6, fraction: '1/6' },
      { ...trouble, kind: 'disaster', label: 'Disaster', probability: 0, fraction: '0' },
      { event: 'success', label: 'It works', tone: 'good', probability: 1 / 2, fraction: '1/2' },
    ]);
  });

  test('one that cannot happen at all is left out', () => {
    expect(oddsOf(GRADED, plus(3)).odds).toEqual({ success: '1' });
  });

  test('two of them keep their results apart', () => {
    const parity = { label: 'Parity', kinds: { odd: { label: 'Odd' } }, kindOf: ({ face }) => (face % 2 ? 'odd' : '') };
    expect(oddsOf({ ...GRADED, events: { trouble: GRADED.events.trouble, parity } }).odds).toEqual({
      trouble: { slip: '1/3', fumble: '1/6', disaster: '0' },
      parity: { odd: '1/2' },
    });
  });

  test('a sample counts each result, and keeps one that it never saw', () => {
    const { chances, odds } = oddsOf(GRADED, {}, SIMULATE);
    expect(chances.map(({ probability }) => probability)).toEqual(
      [1 / 3, 1 / 6, 0, 1 / 2].map((truth) => expect.closeTo(truth, 1)),
    );
    expect(odds.trouble.disaster).toMatch(/^<0\./);
  });

  test.each([
    [1, ['trouble.fumble']],
    [2, ['trouble.slip']],
    [4, ['success']],
    [6, ['success']],
  ])('a face of %i is the events %j', (face, ids) => {
    expect(eventsIn(GRADED, { face })).toEqual(ids);
  });
});

test('an action with no events has no odds, and is not run for them', () => {
  expect(oddsOf({ ...GRADED, events: undefined })).toEqual({ method: 'exact', odds: {}, chances: [], rolls: [] });
});

test.each([
  ['beyond its faces', (d6) => d6.atMost(6) && !d6.atMost(0), '1'],
  ['at its lowest face', (d6) => d6.atMost(1), '1/6'],
  ['between two faces', (d6) => d6.atMost(2.5), '1/3'],
  ['one thing in two ways', (d6) => d6.atMost(2) !== d6.atLeast(3), '1'],
  ['for its value after a bound', (d6) => d6.atLeast(3) && d6.value() % 2 === 1, '1/3'],
])('a d6 can be asked %s', (_, ask, fraction) => {
  expect(oddsOf(running((table) => ask(roll(table, 'd6')))).odds.success).toBe(fraction);
});

test('a total that the dice cannot make is never tried', () => {
  const totals = [];
  oddsOf(
    running((table) => totals.push(roll(table, 'd3×10').value())),
    plus(2),
  );
  expect(totals.toSorted()).toEqual([12, 22, 32]);
});

test('a total is exact between two bounds, and sampled while either end is open', () => {
  const die = openEnded({ sides: 100, low: 5, high: 96 });
  const methodOf = (low, high) => {
    const rule = (table) => table.roll(die, { label: 'Roll' }).clamp(low, high);
    return oddsOf(running(rule), {}, { samples: 1 }).method;
  };
  expect([methodOf(0, 9), methodOf(-Infinity, 9), methodOf(0, Infinity)]).toEqual(['exact', 'sampled', 'sampled']);
});

test('later dice may differ from path to path', () => {
  // Half of 1/4 and half of 1/10.
  const rule = (table) => roll(table, coin(table) ? 'd4' : 'd10').atMost(1);
  expect(oddsOf(running(rule)).odds.success).toBe('7/40');
});

describe.each([
  ['exact', {}],
  ['sampled', SIMULATE],
])('%s odds', (method, effort) => {
  const chanceOf = (rule, intent?) => oddsOf(running(rule), intent, effort).chances[0].probability;

  test('add a modifier to a roll, but to the target of a test', () => {
    const target = [{ label: 'Skill', value: 2 }];
    expect(chanceOf((table) => roll(table, 'd6').atLeast(6), plus(2))).toBeCloseTo(1 / 2, 1);
    expect(chanceOf((table) => table.test({ label: 'Test', dice: D6, target }), plus(2))).toBeCloseTo(2 / 3, 1);
  });

  test('name each roll once, and none of an aftermath', () => {
    const rule = (table) => {
      if (coin(table, 'First')) coin(table, 'Second');
      table.aftermath('mishap', () => coin(table, 'Mishap'));
    };
    expect(oddsOf(running(rule), {}, effort)).toMatchObject({ method, rolls: ['First', 'Second'] });
  });

  test('take the default of a question, unless it is answered', () => {
    const question = { id: 'push', field: field.toggle('Push'), default: true };
    const game = gameWith(
      running((table) => table.ask(question) === true),
      {},
      { questions: { push: {} } },
    );
    const chanceWith = (answers) => eventOdds(preparedIn(game, { answers }), effort).chances[0].probability;
    expect([chanceWith({}), chanceWith({ push: false })]).toEqual([1, 0]);
  });

  test('tell the rule that nobody reads its report', () => {
    expect(chanceOf((table) => table.reporting)).toBe(0);
  });
});

test('a bug in a rule is thrown, and not hidden by sampling', () => {
  let runs = 0;
  expect(() => oddsOf(running(() => runs++ || null.length))).toThrow(TypeError);
});

test('a rule may ask its dice 400 things in one run before its odds are sampled', () => {
  const headsRunning = (most) => (table) => Array.from({ length: most }).every(() => coin(table));
  expect(oddsOf(running(headsRunning(400))).odds.success).toBe(`1/${2n ** 400n}`);
  expect(oddsOf(running(headsRunning(401))).method).toBe('sampled');
});

test('dice with no way to fall are a bug in the rule set', () => {
  const broken = { notation: 'd0', spreads: () => [] };
  expect(() => oddsOf(running((table) => table.roll(broken, { label: 'Roll' })))).toThrow('d0 has no way to fall');
});

describe('a sub-rule', () => {
  const heads = (table) => [1, 2, 3].filter(() => coin(table, 'Coin')).length;

  test('is walked once, and the rule goes on once for each result', () => {
    const [owner, counts] = [{}, []];
    let walks = 0;
    const game = gameWith(
      running((table) => {
        const count = table.subRule(owner, 'heads', (inner) => ++walks && heads(inner));
        counts.push(count);
        return count === 2;
      }),
    );
    expect(eventOdds(preparedIn(game))).toMatchObject({ odds: { success: '3/8' }, rolls: ['Coin'] });
    expect([walks, counts.toSorted()]).toEqual([8, [0, 1, 2, 3]]);
    expect(eventOdds(preparedIn(game))).toMatchObject({ odds: { success: '3/8' }, rolls: ['Coin'] });
    expect(walks).toBe(8);
  });

  test('is known by its owner and its key together', () => {
    const [one, other] = [{}, {}];
    const lowest = (table, owner, key, die) => table.subRule(owner, key, (inner) => roll(inner, die).atMost(1));
    const rule = (table) =>
      lowest(table, one, 'a', 'd2') && lowest(table, one, 'b', 'd3') && lowest(table, other, 'a', 'd5');
    expect(oddsOf(running(rule)).odds.success).toBe('1/30');
  });

  test('feels the modifiers and answers of each question, and of no earlier one', () => {
    const owner = {};
    const question = { id: 'push', field: field.number('Push'), default: 0 };
    const reach = (inner) => roll(inner, 'd6').atLeast(6 - inner.ask(question));
    const game = gameWith(
      running((table) => table.subRule(owner, 'reach', reach)),
      {},
      { questions: { push: {} } },
    );
    const intents = [{}, plus(1), { answers: { push: 2 } }, { ...plus(1), answers: { push: 2 } }, {}];
    const fractions = intents.map((intent) => eventOdds(preparedIn(game, intent)).odds.success);
    expect(fractions).toEqual(['1/6', '1/3', '1/2', '2/3', '1/6']);
  });

  test.each([
    ['before', (sub, plain) => sub() && plain(), '1/4'],
    ['after', (sub, plain) => plain() && sub(), '1/6'],
  ])('%s another roll leaves a one-off modifier to the first of the two', (_, order, fraction) => {
    // The sub-rule passes 1 time in 4 and the other roll 3 in 6. With +1 they pass 2 in 4 and 4 in 6.
    const owner = {};
    const rule = (table) =>
      order(
        () => table.subRule(owner, 'coin', (inner) => roll(inner, 'd4', 'Inner').atLeast(4)),
        () => roll(table, 'd6', 'Outer').atLeast(4),
      );
    expect(oddsOf(running(rule), plus(1)).odds.success).toBe(fraction);
  });
});
