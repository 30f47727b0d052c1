import { describe, expect, test } from 'vitest';
import { rollsOf, stating } from '../support/reading.ts';
import { said, veteran } from './progress.ts';
import { names, wizard } from './support.ts';

const DAYS_A_MONTH = 30;

/** An Evil wizard whose next level brings no points, so that its first die is the disability. */
const corrupt = (ada = {}, scene = {}) =>
  veteran({ wizard: 1, alchemist: 4 }, { alignment: 'evil', currentCareer: 'wizard', ...ada }, scene);
const mishapsOf = (game, fields) => game.ask('advance-career', { consequences: true, ...fields }).consequences;
const percent = (fraction = '0') => Math.round(100 * fraction.split('/').reduce((a, b) => a / b));

// The width of each band, for Daemonologists, Necromancers and other Evil or Chaotic magicians.
const WIDTHS = {
  Allergy: [9, 12, 14],
  'Animal aversion': [9, 13, 14],
  'Cadaverous appearance': [0, 0, 3],
  Disfigurement: [12, 10, 4],
  Insanity: [10, 8, 11],
  'Nocturnal lifestyle': [11, 15, 9],
  Palsy: [9, 11, 14],
  'Strength loss': [6, 0, 8],
  'Toughness loss': [7, 8, 8],
  Transformation: [7, 0, 2],
  'Unpleasant odour': [12, 15, 7],
  'Wound loss': [8, 8, 6],
};

describe('wfrp1e.base.disabilities', () => {
  test.each([
    ['daemonologist', 0],
    ['necromancer', 1],
    ['illusionist', 2],
  ])('the chance of each for an Evil %s is the width of its band', async (career, column) => {
    const game = await veteran({ wizard: 2, [career]: 1 }, { alignment: 'evil' });
    const mishaps = mishapsOf(game);
    for (const [name, widths] of Object.entries(WIDTHS)) {
      expect(percent(mishaps[`Mishap: ${name}`]?.[1]), name).toBe(widths[column]);
    }
  });

  test.each([
    [70, 'S', { s: 2, t: 3, w: 6 }, 6],
    [78, 'T', { s: 3, t: 2, w: 6 }, 6],
    [95, 'W', { s: 3, t: 3, w: 5 }, 5],
  ])('a roll of %i takes 1 %s for good', async (face, stat, profile, wounds) => {
    const game = await corrupt();
    const result = game.act('advance-career', { rolled: [face] });
    expect(said(result).slice(-2)).toEqual([stating('Ada:', 'Evil magic'), `Ada, bad: Ada loses 1 ${stat} for good.`]);
    expect(game.ada()).toMatchObject({ profile, wounds, disabilities: [] });
  });

  test.each([
    ['allergy', [/contact: −5/, /5 feet: −10/, /10 feet: −10.*−1 S and T/]],
    ['animal-aversion', [/keep away/, /afraid/, /attack/]],
    ['cadaverous-appearance', [/−5/, /−10/, /−20/]],
    ['nocturnal-lifestyle', [/GM decides/, /GM decides/, /GM decides/]],
    ['palsy', [/^Fits/, /Worse/, /movement and speech/]],
    ['unpleasant-odour', [/daily/, /hourly/, /10 turns/]],
  ])('the sheet says what %s does at each of its three stages', async (name, effects) => {
    const game = await wizard({ disabilities: [1, 2, 3].map((stage) => ({ name, stage })) });
    for (const [place, { label, detail }] of game.section('Afflictions').items.entries()) {
      expect(label).toMatch(new RegExp(`, stage ${place + 1}$`));
      expect(detail).toMatch(effects[place]);
    }
  });

  test('only a cadaverous appearance lowers Fel, and the profile gives the reason', async () => {
    const game = await wizard({ disabilities: [{ name: 'palsy', stage: 3 }, { name: 'cadaverous-appearance' }] });
    expect(game.section('Profile').stats.at(-1)).toMatchObject({
      value: 25,
      reasons: [{ value: 30 }, { label: 'Cadaverous appearance', value: -5 }],
    });
  });

  test('one with stages worsens each 2D6 months, up to the third', async () => {
    const game = await corrupt();
    const result = game.act('advance-career', { rolled: [56, 2, 3] });
    expect(rollsOf(result)).toEqual(['Ada: Disability', 'Ada: Months until it worsens']);
    expect(said(result).at(-1)).toEqual(stating('Ada, bad', 'palsy', 1, 'Fits'));
    const stageAfter = (days, rolled = []) => game.pass('normal', { days, rolled }).sheets.Ada.disabilities[0].stage;
    expect([stageAfter(5 * DAYS_A_MONTH - 1), stageAfter(1, [1, 1])]).toEqual([1, 2]);
    expect([stageAfter(2 * DAYS_A_MONTH - 1), stageAfter(1)]).toEqual([2, 3]);
    expect(game.ada().disabilities).toStrictEqual([{ name: 'palsy', stage: 3 }]);
  });

  test('a new level worsens only those that have a stage to go', async () => {
    const disabilities = [{ name: 'morbidity' }, { name: 'allergy', stage: 3 }, { name: 'palsy', stage: 2 }];
    const game = await corrupt({ alignment: 'neutral', disabilities });
    expect(said(game.act('advance-career')).filter((line) => line.includes('suffers'))).toHaveLength(1);
    expect(game.ada().disabilities.map(({ name, stage }) => `${name} ${stage}`)).toEqual([
      'morbidity 1',
      'allergy 3',
      'palsy 3',
    ]);
  });

  test.each([
    [{ name: 'palsy', stage: 3 }, 56],
    [{ name: 'disfigurement', stage: 1 }, 32],
  ])('%j rolled again can get no worse', async (disability, face) => {
    const game = await corrupt({ disabilities: [disability] });
    game.act('advance-career', { rolled: [face] });
    expect(game.ada().disabilities).toEqual([disability]);
  });
});

