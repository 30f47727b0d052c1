import { describe, expect, test } from 'vitest';
import { stating, textOf } from '../support/reading.ts';
import { ARCHMAGE, arts, planOf, share, sheetOf, table } from './support.ts';

const UNLEARNED = { spells: [] };
const fillers = (count, art = 'apotropaism') =>
  Array.from({ length: count }, (_, n) => ({ name: `${art} ${n}`, art, level: 1 }));
const namesOf = (spells) => spells.map(({ name }) => name);

describe('learning', () => {
  test.each([
    [6, 3],
    [7, 4],
    [11, 4],
    [12, 5],
    [16, 5],
    [17, 6],
    [20, 9],
  ])('whent.pattern.cost: at 3 a rank and casting level 6, level %i costs %i', async (level, cost) => {
    const caster = { ...UNLEARNED, forming: arts({ healing: 1, apotropaism: 6 }) };
    const result = await planOf({ spell: { level }, caster }, {}, 'learn');
    expect(result.plan).toEqual({ ecl: 6, cost });
    expect(result).toCite('whent.pattern.cost');
  });

  test('whent.pattern.learn needs the art, a source and the points, and happens once', async () => {
    const rule = async (caster, fields = {}) =>
      (await planOf({ caster: { ...UNLEARNED, ...caster } }, fields, 'learn')).rule;
    expect(await rule({ forming: arts({ apotropaism: 0 }) })).toBe('whent.pattern.learn');
    expect(await rule({}, { from: 'nobody' })).toBe('whent.pattern.learn');
    expect(await rule({ studiable: ['charm'] })).toBe('whent.pattern.learn');
    expect(await rule({ developmentPoints: 0 })).toBe('whent.base.development');
    const t = await table({ caster: { ...UNLEARNED, developmentPoints: 1 } });
    expect(t.do('learn').sheets.Ada).toMatchObject({ spells: ['Charm'], developmentPoints: 0 });
  });

  test('whent.pattern.learn takes the study that the GM asks for', async () => {
    const t = await table({ caster: UNLEARNED });
    t.do('learn', { studyHours: 10 });
    expect([t.pass({ hours: 9 }).sheets.Ada.spells, t.plan('learn').status]).toEqual([[], 'refused']);
    expect(t.pass({ hours: 1 }).sheets.Ada.spells).toEqual(['Charm']);
  });

  test('whent.pattern.chain: lower spells come first, or with a treatise, each paid for', async () => {
    const sleep = (name, level, art = 'apotropaism') => ({ name, art, level, series: 'Sleep' });
    const spells = [sleep('Sleep X', 22), sleep('Sleep I', 1), sleep('Sleep V', 3), sleep('Nap', 1, 'healing')];
    const t = await table({ spell: { level: 21, series: 'sleep' }, spells, caster: { spells: ['Sleep V'] } });
    expect(t.plan('learn').refusals).toMatchObject([
      { rule: 'whent.pattern.chain', reason: stating('Sleep I', 'before', 'Charm') },
    ]);
    const result = t.do('learn', { from: 'treatise' });
    expect([result.outcome.cost, t.sheet().spells]).toEqual([3, ['Sleep V', 'Sleep I', 'Charm']]);
    expect(t.plan('learn', { spell: 'Sleep X' }).status).toBe('done');
  });

  test.each([
    ['herbalism', 5, { 'prepare-herb': 3, 'using-prepared-herb': 3 }, undefined],
    ['herbalism', 6, { 'prepare-herb': 3, 'using-prepared-herb': 3 }, 'whent.limit.herbalism'],
    ['mediumship', 6, { 'spirit-lore': 3 }, undefined],
    ['mediumship', 7, { 'spirit-lore': 3 }, 'whent.limit.mediumship'],
    ['witchcraft', 1, {}, 'whent.limit.witchcraft'],
  ])('the gate of %s, at level %i with %j, refuses by %s', async (art, level, skills, rule) => {
    expect((await planOf({ spell: { art, level }, skills, caster: UNLEARNED }, {}, 'learn')).rule).toBe(rule);
  });

  test('whent.path.unfocused: a path is picked on learning, and the best forms the spell unless one is named', async () => {
    const t = await table({
      spell: { art: 'Unfocussed' },
      caster: { ...ARCHMAGE, ...UNLEARNED, drawing: { arcane: 9 }, forming: arts({ elements: 9, unlife: 6 }) },
      skills: { 'power-perception': 9, 'plane-lore-fire': 9, 'plane-lore-unlife': 9 },
    });
    expect(t.plan('learn').plan).toEqual({ ecl: 9, cost: 1 });
    expect(t.do('learn', { art: 'Path of the Unlife' }).outcome.cost).toBe(3);
    expect([t.plan('cast').plan.ecl, t.plan('cast', { art: 'unlife' }).plan.ecl]).toEqual([9, 6]);
    expect(t.plan('cast')).toCite('whent.path.unfocused');
  });

  test('whent.new-spells: an alchemist needs a pattern for each effect', async () => {
    expect((await planOf({ spell: { art: 'alchemy' }, caster: UNLEARNED })).rule).toBe('whent.new-spells');
    expect((await planOf({ caster: UNLEARNED })).rule).toBe('whent.memory.known');
  });
});

