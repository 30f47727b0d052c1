import { describe, expect, test } from 'vitest';
import { planOf, reasonsOf, rollCalled, share, table } from './support.ts';

// The bonuses to Ag, Co, Me, Re, SD, Em, In, Pr, Qu and St, then those against Essence and Channeling.
const RACES = [
  ['common-men', '0 0 0 0 2 0 0 0 0 2', 0, 0],
  ['mixed-men', '0 2 0 0 2 2 0 2 0 2', 0, 0],
  ['high-men', '-2 4 0 0 0 0 0 4 -2 4', -5, -5],
  ['wood-elves', '4 0 2 0 -5 2 0 2 2 0', -5, -5],
  ['grey-elves', '2 0 2 0 -5 2 0 4 4 0', -5, -5],
  ['high-elves', '2 0 2 0 -5 2 0 6 6 0', -5, -5],
  ['half-elves', '2 2 0 0 -3 0 0 4 4 2', -5, -5],
  ['dwarves', '-2 6 0 0 2 -4 0 -4 -2 2', 40, 0],
  ['halflings', '6 6 0 0 -4 -2 0 -6 4 -8', 50, 0],
  ['common-orcs', '0 2 -4 -2 -4 -2 -4 -2 0 2', 0, 0],
  ['greater-orcs', '0 4 -2 -2 -2 -2 -2 -2 0 4', 0, 0],
  ['half-orcs', '0 2 0 0 2 0 0 0 0 2', 0, 0],
];

test.each(RACES)('%s have the stat bonuses %s, and resist at %i and %i', async (race, stats, essence, channeling) => {
  const t = await table({
    spell: { type: 'F' },
    caster: { drawing: { mundane: 20, divine: 20 } },
    skills: { religion: 20 },
    casters: [{ name: 'Odo', race }],
  });
  const bonuses = stats.split(' ').map(Number);
  const shown = t.game.view('Odo').sections.find(({ title }) => title === 'Stats').stats;
  expect(shown.map(({ note }) => Number(note.replace('Bonus ', '').replace('−', '-')))).toEqual(bonuses);
  const resistance = (source) =>
    rollCalled(t.do('cast', { targets: ['Odo'], source, rolled: [50, 50] }), 'Resistance roll').total - 50;
  expect([resistance('mundane'), resistance('divine')]).toEqual([
    3 * bonuses[5] + essence,
    3 * bonuses[6] + channeling,
  ]);
});

test.each([
  ['common-men', 62],
  ['wood-elves', 67],
])('under arcaneProgression, 10 ranks give %s %i Arcane points', async (race, max) => {
  const caster = { race, talents: ['archmage-ability'], drawing: { arcane: 10 } };
  const t = await table({ caster, skills: { 'plane-lore-air': 10 }, options: { arcaneProgression: true } });
  expect(t.sheet().powerPoints.arcane.max).toBe(max);
});

test.each([
  ['routine', 30],
  ['easy', 20],
  ['light', 10],
  ['hard', -10],
  ['very-hard', -20],
  ['extremely-hard', -30],
  ['sheer-folly', -50],
  ['absurd', -70],
])('whent.base.maneuver: %s is %i', async (difficulty, value) => {
  const t = await table();
  const modifier = (fields) => t.plan('meditate', fields).plan.modifier;
  expect(modifier({ difficulty }) - modifier({ difficulty: 'medium' })).toBe(value);
});

test.each([
  [undefined, 90, undefined],
  [100, 0, undefined],
  [100, 25, undefined],
  [100, 26, -10],
  [100, 50, -10],
  [100, 51, -20],
  [100, 75, -20],
  [100, 76, -30],
  [100, 120, -30],
])('whent.base.maneuver: of %s hits, losing %i gives %s', async (hits, hitsTaken, penalty) => {
  expect(reasonsOf(await planOf({ caster: { hits, hitsTaken } }, {}, 'meditate'))['Hits lost']).toBe(penalty);
});

