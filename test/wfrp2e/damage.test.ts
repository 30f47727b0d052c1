import { describe, expect, test } from 'vitest';
import { refusedBy, textOf } from '../support/reading.ts';
import { CLEAN, fraction, gerd, shareOf } from './support.ts';

/** The orc has Toughness Bonus 4 and 30 Wounds. */
async function against(spell, orc = {}, scene = {}) {
  const figures = [{ name: 'Orc', profile: { t: 49 }, wounds: 30, ...orc }, { name: 'Goblin' }];
  const game = await gerd({ spell, figures, ...scene });
  const strike = (further, fields = {}) => game.cast([...CLEAN, ...further], { targets: ['Orc'], ...fields });
  return { ...game, strike, lost: (further, fields) => 30 - strike(further, fields).figures.Orc.wounds };
}

describe('wfrp2e.base.damage', () => {
  const mail = { armour: 'medium' };
  const patchy = { armourPoints: { head: 5, arms: 2, body: 1 } };

  test.each([
    ['1d10 + Damage - TB', { damage: 3 }, {}, [6], 5],
    ['light armour', { damage: 3 }, { armour: 'light' }, [6], 4],
    ['mail', { damage: '3' }, mail, [6], 2],
    ['plate stops it all', { damage: 3 }, { armour: 'heavy' }, [2], 0],
    ['points as written', { damage: 3 }, { ...mail, armourPoints: 1 }, [6], 4],
    ['the head on 15', { damage: 3 }, patchy, [15, 9], 3],
    ['an arm on 16', { damage: 3 }, patchy, [16, 9], 6],
    ['an arm on 55', { damage: 3 }, patchy, [55, 9], 6],
    ['the body on 56', { damage: 3 }, patchy, [56, 9], 7],
    ['the body on 80', { damage: 3 }, patchy, [80, 9], 7],
    ['a leg on 81', { damage: 3 }, patchy, [81, 9], 8],
    ['a fixed location', { damage: 3, hitLocation: 'Head' }, patchy, [9], 3],
    ['ignoring armour', { damage: 3, ignores: 'armour' }, patchy, [6], 5],
    ['a direct loss, with no Fury', { damage: '1d10', ignores: 'toughness and armour' }, mail, [10], 10],
    ['its own dice', { damage: '2d10+1' }, {}, [10, 3], 10],
    ['a hit for each point of Magic', { damage: '4 x Mag' }, {}, [1, 2, 3], 6],
    ['rolled hits', { damage: 4, hits: '1d10, at least Mag' }, {}, [4, 1, 1, 1, 2], 5],
    ['the least of rolled hits', { damage: 4, hits: '1d10, at least Mag' }, {}, [1, 1, 1, 2], 4],
    ['its bane', { damage: 3, bane: ['undead'], baneDamage: 5 }, { traits: ['Undead'] }, [6], 7],
    ['not its bane', { bane: ['undead'], baneDamage: 5 }, {}, [], 0],
    ['a failed test to resist', { damage: 8, resist: 'wp', resistedDamage: 4 }, {}, [31, 2], 6],
    ['a passed one', { damage: 8, resist: 'wp', resistedDamage: 4 }, {}, [30, 2], 2],
    ['unconfirmed Fury', { damage: 3 }, {}, [10, 56], 9],
    ['Fury, and more on each 10', { damage: 3 }, {}, [10, 55, 10, 2], 21],
  ])('%s', async (_, spell, orc, rolled, lost) => {
    expect((await against(spell, orc)).lost(rolled)).toBe(lost);
  });

  test('spellFury off leaves a 10 as it is', async () => {
    const game = await against({ damage: 3 }, {}, { options: { spellFury: false } });
    expect(game.lost([10])).toBe(9);
  });

  test('Mighty Missile adds 1 to missiles only', async () => {
    const scene = { caster: { talents: ['mighty-missile'] } };
    expect((await against({ damage: 3, magicMissile: true }, {}, scene)).lost([6])).toBe(6);
    expect((await against({ damage: 3 }, {}, scene)).lost([6])).toBe(5);
  });

  test('effects on Toughness and armour count', async () => {
    const game = await against({ damage: 3 });
    game.do('add-effect', { name: 'Ward', targets: ['Orc'], stat: 'armour', by: 2 });
    game.do('add-effect', { name: 'Vigour', targets: ['Orc'], stat: 't', by: 1 });
    expect(game.lost([6])).toBe(2);
  });

  test('Wounds stop at 0, and the rest is told as a critical hit', async () => {
    const result = (await against({ damage: 3 }, { wounds: 2 })).strike([6]);
    expect(result.figures.Orc.wounds).toBe(0);
    expect(textOf(result)).toContain('Orc loses 2 Wounds and is down. The 3 beyond');
  });

  test('missiles go round their targets, and there must be enough', async () => {
    const game = await against({ damage: 4, hits: 'Mag', magicMissile: true });
    const wounds = (targets) => Object.values(game.strike([1, 2, 3], { targets }).figures).map((each) => each.wounds);
    expect(wounds(['Orc', 'Goblin'])).toEqual([27, 6]);
    expect(wounds(['Orc', 'Goblin', 'Goblin'])).toEqual([26, 0]);
    expect(game.planCast({ targets: ['Orc', 'Orc', 'Orc', 'Goblin'] })).toMatchObject(refusedBy('wfrp2e.base.damage'));
  });

  test('a missile needs range and line of sight', async () => {
    const map = {
      walls: [
        [
          [-2, 2],
          [2, 2],
        ],
      ],
      figures: { Gerd: [0, 0], Orc: [8, 0], Far: [9, 0], Goblin: [0, 3] },
    };
    const game = await against({ damage: 3, magicMissile: true, range: '8 squares' }, {}, { map });
    expect(['Orc', 'Far', 'Goblin'].map((name) => game.planCast({ targets: [name] }).rule)).toEqual([
      undefined,
      'wfrp2e.format',
      'wfrp2e.base.damage',
    ]);
  });

  test('the odds of exploding damage are exact', async () => {
    const game = await against({ damage: 4 }, { wounds: 12 });
    const { consequences } = game.oddsOf({ targets: ['Orc'], consequences: true });
    // Down takes the cast (648 in 1000), a 10, the test (55 in 100) and 2 or more on the next die.
    expect(consequences['Targets down'][1]).toBe(fraction(648 * 55 * 9, 10_000_000));
    expect(consequences['Wounds dealt'][10]).toBe(fraction(648 * 45, 1_000_000));
    expect(consequences['Wounds dealt'][3]).toBe(fraction(648, 10_000));
  });
});

