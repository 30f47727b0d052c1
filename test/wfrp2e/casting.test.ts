import { describe, expect, test } from 'vitest';
import { refusedBy, textOf } from '../support/reading.ts';
import { CLEAN, fraction, gerd, mostAlike, shareOf, sum, throwsOf } from './support.ts';

describe('wfrp2e.dice', () => {
  test('from one die up to Magic, and Magic if none are chosen', async () => {
    const game = await gerd();
    expect(game.planCast({ dice: 0 })).toMatchObject(refusedBy('wfrp2e.dice'));
    expect(game.planCast({ dice: 1 }).status).toBe('done');
    expect(game.planCast({ dice: 4 })).toMatchObject({ ...refusedBy('wfrp2e.dice'), plan: { mostDice: 3 } });
    expect(game.cast(CLEAN).outcome.total).toBe(20);
  });

  test('Magic 0 cannot cast, and the GM can push too many dice through', async () => {
    expect((await gerd({ caster: { magic: 0 } })).planCast()).toMatchObject(refusedBy('wfrp2e.dice'));
    expect((await gerd()).cast([2, 3, 4, 6], { dice: 4, override: 'a boon' }).outcome.success).toBe(true);
  });
});

describe('wfrp2e.cast', () => {
  test('the Casting Number itself is enough, and one less is not', async () => {
    const game = await gerd();
    expect(game.cast([4, 5, 6])).toMatchObject({ headline: 'Gerd casts Flare', outcome: { success: true, total: 15 } });
    expect(game.cast([3, 5, 6])).toMatchObject({ headline: 'Gerd fails to cast Flare', outcome: { success: false } });
  });

  test('the worked chances against 15', async () => {
    const game = await gerd({ caster: { magic: 4 } });
    expect(game.oddsOf({ dice: 3 }).odds.success).toBe(fraction(648, 1000));
    expect(game.oddsOf({ dice: 4 }).odds.success).toBe(fraction(9003, 10_000));
    expect(game.oddsOf({ dice: 3, ingredient: true }).odds.success).toBe(fraction(78, 100));
  });

  test('one-off modifiers and effects count, in the odds too', async () => {
    const game = await gerd();
    game.do('add-effect', { name: 'Warpstone', targets: ['Gerd'], stat: 'casting', by: 1 });
    const modifier = '-4, drunk';
    expect(game.cast(CLEAN, { modifier }).outcome.total).toBe(17);
    expect(game.oddsOf({ modifier }).odds.success).toBe(shareOf(3, (faces) => sum(faces) >= 18));
  });

  test('the chooser gives each number of dice with and without ingredient and channelling', async () => {
    const [{ candidates }] = (await gerd()).oddsOf({ compare: true }).comparisons;
    expect(candidates).toHaveLength(12);
    for (const { input, chances } of candidates) {
      const needs = input.ingredient ? 13 : 15;
      const reach = (cut) => throwsOf(input.dice).filter((faces) => sum(faces) >= cut).length;
      const ways = input.channelling ? 55 * reach(needs - 3) + 45 * reach(needs) : 100 * reach(needs);
      expect(chances.find(({ event }) => event === 'success').fraction).toBe(fraction(ways, 100 * 10 ** input.dice));
    }
    const grades = candidates.at(-1).chances.filter(({ event }) => event === 'worstCurse');
    expect(grades.map((grade) => grade.fraction)).toEqual(['27/100', '1/100', '0']);
  });
});