describe('slots', () => {
  test('whent.memory.known, whent.memory.recallable: the worked example, and memoryMaxPerArt', async () => {
    const setup = {
      caster: { stats: { me: 40 }, forming: arts({ apotropaism: 20, alchemy: 18, runist: 0 }) },
      skills: { mnemonics: 5 },
    };
    expect(await sheetOf(setup)).toMatchObject({
      knownSlots: 45,
      recallableSlots: 50,
      arts: {
        apotropaism: { knownSlots: 25, recallableSlots: 50 },
        alchemy: { knownSlots: 23, recallableSlots: 46 },
        runist: { knownSlots: 0, recallableSlots: 0 },
      },
    });
    const perArt = await sheetOf({
      ...setup,
      caster: { ...setup.caster, stats: { me: 19 } },
      options: { memoryMaxPerArt: true },
    });
    expect(perArt).toMatchObject({ knownSlots: 47, recallableSlots: 58, arts: { apotropaism: { knownSlots: 24 } } });
  });

  test.each([
    [1, 0, 'spells', 'whent.memory.known'],
    [2, 3, 'recallable', 'whent.memory.recallable'],
    [2, 4, 'studiable', 'whent.memory.studiable'],
  ])(
    'at casting level 2, with %i Known and %i Recallable, a new pattern goes in %s',
    async (known, recallable, list, rule) => {
      const spells = fillers(known + recallable);
      const caster = {
        spells: [...namesOf(spells.slice(0, known)), 'Dowse'],
        recallable: namesOf(spells.slice(known)),
      };
      const result = (await table({ spells, caster, skills: { meditation: 2 } })).do('learn');
      expect(result.sheets.Ada[list]).toContain('Charm');
      expect(result).toCite(rule);
    },
  );

  test('Memory limits the total over all arts', async () => {
    const learned = async (me, options = {}) =>
      (await table({ caster: { stats: { me }, spells: ['Dowse', 'Snuff'] }, options })).do('learn').sheets.Ada
        .recallable;
    expect([await learned(2), await learned(3), await learned(2, { memoryMaxPerArt: true })]).toEqual([
      ['Charm'],
      [],
      [],
    ]);
  });
});

