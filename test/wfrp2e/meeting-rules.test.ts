import { describe, expect, test } from 'vitest';
import { CLEAN, gerd } from './support.ts';

const refused = (rule) => ({ status: 'refused', rule });
const BURST = { range: 24, template: 'small' };
const onMap = (figures, terrain = {}, spell = {}) =>
  gerd({ spell: { ...BURST, ...spell }, map: { figures: { Gerd: [0, 5], ...figures }, ...terrain } });
const hit = (game, fields, more = []) => game.cast([...CLEAN, ...more], fields).outcome.affected;
const WALL = [
  [3, 0],
  [3, 20],
];

describe('named targets of a template, on a map', () => {
  test.each([
    ['out of range', { Orc: [20, 5] }, {}],
    ['behind a wall', { Orc: [4, 5] }, { walls: [WALL] }],
    ['under the floor', { Orc: { at: [4, 5], elevation: -3 } }, { floors: [{ elevation: 0 }] }],
    ['too far apart', { Orc: [4, 0], Rat: [4, 10] }, {}],
  ])('are refused when %s', async (_, figures, terrain) => {
    for (const [template, rule] of [
      ['small', 'wfrp2e.centre'],
      ['cone', 'wfrp2e.cone-origin'],
    ]) {
      const game = await onMap(figures, terrain, { template });
      expect(game.cast(CLEAN, { targets: Object.keys(figures) })).toMatchObject(refused(rule));
      expect(game.cast(CLEAN, { partial: Object.keys(figures) })).toMatchObject(refused(rule));
    }
  });

  test('cannot be added to a template that lies elsewhere, or is walled off', async () => {
    const game = await onMap({ Orc: [3, 5], Rat: [0, 12] }, { walls: [WALL] });
    expect(game.cast(CLEAN, { centre: [2, 5], targets: ['Orc'] })).toMatchObject(refused('wfrp2e.walls'));
    expect(game.cast(CLEAN, { centre: [2, 5], targets: ['Rat'] })).toMatchObject(refused('wfrp2e.centre'));
  });

  test('spare a neighbour where they can, but not one who stands between them', async () => {
    const game = await onMap({ Orc: [5, 5], Friend: [6, 5], Rat: [7, 5] });
    expect(hit(game, { targets: ['Orc'] })).toEqual(['Orc']);
    expect(hit(game, { targets: ['Orc', 'Rat'] })).toEqual(['Orc', 'Rat', 'Friend']);
  });

  test('may leap clear of a cone that is too narrow to cover them', async () => {
    expect(hit(await onMap({ Orc: [1, 5] }, {}, { template: 'cone' }), { targets: ['Orc'] }, [1])).toEqual([]);
  });
});

describe('levels', () => {
  const up = (at, elevation) => ({ at, elevation });

  test("a circle lies on its caster's level, and not in the cellar", async () => {
    const game = await onMap({ Gerd: up([0, 5], 5), Orc: up([5, 5], 5), Rat: [5, 5] });
    expect(hit(game, { centre: [5, 5] })).toEqual(['Orc']);
    expect(hit(game, { centre: [5, 5], elevation: 0 })).toEqual(['Rat']);
  });

  test('or at the feet of whoever it is centred on, and range runs to there', async () => {
    const game = await onMap({ Orc: up([5, 5], 5), Rat: [6, 5], Bat: up([12, 5], 5) });
    expect(hit(game, { centre: [5, 5] })).toEqual(['Orc']);
    expect(game.cast(CLEAN, { centre: [12, 5] })).toMatchObject(refused('wfrp2e.centre'));
  });

  test('a floor stops a template, but only where it lies', async () => {
    const game = await onMap({ Orc: up([5, 5], 2.5), Bat: up([6, 5], 2.5) });
    game.do('add-floor', { elevation: 2.5, from: [0, 0], to: [6, 10] });
    game.do('place', { figure: 'Bat', at: [7, 5] });
    expect(game.step({ area: 'large', centre: [6, 5] })).toMatchObject({ full: ['Bat', 'Orc'] });
    expect(game.step({ area: 'large', centre: [5, 5] })).toMatchObject({ blocked: ['Orc'] });
    game.do('erase', { at: [3, 10] });
    expect(game.step({ area: 'large', centre: [5, 5] }).blocked).toEqual([]);
  });

  test('a low flyer who is named is aimed at', async () => {
    expect(hit(await onMap({ Bat: up([5, 5], 3.5) }), { targets: ['Bat'] })).toEqual(['Bat']);
  });

  test('a floor stops a missile', async () => {
    const spell = { template: undefined, magicMissile: true };
    const game = await onMap({ Orc: up([2, 5], 3) }, { floors: [{ elevation: 3 }] }, spell);
    expect(game.cast(CLEAN, { targets: ['Orc'] })).toMatchObject(refused('wfrp2e.base.damage'));
  });

  test.each([
    [{ height: 1 }, 0, []],
    [{ height: 3 }, 0, ['Orc']],
    [{ height: 3 }, 3, []],
    [{ height: 3, elevation: 3 }, 0, []],
    [{ height: 3, elevation: 3 }, 3, ['Orc']],
  ])('a wall of %o, at %d yards up, shields %o', async (wall, elevation, blocked) => {
    const game = await onMap({ Orc: up([3, 5], elevation) });
    game.do('add-low-wall', { points: WALL, ...wall });
    expect(game.step({ area: 'small', centre: [2, 5], elevation }).blocked).toEqual(blocked);
  });
});

