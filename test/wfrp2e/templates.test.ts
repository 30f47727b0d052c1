import { describe, expect, test } from 'vitest';
import { crowd as everySquare } from '../map/support.ts';
import { refusedBy, textOf } from '../support/reading.ts';
import { player, seat } from '../viewers/support.ts';
import { CLEAN, gerd } from './support.ts';

/** A hyphen counts as a space in a name, so `-1,0` is called `m1,0`. */
const crowd = (reach) =>
  Object.fromEntries(Object.entries(everySquare(reach)).map(([name, at]) => [name.replaceAll('-', 'm'), at]));
const onMap = (template, map, { spell = {}, ...scene } = {}) =>
  gerd({ spell: { template, range: 20, ...spell }, map, ...scene });
const affected = (game, aim, further = []) => game.cast([...CLEAN, ...further], aim).outcome.affected;

describe('the worked areas', () => {
  test.each([
    ['wfrp2e.small', 'small', false, 5, 4],
    ['wfrp2e.small', 'small', true, 1, 8],
    ['wfrp2e.large', 'large', false, 13, 12],
    ['wfrp2e.large', 'large', true, 9, 16],
  ])('%s, wfrp2e.coverage: %s with squareFootprint %s', async (rule, template, squareFootprint, full, partial) => {
    const game = await onMap(template, { figures: crowd(3) }, { options: { squareFootprint } });
    const result = game.cast([...CLEAN, ...Array(partial).fill(1)], { centre: [0, 0] });
    expect(result.outcome.affected).toHaveLength(full);
    expect(result).toCite(rule);
    expect(result).toCite('wfrp2e.coverage');
    expect(textOf(result).includes('House rule: Square footprints')).toBe(squareFootprint);
  });

  test('wfrp2e.cone: 6 squares wholly covered and 14 partly', async () => {
    const { '0,0': Gerd, ...others } = crowd(10);
    const game = await onMap('cone', { figures: { Gerd, ...others } });
    const result = game.cast([...CLEAN, ...Array(14).fill(1)], { toward: [8, 0] });
    expect(result.outcome.affected).toEqual(['3,0', '4,0', '5,0', '6,0', '7,0', '8,0']);
    expect(result).toCite('wfrp2e.cone');
  });
});

describe('wfrp2e.centre', () => {
  test('the range is inclusive, and a wall is in the way', async () => {
    const walls = [
      [
        [-3, 2],
        [3, 2],
      ],
    ];
    const game = await onMap('small', { walls, figures: { Gerd: [0, 0] } });
    expect(game.planCast({ centre: [10, 0] }).status).toBe('done');
    expect(game.planCast({ centre: [10, -1] })).toMatchObject(refusedBy('wfrp2e.centre'));
    expect(game.planCast({ centre: [0, 4] })).toMatchObject(refusedBy('wfrp2e.centre'));
    expect(game.planCast({ toward: [4, 0] })).toMatchObject(refusedBy('wfrp2e.centre'));
  });

  test('a spell around its caster needs no aim, and may spare them', async () => {
    const figures = { Gerd: [5, 5], Orc: [6, 5] };
    const game = await onMap('large', { figures }, { spell: { range: 'self', sparesCaster: true } });
    expect(affected(game, {})).toEqual(['Orc']);
    expect(game.planCast({ centre: [6, 5] })).toMatchObject(refusedBy('wfrp2e.centre'));
  });

  test('a spell with no template takes no aim', async () => {
    expect((await gerd()).planCast({ centre: [1, 1] })).toMatchObject(refusedBy('wfrp2e.format'));
  });
});

test('wfrp2e.cone-origin: it leaves the caster at any angle, and needs them on the map', async () => {
  const game = await onMap('cone', { figures: { Gerd: [0, 0], Ahead: [4, 4], Behind: [-1, -1] } });
  expect(game.cast(CLEAN, { toward: [2.5, 2.5], targets: ['Gerd'] }).outcome.affected).toEqual(['Ahead']);
  expect(game.planCast({ centre: [4, 4] })).toMatchObject(refusedBy('wfrp2e.cone-origin'));
  const absent = await onMap('cone', { figures: { Ahead: [4, 4] } });
  expect(absent.planCast({ toward: [4, 4] })).toMatchObject(refusedBy('wfrp2e.cone-origin'));
});

