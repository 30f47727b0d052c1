import { describe, expect, test } from 'vitest';
import { jointOdds } from '../../src/odds/joint.ts';
import { byMeasure, chanceOfAny, measureOdds } from '../../src/odds/measures.ts';
import { coin, GRADED, gameWith, preparedIn, roll, running } from './support.ts';

const prepared = (rule, parts = {}) => preparedIn(gameWith({ ...running(rule), ...parts }));
const measuresOf = (rule, effort?) => measureOdds(prepared(rule), effort);
const oddsOf = (rule) => byMeasure(measuresOf(rule));
const SIMULATE = { simulate: true, samples: 2_000 };

/** A block that tallies what `amount` gives as Harm. */
const harm = (table, amount, sameAs?) => table.aftermath('targets', () => table.tally('Harm', amount()), sameAs);
const wound = (table, name) => table.updateCreature(name, ({ wounds }) => ({ wounds: wounds - 1 }));
const figures = (table) => table.all(table.ruleSet.figures);
const allWounds = (table) => figures(table).reduce((sum, { wounds }) => sum + wounds, 0);

/** Dice whose total depends only on how often they have been thrown. */
function falling(totalOf) {
  let run = 0;
  return { notation: 'loaded', handful: [], read: () => ({ total: totalOf(run++), trait: undefined }) };
}

describe('tallies', () => {
  test('add up within a run, inside and outside blocks, and count 1 when no amount is given', () => {
    const rule = (table) => {
      table.tally('Harm', 10);
      if (coin(table)) table.tally('Harm');
      harm(table, () => roll(table, 'd2').value());
      table.tally('Harm', 100);
    };
    expect(oddsOf(rule)).toEqual({ Harm: { 111: '1/4', 112: '1/2', 113: '1/4' } });
  });

  test('of unlike blocks combine as their dice would', () => {
    const rule = (table) => ['d2×10', '0-d3', '2d2'].map((die) => harm(table, () => roll(table, die).value()));
    // 2d2-d3 comes to -1, 0, 1, 2 and 3 in 1, 3, 4, 3 and 1 ways of 12.
    const fractions = ['1/24', '1/8', '1/6', '1/8', '1/24'];
    const [{ amounts, ...rest }] = measuresOf(rule);
    expect(amounts.map(({ amount, fraction }) => [amount, fraction])).toEqual(
      [9, 19].flatMap((least) => fractions.map((fraction, more) => [least + more, fraction])),
    );
    expect(rest).toEqual({ measure: 'Harm', method: 'exact', mean: expect.closeTo(16, 9) });
  });

  test('are listed lowest first, and count as 0 on a path that makes none', () => {
    const [{ amounts }] = measuresOf((table) => coin(table) && table.tally('Harm', coin(table) ? 5 : -2));
    expect(amounts.map(({ amount, probability }) => [amount, probability])).toEqual([
      [-2, 0.25],
      [0, 0.5],
      [5, 0.25],
    ]);
  });

  test('that are fractions stay exact outside a block, and are sampled inside one', () => {
    expect(oddsOf((table) => table.tally('Harm', roll(table, 'd2').value() / 2)).Harm).toEqual({
      0.5: '1/2',
      1: '1/2',
    });
    const [{ method, amounts }] = measuresOf((table) => harm(table, () => roll(table, 'd2').value() / 2));
    expect([method, amounts.map(({ amount }) => amount)]).toEqual(['sampled', [0.5, 1]]);
  });

  test('that lie very far apart are sampled', () => {
    expect(measuresOf((table) => harm(table, () => (coin(table) ? 0 : 1e9)))[0].method).toBe('sampled');
  });

  test('list no 0 when every sample had some', () => {
    const [{ amounts }] = measuresOf((table) => table.tally('Harm', 3), { simulate: true, samples: 2 });
    expect(amounts).toMatchObject([{ amount: 3, probability: 1 }]);
  });

  test('that are large but close together stay exact', () => {
    const rule = (table) => harm(table, () => 1e9 + roll(table, 'd2').value());
    expect(oddsOf(rule).Harm).toEqual({ 1000000001: '1/2', 1000000002: '1/2' });
  });

  test('have a sampled mean within 1.96 standard errors', () => {
    const loaded = falling((run) => [2, 4, 0, 4, 10][run]);
    const rule = (table) => {
      const amount = table.roll(loaded, { label: 'Harm', rule: 'hedge.cast' }).value();
      if (amount) table.tally('Harm', amount);
    };
    // The squares about the mean of 4 sum to 56, so the variance is 14.
    const reach = 1.96 * Math.sqrt(14 / 5);
    const [measure] = measuresOf(rule, { simulate: true, samples: 5 });
    expect(measure).toMatchObject({
      method: 'sampled',
      samples: 5,
      mean: expect.closeTo(4, 9),
      meanInterval: [expect.closeTo(4 - reach, 9), expect.closeTo(4 + reach, 9)],
    });
    expect(measure.amounts.map(({ amount, probability }) => `${amount}: ${probability}`)).toEqual([
      '0: 0.2',
      '2: 0.2',
      '4: 0.4',
      '10: 0.2',
    ]);
  });

  test('give the chance of any amount but 0', () => {
    const anyOf = (die, effort?) =>
      chanceOfAny(measuresOf((table) => table.tally('Harm', roll(table, die).value()), effort)[0]);
    expect([anyOf('d4-2').fraction, anyOf('d4').fraction]).toEqual(['3/4', '1']);
    expect(anyOf('d4', { simulate: true, samples: 20 })).toEqual({
      probability: 1,
      interval: [expect.closeTo(0.8389, 4), 1],
    });
  });
});

