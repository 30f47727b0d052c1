import { describe, expect, test } from 'vitest';
import { field } from '../../src/engine/index.ts';
import { advise, eventNames, policyFor } from '../../src/odds/advice.ts';
import { compare, labelFor, valuesOffered } from '../../src/odds/choosers.ts';
import { hedgeGame } from './hedge.ts';
import { GRADED, gameWith, preparedIn, roll } from './support.ts';

describe('wishes', () => {
  test('can name any event, and each result of a graded one', () => {
    expect(eventNames(GRADED)).toMatchObject([
      { id: 'trouble.slip', label: 'Trouble: Slip' },
      { id: 'trouble.fumble', label: 'Trouble: Fumble', tone: 'bad' },
      { id: 'trouble.disaster', label: 'Trouble: Disaster' },
      { id: 'success', label: 'It works', tone: 'good' },
    ]);
  });

  test.each([
    [{}, ['success', 0.9, undefined, 0.05]],
    [{ risk: 'trouble.fumble' }, ['success', 1, 'trouble.fumble', 0.05]],
    [{ goal: 'trouble: slip', aim: 50, risk: 'IT WORKS', limit: 0 }, ['trouble.slip', 0.5, 'success', 0]],
  ])('%j are filled out to %j', (wishes, expected) => {
    const { goal, aim, risk, limit } = policyFor(GRADED, wishes);
    expect([goal.id, aim, risk?.id, limit]).toEqual(expected);
  });

  test('aim at the first event of an action that declares no success', () => {
    expect(policyFor({ events: { trouble: GRADED.events.trouble } }, {}).goal.id).toBe('trouble.slip');
  });

  test.each([
    [GRADED, { goal: 'sucess' }, 'goal: "sucess" is not an event of this action. Did you mean "success"?'],
    [GRADED, { risk: 'fumble' }, 'risk: "fumble" is not an event of this action. Did you mean "trouble.fumble"?'],
    [GRADED, { limit: 10 }, 'risk: Name the risk that the limit is for.'],
    [{}, {}, 'goal: "success" is not an event of this action.'],
  ])('are refused when they make no sense (%#)', (action, wishes, message) => {
    expect(() => policyFor(action, wishes)).toThrow(message);
  });
});

describe('advice', () => {
  const ACTION = { events: { success: { label: 'Win', happens() {} }, burn: { label: 'Burn', happens() {} } } };
  /** Options A, B, C and so on, cheapest first. */
  const adviceOn = (wishes, wins, burns = []) => {
    const options = wins.map((probability, place) => ({
      label: 'ABCD'[place],
      chances: [
        { event: 'success', probability },
        ...(burns[place] === undefined ? [] : [{ event: 'burn', probability: burns[place], ...burns[place] }]),
      ],
    }));
    return advise(options, policyFor(ACTION, wishes)).text;
  };
  const risk = 'burn';

  test.each([
    [{}, [0.89, 0.9, 1], [], 'B is the cheapest way to 90%: Win 90%.'],
    [{ aim: 80 }, [0.7 + 0.1, 1], [], 'A is the cheapest way to 80%: Win 80%.'],
    [{ aim: 100 }, [0.9, 1], [], 'B is the cheapest way to 100%: Win over 99.99%.'],
    [{}, [0.2, 0.6, 0.6, 0.5], [], 'B gives the best chance, though short of 90%: Win 60%.'],
    [{}, [0.3, 0.1 + 0.2], [], 'A gives the best chance, though short of 90%: Win 30%.'],
    [{}, [0, 0], [], 'No choice gives any chance of “Win”.'],
    [{ risk }, [0.5, 0.7, 0.9], [0, 0.05, 0.051], 'B gives the best chance within a 5% risk: Win 70%, Burn 5%.'],
    [{ risk }, [0.5], [], 'A gives the best chance within a 5% risk: Win 50%, Burn 0%.'],
    [
      { risk, limit: 30, aim: 57 },
      [0.5, 0.6, 0.9],
      [0, 0.1 + 0.2, 0.1],
      'B is the cheapest way to 57% within a 30% risk: Win 60%, Burn 30%.',
    ],
    [
      { risk, aim: 80 },
      [0.5, 0.9],
      [0.01, 0.2],
      'A gives the best chance within a 5% risk, though short of 80%: Win 50%, Burn 1%.',
    ],
    [
      { risk },
      [0, 0.9, 0.4, 0.5],
      [0, 0.3, 0.2, 0.2],
      'C has the least risk, though every useful choice is over the 5% limit: Win 40%, Burn 20%.',
    ],
  ])('for %j, from chances %j and risks %j', (wishes, wins, burns, text) => {
    expect(adviceOn(wishes, wins, burns)).toBe(text);
  });

  test('counts a sampled risk at the top of its interval', () => {
    const upTo = (high) => ({ probability: 0.04, interval: [0.03, high] });
    expect(adviceOn({ risk }, [0.5, 0.7, 0.9], [0, upTo(0.05), upTo(0.06)])).toMatch(/^B /);
  });
});

