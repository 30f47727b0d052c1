import { describe, expect, test } from 'vitest';
import { readMap } from '../../src/map/battle-map.ts';
import { groupingOf, linksOn } from '../../src/map/groups.ts';
import { refusedBy } from '../support/reading.ts';
import { cleric, wizard } from './support.ts';

const off = (option) => ({ options: { [option]: false } });

describe('every route meets the same check', () => {
  test('wfrp1e.complete: going back to a finished career does not excuse an unfinished one', async () => {
    const game = await wizard({ careers: { wizard: 1, illusionist: 1 } });
    for (const career of ['wizard', 'Thief', 'wizard']) {
      game.act('change-career', { career });
      expect(game.act('advance-career', { career: 'elementalist' })).toMatchObject(refusedBy('wfrp1e.complete'));
    }
  });

  test('wfrp1e.base.advance-table: the unworthy cannot change back, until the GM relents', async () => {
    const game = await cleric({ careers: { cleric: 0 } });
    game.act('advance-career', { rolled: [8, 1] });
    expect(game.act('change-career', { career: 'cleric' })).toMatchObject(refusedBy('wfrp1e.base.advance-table'));
    game.do('edit-caster', { name: 'Ada', data: { unworthy: null } });
    expect(game.act('change-career', { career: 'cleric' }).status).toBe('done');
  });

  test("wfrp1e.base.advance-table: a magician's level does not end a priest's trial", async () => {
    const game = await cleric({ careers: { cleric: 0 } });
    game.act('advance-career', { rolled: [15] });
    game.act('advance-career', { career: 'wizard', spells: ['Open'] });
    expect(game.ada()).toMatchObject({ careers: { wizard: 0, cleric: 0 }, onTrial: true });
  });

  test('wfrp1e.faith: faith lost by an edit takes the points and spells too', async () => {
    const game = await cleric({ spells: ['Ember'] });
    game.do('edit-caster', { name: 'Ada', data: { faithLost: true } });
    expect(game.ada()).toMatchObject({ powerLevel: 0, spells: [] });
    expect((await cleric({ faithLost: true, powerLevel: undefined })).ada().powerLevel).toBe(0);
  });

  test("wfrp1e.forget: an import that lowers a priest's WP loses spells", async () => {
    const game = await cleric({ spells: ['Ember'] });
    const ada = { name: 'Ada', careers: { cleric: 2 }, deity: 'ulric', profile: { wp: 4 }, spells: ['Ember'] };
    game.do('import', { data: { casters: [ada] } });
    expect(game.ada()).toMatchObject({ spells: [], forgotten: ['Ember'] });
  });
});

describe('a first try does not block a second', () => {
  test('wfrp1e.learn-retry: Int raised by hand counts, though a potion had it as high', async () => {
    const game = await wizard({ profile: { int: 50 } });
    game.do('add-effect', { name: 'Potion', targets: ['Ada'], stat: 'int', by: 10, duration: '1 hour' });
    game.act('learn', { spell: 'Flight', rolled: [99] });
    game.pass('normal', { days: 1 });
    expect(game.lesson('Flight').rule).toBe('wfrp1e.learn-retry');
    game.set('profile.int', 55);
    expect(game.lesson('Flight').status).toBe('done');
  });

  test('wfrp1e.pray-retry: an advance counts after WP has fallen, and so does experience written by hand', async () => {
    const game = await cleric({ advances: {}, experience: 300, profile: { wp: 50 } });
    const pray = () => game.act('pray', { spell: 'Ember', rolled: [99] }).status;
    pray();
    game.set('profile.wp', 40);
    game.act('buy-advance', { stat: 'wp' });
    expect([pray(), pray()]).toEqual(['done', 'refused']);
    game.set('experience', 400);
    expect(pray()).toBe('done');
  });
});

describe('magic points', () => {
  test.each([
    [{ wizard: 0, cleric: 3 }, 5],
    [{ alchemist: 0, cleric: 3 }, 0],
    [{ wizard: 3, cleric: 2 }, 27],
  ])('wfrp1e.faith: of 27 points, %o keeps %i', async (careers, kept) => {
    const game = await cleric({ careers, powerLevel: 27 });
    game.act('renounce-faith');
    expect(game.ada().powerLevel).toBe(kept);
  });

  test.each([
    [0, 0],
    [1, 20],
  ])('wfrp1e.sleep: a cleric who was Alchemist %i wakes with %i', async (alchemist, points) => {
    const game = await cleric({ careers: { alchemist, cleric: 2 }, magicPoints: 0 });
    expect(game.pass('sleep', { hours: 10 }).sheets.Ada.magicPoints).toBe(points);
  });

  test("wfrp1e.deity: no number of rites passes the deity's share", async () => {
    const game = await wizard({ careers: { 'druidic-priest': 2 }, spells: [], magicPoints: 0, favour: 50 });
    for (const activity of ['rite', 'normal', 'rite']) game.pass(activity, { minutes: 30 });
    expect(game.ada().magicPoints).toBe(10);
  });
});

