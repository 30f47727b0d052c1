import { describe, expect, test } from 'vitest';
import { actionsOffered } from '../../src/viewers/offers.ts';
import { choicesOf } from '../support/reading.ts';
import { seat } from '../viewers/support.ts';
import { gerd } from './support.ts';

const flare = { caster: 'Gerd', spell: 'Flare' };
const offered = (game) => actionsOffered(seat(game.campaign).look()).map(({ id }) => id);
const folded = (form) => Object.keys(form).filter((name) => form[name].advanced);

describe('the form for a cast', () => {
  const map = { figures: { Gerd: [0, 0] } };
  const usual = ['ingredient', 'channelling', 'targets'];

  test.each([
    ['a plain spell', {}, usual],
    ['a plain spell on a map', { map }, usual],
    ['no ingredient', { spell: { ingredient: undefined } }, ['channelling', 'targets']],
    ['a ritual', { spell: { ritual: true } }, ['channelling', 'targets']],
    ['no Channelling skill', { caster: { skills: [] } }, ['ingredient', 'targets']],
    ['Dark Magic', { caster: { talents: ['dark-magic'] } }, ['ingredient', 'channelling', 'darkMagic', 'targets']],
    ['a Dark Lore spell', { caster: { talents: ['dark-magic'] }, spell: { lore: 'chaos' } }, usual],
    ['a spell on oneself', { spell: { range: 'self' } }, ['ingredient', 'channelling']],
    ['a template with no map', { spell: { range: 'self', template: 'small' } }, [...usual, 'partial']],
    ['a circle on a map', { spell: { template: 'small' }, map }, [...usual, 'partial', 'centre', 'elevation']],
    ['a cone on a map', { spell: { template: 'cone' }, map }, [...usual, 'partial', 'toward', 'elevation']],
    ['a touch with no target yet', { spell: { range: 'touch' } }, usual],
    ['a time of choice', { spell: { castingTime: '1 to 4 half actions' } }, [...usual, 'halfActions']],
    ['a long spell outside a fight', { spell: { castingTime: '1 minute' } }, [...usual, 'timeSpent']],
    ['a time that is not understood', { spell: { castingTime: 'a while' }, clock: { seconds: 0, round: 1 } }, usual],
    [
      'a long spell in a fight',
      { spell: { castingTime: '1 minute' }, clock: { seconds: 0, round: 1 } },
      [...usual, 'timeSpent'],
    ],
  ])('%s asks only for what applies', async (_, scene, fields) => {
    expect(Object.keys((await gerd(scene)).castForm())).toEqual(['caster', 'spell', 'dice', ...fields]);
  });

  test('channelling is not offered to one who holds power, or has begun', async () => {
    const held = await gerd();
    held.act('channel', { rolled: [1] });
    expect(held.castForm().channelling).toBeUndefined();
    const begun = await gerd({ spell: { castingTime: '1 to 4 half actions' } });
    begun.do('begin-cast', flare);
    expect(Object.keys(begun.castForm())).toEqual(['caster', 'spell', 'dice', 'ingredient', 'targets']);
  });

  test.each([
    [3, 0, 3, 3],
    [3, 2, 5, 3],
    [3, -1, 2, 2],
    [1, -2, 1, 1],
  ])('Magic %i under a wind of %i dice is offered up to %i, and starts at %i', async (magic, extraDice, max, usual) => {
    const game = await gerd({ caster: { magic }, winds: [{ name: 'Barrow', extraDice, active: true }] });
    expect(game.castForm().dice).toMatchObject({ min: 1, max, default: usual });
  });

  test.each([
    [{ range: 'touch' }, true],
    [{ range: 'touch', template: 'small' }, false],
    [{ range: 12 }, false],
  ])('with a target, %j asks how the touch is made: %s', async (spell, asks) => {
    expect('contact' in (await gerd({ spell })).castForm({ targets: ['Gerd'] })).toBe(asks);
  });

  test.each([
    [{}, ['Ally'], 'willing'],
    [{}, ['Orc'], 'melee'],
    [{}, ['Ally', 'Orc'], 'melee'],
    [{ healing: 1 }, ['Orc'], 'willing'],
    [{ modifiers: { ws: 10, s: 0 } }, ['Ally'], 'willing'],
    [{ modifiers: { ws: 10, s: -10 } }, ['Ally'], 'melee'],
    [{ damage: 0 }, ['Ally'], 'melee'],
    [{ baneDamage: 3 }, ['Ally'], 'melee'],
    [{ resist: 'wp' }, ['Ally'], 'melee'],
    [{ condition: 'stunned' }, ['Ally'], 'melee'],
    [{ lowers: ['s'] }, ['Ally'], 'melee'],
  ])('a touch of %j on %j starts as %s', async (spell, targets, contact) => {
    const figures = [{ name: 'Ally', side: 'party' }, { name: 'Orc' }];
    const game = await gerd({ spell: { range: 'touch', ...spell }, figures });
    game.do('start-fight');
    expect(game.castForm({ targets }).contact.default).toBe(contact);
  });

  test('elevation is folded away, and may be a fraction or below the floor', async () => {
    const form = (await gerd({ spell: { template: 'small' }, map })).castForm({ elevation: -1.5 });
    expect(folded(form)).toEqual(['elevation']);
    expect(form.elevation.error).toBeUndefined();
  });

  test.each(['cast', 'begin-cast', 'draw-circle', 'stock-ingredient', 'apply-spell'])(
    '%s offers only the spells that the caster knows',
    async (action) => {
      expect(choicesOf((await gerd()).form(action, { caster: 'Gerd' }).spell)).toEqual(['Flare']);
    },
  );

  test.each([
    ['everything', {}, ['Unaided', 'With the ingredient', 'Channelling', 'Ingredient and channelling']],
    ['no ingredient', { spell: { ingredient: undefined } }, ['Unaided', 'Channelling']],
    ['no Channelling skill', { caster: { skills: [] } }, ['Unaided', 'With the ingredient']],
  ])('with %s the chooser compares the aids to be had', async (_, scene, aids) => {
    const [{ candidates }] = (await gerd(scene)).oddsOf({ compare: true }).comparisons;
    const single = candidates.filter(({ value }) => value === 1);
    expect(single.map(({ variant }) => variant)).toEqual(aids);
    for (const { variant, input } of single) {
      expect(input).toEqual({
        dice: 1,
        ingredient: /ingredient/i.test(variant),
        channelling: /channel/i.test(variant),
      });
    }
  });

  test('the chooser sets a cast without Dark Magic beside one with it', async () => {
    const game = await gerd({ caster: { magic: 1, talents: ['dark-magic'] } });
    const [, { candidates }] = game.oddsOf({ compare: true }).comparisons;
    expect(candidates.map(({ input }) => input)).toEqual([{ darkMagic: false }, { darkMagic: true }]);
  });
});

