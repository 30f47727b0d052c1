import { describe, expect, test } from 'vitest';
import { CLEAN, gerd, refusedBy, textOf } from './support.ts';

async function fighting(castingTime, scene = {}) {
  const game = await gerd({ spell: { castingTime }, ...scene });
  game.do('start-fight');
  return { ...game, begin: (fields = {}) => game.act('begin-cast', { spell: 'Flare', ...fields }) };
}

function roundOfRoll(game) {
  let round = 1;
  for (; game.planCast().status === 'refused' && round < 30; round++) game.do('next-round');
  return round;
}

describe('wfrp2e.time', () => {
  test.each([
    ['Half Action', 'half action'],
    ['full action', 'full action'],
    ['1 Full Action and 1 Half Action', 'full action and a half'],
    ['F+H', 'full action and a half'],
    ['5 Full Actions', '5 full actions'],
    ['6 full actions', '1 minute'],
    ['10 Minute', '10 minutes'],
    ['2 Hours', '2 hours'],
    ['1d10 Full Actions', '1d10 Full Actions'],
  ])('"%s" is shown as %s', async (castingTime, shown) => {
    const result = (await gerd({ spell: { castingTime } })).planCast();
    expect(result).toMatchObject({ status: 'done', plan: { castingTime: shown } });
    expect(textOf(result)).not.toContain('not understood');
  });

  test('in a fight, more than a full action must be begun first', async () => {
    expect((await fighting('full action')).planCast().status).toBe('done');
    const game = await fighting('3 half actions');
    expect(game.planCast()).toMatchObject(refusedBy('wfrp2e.time'));
    expect(game.cast(CLEAN, { timeSpent: true }).outcome.success).toBe(true);
  });

  test.each([
    ['full action', {}, 1],
    ['full action', { late: true }, 2],
    ['F+H', { late: true }, 2],
    ['2 full actions', {}, 2],
    ['2 full actions', { channelling: true, rolled: [90] }, 3],
    ['1 minute', {}, 6],
    ['1d10 full actions', { rolled: [4] }, 4],
    ['1 to 10 half actions', { halfActions: 5 }, 3],
    ['1 Half Action per corpse', { halfActions: 7 }, 4],
  ])('%s begun with %j is rolled in round %i', async (castingTime, fields, round) => {
    const game = await fighting(castingTime);
    expect(textOf(game.begin(fields))).toContain(round === 1 ? 'due now' : `in round ${round}`);
    expect(roundOfRoll(game)).toBe(round);
  });

  test('a chosen time stays within its limits', async () => {
    const game = await gerd({ spell: { castingTime: '2 to 10 Half Action' } });
    const statuses = [1, 2, 10, 11].map((halfActions) => game.planCast({ halfActions }).status);
    expect(statuses).toEqual(['refused', 'done', 'done', 'refused']);
  });

  test('power channelled at the start lasts to the roll, and none can be added later', async () => {
    const game = await fighting('1 minute');
    game.act('channel', { rolled: [10] });
    game.begin();
    expect(game.act('channel')).toMatchObject(refusedBy('wfrp2e.base.channelling'));
    roundOfRoll(game);
    expect(game.cast(CLEAN).outcome.total).toBe(23);
    expect(game.gerd().casting).toBeUndefined();
    const late = await fighting('full action');
    late.begin();
    expect(late.planCast({ channelling: true })).toMatchObject(refusedBy('wfrp2e.base.channelling'));
  });

  test('outside a fight a begun cast waits for the clock', async () => {
    const game = await gerd({ spell: { castingTime: '10 minutes' } });
    game.act('begin-cast', { spell: 'Flare' });
    game.do('pass-time', { seconds: 599 });
    expect(game.planCast()).toMatchObject(refusedBy('wfrp2e.time'));
    expect(textOf(game.do('pass-time', { hours: 1 }))).toContain('can now roll for Flare');
    expect(game.planCast().status).toBe('done');
  });

  test('it can be abandoned, or given up for another spell', async () => {
    const game = await fighting('2 full actions', { caster: { lores: ['petty-arcane'] } });
    game.begin();
    expect(game.begin().status).toBe('refused');
    game.act('abandon-cast');
    expect(game.act('abandon-cast').status).toBe('refused');
    game.begin();
    expect(textOf(game.cast(CLEAN, { spell: 'Sounds' }))).toContain('gives up Flare');
    expect(game.gerd().casting).toBeUndefined();
  });
});

describe('wfrp2e.base.concentration', () => {
  async function midCast() {
    const game = await fighting('2 full actions', { casters: [{ name: 'Rival', lores: ['petty-arcane'] }] });
    game.begin();
    return game;
  }

  test.each([
    ['very easy', 85],
    ['easy', 75],
    ['routine', 65],
    ['average', 55],
    ['challenging', 45],
    ['hard', 35],
    ['very-hard', 25],
  ])('a %s disturbance is passed on %i and no higher', async (difficulty, target) => {
    const game = await midCast();
    game.act('disturb', { difficulty, rolled: [target] });
    expect(game.gerd().casting.spell).toBe('Flare');
    expect(game.act('disturb', { difficulty, rolled: [target + 1] }).outcome.success).toBe(false);
    expect(game.gerd().casting).toBeUndefined();
  });

  test('a wound from a spell or from the GM is a disturbance, and a harmless hit is not', async () => {
    const game = await midCast();
    const dart = { caster: 'Rival', spell: 'Magic Dart', targets: ['Gerd'] };
    game.do('cast', { ...dart, rolled: [8, 2, 35], answers: { disturbance: 'hard' } });
    game.do('adjust', { target: 'Gerd', field: 'profile.t', to: 90, rolled: [] });
    game.do('apply-spell', { ...dart, rolled: [2] });
    expect(game.gerd()).toMatchObject({ wounds: 8, casting: { spell: 'Flare' } });
    game.do('adjust', { target: 'Gerd', field: 'wounds', by: -1, rolled: [56] });
    expect(game.gerd().casting).toBeUndefined();
  });

  test('being stunned loses the spell with no test', async () => {
    const game = await midCast();
    game.do('add-effect', { name: 'stunned', targets: ['Gerd'], rolled: [] });
    expect(game.gerd().casting).toBeUndefined();
  });
});
