import { describe, expect, test } from 'vitest';
import { ARCHMAGE, arts, PACT, planOf, rollCalled, table, textOf } from './support.ts';

const GOBLIN = { name: 'Goblin', hits: 20 };

describe('whent.base.resistance', () => {
  const hex = { type: 'F', level: 1, instantaneous: true, duration: '1 round/lvl' };

  test.each([
    [1, 1, 50],
    [10, 6, 62],
    [15, 1, 95],
    [1, 15, 5],
    [20, 11, 63],
  ])('level %i against level %i needs %i', async (meditation, level, needs) => {
    const t = await table({ spell: hex, skills: { meditation }, figures: [{ ...GOBLIN, level }] });
    const result = t.do('cast', { targets: ['Goblin'], rolled: [50, 6] });
    expect(rollCalled(result, 'Resistance roll').needs.value).toBe(needs);
  });

  test('each target rolls, with its own bonus, and those who fail bear the spell', async () => {
    const figures = [GOBLIN, { name: 'Orc', resistance: { essence: 1, channeling: 90 } }];
    const t = await table({ spell: hex, skills: { meditation: 2 }, figures });
    const targets = ['Goblin', 'Orc'];
    expect(t.odds('cast', { targets: ['Goblin'], consequences: true }).consequences['Targets affected'][1]).toBe(
      '1323/2500',
    );
    expect(t.do('cast', { targets, rolled: [50, 54, 54] })).toCite('whent.base.resistance');
    expect([t.effects('Goblin'), t.left('Charm', 'Goblin'), t.effects('Orc'), t.effects()]).toEqual([
      ['Charm'],
      20,
      [],
      [],
    ]);
  });

  test.each([
    ['mundane', {}, 3 * (3 - 4) + 40],
    ['divine', {}, 3 * 1],
    ['arcane', {}, 3 - 4 + 1 + 2 - 4],
    ['divine', { willing: true, resistanceModifier: -15 }, 3 - 50 - 15],
  ])('a dwarf resists %s power, with %j, at %i', async (source, fields, bonus) => {
    const caster = { ...ARCHMAGE, drawing: { mundane: 1, divine: 1, arcane: 1 } };
    const dwarf = { name: 'Dori', race: 'dwarves', level: 5, stats: { em: 80, in: 70, pr: 75 } };
    const t = await table({ spell: hex, caster, skills: { religion: 1, 'plane-lore-air': 1 }, casters: [dwarf] });
    const roll = rollCalled(
      t.do('cast', { targets: ['Dori'], source, ...fields, rolled: [50, 50] }),
      'Resistance roll',
    );
    expect([roll.total - 50, roll.needs.value]).toEqual([bonus, fields.willing ? 50 : 30]);
  });
});

describe('materials', () => {
  const ALL = {
    caster: { ...ARCHMAGE, ...PACT, drawing: { mundane: 10, divine: 10, arcane: 10 } },
    skills: Object.fromEntries(
      ['power-perception', 'sense-reality', 'cleansing-trance', 'flora-lore']
        .concat(['fire', 'life', 'unlife', 'prime', 'alternate-primes'].map((plane) => `plane-lore-${plane}`))
        .map((skill) => [skill, 20]),
    ),
    figures: [GOBLIN],
  };
  const bolt = (spell = {}) => table({ ...ALL, spell: { type: 'DE', ...spell } });
  const strike = (t, hits, critical, fields = {}) =>
    t.do('cast', { targets: ['Goblin'], answers: { hits, critical }, rolled: [50], ...fields });

  test('whent.material.damage: 17 hits and a C become 8 and a B, and an A is rolled at −20', async () => {
    const t = await bolt();
    const result = strike(t, 17, 'C');
    expect([result.figures.Goblin.hitsTaken, textOf(result)]).toEqual([
      8,
      expect.stringContaining('suffers critical B.'),
    ]);
    expect(result).toCite('whent.material.damage');
    expect(textOf(strike(t, 0, 'a'))).toContain('suffers critical A at −20.');
    const odds = (hits) => t.odds('cast', { targets: ['Goblin'], answers: { hits }, consequences: true }).consequences;
    expect(odds(24)).toMatchObject({ 'Wounds dealt': { 12: '49/50' }, 'Targets down': { 1: '49/50' } });
    expect(odds(23)['Targets down']).toBeUndefined();
  });

  test.each([
    ['apotropaism', 'arcane', 8],
    ['prime', 'arcane', 8],
    ['infinite', 'arcane', 8],
    ['elements', 'arcane', 17],
    ['life', 'arcane', 17],
    ['unlife', 'arcane', 17],
    ['divine', 'divine', 17],
    ['sorcery', 'divine', 17],
    ['witchcraft', 'divine', 17],
  ])('whent.material.paths: %s on %s power needs nothing at hand, and deals %i of 17', async (art, source, hits) => {
    const result = strike(await bolt({ art }), 17, 'C', { source, material: 'none' });
    expect([result.figures.Goblin.hitsTaken, textOf(result)]).toEqual([
      hits,
      expect.stringContaining(hits === 17 ? 'critical C' : 'critical B'),
    ]);
    expect(result).toCite('whent.material.paths');
  });

  test('whent.material.bolt needs its material within a yard a level, and a fireball a bonfire', async () => {
    const [fire, ball] = [await bolt({ tags: ['fire'] }), await bolt({ type: 'BE', tags: ['fire'] })];
    const rule = (t, fields) => t.plan('cast', fields).rule;
    expect([
      rule(fire, { materialYards: 10 }),
      rule(ball, {}),
      rule(await bolt({ type: 'BE' }), { material: 'campfire' }),
    ]).toEqual([undefined, undefined, undefined]);
    for (const [t, fields] of [
      [fire, { materialYards: 11 }],
      [fire, { material: 'none' }],
      [ball, { material: 'campfire' }],
    ]) {
      expect(rule(t, fields)).toBe('whent.material.bolt');
    }
    expect(textOf(fire.plan('cast', { material: 'campfire' }))).toContain('snuffs out');
    expect((await bolt({ tags: ['lightning'] })).plan('cast', { material: 'none' }).refusals[0].reason).toContain(
      'lightning',
    );
  });

  test('whent.material.structure is twice the level, on Mundane power only', async () => {
    const t = await bolt();
    expect(['mundane', 'arcane'].map((source) => t.plan('cast', { source }).plan.structuralDamage)).toEqual([
      10,
      undefined,
    ]);
  });

  test('whent.material.wall takes a round a level, and whent.material.local needs matter at hand', async () => {
    const t = await bolt({ type: 'E', tags: ['wall'] });
    expect(['mundane', 'arcane'].map((source) => t.plan('cast', { source }).plan.formingRounds)).toEqual([
      5,
      undefined,
    ]);
    expect(t.plan('cast', { material: 'none' }).rule).toBe('whent.material.local');
  });
});