describe('wfrp1e.penalties', () => {
  test.each([
    [{ wizard: 4 }, 10],
    [{ wizard: 4, necromancer: 1 }, 30],
    [{ wizard: 4, necromancer: 2 }, 50],
    [{ wizard: 4, necromancer: 3 }, 70],
  ])('the next level of Necromancer after %j has a Tomb Rot chance of %i in 100', async (careers, chance) => {
    const mishaps = mishapsOf(await veteran(careers), { career: 'necromancer' });
    expect(percent(mishaps['Mishap: Tomb Rot'][1])).toBe(chance);
  });

  test('a Necromancer is shown the roll that escapes Tomb Rot', async () => {
    const game = await veteran({ wizard: 2, necromancer: 1 }, { disabilities: [{ name: 'morbidity' }] });
    const result = game.act('advance-career', { rolled: [26, 30] });
    expect(said(result)).toContainEqual(stating('Ada:', 'Necromancy', 'toll'));
    expect(result.lines.findLast(({ roll }) => roll)).toMatchObject({
      who: 'Ada',
      roll: { needs: { value: 31, met: false } },
    });
    expect(names(game.ada().disabilities)).toEqual(['morbidity', 'disfigurement', 'tomb-rot']);
  });

  test('Tomb Rot is not caught twice', async () => {
    const disabilities = [{ name: 'morbidity' }, { name: 'tomb-rot' }];
    const game = await veteran({ wizard: 2, necromancer: 1 }, { disabilities });
    expect(rollsOf(game.act('advance-career', { rolled: [26] }))).toEqual(['Ada: Disability']);
  });

  test("a group's own table may leave a level free of Tomb Rot", async () => {
    const game = await veteran({ wizard: 2, necromancer: 1 }, {}, { tables: { tombRot: [{ level: 4, chance: 100 }] } });
    game.act('advance-career', { rolled: [26, 1] });
    expect(names(game.ada().disabilities)).toEqual(['disfigurement']);
  });

  test("a Daemonologist's Insanity Points come before the disability, which may add more", async () => {
    const game = await veteran({ wizard: 1 });
    const result = game.act('advance-career', { career: 'daemonologist', rolled: [2, 31, 3] });
    expect(rollsOf(result)).toEqual(['Ada: Insanity Points', 'Ada: Disability', 'Ada: Insanity Points']);
    expect(game.ada().insanityPoints).toBe(5);
  });

  test('an Evil apprentice and an Evil priest are spared', async () => {
    const apprentice = await veteran({ wizard: 1 }, { alignment: 'evil' });
    expect(apprentice.act('advance-career', { career: 'alchemist' })).not.toCite('wfrp1e.penalties');
    const priest = await veteran({ cleric: 0 }, { alignment: 'evil', deity: 'khaine' });
    expect(priest.act('advance-career', { rolled: [50, 1, 1] })).not.toCite('wfrp1e.penalties');
  });
});