describe('wfrp2e.ingredient', () => {
  test('is added once, and used up by a failure too', async () => {
    const game = await gerd({ caster: { ingredients: { 'A Sulphur Bead': 2 } } });
    expect(game.cast([3, 4, 6], { ingredient: true }).outcome).toMatchObject({ success: true, total: 15 });
    game.cast(CLEAN);
    expect(game.gerd().ingredients).toEqual({ 'A Sulphur Bead': 1 });
    expect(game.cast([2, 3, 4], { ingredient: true }).outcome.success).toBe(false);
    expect(game.planCast({ ingredient: true })).toMatchObject(refusedBy('wfrp2e.ingredient'));
    expect(game.oddsOf({ compare: true }).comparisons[0].candidates).toHaveLength(6);
  });

  test('correcting a roll uses up no more', async () => {
    const game = await gerd({ caster: { ingredients: { Flare: 3 } } });
    game.cast(CLEAN, { ingredient: true });
    game.do('correct', { rolled: [1, 2, 3] });
    game.do('correct', { rolled: [7, 8, 9] });
    expect(game.gerd().ingredients).toEqual({ Flare: 2 });
  });

  test('can be bought, and a spell without one gains nothing', async () => {
    const game = await gerd({ caster: { gold: 5 } });
    expect(game.act('stock-ingredient', { spell: 'Flare', price: 6 })).toMatchObject(refusedBy('wfrp2e.ingredient'));
    game.act('stock-ingredient', { spell: 'Flare', count: 2, price: 5 });
    game.act('stock-ingredient', { spell: 'Flare' });
    expect(game.gerd()).toMatchObject({ gold: 0, ingredients: { Flare: 3 } });
    const bare = await gerd({ spell: { ingredient: undefined } });
    expect(bare.cast(CLEAN, { ingredient: true }).outcome.total).toBe(20);
    expect(bare.act('stock-ingredient', { spell: 'Flare' }).status).toBe('refused');
  });
});

describe('wfrp2e.base.all-ones', () => {
  test('fails whatever the total, and costs an Insanity Point on a failed test', async () => {
    const game = await gerd({ spell: { castingNumber: 1 } });
    expect(game.cast([1, 55], { dice: 1 }).outcome).toMatchObject({ success: false, allOnes: true, curses: [] });
    expect(game.gerd().insanityPoints).toBe(0);
    expect(game.cast([1, 56], { dice: 1 })).toCite('wfrp2e.base.all-ones');
    expect(game.gerd().insanityPoints).toBe(1);
    const { odds, consequences } = game.oddsOf({ dice: 1, consequences: true });
    expect(odds).toMatchObject({ success: '9/10', allOnes: '1/10' });
    expect(consequences['Insanity points'][1]).toBe(fraction(45, 1000));
  });

  test('is a matching set too, settled after the test', async () => {
    const game = await gerd();
    expect(game.cast([1, 1, 90, 75], { dice: 2 }).outcome.curses).toEqual(['minor']);
    expect(game.gerd()).toMatchObject({ insanityPoints: 1, wounds: 9 });
  });
});

describe('wfrp2e.base.channelling', () => {
  test('a passed test adds Magic, with an ingredient too', async () => {
    const game = await gerd();
    expect(game.cast([55, 2, 3, 5], { channelling: true, ingredient: true }).outcome.total).toBe(15);
    expect(game.cast([56, 2, 3, 5], { channelling: true }).outcome.total).toBe(10);
  });

  test('as an action of its own, it serves one cast', async () => {
    const game = await gerd();
    expect(game.odds('channel', { caster: 'Gerd' }).odds.success).toBe('11/20');
    game.act('channel', { rolled: [55] });
    expect(game.cast(CLEAN, { channelling: true }).outcome.total).toBe(23);
    expect(game.cast(CLEAN).outcome.total).toBe(20);
    game.act('channel', { rolled: [56] });
    expect(game.gerd().channelled).toBe(false);
  });

  test('it is lost to another action, or at the end of the next round', async () => {
    const game = await gerd();
    game.act('channel', { rolled: [1] });
    game.act('sense-winds', { rolled: [99] });
    expect(game.gerd().channelled).toBe(false);
    game.act('channel', { rolled: [1] });
    game.do('next-round');
    expect(game.gerd().channelled).toBe(true);
    game.do('next-round');
    expect(game.gerd().channelled).toBe(false);
  });

  test.each([
    [1, 55],
    [2, 65],
    [3, 75],
    [4, 75],
  ])('the skill taken %i times tests against %i', async (times, target) => {
    const game = await gerd({ caster: { skills: Array(times).fill('Channelling') } });
    expect(game.plan('channel', { caster: 'Gerd' }).plan.channelling).toBe(target);
  });

  test('it cannot be tried untrained, though a sheet with a gap may still cast', async () => {
    const game = await gerd({ caster: { skills: ['magical-sense'] } });
    expect(game.planCast({ channelling: true })).toMatchObject(refusedBy('wfrp2e.base.channelling'));
    expect(textOf(game.cast(CLEAN))).toContain('does not list both');
  });
});

