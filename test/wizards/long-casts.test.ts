import { describe, expect, test } from 'vitest';
import { ilse } from './support.ts';

const SLOW = { name: 'Slow', category: 'force', level: 2, castingTime: '3 rounds', damage: '5' };
const AT_ORC = { spell: 'Slow', targets: ['Orc'] };
const rulesOf = ({ refusals = [] }) => refusals.map(({ rule }) => rule);

async function fight(changes = {}) {
  const game = await ilse({ spells: ['Slow', 'Tug'], hitPoints: 10, ...changes }, { spells: [SLOW] });
  game.do('start-fight');
  return game;
}

describe('wizards.long-cast', () => {
  test('a spell of three rounds is begun in the first, and cast and paid for in the third', async () => {
    const game = await fight();
    expect(rulesOf(game.act('cast', AT_ORC))).toEqual(['wizards.long-cast']);
    expect(game.act('begin-cast', { spell: 'Slow' }).outcome).toEqual({ readyInRound: 3 });
    game.do('next-round');
    expect([rulesOf(game.act('cast', AT_ORC)), game.her().powerPoints]).toEqual([['wizards.long-cast'], 15]);
    expect(rulesOf(game.act('cast', { spell: 'Tug' }))).toEqual(['wizards.cast']);
    game.do('next-round');
    const { figures, sheets } = game.act('cast', AT_ORC);
    expect([figures.Orc.hitPoints, sheets.Ilse.powerPoints, sheets.Ilse.casting]).toEqual([3, 13, undefined]);
    expect(game.act('cast', { spell: 'Tug' }).status).toBe('refused');
  });

  test('a refusal offers to begin the spell, for the time given, and then to abandon it for another', async () => {
    const game = await fight();
    game.do('edit-spell', { name: 'Slow', data: { castingTime: 'D4 rounds' } });
    const follow = ({ refusals: [{ instead }] }) => game.do(instead.action, instead.input);
    expect(follow(game.act('cast', { ...AT_ORC, takes: '4 rounds' })).outcome).toEqual({ readyInRound: 4 });
    game.do('next-round');
    expect(follow(game.act('cast', { spell: 'Tug' })).status).toBe('done');
    expect(game.her().casting).toBeUndefined();
  });

  test.each([
    ['is wounded', 'take-blow', { who: 'Ilse', damage: '9' }, 'Slow'],
    ['goes down', 'take-blow', { who: 'Ilse', damage: '10' }, undefined],
    ['is silenced', 'add-effect', { name: 'Silenced', targets: ['Ilse'] }, undefined],
    ['is set to no hit points', 'adjust', { target: 'Ilse', field: 'hitPoints', to: 0 }, undefined],
    ['gives up', 'abandon-cast', { caster: 'Ilse' }, undefined],
  ])('a mage who %s in mid-cast', async (_, action, input, spell) => {
    const game = await fight();
    game.act('begin-cast', { spell: 'Slow' });
    const { Ilse } = game.do(action, input).sheets;
    expect([Ilse.casting?.spell, Ilse.powerPoints]).toEqual([spell, 15]);
  });

  test('a ritual takes a hundred rounds, and what is left of them passes once the fight is over', async () => {
    const game = await fight({ understood: ['Glow'], books: [{ name: 'Tome', spells: ['Glow'] }] });
    const start = game.world.now;
    expect(game.act('begin-cast', { spell: 'Glow' }).outcome).toEqual({ readyInRound: 100 });
    game.do('end-fight');
    game.act('cast', { spell: 'Glow' });
    expect(game.world.now - start).toBe(600);
  });

  const timed = (castingTime) => ilse({ spells: ['Slow'] }, { spells: [{ ...SLOW, castingTime }] });

  test('in a fight, a casting time with dice is rolled when the cast is begun', async () => {
    const game = await timed('1d4 rounds');
    game.do('start-fight');
    expect(rulesOf(game.act('cast', AT_ORC))).toEqual(['wizards.long-cast']);
    expect(game.act('begin-cast', { spell: 'Slow', rolled: [4] }).outcome).toEqual({ readyInRound: 4 });
  });

  test('a casting time that cannot be read waits for the GM, even where nobody is prompted', async () => {
    const game = await timed('a good while');
    const input = { caster: 'Ilse', ...AT_ORC };
    expect(game.send({ type: 'act', action: 'cast', input, ask: false, wait: true }).need.id).toBe('casting-time');
  });

  test('no work is done on the bench, so the cast is lost', async () => {
    const game = await fight();
    game.act('begin-cast', { spell: 'Slow' });
    game.do('bench', { name: 'Ilse' });
    game.do('next-round');
    game.do('next-round');
    game.do('unbench', { name: 'Ilse' });
    expect([game.her().casting, rulesOf(game.act('cast', AT_ORC))]).toEqual([undefined, ['wizards.long-cast']]);
  });

  test('outside a fight, a spell that was begun is not held ready', async () => {
    const game = await fight();
    game.act('begin-cast', { spell: 'Slow' });
    game.do('end-fight');
    expect(game.wait({ minutes: 1 }).sheets.Ilse.casting).toBeUndefined();
  });
});

describe('wizards.staff-cast', () => {
  // Force 3 hits the orc's defence of 14 on an 11.
  test('a kept-up attack is rolled anew each round, even after a miss, and takes that action', async () => {
    const game = await fight({ focus: { spells: ['Dart'] } });
    const first = game.act('cast', { spell: 'Dart', targets: ['Orc'], keepUp: true, rolled: [10] });
    const round = (rolled) => game.do('next-round', { rolled }).figures.Orc.hitPoints;
    expect([first.outcome.tookHold, round([11, 2]), round([10]), round([11, 3])]).toEqual([false, 6, 6, 3]);
    game.do('end-effect', { target: 'Orc', effect: 'Dart' });
    expect([game.act('cast', { spell: 'Tug' }).status, round([])]).toEqual(['refused', 3]);
  });

  // The orc's Reflex +1 meets the DC of 13 on a 12.
  test('a kept-up blast allows its save each round', async () => {
    const game = await fight({ focus: { spells: ['Blast'] } });
    game.act('cast', { spell: 'Blast', targets: ['Orc'], keepUp: true, rolled: [11, 1, 1] });
    expect(game.do('next-round', { rolled: [12, 3, 3] }).figures.Orc).toMatchObject({ hitPoints: 3, effects: [{}] });
  });
});
