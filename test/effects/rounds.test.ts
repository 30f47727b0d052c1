import { describe, expect, test } from 'vitest';
import { gameWith } from './support.ts';

const harm = (amount, more = {}) => ({ step: 'harm', amount, ...more });
const unless = (test, ...fail) => ({ step: 'test', test, fail });
const DAZZLE = { step: 'effect', conditions: ['dazzled'] };

describe.each([
  ['an effect', { step: 'effect' }],
  ['an effect that costs turns', { step: 'effect', conditions: ['stunned'] }],
  ['an area', { step: 'area' }],
])('%s of three rounds', (_, holder) => {
  const lasting = (more = {}) =>
    gameWith({ duration: '3 rounds', steps: [{ ...holder, eachRound: [harm(1)], ...more }] });

  test.each([
    ['rounds', {}, 'Orc'],
    ['rounds', {}, 'Ada'],
    ['turns, before its victim', { order: ['Ada', 'Orc'] }, 'Orc'],
    ['turns, after its victim', { order: ['Orc', 'Ada'] }, 'Orc'],
  ])('acts once in each of them, in a fight by %s', (_, fight, victim) => {
    const game = lasting();
    game.do('start-fight', fight);
    if (fight.order?.[0] === 'Orc') game.do('next-turn');
    game.cast([victim]);
    const wounds = [1, 2, 3, 4, 5].map(() => [game.of(victim).wounds, game.do('next-round')][0]);
    // Where the Orc is first, Ada's turn has not yet come as each later round begins.
    expect(wounds).toEqual(fight.order?.[0] === 'Orc' ? [9, 9, 8, 7, 7] : [9, 8, 7, 7, 7]);
  });

  test.each([
    ['end-fight', {}],
    ['pass-time', { rounds: 1 }],
    ['set-turn-order', { roundsOnly: true }],
    ['set-turn-order', { order: ['Orc', 'Bo'] }],
  ])('loses none of them to %s %j before its caster’s turn', (action, input) => {
    const game = lasting();
    game.do('start-fight', { order: ['Orc', 'Ada'] });
    game.do('next-turn');
    game.cast(['Orc']);
    game.do('next-turn');
    game.do(action, input);
    if (game.world.round) game.do('next-round');
    expect(game.do('pass-time', { hours: 1 }).figures.Orc.wounds).toBe(7);
  });

  test('can leave out the first', () => {
    const game = lasting({ skipsFirst: true });
    expect(game.cast(['Orc']).figures.Orc.wounds).toBe(10);
    expect(game.do('pass-time', { hours: 1 }).figures.Orc.wounds).toBe(8);
  });
});

test.each([
  [
    ['Ada', 'Orc'],
    [1, 1, 1, 0],
  ],
  [
    ['Orc', 'Ada'],
    [1, 1, 1, 0],
  ],
])('with the order %j, what is laid for a round in each of three rounds meets three turns', (order, met) => {
  const game = gameWith({
    duration: '3 rounds',
    steps: [{ step: 'area', eachRound: [{ ...DAZZLE, duration: '1 round' }] }],
  });
  game.do('start-fight', { order });
  if (order[0] === 'Orc') game.do('next-turn');
  game.cast(['Orc']);
  const onTurns = Array.from({ length: 8 }, () =>
    game.do('next-turn').outcome.turn === 'Orc' ? game.effectsOn('Orc').length : [],
  );
  expect(onTurns.flat()).toEqual(met);
});

describe('the odds of an area', () => {
  test('count what meets those inside, after the spell’s own harm', () => {
    const area = { step: 'area', inside: [unless('will', DAZZLE)], eachRound: [harm('d4')] };
    const { odds, consequences } = gameWith({ duration: 'd2 rounds', steps: [harm(7), area] }).oddsOf(['Orc', 'Bo']);
    // Each is dazzled half the time, and falls on a 3 or a 4.
    const halves = { 0: '1/4', 1: '1/2', 2: '1/4' };
    expect(odds.takesHold).toBe('1');
    expect(consequences).toMatchObject({ Dazzled: halves, 'Targets down': halves, 'Targets affected': { 2: '1' } });
    expect(consequences['Wounds dealt']).toEqual({ 16: '1/16', 17: '1/8', 18: '5/16', 19: '1/4', 20: '1/4' });
    expect(consequences['Rounds it lasts']).toEqual({ 1: '1/2', 2: '1/2' });
  });

  test('go by the map, and stay exact for a crowd', () => {
    const names = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'];
    const game = gameWith(
      { steps: [harm('d10'), { step: 'area', radius: 20, inside: [unless('will', harm(10))] }] },
      { figures: [...names, 'Far'].map((name) => ({ name })) },
    );
    for (const [place, figure] of names.entries()) game.do('place', { figure, at: [place, 0] });
    game.do('place', { figure: 'Far', at: [19, 15] });
    // Four are named, and stand 9 times in 20. The other four stand half the time.
    expect(game.oddsOf(names.slice(0, 4)).consequences['Targets down'][0]).toBe(`${9 ** 4}/${20 ** 4 * 2 ** 4}`);
  });
});