describe('the forms for long casts', () => {
  test('only a fight has a round that can be half gone', async () => {
    const game = await gerd();
    expect(Object.keys(game.form('begin-cast', flare))).toEqual(['caster', 'spell', 'channelling']);
    game.do('start-fight');
    expect(game.form('begin-cast', flare).late.default).toBe(false);
  });

  test.each(['disturb', 'abandon-cast'])('%s is offered only for those in mid-cast', async (action) => {
    const game = await gerd({ casters: [{ name: 'Mara' }] });
    expect(offered(game)).not.toContain(action);
    game.do('begin-cast', flare);
    expect(offered(game)).toContain(action);
    expect(choicesOf(game.form(action).caster)).toEqual(['Gerd']);
  });

  test('each difficulty shows its modifier', async () => {
    const { difficulty } = (await gerd()).form('disturb');
    expect(difficulty.default).toBe('average');
    expect(difficulty.choices.map(({ detail }) => detail).join(' ')).toBe('+30 +20 +10 +0 −10 −20 −30');
  });
});

describe('the forms for winds', () => {
  const winds = [{ name: 'Morrslieb full', kind: 'season', perDie: 2, extraDice: -1, announced: true }];
  const defaults = (form) =>
    ['name', 'perDie', 'extraDice', 'announced', 'kind', 'active'].map((name) => form[name].default);

  test('a saved wind starts at its own settings, and local winds start afresh', async () => {
    const game = await gerd({ winds });
    expect(defaults(game.form('set-winds', { name: 'Morrslieb full' })).slice(1)).toEqual([
      2,
      -1,
      true,
      'season',
      true,
    ]);
    game.do('set-winds', { perDie: 3, announced: true });
    const form = game.form('set-winds');
    expect(defaults(form)).toEqual(['Local winds', 0, 0, false, 'place', true]);
    expect(form.name.suggestions.toSorted()).toEqual(['Local winds', 'Morrslieb full']);
    expect(form.perDie).toMatchObject({ min: -4, max: 4 });
    expect(folded(form)).toEqual(['kind', 'active']);
  });

  test('there is nothing to switch until a wind is saved', async () => {
    expect(offered(await gerd())).not.toContain('switch-winds');
    expect(offered(await gerd({ winds }))).toContain('switch-winds');
  });
});

describe('the forms for learning', () => {
  test('what is known already is not offered', async () => {
    const game = await gerd({ caster: { lores: ['fire'], talents: ['armoured-caster', 'fast-hands'] } });
    const spells = choicesOf(game.form('learn', { caster: 'Gerd' }).spell);
    expect(['Flare', 'Fire Ball', 'Dispel'].filter((name) => spells.includes(name))).toEqual(['Dispel']);
    expect(choicesOf(game.form('learn-talent', { caster: 'Gerd' }).talent)).toEqual([
      'aethyric-attunement',
      'dark-magic',
      'hedge-magic',
      'meditation',
      'mighty-missile',
    ]);
  });

  test("the lores are the game's 22 and the campaign's own, but not Lesser Magic", async () => {
    const game = await gerd({ spell: { lore: 'Divine Lore (Ursun)' }, spells: [{ name: 'Draft', lore: '?' }] });
    const { choices } = game.form('learn-lore').lore;
    expect(choices).toHaveLength(23);
    expect(choices.at(-1)).toEqual({ value: 'ursun', label: 'Divine Lore (Ursun)', group: 'Divine' });
  });

  test.each([
    ['apprentice-wizard', undefined],
    ['master-wizard', 'beasts death fire heavens life light metal shadow chaos necromancy'],
    ['high-priest', 'manann morr myrmidia ranald shallya sigmar taal-and-rhya ulric verena'],
  ])('a new %s is offered the lores: %s', async (career, lores) => {
    const { lore } = (await gerd()).form('create-caster', { career });
    expect(lore && choicesOf(lore).join(' ')).toBe(lores);
  });

  test('a new caster starts as a human apprentice of the party', async () => {
    const form = (await gerd()).form('create-caster');
    expect([form.race.default, form.career.default, form.side.default]).toEqual([
      'human',
      'apprentice-wizard',
      'party',
    ]);
    expect(folded(form)).toEqual(['talents', 'side']);
  });
});

test('a caster may rest, sleep, travel or fight, and usually rests', async () => {
  const [{ field }] = (await gerd()).form('pass-time').activity.items;
  expect(field.choices.map(({ label }) => label)).toEqual(['Rest', 'Sleep', 'Travel', 'Fight']);
  expect(field.default).toBe('rest');
});