describe('wfrp2e.base.armour', () => {
  test.each([
    ['none', false, 0],
    ['none', true, -1],
    ['light', false, -1],
    ['Medium', false, -3],
    ['heavy', false, -5],
    ['heavy', true, -6],
  ])('%s, shield %s: %i', async (armour, shield, penalty) => {
    expect((await gerd({ caster: { armour, shield } })).cast(CLEAN).outcome.total).toBe(20 + penalty);
  });
});

describe('wfrp2e.base.talents', () => {
  test.each([
    ['sigmar', 'heavy', -3],
    ['chaos', 'medium', -1],
    ['petty-divine', 'light', 0],
    ['fire', 'heavy', -6],
    ['necromancy', 'light', -2],
  ])('Armoured Casting on a %s spell in %s armour with a shield: %i', async (lore, armour, modifier) => {
    const game = await gerd({ spell: { lore }, caster: { armour, shield: true, talents: ['Armoured Casting'] } });
    expect(game.planCast().plan.modifier).toBe(modifier);
  });

  test('Aethyric Attunement helps both skills', async () => {
    const game = await gerd({ caster: { talents: ['aethyric-attunement'] } });
    expect(game.odds('channel', { caster: 'Gerd' }).odds.success).toBe('13/20');
    expect(game.odds('sense-winds', { caster: 'Gerd' }).odds.success).toBe('13/20');
  });
});

describe('wfrp2e.base.dark-magic', () => {
  const dark = (scene = {}) => gerd({ caster: { magic: 2, talents: ['dark-magic'] }, ...scene });

  test('Magic 2 rolls 6, 6, 6: a total of 12 and a major curse', async () => {
    const { outcome } = (await dark()).cast([6, 6, 6, 5], { darkMagic: true });
    expect(outcome).toMatchObject({ total: 12, curses: ['major'] });
  });

  test('dropped 1s make no all-1s roll', async () => {
    const game = await dark();
    expect(game.cast([1, 1, 2, 25], { darkMagic: true }).outcome).toMatchObject({ total: 3, allOnes: false });
    expect(game.oddsOf({ darkMagic: true }).odds.allOnes).toBe('1/1000');
    expect(game.oddsOf({ compare: true }).comparisons.map(({ field }) => field)).toEqual(['dice', 'darkMagic']);
  });

  test('it needs the talent, and a Dark Lore spell needs it', async () => {
    expect((await gerd()).planCast({ darkMagic: true })).toMatchObject(refusedBy('wfrp2e.base.dark-magic'));
    const game = await dark({ spell: { lore: 'Dark Lore (Necromancy)' } });
    expect(game.cast([9, 2, 7]).outcome.total).toBe(16);
    expect(game.planCast({ darkMagic: false })).toMatchObject(refusedBy('wfrp2e.base.dark-magic'));
  });
});

