import { expect, test } from 'vitest';
import { mage } from './support.ts';

const under = (options, ada = {}) => mage(ada, { options });
const planOf = (game, spell, fields = {}) => game.ask('cast', { spell, ...fields });

test('magick.alt-learning: WP 45 learns spells and skills up to level 2, drained or not', async () => {
  const game = await under({ altLearning: true }, { profile: { wp: 45 }, skills: [], drain: 20 });
  expect([game.lesson('Thunder').rule, game.lesson('Quake').rule]).toEqual([undefined, 'magick.alt-learning']);
  const ruleFor = (skill) => game.plan('buy-skill', { caster: 'Ada', skill }).rule;
  expect(['meditation', 'dowsing', 'hypnotise'].map(ruleFor)).toEqual(Array(3).fill(undefined));
  expect(['prepare-poison', 'manufacture-magic-items'].map(ruleFor)).toEqual(Array(2).fill('magick.alt-learning'));
});

test('magick.alt-casting: WP 55 at power level 3, with a level 1 spell and 2 effort, needs 75 and drains 5 or 3', async () => {
  const game = await under({ altCasting: true });
  expect(planOf(game, 'Daze', { effort: 2 }).plan).toMatchObject({ target: 75, cost: 5 });
  expect(game.cast('Daze', { effort: 2, rolled: [75] })).toCite('magick.alt-casting');
  expect(game.ada().drain).toBe(5);
  game.do('correct', { rolled: [76] });
  expect(game.ada().drain).toBe(3);
});

test('magick.alt-casting: ingredients count for nothing, and a spell above the current power level is refused', async () => {
  const ada = { spells: ['Sounds', 'Quake'], ingredients: { 'speaking trumpet': 1 } };
  const game = await under({ altCasting: true }, ada);
  expect([planOf(game, 'Sounds', { ingredients: 'none' }).plan.target, planOf(game, 'Quake').plan.target]).toEqual([
    70, 55,
  ]);
  game.cast('Sounds', { effort: 4, rolled: [1] });
  expect(planOf(game, 'Quake').rule).toBe('magick.alt-casting');
  expect(game.ada().ingredients).toEqual(ada.ingredients);
});

test('magick.alt-casting: the chooser shows what effort buys and risks, and effort needs the option', async () => {
  const game = await under({ altCasting: true }, { profile: { wp: 27 } });
  const [{ field, candidates }] = planOf(game, 'Ember', { compare: true }).comparisons;
  const rows = candidates.slice(0, 4).map(({ chances }) => chances.map(({ fraction }) => fraction).join(' '));
  expect([field, ...rows]).toEqual(['effort', '27/100 27/100 0', '8/25 8/25 0', '37/100 37/100 0', '0 0 21/50']);
  expect(planOf(await mage(), 'Ember', { effort: 1 }).rule).toBe('magick.alt-casting');
});

test('magick.alt-levels: the career level is the power level, bars spells, and rises as of old', async () => {
  const ada = { career: undefined, rank: undefined, careers: { wizard: 1 }, experience: 200, drain: 30 };
  const game = await under({ altLevels: true }, ada);
  expect(game.lesson('Thunder').rule).toBe('wfrp1e.levels');
  expect(game.act('rise').rule).toBe('magick.alt-levels');
  game.act('advance-career');
  expect(game.ada()).toMatchObject({ powerLevel: 2, experience: 0, careers: { wizard: 2 } });
  expect(game.view('Ada').subtitle).toBe('Human Wizard 2');
  game.set('drain', 0);
  expect(game.lesson('Lightning Bolt').plan.target).toBe(40);
});

test('magick.alt-levels: ingredients are needed as of old, and race counts on any roll', async () => {
  const game = await under({ altLevels: true }, { race: 'dwarf', spells: ['Sounds', 'Ember'] });
  expect(planOf(game, 'Sounds', { ingredients: 'similar' }).rule).toBe('wfrp1e.ingredients');
  expect(planOf(game, 'Ember', { ingredients: 'none' }).odds.success).toBe('1');
  expect(planOf(game, 'Ember', { difficult: true }).plan).toMatchObject({ target: 25, powerLevel: 1 });
});

test("magick.alt-levels: a deity's bonuses apply at each level, and the penalties at none", async () => {
  const game = await under({ altLevels: true }, { career: 'cleric', rank: 1, deity: 'ulric' });
  const scheme = ['ws', 'w', 'wp'].map((stat) => game.plan('buy-advance', { caster: 'Ada', stat }).plan.scheme);
  expect(scheme).toEqual([10, 3, 10]);
});

// A wizard of rank or level 2 with WP 45 and 6 drain: power level 1 now and 2 rested, or a fixed 2.
test.each([
  [false, false, false, undefined, undefined, undefined],
  [true, false, false, 'magick.alt-learning', undefined, undefined],
  [false, true, false, undefined, 39, 'magick.alt-casting'],
  [true, true, false, 'magick.alt-learning', 39, 'magick.alt-casting'],
  [false, false, true, 'wfrp1e.levels', undefined, undefined],
  [true, false, true, 'wfrp1e.levels', undefined, undefined],
  [false, true, true, 'wfrp1e.levels', 44, undefined],
  [true, true, true, 'wfrp1e.levels', 44, undefined],
])(
  'magick.alt-mix: learning %s, casting %s, levels %s',
  async (altLearning, altCasting, altLevels, learning, target, casting) => {
    const ada = { rank: 2, profile: { wp: 45 }, drain: 6, spells: ['Ember', 'Thunder'] };
    const game = await under({ altLearning, altCasting, altLevels }, ada);
    const ember = planOf(game, 'Ember');
    expect([game.lesson('Quake').rule, ember.plan.target, planOf(game, 'Thunder').rule]).toEqual([
      learning,
      target,
      casting,
    ]);
    expect(ember.lines.some(({ rule }) => rule === 'magick.alt-mix')).toBe(altCasting && altLevels);
  },
);