describe('wfrp1e.levels: a spell follows the career that has it', () => {
  const balls = async (ada, count, scene = {}) =>
    (await wizard({ spells: ['Fire Ball'], ...ada }, scene)).plan('cast', { caster: 'Ada', spell: 'Fire Ball', count });

  test('a cleric level counts only if the cult has the spell', async () => {
    const careers = { wizard: 1, cleric: 4 };
    expect(await balls({ careers, deity: 'shallya' }, 2)).toMatchObject(refusedBy('wfrp1e.base.missile'));
    expect((await balls({ careers, deity: 'ulric' }, 4)).status).toBe('done');
  });

  test("a speciality's spell lasts by the specialist's level", async () => {
    const game = await wizard({ careers: { wizard: 4, illusionist: 1 }, spells: ['Camouflage Illusion'] });
    game.cast('Camouflage Illusion');
    expect(game.ada().effects[0].endsAt - game.world.now).toBe(3600);
  });

  test('specialistBattle decides whether a specialist level counts for Battle Magic', async () => {
    const careers = { wizard: 1, illusionist: 3 };
    expect((await balls({ careers }, 3)).status).toBe('done');
    expect((await balls({ careers }, 2, off('specialistBattle'))).status).toBe('refused');
    expect((await wizard({ careers }, off('specialistBattle'))).lesson('Thunder').rule).toBe('wfrp1e.levels');
  });
});

describe('gifts and sources', () => {
  test.each([
    [wizard, { from: 'a deity' }, { uses: 1, free: false }],
    [wizard, { from: 'Mórr' }, { uses: 1, free: false }],
    [wizard, { from: 'a deity', once: false }, { uses: undefined, free: false }],
    [cleric, { from: 'a deity' }, { uses: undefined, free: false }],
    [wizard, { from: 'a Blessing' }, { uses: undefined, free: true }],
  ])('wfrp1e.gifts: the usual terms, case %#', async (make, input, terms) => {
    const game = await make();
    game.act('grant-spell', { spell: 'Quake', ...input });
    const [{ uses, free }] = game.ada().gifts;
    expect({ uses, free }).toEqual(terms);
  });

  test('wfrp1e.gifts: someone with no points can cast what they are given', async () => {
    const game = await wizard({ careers: {}, powerLevel: 0, spells: [] });
    game.act('grant-spell', { spell: 'Quake' });
    expect(game.cast('Quake').outcome.success).toBe(true);
  });

  test.each([{ magicPoints: 0 }, { deniedSpells: ['Flight'] }, { ingredients: { 'raptor feather': 0 } }])(
    'a spell that memory cannot give comes from a scroll: %o',
    async (ada) => {
      const game = await wizard({ spells: ['Flight'], scrolls: ['Flight'], ...ada });
      expect(game.cast('Flight', { from: 'memory' }).status).toBe('refused');
      expect(game.cast('Flight').sheets.Ada.scrolls).toEqual([]);
    },
  );

  test('wfrp1e.gifts: a single use is saved while another gift has no limit', async () => {
    const game = await wizard({ gifts: [{ spell: 'Quake', uses: 1 }, { spell: 'Quake' }] });
    expect(game.cast('Quake').sheets.Ada.gifts).toHaveLength(2);
  });
});

describe('wfrp1e.base.upkeep', () => {
  const lit = async (input = {}) => {
    const game = await wizard({ spells: ['Glowing Light'] });
    game.cast('Glowing Light', input);
    return game;
  };

  test('a spell kept up for three hours is paid for three times', async () => {
    const game = await lit({ keepFor: '3 hours' });
    expect(game.pass('normal', { days: 1 }).sheets.Ada).toMatchObject({ magicPoints: 17, effects: [] });
  });

  test('passing time warns of the cost, and asks once', async () => {
    const game = await lit();
    expect(game.plan('pass-time', { hours: 4 })).toCite('wfrp1e.base.upkeep');
    expect(game.plan('pass-time', { minutes: 59 })).not.toCite('wfrp1e.base.upkeep');
    expect(game.question('pass-time', { hours: 4 })).toMatchObject({ id: 'keepUp', default: true });
    expect(game.pass('normal', { hours: 4, answers: { keepUp: false } }).sheets.Ada.magicPoints).toBe(19);
  });

  test('a sleeper lets it go, unless told to keep it', async () => {
    expect((await lit()).pass('sleep', { hours: 8 }).sheets.Ada).toMatchObject({ magicPoints: 20, effects: [] });
    expect((await lit()).pass('sleep', { hours: 8, answers: { keepUp: true } }).sheets.Ada.effects).toHaveLength(1);
  });
});