describe('blocks of one topic', () => {
  test.each([
    ['by name', (table) => table.creature('Wolf').wounds, { 4: '1/2', 5: '1/2' }],
    ['in a list', allWounds, { 5: '1/2', 6: '1/2' }],
  ])('see what an earlier one wrote, when they read it %s', (_, read, expected) => {
    const rule = (table) => {
      table.aftermath('targets', () => coin(table) && wound(table, 'Wolf'));
      table.aftermath('targets', () => coin(table));
      harm(table, () => read(table));
    };
    expect(oddsOf(rule).Harm).toEqual(expected);
  });

  test('see what an earlier one removed', () => {
    const rule = (table) => {
      table.aftermath('targets', () => coin(table) && table.remove(table.ruleSet.figures, 'Rat'));
      harm(table, () => figures(table).length);
    };
    expect(oddsOf(rule).Harm).toEqual({ 1: '1/2', 2: '1/2' });
  });

  test('each start from what the action wrote, and stay apart when they only read it', () => {
    const rule = (table) => {
      wound(table, 'Wolf');
      for (let block = 0; block < 30; block++) harm(table, () => (coin(table) ? table.creature('Wolf').wounds : 0));
    };
    expect(oddsOf(rule).Harm[120]).toBe(`1/${2 ** 30}`);
  });

  test('do not carry a write from one way of a block to the next', () => {
    const rule = (table) => {
      wound(table, 'Wolf');
      harm(table, () => roll(table, 'd2').value() * wound(table, 'Wolf').wounds);
    };
    expect(oddsOf(rule).Harm).toEqual({ 3: '1/2', 6: '1/2' });
  });

  test('play a block within a block in line', () => {
    const rule = (table) => harm(table, () => table.aftermath('mishap', () => roll(table, 'd2').value()));
    expect(oddsOf(rule).Harm).toEqual({ 1: '1/2', 2: '1/2' });
  });

  test('are told that only their tallies count, unless a later block needs their records', () => {
    const rule = (second) => (table) => {
      table.tally('Outside', Number(table.onlyTallies));
      for (const name of ['Wolf', second]) harm(table, () => wound(table, name) && Number(table.onlyTallies));
    };
    expect(oddsOf(rule('Rat'))).toEqual({ Outside: { 0: '1' }, Harm: { 2: '1' } });
    expect(oddsOf(rule('Wolf'))).toEqual({ Outside: { 0: '1' }, Harm: { 0: '1' } });
  });

  test('leave the rolls of the action alone as the main one', () => {
    const owner = {};
    const rule = (table) => {
      harm(table, () => table.subRule(owner, 'blow', (inner) => roll(inner, 'd1', 'Blow').value()));
      table.tally('Main', roll(table, 'd1').value());
    };
    const blessed = preparedIn(gameWith(running(rule)), { modifiers: [{ value: 5, reason: 'blessed' }] });
    expect(byMeasure(measureOdds(blessed))).toEqual({ Harm: { 1: '1' }, Main: { 6: '1' } });
  });
});

describe('blocks that give the same name', () => {
  test.each([
    ['a record', (table) => table.creature('Wolf').wounds],
    ['a list', allWounds],
  ])('are worked out once, though paths differ in records outside %s that they read', (_, read) => {
    let runs = 0;
    const rule = (table) => {
      table.update(table.ruleSet.spells, 'Spark', () => ({ difficulty: roll(table, 'd6').value() }));
      harm(table, () => ++runs && read(table), 'blow');
    };
    measuresOf(rule);
    expect(runs).toBe(1);
  });

  test('are not confused with those that give another name, or none', () => {
    const rule = (table) => {
      for (const [amount, name] of [[1, 'a'], [10, 'b'], [1, 'a'], [100], [1_000]]) harm(table, () => amount, name);
    };
    expect(oddsOf(rule).Harm).toEqual({ 1112: '1' });
  });

  describe.each([
    ['first', true],
    ['second', false],
  ])('are worked out afresh when the %s path', (_, side) => {
    const wolf = (table) => table.find(table.ruleSet.figures, 'Wolf')?.wounds ?? 0;
    const hurt = (table) => wound(table, 'Wolf');
    const remove = (table) => table.remove(table.ruleSet.figures, 'Wolf');
    test.each([
      ['changes a record that they read', hurt, wolf, { 4: '1/2', 5: '1/2' }],
      ['changes a record that they list', hurt, allWounds, { 5: '1/2', 6: '1/2' }],
      ['removes a record that they read', remove, wolf, { 0: '1/2', 5: '1/2' }],
      ['removes a record that they list', remove, allWounds, { 1: '1/2', 6: '1/2' }],
    ])('%s', (_, change, read, expected) => {
      const rule = (table) => {
        table.update(table.ruleSet.spells, 'Spark', () => ({ difficulty: 4 }));
        if (coin(table) === side) change(table);
        harm(table, () => read(table), 'blow');
      };
      expect(oddsOf(rule).Harm).toEqual(expected);
    });
  });
});