describe('wfrp2e.base.hedge-magic', () => {
  const hedge = (caster = {}) => gerd({ spell: { castingNumber: 6 }, caster: { talents: ['hedge-magic'], ...caster } });

  test('the last die counts for the curse alone', async () => {
    const game = await hedge();
    expect(game.cast([5, 10], { dice: 1 }).outcome).toMatchObject({ success: false, total: 5, curses: [] });
    expect(game.cast([7, 7, 25], { dice: 1 }).outcome).toMatchObject({ total: 7, curses: ['minor'] });
    expect(game.cast([1, 9, 1], { dice: 1 }).outcome.allOnes).toBe(true);
    expect(game.oddsOf({ dice: 1 }).odds).toMatchObject({ success: '1/2', curse: '1/10' });
  });

  test('it goes with an arcane language', async () => {
    const game = await hedge({ skills: ['channelling', 'Speak Arcane Language (Magick)'] });
    expect(game.oddsOf({ dice: 1 }).odds.curse).toBe('0');
  });

  test('with Dark Magic and a wind, only the dice in the total are modified', async () => {
    const game = await hedge({ talents: ['hedge-magic', 'dark-magic'] });
    game.do('set-winds', { perDie: -3 });
    expect(game.oddsOf({ dice: 2, darkMagic: true }).odds).toMatchObject({
      success: shareOf(4, ([a, b, c]) => a + b + c - Math.min(a, b, c) - 6 >= 6),
      severeCurse: shareOf(4, (faces) => mostAlike(faces) >= 3),
    });
  });
});

describe('wfrp2e.base.lore', () => {
  test.each([{ lores: ['fire'] }, { lores: ['Lore of Fire'] }, { talents: ['Arcane Lore (Fire)'] }])(
    '%j gives the spells of that lore and no others',
    async (caster) => {
      const game = await gerd({ caster });
      expect(game.gerd().knownSpells).toHaveLength(11);
      expect(game.planCast({ spell: 'fire ball' }).status).toBe('done');
      expect(game.planCast({ spell: 'Lightning Bolt' })).toMatchObject(refusedBy('wfrp2e.base.lore'));
    },
  );

  test('one spell a round, in a fight only', async () => {
    const game = await gerd();
    game.cast(CLEAN);
    game.do('start-fight');
    expect(game.cast([1, 2, 3]).status).toBe('done');
    expect(game.planCast()).toMatchObject(refusedBy('wfrp2e.base.lore'));
    game.do('next-round');
    expect(game.planCast().status).toBe('done');
  });

  test('the helpless and the silenced cannot cast', async () => {
    expect((await gerd({ caster: { helpless: true } })).planCast().status).toBe('refused');
    const game = await gerd();
    game.do('add-effect', { name: 'Silenced', targets: ['Gerd'] });
    expect(game.planCast().status).toBe('refused');
    expect(game.plan('sense-winds', { caster: 'Gerd' }).status).toBe('done');
  });
});

