import { describe, expect, test } from 'vitest';
import { gameWith } from './support.ts';

const STUN = { step: 'effect', conditions: ['stunned'] };
const unless = (test, ...fail) => ({ step: 'test', test, fail });

describe.each(['first', 'last'])('with the duration rolled %s', (order) => {
  const stun = () =>
    gameWith({ duration: 'd4 rounds', steps: [{ ...unless('will', STUN), modifier: -10 }] }, {}, order);

  test('the odds cover whether it takes hold, and for how long', () => {
    const { odds, consequences } = stun().oddsOf(['Orc', 'Bo']);
    // Each passes on 40 or less, so both resist 4 times in 25.
    expect(odds.takesHold).toBe('21/25');
    expect(consequences['Targets affected']).toEqual({ 0: '4/25', 1: '12/25', 2: '9/25' });
    expect(consequences['Rounds it lasts']).toEqual({ 0: '4/25', 1: '21/100', 2: '21/100', 3: '21/100', 4: '21/100' });
  });

  test('one roll times it on every target', () => {
    const game = stun();
    const { now } = game.world;
    game.cast(['Orc', 'Bo'], order === 'first' ? [3, 41, 99] : [41, 99, 3]);
    for (const name of ['Orc', 'Bo'])
      expect(game.of(name).effects).toMatchObject([{ by: 'Ada', spell: 'Spell', endsAt: now + 30 }]);
    expect(game.step({ do: 'cast', caster: 'Bo', spell: 'Spell' })).toMatchObject({
      status: 'refused',
      rule: 'plain.cast',
    });
  });
});

test('harm is soaked hit by hit, shared hits go round the targets, and the fallen are counted', () => {
  const game = gameWith(
    { steps: [{ step: 'harm', amount: 'd6 + level', hits: 3, shared: true }] },
    { figures: [{ name: 'Orc', armour: 2 }, { name: 'Ghoul' }] },
  );
  // Two dice on the Orc come to 10 or more 6 times in 36, and one die and 2 never does on the Ghoul.
  expect(game.oddsOf(['Orc', 'Ghoul']).consequences['Targets down']).toEqual({ 0: '5/6', 1: '1/6' });
  game.cast(['Orc', 'Ghoul'], [4, 5, 1]);
  expect([game.of('Orc').wounds, game.of('Ghoul').wounds]).toEqual([1, 7]);
});

test('a step is limited by trait and by side, and a condition by immunity', () => {
  const game = gameWith(
    {
      around: 12,
      steps: [
        { step: 'harm', amount: 4, only: ['undead'] },
        { ...STUN, only: ['enemies'] },
        { step: 'heal', amount: 'all', only: ['allies', 'others'] },
      ],
    },
    {
      casters: [
        { name: 'Ada', wounds: 1 },
        { name: 'Bo', wounds: 1 },
      ],
    },
  );
  game.cast([]);
  expect(['Ada', 'Bo', 'Orc', 'Ghoul'].map((name) => [game.of(name).wounds, game.effectsOn(name).length])).toEqual([
    [1, 0],
    [10, 0],
    [10, 1],
    [6, 0],
  ]);
});

test('a duration counts the margin of failure', () => {
  const game = gameWith({ duration: '1 rnd/10 fail', steps: [unless('will', STUN)] });
  expect(game.oddsOf(['Orc']).consequences['Rounds it lasts']).toEqual({
    0: '1/2',
    1: '19/100',
    2: '1/10',
    3: '1/10',
    4: '1/10',
    5: '1/100',
  });
  game.cast(['Orc'], [85]);
  expect(game.of('Orc').effects[0].endsAt).toBe(game.world.now + 30);
});

test('a duration that cannot be read is asked of the GM, and is tracked without an answer too', () => {
  const game = gameWith({ duration: 'a goodly while', steps: [STUN] });
  game.cast(['Orc'], [], { answers: { duration: '2 rounds' } });
  game.cast(['Bo']);
  expect([game.of('Orc').effects[0].endsAt, game.of('Bo').effects[0].endsAt]).toEqual([game.world.now + 20, undefined]);
});