test.each([
  [[-29, -20], 'Routine'],
  [[-19, -10], 'Easy'],
  [[-9, -5], 'Light'],
  [[-4, 4], 'Medium'],
  [[5, 9], 'Hard'],
  [[10, 14], 'Very Hard'],
  [[15, 20], 'Extremely Hard'],
  [[21, 30], 'Sheer Folly'],
  [[31, 99], 'Absurd'],
])('whent.base.ritual: a level that is %j above the ranks is %s', async (gaps, difficulty) => {
  const t = await table({ skills: { 'elemental-fire': 30 } });
  for (const gap of gaps) {
    expect(reasonsOf(t.plan('ritual', { skills: ['elemental-fire'], level: 30 + gap }))).toHaveProperty([difficulty]);
  }
});

test.each([
  ['pure', 7, 11],
  ['hybrid', 7, 11],
  ['semi', 9, 18],
])('two ranks cost a %s caster %i in a lore, and %i in a ritual skill', async (casterType, lore, ritual) => {
  const t = await table({ caster: { casterType } });
  const cost = (skill) => t.plan('develop', { skill, ranks: 2, teacher: true }).plan.cost;
  expect([cost('herb-lore'), cost('elemental-fire')]).toEqual([lore, ritual]);
});

test('a rank costs an Arms user 4 in a lore, and 18 in a ritual skill', async () => {
  const t = await table({ caster: { casterType: 'arms' } });
  const cost = (skill) => t.plan('develop', { skill, teacher: true }).plan.cost;
  expect([cost('herb-lore'), cost('elemental-fire')]).toEqual([4, 18]);
});

describe('house rules', () => {
  test('those marked as our stand-ins are the ones that the texts give no figures for', async () => {
    const { options, tables } = (await table()).game.campaign.ruleSet;
    expect([...options, ...tables].flatMap(({ id, standIn }) => (standIn ? id : [])).sort()).toEqual([
      'arcaneModifiers',
      'difficultPlanePenalty',
      'ritualDifficulty',
      'ritualMinutes',
      'skillCosts',
      'specialistBonus',
    ]);
  });

  test.each([
    ['songThreshold', 0, 200],
    ['scsmBonus', -500, 500],
    ['difficultPlanePenalty', 0, 500],
    ['specialistBonus', 0, 500],
    ['ritualMinutes', 1, 10_000],
  ])('%s runs from %i to %i', async (option, least, most) => {
    const { game } = await table();
    const set = (value) => game.do('set-option', { option, value }).status;
    expect([set(least), set(most)]).toEqual(['done', 'done']);
    expect(() => set(least - 1)).toThrow('too low');
    expect(() => set(most + 1)).toThrow('too high');
  });

  test('a table of costs that leaves out a type of caster keeps the built-in row for it', async () => {
    const tables = { drawingCosts: [{ casterType: 'semi', divine: 1, mundane: 2, arcane: 3 }] };
    const cost = async (casterType) =>
      (await planOf({ caster: { casterType }, tables }, { skill: 'mundane-drawing' }, 'develop')).plan.cost;
    expect([await cost('semi'), await cost('arms')]).toEqual([2, 15]);
  });

  test("a group's own modifiers for power used replace the built-in ones", async () => {
    const powerUsed = [{ upTo: 0, modifier: 15 }, { modifier: -1 }];
    const bonus = async (caster) => share(await planOf({ caster, tables: { powerUsed } }), 'whent.base.modifiers');
    expect([await bonus({}), await bonus({ spent: { mundane: 1 } })]).toEqual([5 + 15, 5 - 1]);
  });

  const failingWith = (row) => table({ tables: { otherFailure: [{ text: 'Oops.', ...row }] } });

  test.each([
    ['1 round', [], 10],
    ['120 Minutes', [], 7200],
    ['d4 hours', [3], 10_800],
    ['2d100 rounds', [60, 40], 1000],
    ['10d6 rounds', Array(10).fill(2), 200],
  ])('a failure table may stun for "%s"', async (stun, faces, seconds) => {
    const t = await failingWith({ stun });
    t.do('cast', { rolled: [1, 10, ...faces] });
    expect(t.left('Stunned')).toBe(seconds);
  });

  test.each(['about 3 rounds', '3 rounds or so', 'd0 rounds', 'xd6 rounds', 'd6x rounds', 'few rounds', '3 years'])(
    'a failure table may not stun for "%s"',
    async (stun) => {
      await expect(failingWith({ stun })).rejects.toThrow('Write a span like');
    },
  );
});