describe('wfrp2e.base.circle', () => {
  const inCircle = (scene = {}) => gerd({ caster: { circle: 'Flare' }, ...scene });

  test('costs the Casting Number in gold, even if the test fails', async () => {
    const game = await gerd({ caster: { gold: 44 } });
    game.act('draw-circle', { spell: 'Flare', rolled: [56] });
    expect(game.gerd().circle).toBeUndefined();
    game.act('draw-circle', { spell: 'Flare', rolled: [55] });
    expect(game.gerd()).toMatchObject({ gold: 14, circle: 'Flare' });
    expect(game.act('draw-circle', { spell: 'Flare' })).toMatchObject(refusedBy('wfrp2e.base.circle'));
  });

  test('is not for priests, nor for the thick of a fight', async () => {
    const priest = await gerd({ caster: { divine: true } });
    expect(priest.act('draw-circle', { spell: 'Flare' })).toMatchObject(refusedBy('wfrp2e.base.circle'));
    const game = await gerd();
    game.do('start-fight');
    expect(game.act('draw-circle', { spell: 'Flare' })).toMatchObject(refusedBy('wfrp2e.base.circle'));
  });

  test('the new face stands, for better or worse, and the circle is spent', async () => {
    const game = await inCircle();
    const { outcome } = game.cast([9, 4, 8, 4, 25], { answers: { reroll: 9 }, modifier: '-2, rain' });
    expect(outcome).toMatchObject({ success: false, total: 14, curses: ['minor'] });
    expect(game.cast([2, 3, 4]).outcome.total).toBe(9);
  });

  test.each([
    ['keeps a clean success', [5, 6, 9], { total: 20 }],
    ['saves a failure with the lowest die', [6, 2, 5, 7], { total: 18 }],
    ['keeps a hopeless roll', [1, 2, 3], { total: 6 }, 16],
    ['breaks a double when that is safe', [7, 7, 9, 2], { total: 18, curses: [] }],
    ['keeps a double when it is not', [6, 6, 7, 25], { total: 19, curses: ['minor'] }],
    ['breaks a hopeless double', [1, 1, 2, 5], { total: 8, curses: [] }],
  ])('by default it %s', async (_, rolled, outcome, castingNumber = 15) => {
    expect((await inCircle({ spell: { castingNumber } })).cast(rolled).outcome).toMatchObject(outcome);
  });

  test('the odds count the second chance', async () => {
    const saved = ([a, b, again]) => a + b >= 15 || Math.max(a, b) + again >= 15;
    expect((await inCircle()).oddsOf({ dice: 2 }).odds.success).toBe(shareOf(3, saved));
  });

  test('odds that were worked out before do not hide an answer, a one-off or an ingredient', async () => {
    const game = await inCircle();
    const reaching = (needs) => shareOf(3, ([a, b, again]) => Math.max(a + b, Math.max(a, b) + again) >= needs);
    const chance = (fields) => game.oddsOf({ dice: 2, ...fields }).odds.success;
    expect(chance({})).toBe(reaching(15));
    expect(chance({ answers: { reroll: 'keep' } })).toBe('21/100');
    expect(chance({ modifier: '-2, rain' })).toBe(reaching(17));
    expect(chance({ ingredient: true })).toBe(reaching(13));
    expect(game.oddsOf({ dice: 2 }).rolls).toEqual(['Casting Roll', 'Die rolled again']);
  });

  test('it serves only the spell that it was drawn for', async () => {
    const game = await gerd({ caster: { circle: 'Sounds' } });
    expect(game.cast([6, 2, 5]).outcome.total).toBe(13);
    expect(game.gerd().circle).toBe('Sounds');
  });
});

describe('wfrp2e.base.ritual', () => {
  const rite = { ritual: true, minimumMagic: 3, conditions: 'At midnight.', consequences: 'The wells run dry.' };
  const ritual = (caster = {}, spell = {}) => gerd({ spell: { ...rite, ...spell }, caster });

  test('Meditation adds Magic to a ritual alone; the ingredient is needed and adds nothing', async () => {
    const game = await ritual({ talents: ['meditation'], ingredients: { Flare: 1 } });
    expect(game.cast(CLEAN, { ingredient: true }).outcome.total).toBe(23);
    expect(game.planCast()).toMatchObject(refusedBy('wfrp2e.base.ritual'));
    expect((await gerd({ caster: { talents: ['meditation'] } })).cast(CLEAN).outcome.total).toBe(20);
  });

  test('unmet conditions stop it before anything is spent', async () => {
    const game = await ritual({ ingredients: { Flare: 1 } });
    expect(game.cast([], { answers: { conditions: false } }).outcome.success).toBe(false);
    expect(game.gerd().ingredients).toEqual({ Flare: 1 });
    expect((await ritual({ magic: 2 })).planCast()).toMatchObject(refusedBy('wfrp2e.base.ritual'));
  });

  test('consequences follow a failure, or every casting if it says so', async () => {
    const game = await ritual();
    expect(textOf(game.cast(CLEAN))).not.toContain('wells');
    expect(textOf(game.cast([2, 3, 4]))).toContain('wells');
    expect(textOf((await ritual({}, { consequencesOn: 'Every casting' })).cast(CLEAN))).toContain('wells');
  });

  test('a lore does not give its rituals', async () => {
    const game = await ritual({ spells: [], lores: ['fire'] }, { lore: 'fire' });
    expect(game.planCast()).toMatchObject(refusedBy('wfrp2e.base.lore'));
  });
});