describe('joint odds', () => {
  const rowsOf = ({ rows }) => rows.map(({ values, fraction }) => [...values, fraction].join(' '));
  const TALLIED = ['Harm', 'Cost'];
  const troubled = {
    ...GRADED,
    resolve(plan, table) {
      const { face } = GRADED.resolve(plan, table);
      table.tally('Cost', face % 2);
      if (face >= 4) for (const _ of [1, 2]) harm(table, () => (coin(table) ? 5 : 0));
      return { face };
    },
  };
  const jointOf = (names, effort?) => jointOdds(preparedIn(gameWith(troubled)), names, TALLIED, effort);

  test('put events first, found by id or by label, and sort the rows', () => {
    const joint = jointOf(['harm', 'it works', 'COST']);
    expect(joint).toMatchObject({ method: 'exact', names: ['It works', 'Harm', 'Cost'] });
    expect(rowsOf(joint)).toEqual([
      'no 0 0 1/6',
      'no 0 1 1/3',
      'yes 0 0 1/12',
      'yes 0 1 1/24',
      'yes 5 0 1/6',
      'yes 5 1 1/12',
      'yes 10 0 1/12',
      'yes 10 1 1/24',
    ]);
  });

  test('give a graded event by the label of its result', () => {
    expect(rowsOf(jointOf(['trouble', 'success']))).toEqual(['Fumble no 1/6', 'none yes 1/2', 'Slip no 1/3']);
  });

  test('have the same rows when sampled', () => {
    const [exact, sampled] = [{}, SIMULATE].map((effort) => jointOf(['success', 'Cost', 'Harm'], effort));
    expect(sampled).toMatchObject({
      method: 'sampled',
      samples: 2_000,
      rows: exact.rows.map(({ values, probability }) => ({ values, probability: expect.closeTo(probability, 1) })),
    });
  });

  test.each([
    ['Harn', 'Harm'],
    ['sucess', 'success'],
  ])('refuse "%s", and suggest "%s"', (name, meant) => {
    expect(() => jointOf([name])).toThrow(`together: "${name}" cannot come of this. Did you mean "${meant}"?`);
  });

  test.each([
    ['negative', -1],
    ['a fraction', 0.5],
    ['too large to pack with another', 2 ** 30],
  ])('are sampled when an amount is %s', (_, amount) => {
    const rule = (table) => TALLIED.map((measure) => table.tally(measure, amount));
    const joint = jointOdds(prepared(rule), TALLIED, TALLIED, { samples: 5 });
    expect(joint).toMatchObject({ method: 'sampled', rows: [{ values: [amount, amount], probability: 1 }] });
  });

  test('allow 20,000 rows and no more', () => {
    const loaded = falling((run) => run);
    const counting = prepared((table) =>
      table.tally('Harm', table.roll(loaded, { label: 'Harm', rule: 'hedge.cast' }).value()),
    );
    const rowsIn = (samples) => jointOdds(counting, ['Harm'], TALLIED, { simulate: true, samples }).rows;
    expect(rowsIn(20_000)).toHaveLength(20_000);
    expect(() => rowsIn(20_001)).toThrow('together: That makes over 20000 combinations.');
  });

  test.each([
    [['Harm'], ['targets']],
    [
      ['Harm', 'Cost'],
      ['targets', 'mishap'],
    ],
  ])('of %j work out only the topics %j, when Harm is declared to come of targets alone', (names, topics) => {
    const worked = new Set();
    const rule = (table) => {
      table.aftermath('targets', () => worked.add('targets') && table.tally('Harm', 2));
      table.aftermath('mishap', () => worked.add('mishap') && table.tally('Cost', 3));
    };
    const { rows } = jointOdds(prepared(rule, { talliedIn: { Harm: 'targets' } }), names, TALLIED);
    expect([rows[0].values, [...worked]]).toEqual([[2, 3].slice(0, names.length), topics]);
  });
});
