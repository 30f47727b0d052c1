import { describe, expect, test } from 'vitest';
import { itemised } from '../support/reading.ts';
import { buttonsOf, cellOf, sectionIn, sectionOf, valuesIn, viewOf } from './reading.ts';
import { arts, sheetOf, table } from './support.ts';

const ADA = { caster: 'Ada' };

/** Healing is held to 6 by Anatomy and First Aid alike, and Apotropaism to 4 by its own ranks. */
const HEALER = {
  caster: { forming: arts({ healing: 12, apotropaism: 4, runist: 0 }) },
  skills: { anatomy: 3, 'first-aid': 3 },
};

describe('casting levels', () => {
  test('each trained art has its level, its bonus and what holds it down', async () => {
    const levels = await sectionOf('Casting levels', HEALER);
    expect(valuesIn(levels)).toEqual([
      ['Healing', 6, `+${34 + 2 + 25}`, '2 × Anatomy, 2 × First Aid'],
      ['Apotropaism', 4, `+${12 + 5}`, 'its own ranks'],
    ]);
    expect(cellOf(levels.rows[0], 'Level').reasons).toContainEqual(
      expect.objectContaining({ label: 'Held to 6 by 2 × Anatomy', value: -6 }),
    );
  });

  test('when ranks and a limit tie, the rule cited is that of the limit', async () => {
    const [row] = (await sectionOf('Casting levels', { caster: { drawing: { mundane: 21 } } })).rows;
    expect(cellOf(row, 'Held down by')).toMatchObject({
      value: 'its own ranks, Meditation',
      rule: 'whent.draw.mundane',
    });
  });

  test('an art that is barred to the caster says why', async () => {
    const { rows } = await sectionOf('Casting levels', { caster: { forming: arts({ witchcraft: 1, runist: 1 }) } });
    expect(rows.map((row) => cellOf(row, 'Art'))).toEqual([
      {
        label: 'Art',
        value: 'Witchcraft',
        rule: 'whent.limit.witchcraft',
        note: expect.stringContaining('needs a pact'),
        tone: 'warning',
      },
      { label: 'Art', value: 'Runist' },
    ]);
  });

  test('a caster with no ranks yet is shown every art in their slots', async () => {
    const view = await viewOf({ caster: { forming: arts({ apotropaism: 0, alchemy: 0 }) } });
    expect(valuesIn(sectionIn(view, 'Casting levels')).map(([art, level]) => [art, level])).toEqual([
      ['Apotropaism', 0],
      ['Alchemy', 0],
    ]);
    expect(sectionIn(view, 'Cheapest ways up').items).toHaveLength(2);
  });

  test('the way up names the ranks and their price, and one button buys them all', async () => {
    const { items } = await sectionOf('Cheapest ways up', HEALER);
    expect(items).toMatchObject([
      { label: 'Healing to level 7', detail: 'Anatomy +1, First Aid +1', tags: ['4 DP'] },
      { label: 'Apotropaism to level 5', detail: 'Apotropaism +1', tags: ['3 DP'] },
    ]);
    expect(buttonsOf(items[0])).toEqual([['raise-art', { ...ADA, art: 'healing' }]]);
  });

  test.each([
    [4, 'done', { anatomy: 4, 'first-aid': 4 }, 0, 8],
    [3, 'refused', { anatomy: 3, 'first-aid': 3 }, 3, 6],
  ])('with %i points, buying the way up is %s as a whole', async (developmentPoints, status, skills, left, ecl) => {
    const t = await table({ ...HEALER, caster: { ...HEALER.caster, developmentPoints } });
    expect(t.do('raise-art', { art: 'healing' }).status).toBe(status);
    expect(t.sheet()).toMatchObject({ skills, developmentPoints: left, arts: { healing: { ecl } } });
  });

  test('no way up is offered through a ritual skill that was never begun', async () => {
    const setup = {
      variants: [{ name: 'Oar', caps: ['body-internal'] }],
      caster: { forming: arts({ 'mystic-oar': 3 }) },
    };
    expect((await sectionOf('Cheapest ways up', setup)).items).toEqual([]);
  });

  test('the sheet as data has the same figures', async () => {
    expect(await sheetOf(HEALER)).toMatchObject({
      developmentPointsPerLevel: 50,
      arts: { healing: { ranks: 12, ecl: 6, skillBonus: 36, heldBy: ['2 × Anatomy', '2 × First Aid'] } },
    });
  });
});

describe('forming slots', () => {
  const slots = () => sectionOf('Forming slots', { caster: { forming: arts({ naturalism: 3, healing: 1 }) } });

  test('every placed art has its slot, ranks, cost and bonus', async () => {
    expect(valuesIn(await slots())).toEqual([
      ['Naturalism', 1, 3, '1/1/1', '+25'],
      ['Herbalism', 'with Naturalism', 0, '2/2/2', '+15'],
      ['Healing', 2, 1, '4/4', '+0'],
    ]);
  });

  test('the reasons tell the slot from what similar arts add', async () => {
    const reasons = (await slots()).rows.map((row) =>
      ['Cost', 'Slot bonus'].flatMap((of) => itemised(cellOf(row, of))),
    );
    expect(reasons).toEqual([
      [
        ['Slot 1 (Pure)', 1],
        ['Slot 1 (Pure)', 25],
      ],
      [
        ['Slot 1 (Pure)', 1],
        ['Similar to Naturalism', 1],
        ['Slot 1 (Pure)', 25],
        ['Similar to Naturalism', -10],
      ],
      [
        ['Slot 2 (Pure)', 3],
        ['Similar arts in earlier slots', 1],
        ['Slot 2 (Pure)', 5],
        ['Similar arts in earlier slots', -5],
      ],
    ]);
  });

  test('ranks can be edited where the art is written on the sheet', async () => {
    const paths = (await slots()).rows.map((row) => cellOf(row, 'Ranks').path);
    expect(paths).toEqual(['forming.0.ranks', undefined, 'forming.1.ranks']);
  });

  test('its buttons buy ranks and packages, and go up a level', async () => {
    const section = await slots();
    expect([buttonsOf(section.rows[1]), buttonsOf(section)]).toEqual([
      [['develop', { ...ADA, skill: 'Herbalism' }]],
      [
        ['develop', ADA],
        ['training-package', ADA],
        ['level-up', ADA],
      ],
    ]);
  });
});