describe('on the map', () => {
  const map = { squareYards: 1, figures: { Ada: [0, 0], A: [10, 0], B: [13, 0], C: [16, 0] } };
  const field = (scene = {}, b = {}) =>
    wizard(
      { spells: ['Daze', 'Zone of Cold'] },
      { map, figures: [{ name: 'A' }, { name: 'B', ...b }, { name: 'C' }], ...scene },
    );

  test.each([
    [{}, { side: 'party' }, 3],
    [off('groupsChain'), {}, 2],
    [off('groupsTakeFriends'), {}, 3],
    [off('groupsTakeFriends'), { side: 'party' }, 1],
  ])('wfrp1e.group: with %o and B %o, it has %i members', async (scene, b, members) => {
    const input = { caster: 'Ada', spell: 'Daze', targets: ['A'], wholeGroup: true, enhance: 1 };
    const game = await field(scene, b);
    expect(game.plan('cast', input).plan.cost).toBe(3 + members);
    expect(game.step({ group: 'A', caster: 'Ada' }).members).toHaveLength(members);
    const map = readMap(game.world);
    expect(linksOn(map, groupingOf(map, game.world))).toHaveLength(members === 1 ? 0 : 2);
  });

  test('wfrp1e.single-out: aiming takes a round, in a fight or out of one', async () => {
    const game = await field();
    const [start, aimed] = [game.world.now, { targets: ['A'], aimed: true, rolled: [1] }];
    game.cast('Daze', aimed);
    expect(game.world.now - start).toBe(10);
    game.do('start-fight');
    expect(game.cast('Daze', aimed).rule).toBe('wfrp1e.single-out');
    game.act('take-aim', { target: 'A' });
    expect(game.cast('Daze', aimed).rule).toBe('wfrp1e.cast-time');
    game.do('next-round');
    expect(game.cast('Daze', { targets: ['B'] }).rule).toBe('wfrp1e.single-out');
    expect(game.cast('Daze', { targets: ['A'], rolled: [1] }).status).toBe('done');
    game.do('next-round');
    expect(game.ada().effects).toEqual([]);
  });

  test('wfrp1e.base.aura-zone: a zone ends when its caster leaves the square', async () => {
    const game = await field();
    game.cast('Zone of Cold');
    const zonesAt = (at) => game.do('place', { figure: 'Ada', at }) && game.ada().effects.length;
    expect([zonesAt([0, 0]), zonesAt([1, 0])]).toEqual([1, 0]);
  });
});

test('wfrp1e.tuition: the fee reaches the teacher', async () => {
  const game = await wizard({ gold: 600 }, { casters: [{ name: 'Hanna', spells: ['Flight'], gold: 10 }] });
  game.act('learn', { spell: 'Flight', source: 'Hanna', rolled: [99] });
  expect([game.ada().gold, game.sheet('Hanna').gold]).toEqual([100, 510]);
});

test('wfrp1e.armour-meditation: leather bars it, and adds nothing to a spell', async () => {
  const game = await wizard();
  game.act('wear-armour', { leather: true });
  expect(game.cast('Ember').sheets.Ada.magicPoints).toBe(15);
  expect(game.pass('meditate', { minutes: 1 })).toMatchObject(refusedBy('wfrp1e.armour-meditation'));
});

test.each([
  [{ deity: 'sigmar' }, 'Warp', 'refused'],
  [{ deity: 'nurgle' }, 'Warp', 'done'],
  [{ careers: { 'druidic-priest': 2 }, deity: 'old-faith' }, 'Warp', 'refused'],
  [{ careers: { 'druidic-priest': 2 }, deity: 'old-faith' }, 'Howl', 'refused'],
])('wfrp1e.priest-types: %o praying for %s is %s', async (ada, spell, status) => {
  const spells = [
    { name: 'Warp', form: 'chaos' },
    { name: 'Howl', type: 'battle', cult: 'ulric' },
  ];
  expect((await cleric(ada, { spells })).ask('pray', { spell }).status).toBe(status);
});

test.each([
  ['Sleep', { type: 'illusion' }, { type: 'illusion', level: 1 }],
  ['Sleep', { level: 3 }, { type: 'battle', level: 3 }],
  ['Sleep', { cost: 3 }, { type: 'petty', level: 0 }],
  ['Blast', { type: 'petty' }, { type: 'petty', level: 0 }],
  ['Blast', { level: 0 }, { type: 'petty', level: 0 }],
])('editing %s with %o gives %o', async (name, data, kind) => {
  const game = await wizard();
  game.do('edit-spell', { name, data });
  expect(game.world.get(game.world.ruleSet.spells, name)).toMatchObject(kind);
});