describe('whent.memory.recall', () => {
  // Mnemonics: 30 for 10 ranks, −15 for the category, and 4 for Self Discipline twice. Meditation: 50, −15 and 4.
  const recaller = (caster = {}, scene = {}) =>
    table({ caster: { ...UNLEARNED, recallable: ['Charm'], ...caster }, skills: { mnemonics: 10 }, ...scene });

  test.each([
    [2, 10],
    [3, 20],
    [7, 30],
    [15, 60],
    [18, 60],
  ])('%i rounds give %i before skill', async (rounds, conditions) => {
    expect((await recaller()).plan('recall', { rounds }).plan).toEqual({ conditions, modifier: conditions + 19 });
  });

  test('a Meditation success makes one recall Medium', async () => {
    const t = await recaller();
    const conditions = () => t.plan('recall', { rounds: 18 }).plan.conditions;
    t.do('meditate', { rolled: [30] });
    expect(conditions()).toBe(60);
    t.do('meditate', { difficulty: 'Easy', rolled: [52] });
    expect(conditions()).toBe(80);
    t.do('recall', { rolled: [10] });
    expect(conditions()).toBe(60);
  });

  test('success allows one cast, and failure costs nothing', async () => {
    const t = await recaller();
    expect(t.plan('cast').rule).toBe('whent.memory.recall');
    expect(t.do('recall', { rolled: [40] }).sheets.Ada.powerPoints.current).toBe(132);
    expect(t.plan('cast').status).toBe('refused');
    t.do('recall', { rolled: [82] });
    expect([t.plan('recall').status, t.do('cast', { rolled: [50] }).status, t.plan('cast').status]).toEqual([
      'refused',
      'done',
      'refused',
    ]);
    expect((await planOf({}, {}, 'recall')).rule).toBe('whent.memory.recallable');
  });

  test.each([
    [-26, 'spectacularFailure', -30],
    [-25, 'absoluteFailure', 0],
    [4, 'absoluteFailure', 0],
    [5, 'failure', 0],
    [76, 'partialSuccess', 0],
    [110, 'nearSuccess', 10],
    [111, 'success', 0],
    [176, 'absoluteSuccess', 0],
  ])('whent.base.maneuver: %i is %s, and the next roll takes %i', async (total, maneuver, next) => {
    const t = await recaller();
    const result = t.do('meditate', { modifier: `${total - 89}, test`, rolled: [50] });
    expect([result.outcome, t.plan('meditate').plan.modifier - 39]).toEqual([{ maneuver, success: total > 110 }, next]);
    expect(t.effects().includes('Stunned')).toBe(total === -26);
    expect(result).toCite('whent.base.maneuver');
  });

  test('whent.base.maneuver: a lasting penalty or bonus goes when its opposite is rolled', async () => {
    const t = await recaller();
    const after = (rolled, by = 0) => {
      t.do('meditate', { modifier: `${by}, test`, rolled });
      t.pass({ minutes: 1 });
      return t.plan('meditate').plan.modifier - 39;
    };
    expect([after([100]), after([100]), after([66]), after([10], -70)]).toEqual([20, 20, 20, 0]);
    expect([after([10], -100), after([90], 50), after([90], 100)]).toEqual([-30, -30, 0]);
  });

  test('whent.base.maneuver: elves meditate at +25, the category counts, and wounds hinder', async () => {
    const bonus = async (caster, skills = {}) => (await planOf({ caster, skills }, {}, 'meditate')).plan.modifier;
    expect(await bonus({ race: 'wood-elves' })).toBe(50 - 15 - 8 + 25);
    expect(await bonus({}, { 'self-control-category': 12 })).toBe(50 + 22 + 4);
    const hurt = await Promise.all([25, 26, 50, 51, 76, 200].map((hitsTaken) => bonus({ hits: 100, hitsTaken })));
    expect(hurt.map((value) => value - 39)).toEqual([0, -10, -10, -20, -30, -30]);
  });
});