describe('wfrp2e.effects', () => {
  test.each([
    [{ healing: 1 }, [], {}, 11],
    [{ healing: '1d10 + Mag' }, [4], {}, 17],
    [{ healing: '2d10' }, [9, 9], {}, 20],
    [{ healing: '1 per half action', castingTime: '1 to 10 half actions' }, [], { halfActions: 6 }, 16],
  ])('%j heals', async (spell, rolled, fields, wounds) => {
    const game = await against(spell, { wounds: 10, maxWounds: 20 });
    expect(game.strike(rolled, fields).figures.Orc.wounds).toBe(wounds);
  });

  test('Steal Life heals by what it takes, and Youth’s Bane withers for good', async () => {
    const game = await against({}, { wounds: 4 }, { caster: { lores: ['death'], wounds: 2, maxWounds: 12 } });
    game.strike([31, 9], { spell: 'Steal Life' });
    expect(game.gerd().wounds).toBe(6);
    game.cast([7, 8, 9, 31, 6], { spell: "Youth's Bane", targets: ['Orc'] });
    expect(game.body('Orc').profile).toMatchObject({ s: 24, t: 43, wp: 30 });
  });

  test.each([
    ['1 round', [], 10],
    ['30 seconds', [], 30],
    ['2 Hours', [], 7200],
    ['1d10 rounds', [4], 40],
    ['Mag minutes', [], 180],
    ['1 hour per Magic', [], 10_800],
  ])('a duration of %s ends on time', async (duration, rolled, seconds) => {
    const game = await against({ duration, modifiers: { ws: -10 } });
    game.strike(rolled);
    game.do('pass-time', { seconds: seconds - 1 });
    expect(game.body('Orc').effects).toMatchObject([{ name: 'Flare', by: 'Gerd', modifiers: { ws: -10 } }]);
    game.do('pass-time', { seconds: 1 });
    expect(game.body('Orc').effects).toEqual([]);
  });

  test('a spell on oneself needs no target, and a new casting replaces the old', async () => {
    const game = await against({ range: 'self', duration: 'until dispelled', modifiers: { wp: 10 } });
    game.cast(CLEAN);
    game.cast(CLEAN);
    expect(game.gerd()).toMatchObject({ profile: { wp: 65 }, effects: [{ until: 'dispelled' }] });
    expect(game.planCast({ targets: ['Orc'] })).toMatchObject(refusedBy('wfrp2e.format'));
  });

  test('with no target, a harmful spell is tracked on its caster without harming them', async () => {
    const game = await against({ duration: '1 minute', condition: 'helpless' });
    game.cast(CLEAN);
    expect(game.gerd().effects).toHaveLength(1);
    expect(game.planCast().status).toBe('done');
  });

  test('the GM can apply a spell again with no Casting Roll', async () => {
    const game = await against({ damage: 4 });
    expect(game.act('apply-spell', { spell: 'Flare', targets: ['Orc'], rolled: [7] }).figures.Orc.wounds).toBe(23);
    expect(game.act('apply-spell', { spell: 'Flare' })).toMatchObject(refusedBy('wfrp2e.effects'));
  });
});