test('a spell takes only as many targets as it says', () => {
  const game = gameWith({ targets: 'level', steps: [STUN] });
  expect(game.plan('cast', { caster: 'Ada', spell: 'Spell', targets: ['Orc', 'Ghoul', 'Bo'] })).toMatchObject({
    status: 'refused',
    rule: 'core.steps',
  });
});

test('repeated steps come each round until a test is passed', () => {
  const game = gameWith({
    steps: [{ step: 'effect', untilPass: 'will', eachRound: [{ step: 'harm', amount: 'level' }] }],
  });
  game.cast(['Orc']);
  game.do('pass-time', { rounds: 5, rolled: [90, 90, 10] });
  expect(game.of('Orc')).toMatchObject({ wounds: 4, effects: [] });
});

test('what is summoned arrives on the map and leaves with the spell', () => {
  const game = gameWith({ duration: '2 rounds', steps: [{ step: 'summon', creatures: ['Wolf'], count: 'd3' }] });
  game.do('place', { figure: 'Ada', at: [5, 5] });
  const { figures } = game.cast([], [2]);
  expect(figures['Wolf 2']).toMatchObject({ side: 'party', speed: 80, traits: ['animal'] });
  expect(game.campaign.source().list('placement')).toHaveLength(3);
  expect(Object.keys(game.do('pass-time', { rounds: 2 }).figures)).toEqual(['Orc', 'Ghoul']);
  expect(game.campaign.source().list('placement')).toHaveLength(1);
  expect(game.effectsOn('Ada')).toEqual([]);
});

test('a lent form changes the numbers and gives them back', () => {
  const game = gameWith({ duration: '1 minute', steps: [{ step: 'summon', form: true, creatures: ['Wolf'] }] });
  const speed = () => game.odds('make-test', { who: 'Ada', test: 'speed' }).odds.success;
  game.cast(['Ada']);
  expect(speed()).toBe('4/5');
  game.do('pass-time', { minutes: 1 });
  expect(speed()).toBe('1/2');
});

test('an area acts on whoever is inside, on the map or by the word of the GM', () => {
  const area = {
    step: 'area',
    radius: 4,
    inside: [{ step: 'effect', conditions: ['dazzled'] }],
    eachRound: [{ step: 'harm', amount: 1 }],
  };
  const game = gameWith({ duration: '3 rounds', steps: [area] });
  game.do('place', { figure: 'Orc', at: [5, 5] });
  game.cast([], [], { centre: [6, 5] });
  expect(game.effectsOn('Orc')).toEqual(['Spell']);
  game.do('next-round');
  game.do('place', { figure: 'Orc', at: [15, 5] });
  game.do('set-inside', { who: 'Ada', effect: 'Spell', inside: ['Ghoul'] });
  expect([game.effectsOn('Orc'), game.effectsOn('Ghoul')]).toEqual([[], ['Spell']]);
  game.do('pass-time', { minutes: 1 });
  expect(['Orc', 'Ghoul'].map((name) => [game.of(name).wounds, game.effectsOn(name)])).toEqual([
    [8, []],
    [9, []],
  ]);
});

test('a spell that is kept up ends when its caster falls, however that comes about', () => {
  for (const [action, input] of [
    ['take-blow', { who: 'Ada', damage: 10 }],
    ['edit-caster', { name: 'Ada', data: { wounds: 0 } }],
    ['remove-caster', { name: 'Ada' }],
  ]) {
    const game = gameWith({ kept: true, steps: [STUN] });
    game.cast(['Orc']);
    expect(game.effectsOn('Orc')).toEqual(['Spell']);
    game.do(action, input);
    expect(game.effectsOn('Orc')).toEqual([]);
  }
});

