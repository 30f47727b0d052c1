import { describe, expect, test } from 'vitest';
import { isForPlayers } from '../../src/viewers/permissions.ts';
import { choicesOf } from '../support/reading.ts';
import { formOf, inView, mage } from './support.ts';

describe('the cast form', () => {
  const own = (form) => ['ingredients', 'effort', 'difficult'].filter((name) => name in form);

  test.each([
    [{}, 'Flight', ['ingredients', 'difficult']],
    [{}, 'Ember', ['difficult']],
    [{ altCasting: true }, 'Flight', ['effort']],
    [{ altLevels: true }, 'Flight', ['difficult']],
  ])('under %j, %s has the fields %j', async (options, spell, fields) => {
    const form = formOf(await mage({ spells: [spell] }, { options }), 'cast', { spell });
    expect(own(form)).toEqual(fields);
    expect(inView(form)).not.toContain('difficult');
  });

  test('each kind of ingredient says what roll it takes', async () => {
    const { choices } = formOf(await mage(), 'cast', { spell: 'Flight' }).ingredients;
    expect(choices.map(({ label, detail }) => `${label}: ${detail}`)).toEqual([
      'Exact: no roll',
      'Similar: WP +10',
      'None: WP −10',
    ]);
  });

  test.each([
    [55, 20],
    [32, 7],
    [22, 0],
  ])('at WP %i, a spell of cost 5 is offered up to %i effort', async (wp, max) => {
    const game = await mage({ profile: { wp } }, { options: { altCasting: true } });
    expect(formOf(game, 'cast', { spell: 'Ember' }).effort).toMatchObject({ min: 0, max, default: 0 });
  });

  test.each([
    [{}, { spell: 'Flight' }, { ingredients: 3 }],
    [{}, { spell: 'Flight', from: 'scroll' }, {}],
    [{}, { spell: 'Ember' }, {}],
    [{ altCasting: true }, { spell: 'Flight' }, { effort: 11 }],
    [{ altLevels: true }, { spell: 'Flight' }, {}],
  ])('under %j, the odds of %j compare %j', async (options, fields, compared) => {
    const game = await mage({ spells: ['Flight', 'Ember'], scrolls: ['Flight'] }, { options });
    const { comparisons } = game.ask('cast', { ...fields, compare: true });
    expect(Object.fromEntries(comparisons.map(({ field, candidates }) => [field, candidates.length]))).toEqual(
      compared,
    );
  });
});

describe('the actions on offer', () => {
  const RANKED = ['rise', 'choose-field', 'roll-advance-table'];
  const offered = ({ campaign, world }, ids) => ids.filter((id) => campaign.ruleSet.action(id).offered(world));

  test('rising gives way to the next level while the old levels are in use', async () => {
    const game = await mage({ career: 'cleric' }, { options: { altLevels: true } });
    expect(offered(game, [...RANKED, 'advance-career'])).toEqual(['advance-career']);
    expect(
      RANKED.map((id) => game.plan(id, { caster: 'Ada', ...(id === RANKED[1] && { field: 'dark' }) }).rule),
    ).toEqual(Array(3).fill('magick.alt-levels'));
    game.do('set-option', { option: 'altLevels', value: false });
    expect(offered(game, [...RANKED, 'advance-career'])).toEqual(RANKED);
  });

  test('no action is listed twice, none gives magic points, and only the GM calls for the Advance Table', async () => {
    const { actions } = (await mage()).campaign.ruleSet;
    const ids = actions.map(({ id }) => id);
    expect(ids).toEqual([...new Set(ids)]);
    expect(ids).not.toContain('gain-points');
    expect(actions.filter(isForPlayers).flatMap(({ id }) => (RANKED.includes(id) ? id : []))).toEqual([
      'rise',
      'choose-field',
    ]);
  });

  test('a field is any type of wizardry but Petty Magic', async () => {
    const fields = ['battle', 'daemonic', 'dark', 'elemental', 'illusion', 'necromantic'];
    expect(choicesOf(formOf(await mage(), 'choose-field').field)).toEqual(fields);
  });

  test.each([
    ['wizard', {}, ['field', 'hedge']],
    ['alchemist', {}, []],
    ['wizard', { altLevels: true }, []],
  ])('a new %s under %j is asked for %j', async (career, options, fields) => {
    const form = formOf(await mage({}, { options }), 'create-caster', { name: 'Bo', career });
    expect(['field', 'hedge'].filter((name) => name in form)).toEqual(fields);
    expect(inView(form)).not.toContain('hedge');
  });
});