describe('moving patterns', () => {
  const full = (list) =>
    table({
      spells: fillers(1),
      caster: { spells: ['apotropaism 0', 'Dowse'], [list]: ['Charm'] },
      skills: { meditation: 1 },
    });

  test('whent.memory.promote takes a Meditation success and 10 minutes a level, and swaps if need be', async () => {
    const t = await full('recallable');
    expect([t.plan('promote').rule, t.plan('promote', { replace: 'Dowse' }).rule]).toEqual([
      'whent.memory.known',
      'whent.memory.known',
    ]);
    expect(t.plan('promote', { replace: 'Snuff' }).rule).toBe('whent.memory.promote');
    t.do('promote', { replace: 'apotropaism 0', rolled: [50] });
    expect(t.pass({ minutes: 50 }).sheets.Ada).toMatchObject({ recallable: ['Charm'], projects: [] });
    t.do('promote', { replace: 'apotropaism 0', rolled: [97, 40] });
    expect(t.pass({ minutes: 49 }).sheets.Ada.recallable).toEqual(['Charm']);
    expect(t.pass({ minutes: 1 }).sheets.Ada).toMatchObject({
      spells: ['Dowse', 'Charm'],
      recallable: ['apotropaism 0'],
    });
  });

  test('whent.memory.studiable: an hour a level fills a slot, and what it ousts is Studiable', async () => {
    const t = await full('studiable');
    expect([t.plan('cast').rule, t.plan('study', { into: 'recallable', text: false }).rule]).toEqual([
      'whent.memory.studiable',
      'whent.memory.studiable',
    ]);
    expect([t.plan('study').status, t.plan('study', { into: 'recallable' }).status]).toEqual(['refused', 'done']);
    t.do('study', { replace: 'apotropaism 0' });
    t.pass({ hours: 4 });
    expect(t.pass({ hours: 8, activity: 'sleep' }).sheets.Ada.studiable).toEqual(['Charm']);
    expect(t.pass({ hours: 1 }).sheets.Ada).toMatchObject({ spells: ['Dowse', 'Charm'], studiable: ['apotropaism 0'] });
    expect(t.plan('study').rule).toBe('whent.memory.studiable');
  });

  test('a slot that has filled during the study leaves the pattern Recallable', async () => {
    const t = await table({
      spells: fillers(1),
      caster: { ...UNLEARNED, studiable: ['Charm'] },
      skills: { meditation: 1 },
    });
    t.do('study');
    t.do('learn', { spell: 'apotropaism 0' });
    expect(t.pass({ hours: 5 }).sheets.Ada).toMatchObject({ spells: ['apotropaism 0'], recallable: ['Charm'] });
  });
});

describe('whent.tome-casting', () => {
  async function reader(spell = {}, setup = {}) {
    const caster = { ...UNLEARNED, forming: arts({ healing: 1, [spell.art ?? 'apotropaism']: 9 }) };
    const t = await table({ spell: { level: 6, ...spell }, caster, ...setup });
    expect(t.plan('study-tome').plan.hours).toBe(18);
    t.do('study-tome');
    t.pass({ hours: 18 });
    return t;
  }
  const keeping = { rolled: [97, 60, 50], answers: { keepPattern: true } };

  test('the worked example: 18 hours, level 4, over-cast by 2 and −20, for one try within 15 minutes', async () => {
    const t = await reader();
    const result = t.plan('cast');
    expect([result.plan.ecl, share(result, 'whent.ecl.overcast'), share(result, 'whent.tome-casting')]).toEqual([
      4, -35, -20,
    ]);
    expect([share(result, 'whent.rounding', 'ecl'), t.left('Ready from the tome: Charm')]).toEqual([-5, 900]);
    expect(t.do('cast', { rolled: keeping.rolled }).sheets.Ada).toMatchObject({ studiable: [], owedPoints: 0 });
    expect(t.plan('cast').status).toBe('refused');
  });

  test('it needs the art, and is not for a Known spell', async () => {
    expect((await planOf({ caster: { ...UNLEARNED, forming: [] } }, {}, 'study-tome')).rule).toBe('whent.tome-casting');
    expect((await planOf({}, {}, 'study-tome')).rule).toBe('whent.tome-casting');
  });

  test('whent.tome-learning: keeping it costs 3 points, paid first at the next level', async () => {
    const t = await reader();
    expect(t.do('cast', keeping).sheets.Ada).toMatchObject({ studiable: ['Charm'], owedPoints: 3 });
    const result = t.do('level-up');
    expect(result.sheets.Ada).toMatchObject({ developmentPoints: 47, owedPoints: 0 });
    expect(result).toCite('whent.tome-learning');
  });

  test('whent.tome-learning still minds gates and series', async () => {
    const gated = await reader({ art: 'herbalism' }, { skills: { 'herb-lore': 9 } });
    const chained = await reader(
      { series: 'Ward' },
      { spells: [{ name: 'Ward I', art: 'apotropaism', level: 1, series: 'Ward' }] },
    );
    for (const t of [gated, chained]) {
      expect([textOf(t.do('cast', keeping)), t.sheet().studiable]).toEqual([
        expect.stringContaining('cannot be kept'),
        [],
      ]);
    }
  });
});