describe('wfrp2e.format', () => {
  test.each(['duration', 'damage', 'range', 'castingTime', 'healing'])(
    'a %s that is not understood is a warning, and only a duration leaves an effect',
    async (name) => {
      const result = (await against({ [name]: 'see the text' })).strike([]);
      expect(textOf(result)).toContain('"see the text" is not understood');
      expect(result.figures.Orc).toMatchObject({ wounds: 30, effects: name === 'duration' ? [{ name: 'Flare' }] : [] });
    },
  );

  test('empty cells are no warning', async () => {
    const result = (await against({ range: '', damage: 'None', healing: '-', duration: 'Instant' })).strike([]);
    expect(textOf(result)).not.toContain('not understood');
  });

  test.each([2, '+2', 'a sulphur bead (+2)', { bonus: 2 }])('%j is an ingredient', async (ingredient) => {
    expect((await against({ ingredient })).planCast({ ingredient: true }).plan.modifier).toBe(2);
  });

  test('a spell with no Casting Number cannot be cast', async () => {
    expect((await against({ castingNumber: undefined })).planCast()).toMatchObject(refusedBy('wfrp2e.format'));
  });
});

describe('the odds of several hits', () => {
  const volley = (hits, wounds) =>
    gerd({
      options: { spellFury: false },
      spell: { castingNumber: 0, damage: 1, hits },
      figures: [{ name: 'Ogre', profile: { t: 40 }, wounds }],
    });
  const atOgre = { dice: 1, targets: ['Ogre'], consequences: true };

  test('add them up, each less Toughness, as far as the last Wound', async () => {
    const { consequences } = (await volley(3, 12)).oddsOf(atOgre);
    const dealt = ([casting, ...hits]) =>
      casting === 1
        ? 0
        : Math.min(
            12,
            hits.map((face) => Math.max(0, face - 3)).reduce((a, b) => a + b),
          );
    for (const wounds of [0, 1, 11, 12]) {
      expect(consequences['Wounds dealt'][wounds]).toBe(shareOf(4, (faces) => dealt(faces) === wounds));
    }
  });

  test('stay exact for ten of them', async () => {
    const { measures } = (await volley(10, 100)).oddsOf(atOgre);
    const { method, mean } = measures.find(({ measure }) => measure === 'Wounds dealt');
    expect(method).toBe('exact');
    expect(mean).toBeCloseTo(0.9 * 10 * 2.8);
  });
});