test('a reroll is offered after a failure, counts in the odds, and is spent', () => {
  const game = gameWith({ steps: [{ step: 'effect', rerolls: { count: 1 } }] });
  game.cast(['Bo']);
  expect(game.odds('make-test', { who: 'Bo', test: 'will' }).odds.success).toBe('3/4');
  expect(game.do('make-test', { who: 'Bo', test: 'will', rolled: [90, 10] }).outcome.success).toBe(true);
  expect(game.effectsOn('Bo')).toEqual([]);
});

test('a blow meets magical armour and a pool, and ends what a wound ends', () => {
  const game = gameWith({
    steps: [
      { step: 'effect', name: 'Skin', modifiers: { armour: 2 }, absorbs: 3 },
      { step: 'effect', modifiers: { will: 10 }, endsOn: ['wounded'] },
    ],
  });
  game.cast(['Bo']);
  game.do('take-blow', { who: 'Bo', damage: 4 });
  expect([game.of('Bo').wounds, game.effectsOn('Bo')]).toEqual([10, ['Skin', 'Spell']]);
  game.do('take-blow', { who: 'Bo', damage: 6 });
  expect([game.of('Bo').wounds, game.effectsOn('Bo')]).toEqual([7, []]);
});

test("dispelling picks among the spells that are there, and never the GM's own effect", () => {
  const dispel = {
    name: 'Dispel',
    steps: [{ step: 'remove', what: 'spell', test: 'will', modifier: '-10 per theirs' }],
  };
  const game = gameWith({ steps: [STUN] }, { spells: [dispel] });
  game.cast(['Orc']);
  game.do('add-effect', { name: 'Spell', targets: ['Orc'] });
  const cast = { caster: 'Bo', spell: 'Dispel', targets: ['Orc'] };
  expect(game.odds('cast', { ...cast, consequences: true }).consequences['Effects ended']).toEqual({
    0: '7/10',
    1: '3/10',
  });
  game.do('cast', { ...cast, rolled: [30] });
  expect(game.of('Orc').effects.map(({ by }) => by)).toEqual([undefined]);
});

test.each([
  ['before', ['Bo', 'Ada'], 1],
  ['after', ['Ada', 'Bo'], 0],
])('a stun of one round costs one turn to a victim who acts %s its caster', (_, order, turnsToAda) => {
  const game = gameWith({ duration: '1 round', steps: [STUN] });
  game.do('start-fight', { order });
  for (let turn = 0; turn < turnsToAda; turn++) game.do('next-turn');
  game.cast(['Bo']);
  const stunnedOnTurns = [1, 2, 3, 4].flatMap(() =>
    game.do('next-turn').outcome.turn === 'Bo' ? game.effectsOn('Bo').length : [],
  );
  expect(stunnedOnTurns).toEqual([1, 0]);
});

test('newcomers join the order by initiative, and the fallen are passed over', () => {
  const game = gameWith(
    {},
    {
      casters: [{ name: 'Ada', speed: 60 }],
      figures: [
        { name: 'Orc', speed: 40, wounds: 0 },
        { name: 'Ghoul', speed: 20 },
      ],
    },
  );
  expect(game.do('start-fight', { turns: true }).outcome.turn).toBe('Ada');
  game.do('add-figures', { name: 'Wolf' });
  expect([1, 2, 3].map(() => game.do('next-turn').outcome)).toEqual([
    { round: 1, turn: 'Ghoul' },
    { round: 2, turn: 'Wolf' },
    { round: 2, turn: 'Ada' },
  ]);
});

test('a bad step is an error at its own field', () => {
  expect(() => gameWith({ steps: [unless('will', { step: 'effect', conditions: ['stuned'] })] })).toThrow(
    /steps\[0\]\.fail\[0\]\.conditions\[0\].*Stunned/,
  );
  expect(() => gameWith({ steps: [{ step: 'harm', amount: 'lots' }] })).toThrow(/steps\[0\]\.amount/);
});
