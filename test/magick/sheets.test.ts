import { describe, expect, test } from 'vitest';
import { play } from '../support/play.ts';
import { byLabel, stating } from '../support/reading.ts';
import { labels, mage } from './support.ts';

describe('writing a caster', () => {
  test.each([
    [{}, { career: 'wizard', rank: 1, careers: { wizard: 1 }, drain: 0, advances: {} }],
    [{ profile: { wp: 65 } }, { rank: 4, careers: { wizard: 4 } }],
    [{ profile: { wp: 65 }, race: 'halfling' }, { rank: 2 }],
    [
      { profile: { wp: 65 }, race: 'halfling', career: 'priest' },
      { career: 'cleric', rank: 4 },
    ],
    [
      { profile: { wp: 65 }, careers: { alchemist: 2 } },
      { career: 'alchemist', rank: 2 },
    ],
    [
      { profile: { wp: 65 }, careers: { wizard: 0 } },
      { rank: 1, careers: { wizard: 0 } },
    ],
    [
      { career: 'Demonologist', rank: 2 },
      { career: 'wizard', field: 'daemonic', careers: { daemonologist: 2 } },
    ],
    [{ career: 'illusionist', field: 'battle' }, { field: 'battle' }],
    [{ career: 'Hedge wizard' }, { career: 'wizard', hedge: true, careers: { wizard: 1 } }],
  ])('%j is completed as %j', async (written, sheet) => {
    const game = await play({ ruleset: 'magick', casters: [{ name: 'Ada', ...written }] });
    expect(game.sheet('Ada')).toMatchObject(sheet);
  });
});

describe('the sheet', () => {
  test.each([
    [{ spells: ['Wisp'] }, 'Wizard', undefined],
    [{ field: 'daemonic' }, 'Daemonologist', 'Daemonic'],
    [{ field: 'dark' }, 'Dark Mage', 'Dark'],
    [{ field: 'elemental' }, 'Elementalist', 'Elemental'],
    [{ field: 'necromantic' }, 'Necromancer', 'Necromantic'],
    [{ hedge: true }, 'Hedge Wizard', undefined],
    [{ career: 'alchemist' }, 'Alchemist', undefined],
    [{ career: 'cleric', deity: 'taal' }, 'Cleric of Taal', undefined],
    [{ career: 'druid' }, 'Druidic Priest', undefined],
  ])('a caster with %j is called %s, and has the field %s', async (ada, title, field) => {
    const game = await mage(ada);
    expect(game.view('Ada').subtitle).toBe(`Human ${title}`);
    expect(byLabel(game.section('Standing').stats.filter(({ rule }) => rule?.startsWith('magick')))).toStrictEqual({
      Rank: 3,
      ...(field && { Field: field }),
    });
  });

  test.each([
    [{}, ['Ingredients', 'To rise to power level 4', 'Advances and skills on offer']],
    [{ altCasting: true }, ['To rise to power level 4', 'Advances and skills on offer']],
    [{ altLevels: true }, ['Ingredients', 'To finish Wizard 3']],
  ])('under %j it has the sections %j', async (options, own) => {
    const { sections } = (await mage({}, { options })).view('Ada');
    expect(sections.map(({ title }) => title)).toEqual([
      ...['Profile', 'Spells', 'Standing'],
      ...own,
      ...['Skills', 'What can I learn?'],
    ]);
  });

  test('with the old levels it has neither rank nor field', async () => {
    const game = await mage({}, { options: { altLevels: true } });
    expect(labels(game.section('Standing').stats)).toEqual(['Experience', 'Gold Crowns']);
  });

  test.each([
    [34, stating('WP 21', 1, 'collapse'), 35, []],
    [35, stating('WP 20', 0, 'collapse'), 35, ['Spent']],
    [50, stating('WP 20', 0, 'collapse'), 50, ['Spent']],
  ])('at %i drain of WP 55, the meter says "%s"', async (drain, note, max, badges) => {
    const view = (await mage({ drain })).view('Ada');
    expect(view.meters[0]).toMatchObject({ label: 'Drain', value: drain, max, note, burden: true });
    expect(labels(view.badges)).toEqual(badges);
  });

  test('the profile gives drain and its floor as reasons, where they count', async () => {
    const game = await mage({ drain: 9, profile: { ws: 29, bs: 25, fel: 15 } });
    const changed = game.section('Profile').stats.filter(({ reasons }) => reasons);
    expect(labels(changed)).toEqual(['WS', 'BS', 'I', 'Dex', 'Ld', 'Int', 'Cl', 'WP']);
    expect(changed.slice(0, 2).map(({ reasons }) => byLabel(reasons))).toEqual([
      { WS: 29, Drain: -9 },
      { BS: 25, Drain: -9, 'Drain stops at 20': 4 },
    ]);
  });

  test('it has a button to rise, and lists the top rank with its purchases alone', async () => {
    expect((await mage()).section('To rise').shortcuts).toEqual([
      { label: 'Rise', action: 'rise', input: { caster: 'Ada' } },
      { label: 'Change career', action: 'change-career', input: { caster: 'Ada' } },
    ]);
    const offer = (await mage({ rank: 4, advances: { ws: 10, i: 10 } })).section('Advances');
    expect(offer.catalogue).toBe(true);
    expect(labels(offer.items).sort().join(', ')).toBe(
      'BS +10, Cl +30, Dex +30, I +30, Int +30, Ld +30, S +1, T +1, W +4, WP +30',
    );
  });

  test('a skill above the power level has its reason in place of a button', async () => {
    const game = await mage({ rank: 1, skills: [] }, { options: { altLearning: true } });
    const item = (label) => game.section('Advances').items.find((each) => each.label === label);
    expect([item('Meditation'), item('Rune lore')]).toMatchObject([
      { detail: stating('level 2', 1), tags: ['skill'], shortcuts: [] },
      { detail: undefined, shortcuts: [{ action: 'buy-skill' }] },
    ]);
  });
});