describe('a wind', () => {
  const most = (game) => game.planCast().plan.mostDice;

  test('with an area helps only a caster who stands in it', async () => {
    const game = await onMap({});
    game.do('set-winds', { name: 'Ring', extraDice: 1, centre: [3, 5], radius: 6 });
    expect(most(game)).toBe(4);
    game.do('place', { figure: 'Gerd', at: [7, 5] });
    expect(most(game)).toBe(3);
    game.act('sense-winds', { rolled: [1] });
    expect(game.campaign.world().all(game.world.ruleSet.kinds.find(({ id }) => id === 'wind'))[0].sensedBy).toEqual([]);
  });

  test('for named casters passes the rest by', async () => {
    const game = await gerd({ casters: [{ name: 'Odo' }] });
    game.do('set-winds', { name: 'Ring', extraDice: 1, casters: ['Odo'] });
    expect(most(game)).toBe(3);
    game.do('set-winds', { name: 'Ring', casters: ['Gerd'] });
    expect(most(game)).toBe(4);
  });

  test('with a duration ends, and runs afresh when switched on', async () => {
    const game = await gerd();
    game.do('set-winds', { name: 'Moon', extraDice: 1, duration: '8 hours' });
    for (const _ of [1, 2]) {
      game.do('pass-time', { hours: 7 });
      expect(most(game)).toBe(4);
      game.do('pass-time', { hours: 1 });
      expect(most(game)).toBe(3);
      game.do('switch-winds', { winds: ['Moon'] });
    }
  });
});

test('a harmful touch is left to the GM outside a fight, and tested in one', async () => {
  const game = await gerd({ spell: { range: 'touch', resist: 't' }, figures: [{ name: 'Orc' }] });
  expect(game.asked(CLEAN, { targets: ['Orc'] })).toMatchObject({ id: 'touched' });
  game.do('start-fight');
  expect(game.planCast({ targets: ['Orc'] }).plan.touch).toBe(40);
});

describe('a round holds two half actions', () => {
  async function fight(castingTime) {
    const game = await gerd({ spell: { castingTime } });
    game.do('start-fight');
    return game;
  }

  test.each([1, 100])('so after channelling with a %d, a full action waits', async (face) => {
    const game = await fight('full action');
    game.act('channel', { rolled: [face] });
    expect(game.cast(CLEAN)).toMatchObject(refused('wfrp2e.time'));
    game.do('next-round');
    expect(game.cast(CLEAN).status).toBe('done');
    expect(game.act('channel')).toMatchObject(refused('wfrp2e.time'));
  });

  test('channelling within the cast needs a half action of the round before', async () => {
    const game = await fight('full action');
    const channelled = () => game.cast([1, ...CLEAN], { channelling: true }).status;
    const statuses = [1, 2, 3].map(() => [channelled(), game.do('next-round')][0]);
    expect(statuses).toEqual(['refused', 'done', 'refused']);
  });

  test('a half-action spell fits beside it', async () => {
    const game = await fight('half action');
    game.act('channel', { rolled: [1] });
    expect(game.cast(CLEAN).status).toBe('done');
  });

  test('a long cast begun after it starts late', async () => {
    const game = await fight('full action');
    game.act('channel', { rolled: [1] });
    game.act('begin-cast', { spell: 'Flare' });
    expect(game.cast(CLEAN)).toMatchObject(refused('wfrp2e.time'));
  });
});