test('wfrp2e.full: friends and the caster are caught, and may still resist', async () => {
  const scene = { spell: { resist: 'wp' }, figures: [{ name: 'Ally', side: 'party' }] };
  const game = await onMap('small', { figures: { Gerd: [0, 0], Ally: [1, 0] } }, scene);
  expect(affected(game, { centre: [0, 0] }, [31, 56])).toEqual(['Ally', 'Gerd']);
  expect(affected(game, { centre: [0, 0] }, [30, 56])).toEqual(['Gerd']);
});

describe('wfrp2e.partial', () => {
  const figures = [{ name: 'Orc', profile: { ag: 40 } }, { name: 'Sleeper', helpless: true }, { name: 'Troll' }];
  const named = () => gerd({ spell: { template: 'Large Template', damage: 4 }, figures });

  test('an Agility test avoids all of it, and a failure takes all of it', async () => {
    const game = await named();
    expect(game.cast([...CLEAN, 40], { partial: ['Orc'] }).figures.Orc.wounds).toBe(10);
    expect(game.cast([...CLEAN, 41, 5], { partial: ['Orc'] }).figures.Orc.wounds).toBe(4);
    expect(game.cast([...CLEAN, 5], { partial: ['Sleeper'] }).figures.Sleeper.wounds).toBe(4);
  });

  test("the odds give each figure's chance", async () => {
    const { consequences } = (await named()).oddsOf({ targets: ['Troll'], partial: ['Orc'], consequences: true });
    // The cast works 81 times in 125, and the orc fails to leap 3 times in 5.
    expect(consequences['Affected: Troll'][1]).toBe('81/125');
    expect(consequences['Affected: Orc'][1]).toBe('243/625');
    expect(consequences['Targets affected']).toEqual({ 0: '44/125', 1: '162/625', 2: '243/625' });
  });
});

test('wfrp2e.height: a flyer at 3.5 yards is inside a large template and clear of a small one', async () => {
  const map = { figures: { Gerd: [0, 0], Flyer: { at: [5, 0], elevation: 3.5 } } };
  const [large, small] = [await onMap('large', map), await onMap('small', map)];
  expect(affected(large, { centre: [5, 0] })).toEqual(['Flyer']);
  expect(affected(small, { centre: [5, 0] })).toEqual([]);
  expect(affected(small, { centre: [5, 0], elevation: 1 })).toEqual(['Flyer']);
  expect(small.planCast({ centre: [5, 0] })).toCite('wfrp2e.height');
  const cone = await onMap('cone', map);
  expect(affected(cone, { toward: [5, 0], elevation: 1.5 })).toEqual([]);
  expect(affected(cone, { toward: [5, 0], elevation: 1.6 })).toEqual(['Flyer']);
});

test('wfrp2e.walls: a wall or a shut door shields, and a tree or an open door does not', async () => {
  const line = [
    [6, -3],
    [6, 4],
  ];
  const behind = async (terrain) => {
    const game = await onMap('large', { ...terrain, figures: { Gerd: [0, 0], Orc: [6, 0] } });
    return game.cast(CLEAN, { centre: [5, 0] });
  };
  const door = { from: line[0], to: line[1] };
  expect(await behind({ walls: [line] })).toCite('wfrp2e.walls');
  expect((await behind({ doors: [door] })).outcome.affected).toEqual([]);
  expect((await behind({ doors: [{ ...door, open: true }] })).outcome.affected).toEqual(['Orc']);
  expect((await behind({ obstacles: [line] })).outcome.affected).toEqual(['Orc']);
});

test('a hidden figure under a template is listed for the GM alone', async () => {
  const game = await onMap(
    'small',
    { figures: { Spy: [5, 0], Orc: [5, 1] } },
    { figures: [{ name: 'Spy', hidden: true }] },
  );
  const input = { caster: 'Gerd', spell: 'Flare', centre: [5, 0] };
  const listFor = (viewer?) =>
    seat(game.campaign, viewer)
      .preview('cast', input)
      .result.lines.find(({ rule }) => rule === 'wfrp2e.full').text;
  expect(listFor()).toMatch(/Orc.*Spy/);
  expect(listFor(player('Ann', 'Gerd'))).toMatch(/^(?!.*Spy).*Orc/);
});