describe('a chooser', () => {
  test('marks the best number of dice within the risk limit', () => {
    const adviceOn = (spell) =>
      hedgeGame().odds({ action: 'cast', input: { caster: 'Ada', spell } }, { compare: true }).comparisons[0];
    expect(adviceOn('Spark').candidates.map(({ advised }) => advised)).toEqual([true, false, false, false]);
    expect(adviceOn('Spark').advice).toBe(
      'Choosing “1” gives the best chance within a 5% risk: Success 66.7%, Mishap 0%.',
    );
    // One die cannot reach 7, and two already match one time in six.
    expect(adviceOn('Storm')).toMatchObject({ advisedValue: 2, advice: expect.stringContaining('over the 5% limit') });
  });

  // A d6 and the effort must reach 4, with 1 more for a charm and for each helper. An effort of 4 is refused.
  const EFFORT = { title: 'How hard', field: 'effort' };
  const strive = {
    events: GRADED.events,
    fields: {
      effort: field.number('Effort', { default: 0, max: 4 }),
      charm: field.toggle('Charm'),
      helpers: field.number('Helpers', { default: 0 }),
    },
    plan({ effort, charm, helpers }, desk) {
      desk.show('cost', { label: 'Cost', rule: 'hedge.cast', value: effort * 2 });
      if (effort === 4) desk.refuse('hedge.cast', 'Too hard.');
      return effort + Number(charm) + helpers;
    },
    resolve: (bonus, table) => ({ face: roll(table, 'd6').value() + bonus }),
  };
  const comparisonsOf = (choosers, input?, parts = {}) =>
    gameWith({ ...strive, choosers, ...parts }).odds({ action: 'try', input }, { compare: true }).comparisons;
  const successOf = ({ chances }) => chances.find(({ event }) => event === 'success')?.fraction;

  test('gives each value its price and its odds, or its refusal', () => {
    const [{ candidates, ...rest }] = comparisonsOf([EFFORT]);
    expect(rest).toMatchObject({ ...EFFORT, fieldLabel: 'Effort', advisedValue: 3 });
    expect(candidates.map(successOf)).toEqual(['1/2', '2/3', '5/6', '1', undefined]);
    expect(candidates[1]).toMatchObject({ label: '1', input: { effort: 1 }, amounts: [{ label: 'Cost', value: 2 }] });
    expect(candidates[4]).toMatchObject({ refusal: { reason: 'Too hard.' }, chances: [], advised: false });
  });

  test('keeps the rest of the input as it stands', () => {
    expect(comparisonsOf([EFFORT], { effort: 3, helpers: 2 })[0].advisedValue).toBe(1);
  });

  test('drops a value that the field does not take', () => {
    const [{ candidates }] = comparisonsOf([{ ...EFFORT, values: ({ helpers }) => [helpers, 9, 0] }], { helpers: 2 });
    expect(candidates.map(({ value }) => value)).toEqual([2, 0]);
  });

  test('does not drop a value that meets a bug', () => {
    const plan = ({ effort }) => (effort ? null.length : 0);
    expect(() => comparisonsOf([EFFORT], {}, { plan })).toThrow(TypeError);
  });

  test('is not shown with only one value, nor for an action without events', () => {
    expect(comparisonsOf([{ ...EFFORT, values: () => [1] }])).toEqual([]);
    expect(comparisonsOf([{ ...EFFORT, field: 'missing' }])).toEqual([]);
    expect(comparisonsOf([EFFORT], {}, { events: undefined })).toEqual([]);
    expect(comparisonsOf(undefined)).toEqual([]);
  });

  test('can aim for one result of a graded event', () => {
    // A slip is 2 or 3, which an effort of 2 makes half as likely.
    const [{ advice }] = comparisonsOf([{ ...EFFORT, goal: 'trouble.slip', values: () => [2, 1] }]);
    expect(advice).toBe('Choosing “1” gives the best chance, though short of 90%: Slip 33.3%.');
  });

  test('advises no value when none can reach the goal', () => {
    const [{ advisedValue, candidates }] = comparisonsOf([{ ...EFFORT, goal: 'trouble.disaster' }]);
    expect([advisedValue, candidates.some(({ advised }) => advised)]).toEqual([undefined, false]);
  });

  test('has its goal and risk overruled by wishes, and can be sampled', () => {
    const chooser = { ...EFFORT, goal: 'trouble.slip', risk: 'trouble.fumble' };
    const wishes = { goal: 'success', risk: 'trouble.slip' };
    const effort = { simulate: true, samples: 30 };
    const { policy, candidates } = compare(preparedIn(gameWith(strive)), { action: 'try' }, chooser, wishes, effort);
    expect([policy.goal.id, policy.risk.id, candidates[0].samples]).toEqual(['success', 'trouble.slip', 30]);
  });

  describe('with variants', () => {
    const variants = () => [
      { label: 'Alone', input: { helpers: 0 } },
      { label: 'Charmed', input: { helpers: 0, charm: true } },
    ];
    const comparisonFor = (input) => comparisonsOf([{ ...EFFORT, values: () => [1, 2, 3], variants }], input)[0];

    test('lists each value under each, and marks the best under each', () => {
      const { candidates } = comparisonFor({});
      expect(candidates.map((each) => [each.value, each.variant, successOf(each), each.advised])).toEqual([
        [1, 'Alone', '2/3', false],
        [1, 'Charmed', '5/6', false],
        [2, 'Alone', '5/6', false],
        [2, 'Charmed', '1', true],
        [3, 'Alone', '1', true],
        [3, 'Charmed', '1', false],
      ]);
      expect(candidates[1].input).toEqual({ effort: 1, helpers: 0, charm: true });
    });

    test.each([
      [{}, 3],
      [{ charm: true }, 2],
      [{ helpers: 2 }, 1],
    ])('advises for the input as it stands, %j, even if that is no variant', (input, value) => {
      expect(comparisonFor(input).advisedValue).toBe(value);
    });
  });
});

const COLOURS = {
  kind: 'choice',
  choices: [
    { value: 'r', label: 'Red' },
    { value: 'g', label: 'Green' },
  ],
};

test.each([
  [COLOURS, ['r', 'g']],
  [{ kind: 'switch' }, [false, true]],
  [{ kind: 'number', min: 2, max: 4 }, [2, 3, 4]],
  [{ kind: 'number', min: 0, max: 100 }, [...Array(21).keys()]],
  [{ kind: 'text' }, []],
  [undefined, []],
])('the values to compare are those that a form offers, and at most 21 numbers (%#)', (view, values) => {
  expect(valuesOffered(view)).toEqual(values);
});

test.each([
  [true, undefined, 'on'],
  [false, undefined, 'off'],
  ['g', COLOURS, 'Green'],
  ['b', COLOURS, 'b'],
  [3, { kind: 'number' }, '3'],
  [['Rat'], undefined, '["Rat"]'],
])('the value %j is labelled as people would say it', (value, view, label) => {
  expect(labelFor(value, view)).toBe(label);
});