test('what lasts for a fight and begins outside one ends after a minute, or with a fight that has begun', () => {
  const [idle, fighting] = [1, 2].map(() => gameWith({ duration: 'until the fight ends', steps: [DAZZLE] }));
  for (const game of [idle, fighting]) {
    game.cast(['Bo']);
    game.do('pass-time', { seconds: 59 });
    expect(game.effectsOn('Bo')).toEqual(['Spell']);
  }
  idle.do('pass-time', { seconds: 1 });
  fighting.do('start-fight');
  for (let round = 0; round < 8; round++) fighting.do('next-round');
  expect([idle.effectsOn('Bo'), fighting.effectsOn('Bo')]).toEqual([[], ['Spell']]);
  fighting.do('end-fight');
  expect(fighting.effectsOn('Bo')).toEqual([]);
});

test("an area of the GM's acts as a spell's does", () => {
  const game = gameWith({});
  const steps = [{ step: 'area', inside: [DAZZLE], eachRound: [harm(2)] }];
  game.do('add-effect', { name: 'Smoke', targets: ['Orc', 'Bo'], duration: '2 rounds', steps });
  expect([game.of('Bo').wounds, game.effectsOn('Bo')]).toEqual([8, ['Smoke']]);
  game.do('pass-time', { minutes: 1 });
  expect([game.of('Bo').wounds, game.of('Orc').wounds, game.effectsOn('Bo')]).toEqual([6, 6, []]);
});

describe('limits', () => {
  /** Each figure holds up the one before it in the list, so that one pass settles only one of them. */
  const chainOf = (length) => {
    const held = (place) => ({ name: 'Link', link: `l${place}`, heldBy: `l${place + 1}`, by: `F${place + 1}` });
    const figures = Array.from({ length }, (_, place) => ({ name: `F${place}`, effects: [held(place)] }));
    return gameWith(
      {},
      { figures: [...figures, { name: `F${length}`, effects: [{ name: 'Root', link: `l${length}` }] }] },
    );
  };

  test('a long chain of effects is settled to its end, and a longer one is refused whole', () => {
    const game = chainOf(12);
    game.do('end-effect', { target: 'F12', effect: 'Root' });
    expect(game.effectsOn('F0')).toEqual([]);
    const longer = chainOf(60);
    expect(() => longer.do('end-effect', { target: 'F60', effect: 'Root' })).toThrow(/50/);
    expect(longer.effectsOn('F60')).toEqual(['Root']);
  });

  test.each([harm(1, { hits: '51 per level' }), { step: 'summon', creatures: ['Wolf'], count: '2d100' }])(
    'over 100 hits or creatures are refused before any roll',
    (step) => {
      const cast = { caster: 'Ada', spell: 'Spell', targets: ['Orc'] };
      expect(gameWith({ steps: [step] }).plan('cast', cast)).toMatchObject({ status: 'refused', rule: 'core.steps' });
    },
  );

  test('so is a count that the GM gives', () => {
    const game = gameWith({ steps: [harm(1, { hits: '?' })] });
    expect(() => game.cast(['Orc'], [], { answers: { amount: 101 } })).toThrow(/100/);
  });

  test('each step strikes its own number of times', () => {
    const game = gameWith({ steps: [harm(1, { hits: 2 }), harm(1, { hits: 5 })] });
    expect(game.cast(['Orc']).figures.Orc.wounds).toBe(3);
  });
});

describe('two questions of one kind about one creature', () => {
  function twoTests() {
    const game = gameWith({ steps: [unless('will', harm(1)), unless('will', harm(2))] });
    game.do('add-effect', { name: 'Luck', targets: ['Bo'], steps: [{ step: 'effect', rerolls: { count: 2 } }] });
    return game;
  }
  const input = { caster: 'Ada', spell: 'Spell', targets: ['Bo'] };

  test('are answered one by one', () => {
    const game = twoTests();
    const { pending } = game.send({ type: 'act', action: 'cast', input, rolled: [90, 90, 10], ask: true });
    expect(game.send({ type: 'resume', pending, answer: false }).need).toMatchObject({ kind: 'answer', to: 'Bo' });
    expect(game.send({ type: 'resume', pending, answer: true }).status).toBe('done');
    expect(game.of('Bo')).toMatchObject({ wounds: 9, effects: [{ rerolls: { left: 1 } }] });
  });

  test.each([
    [{ reroll: { Bo: false } }, [90, 90], 7],
    [{ reroll: false, 'reroll#2': true }, [90, 90, 10], 9],
  ])('take the answers %j in a scene', (answers, rolled, wounds) => {
    const game = twoTests();
    game.cast(['Bo'], rolled, { answers });
    expect(game.of('Bo').wounds).toBe(wounds);
  });
});

test.each([
  ['dawn', 22],
  ['the next Sunset', 10],
  ['midnight', 16],
  ['at 09:30', 1.5],
])('time passes from 08:00 until %s', (until, hours) => {
  expect(gameWith({}).do('pass-time', { until }).outcome.seconds).toBe(hours * 3600);
});
