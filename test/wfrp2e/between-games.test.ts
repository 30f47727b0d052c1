import { expect, test } from 'vitest';
import { play } from '../support/play.ts';

const ADA = { name: 'Ada', career: 'Apprentice Wizard', lores: ['petty-arcane'], experience: 1000, gold: 10 };
const gameOf = (more) => play({ ruleset: 'wfrp2e', casters: [ADA], ...more });
const hurt = (name, wounds) => ({ name, wounds, maxWounds: 12 });

test('a week heals the lightly wounded by seven and the heavily wounded by one, unless switched off', async () => {
  const casters = [hurt('Ada', 5), hurt('Odo', 1), hurt('Una', 3), hurt('Vik', 4)];
  const woundsAfterAWeek = async (options) => {
    const game = await gameOf({ casters, options });
    game.do('rest', { days: 7 });
    return casters.map(({ name }) => game.sheet(name).wounds);
  };
  expect(await woundsAfterAWeek({})).toEqual([12, 2, 4, 11]);
  expect(await woundsAfterAWeek({ naturalHealing: false })).toEqual([5, 1, 3, 4]);
});

test("a moon's wind blows on Geheimnistag, and on neither side of it", async () => {
  const game = await gameOf({});
  game.do('set-winds', { name: 'Chaos moon', extraDice: 1, moon: 'Morrslieb' });
  game.do('set-date', { date: '33 Vorgeheim' });
  const allowed = [1, 2, 3].map(() => {
    const { refusals } = game.plan('cast', { caster: 'Ada', spell: 'Glowing Light', dice: 2 });
    game.do('pass-time', { days: 1 });
    return !refusals?.length;
  });
  expect(allowed).toEqual([false, true, false]);
});

test('advances stop at the limit of the career, and go on in the next', async () => {
  const game = await gameOf({});
  const buy = (action, more = {}) => game.do(action, { caster: 'Ada', ...more }).status;
  expect([1, 2, 3, 4].map(() => buy('raise-will-power'))).toEqual(['done', 'done', 'done', 'refused']);
  expect(buy('raise-magic')).toBe('refused');
  const { items, shortcuts } = game.view('Ada').sections.find(({ title }) => title === 'Advances');
  const offered = [...items.flatMap((item) => item.shortcuts), ...shortcuts].map(({ action }) => action);
  expect(offered).toEqual(['learn-skill', 'learn-skill', 'learn-skill', 'change-career']);
  buy('change-career', { career: 'Journeyman Wizard' });
  expect([buy('raise-magic'), buy('raise-magic'), buy('raise-will-power')]).toEqual(['done', 'refused', 'done']);
  expect([1, 2, 3].map(() => buy('learn-skill', { skill: 'channelling' }))).toEqual(['done', 'done', 'refused']);
  expect(game.sheet('Ada')).toMatchObject({ magic: 2, profile: { wp: 50 }, experience: 200 });
  expect(game.sheet('Ada').skills).toContain('magical-sense');
});

test('counting is switched on and off for the campaign, and several ingredients are restocked at once', async () => {
  const game = await gameOf({ options: { countIngredients: 'on' } });
  const cast = () => game.do('cast', { caster: 'Ada', spell: 'Glowing Light', ingredient: true, rolled: [8] }).status;
  const isWarned = () => game.view('Ada').badges.some(({ id }) => id === 'ingredients');
  expect([cast(), isWarned()]).toEqual(['refused', true]);
  game.do('restock', { caster: 'Ada', upTo: 4, price: 3 });
  expect([cast(), isWarned()]).toEqual(['done', false]);
  const stocked = { gold: 7, ingredients: { 'Glowing Light': 3, 'Magic Dart': 4 } };
  expect(game.sheet('Ada')).toMatchObject(stocked);
  game.do('set-option', { option: 'countIngredients', value: 'off' });
  expect(cast()).toBe('done');
  expect(game.sheet('Ada')).toMatchObject(stocked);
});