describe('patterns', () => {
  const caster = { ...HEALER.caster, spells: ['Mend Flesh I'], recallable: ['Charm'], studiable: ['Dowse'] };
  const tiers = (view) => ['Known', 'Recallable', 'Studiable'].map((tier) => sectionIn(view, `${tier} patterns`));

  test('Known and Recallable slots are counted by trained art and in all, and Studiable ones not at all', async () => {
    const sections = tiers(await viewOf({ ...HEALER, caster }));
    expect(sections.map(({ note, capacity }) => [note, capacity])).toEqual([
      ['Healing 1 of 6 slots, Apotropaism 0 of 4 slots', { used: 1, max: 10, unit: 'slots' }],
      ['Healing 0 of 12 slots, Apotropaism 1 of 8 slots', { used: 1, max: 20, unit: 'slots' }],
      [undefined, undefined],
    ]);
  });

  test('a caster with no arts and no patterns still has the Known list, to learn into', async () => {
    const [known, ...others] = tiers(await viewOf({ caster: { forming: [], spells: [] } }));
    expect([known, others]).toMatchObject([
      { items: [], note: undefined, capacity: { max: 0 } },
      [undefined, undefined],
    ]);
  });

  test('each tier and each pattern has the buttons that fit it', async () => {
    const sections = tiers(await viewOf({ ...HEALER, caster }));
    expect(sections.map(buttonsOf)).toEqual([
      [
        ['learn', ADA],
        ['study-tome', ADA],
      ],
      [['meditate', ADA]],
      [],
    ]);
    expect(sections.flatMap(({ items }) => buttonsOf(items[0]))).toEqual([
      ['cast', { ...ADA, spell: 'Mend Flesh I' }],
      ['recall', { ...ADA, spell: 'Charm' }],
      ['promote', { ...ADA, spell: 'Charm' }],
      ['study', { ...ADA, spell: 'Dowse' }],
    ]);
  });

  test('a pattern that has been recalled can be cast', async () => {
    const t = await table({ caster: { spells: [], recallable: ['Charm'] } });
    t.do('recall', { rolled: [100] });
    const [item] = sectionIn(t.game.view('Ada'), 'Recallable patterns').items;
    expect(buttonsOf(item)).toEqual([['cast', { ...ADA, spell: 'Charm' }]]);
  });

  test.each([
    [{ level: 20 }, ['20 PP'], undefined],
    [{ level: 21 }, ['21 PP', 'over-cast by 1'], 'warning'],
    [{ free: true }, ['0 PP'], undefined],
  ])('at casting level 20, a pattern with %j is tagged %j', async (spell, tags, tone) => {
    expect((await sectionOf('Known patterns', { spell })).items).toMatchObject([{ label: 'Charm', tags, tone }]);
  });
});

describe('rituals', () => {
  const skills = { 'mind-internal': 12, 'elemental-fire': 3, meditation: 10 };

  test('each ritual skill has its ranks, those that can be used, and their bonus', async () => {
    const view = await viewOf({ skills });
    const grid = sectionIn(view, 'Ritual skills');
    expect(valuesIn(grid)).toEqual([
      ['Mind Internal', 12, 10, '+50'],
      ['Elemental (Fire)', 3, 3, '+15'],
    ]);
    expect(itemised(cellOf(grid.rows[0], 'Usable'))).toEqual([
      ['Mind Internal', 12],
      ['Held to Meditation (10)', -2],
    ]);
    expect([cellOf(grid.rows[0], 'Ranks').path, sectionIn(view, 'Rituals')]).toEqual([
      'skills.mind-internal',
      undefined,
    ]);
  });

  test('the buttons perform a ritual in one skill, or one of those that the rules spell out', async () => {
    const grid = await sectionOf('Ritual skills', { skills });
    expect([...buttonsOf(grid.rows[1]), ...buttonsOf(grid)]).toEqual([
      ['ritual', { ...ADA, skills: ['elemental-fire'] }],
      ['scry', ADA],
      ['create-item', ADA],
      ['devise-spell', ADA],
    ]);
  });

  test('kept rituals are listed beside the skills, and performed by name', async () => {
    const rituals = [
      { name: 'Hearth', level: 4, skills: ['elemental-fire', 'mind-internal'] },
      { name: 'Vigil', level: 2, skills: ['mind-internal'], recipe: true },
    ];
    const view = await viewOf({ skills, caster: { rituals } });
    const { items } = sectionIn(view, 'Rituals');
    expect(items).toMatchObject([
      { label: 'Hearth', detail: 'Level 4: Elemental (Fire), Mind Internal', tags: [] },
      { label: 'Vigil', tags: ['recipe'] },
    ]);
    expect(buttonsOf(items[0])).toEqual([['ritual', { ...ADA, name: 'Hearth' }]]);
    expect(sectionIn(view, 'Ritual skills').rows).toHaveLength(2);
  });
});
