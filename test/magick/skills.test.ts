import { describe, expect, test } from 'vitest';
import { stating } from '../support/reading.ts';
import { labels, mage } from './support.ts';

const words = (text) => text.trim().split(/\s+/);
const castSpells = (types) => words(types).map((type) => `cast-spells-${type}`);
const languages = (names) => words(names).map((name) => `arcane-language-${name}`);

const SHARED = words(`
  herb-lore identify-magical-artifact magical-sense magical-awareness manufacture-drugs manufacture-magic-items
  manufacture-potions manufacture-scrolls meditation metallurgy prepare-poison rune-lore scroll-lore`);

describe('magick.skills', () => {
  test.each([
    [
      'wizard',
      [
        ...castSpells('battle daemonic dark elemental illusion necromantic petty'),
        ...languages('daemonology dark druidic dwarvish elemental elvish illusionist necromancy magick'),
        ...words('astronomy daemon-lore dowsing evaluate hypnotise identify-plants identify-undead'),
        ...words('read-write secret-language-classical'),
        ...SHARED,
      ],
    ],
    [
      'alchemist',
      [
        ...castSpells('battle petty'),
        ...languages('dwarvish elvish magick'),
        ...words('chemistry brewing evaluate read-write'),
        ...SHARED,
      ],
    ],
    [
      'cleric',
      words(`
        cast-spells-clerical arcane-language-magick read-write scroll-lore secret-language-classical theology meditation
        public-speaking identify-undead magical-sense magical-awareness manufacture-scrolls manufacture-potions`),
    ],
  ])('a %s has the skills of the career and of its old basic career, and no others', async (career, skills) => {
    expect((await mage({ career })).ada().skills.sort()).toEqual(skills.sort());
  });

  test.each([
    ['wizard', 'Rune lore', 1],
    ['wizard', 'Cast spells: Dark', 1],
    ['wizard', 'Magical awareness', 2],
    ['wizard', 'Manufacture drugs', 3],
    ['wizard', 'Prepare poison', 3],
    ['wizard', 'Manufacture potions', 4],
    ['wizard', 'Arcane language: Elvish', 4],
    ['wizard', 'Manufacture magic items', 4],
    ['alchemist', 'Prepare poison', 2],
    ['alchemist', 'Rune lore', 3],
    ['alchemist', 'Manufacture drugs', 3],
    ['cleric', 'Cast spells: Clerical', 1],
    ['cleric', 'Magical sense', 2],
    ['druid', 'Rune lore', 4],
  ])("magick.alt-learning: a %s's %s takes its old level, %i", async (career, skill, level) => {
    const game = await mage({ career, rank: 1, skills: [], castSpells: [] }, { options: { altLearning: true } });
    const reasons = game.plan('buy-skill', { caster: 'Ada', skill }).refusals.map(({ reason }) => reason);
    expect(reasons).toEqual(level > 1 ? [stating(`level ${level}`, 1)] : []);
  });

  test.each([
    [{ currentCareer: 'thief' }, false],
    [{ currentCareer: 'wizard' }, true],
    [{ career: 'cleric', faithLost: true }, false],
    [{ faithLost: true }, true],
  ])('a caster with %j is offered advances and skills: %s', async (ada, offered) => {
    const game = await mage({ skills: [], ...ada });
    const items = labels(game.section('Advances').items);
    expect([items.includes('W +4'), items.includes('Meditation')]).toEqual([offered, offered]);
    expect(game.ada().spellLimit > 0).toBe(ada.career !== 'cleric');
  });

  test.each([
    ['wizard', [], 'Wisp', 'Petty'],
    ['wizard', ['illusion'], 'Wisp', undefined],
    ['wizard', ['illusion', 'petty'], 'Doom', 'Battle'],
    ['wizard', ['illusion', 'battle-1'], 'Doom', undefined],
    ['cleric', ['battle'], 'Ember', 'Clerical'],
    ['cleric', ['clerical'], 'Doom', undefined],
    ['druid', ['clerical'], 'Ember', 'Druidic'],
  ])('Cast Spells has no levels: a %s with %j, casting %s, lacks %s', async (career, held, spell, lacking) => {
    const { refusals } = (await mage({ career, castSpells: held, spells: [spell] })).ask('cast', { spell });
    expect(refusals.map(({ reason }) => reason)).toEqual(lacking ? [`Ada lacks Cast spells: ${lacking}.`] : []);
  });
});

describe('magick.religion', () => {
  const allowed = (game, stats) => stats.map((stat) => game.plan('buy-advance', { caster: 'Ada', stat }).plan.scheme);

  test.each([
    [{ career: 'wizard', deity: 'ulric' }, {}, [10, 30]],
    [{ career: 'cleric' }, {}, [10, 30]],
    [{ career: 'wizard', deity: 'ulric', rank: 2 }, { altLevels: true }, [10, 10]],
    [{ career: 'cleric', deity: 'ulric', careers: { cleric: 0 } }, { altLevels: true }, [0, 10]],
  ])('it leaves %j alone under %j', async (ada, options, scheme) => {
    expect(allowed(await mage(ada, { options }), ['ws', 'wp'])).toEqual(scheme);
  });

  test("a career that a group's own schemes leave out has only its deity's bonuses", async () => {
    const tables = { schemes: [{ career: 'wizard', advances: { ld: 10 } }] };
    const game = await mage({ career: 'cleric', deity: 'ranald' }, { tables });
    expect(allowed(game, ['dex', 'bs', 'ld'])).toEqual([10, 0, 0]);
  });
});