describe('whent.healing.transfer', () => {
  const healer = (spell, caster = {}, more = {}) =>
    table({
      spell: { art: 'healing', ...spell },
      skills: { anatomy: 10, 'first-aid': 10 },
      caster: { hitsTaken: 9, ...caster },
      figures: [{ ...GOBLIN, hitsTaken: 12 }],
      ...more,
    });
  const onGoblin = { targets: ['Goblin'] };

  test('Healing mends only its caster', async () => {
    const t = await healer({ heals: 'd10' });
    expect(t.plan('cast', onGoblin).rule).toBe('whent.healing.transfer');
    expect([6, 6].map((face) => t.do('cast', { rolled: [50, face] }).sheets.Ada.hitsTaken)).toEqual([3, 0]);
    expect((await planOf({ spell: { selfOnly: true }, figures: [GOBLIN] }, onGoblin)).rule).toBe('whent.cast.realm');
  });

  test("taking another's wounds needs a gift or a path", async () => {
    const spell = { tags: ['wound-transfer'] };
    expect((await healer(spell)).plan('cast', onGoblin).rule).toBe('whent.healing.transfer');
    const religions = [{ name: 'Sun', woundTransfer: true }];
    const paths = ['life', 'prime'].map((path) => ({ forming: arts({ healing: 20, [path]: 1 }) }));
    for (const gift of [{ talents: ['wound-transfer'] }, { religion: 'Sun' }, ...paths]) {
      const { sheets, figures } = (await healer(spell, gift, { religions })).do('cast', { ...onGoblin, rolled: [50] });
      expect([sheets.Ada.hitsTaken, figures.Goblin.hitsTaken]).toEqual([21, 0]);
    }
  });
});

describe('durations', () => {
  test.each([
    ['1 round', 10],
    ['30 seconds', 30],
    ['2 Hours', 7200],
    ['1 min/lvl', 1200],
    ['2 rnds per level', 400],
    ['1 rnd/3 lvls (C)', 60],
    ['C', NaN],
    ['Permanent', NaN],
  ])('%s at level 20 lasts %i seconds', async (duration, seconds) => {
    const t = await table({ spell: { duration } });
    t.do('cast', { rolled: [50] });
    t.do('cast', { rolled: [50] });
    expect([t.effects(), t.left('Charm')]).toEqual([['Charm'], seconds]);
  });

  test('one that cannot be read is a warning and no effect, and a dash is neither', async () => {
    for (const duration of ['varies', '1 rnd/10 failure', '-']) {
      const t = await table({ spell: { duration } });
      expect([textOf(t.do('cast', { rolled: [50] })).includes('cannot track'), t.effects()]).toEqual([
        duration !== '-',
        [],
      ]);
    }
  });

  test('range and area are worked out for the casting level', async () => {
    const { plan } = await planOf({ spell: { range: "10'/lvl", area: '1 target' } });
    expect([plan.range, plan.area]).toEqual(["200'", '1 target']);
  });

  test("the crafted pendant adds 10 to Meditation rolls, and raises nobody's level", async () => {
    const t = await table({ spell: { duration: 'P', grants: { meditation: 10 } }, skills: { meditation: 12 } });
    const before = t.plan('meditate').plan.modifier;
    t.do('cast', { rolled: [50] });
    expect([t.plan('meditate').plan.modifier - before, t.plan('cast').plan.ecl]).toEqual([10, 12]);
  });
});
