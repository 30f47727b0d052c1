import { describe, expect, test } from 'vitest';
import { amountOf, lineOf, linesUnder, refusedBy, rollsOf, stating, textOf, textsUnder } from '../support/reading.ts';
import { CLEAN, gerd, reasonsOf } from './support.ts';

const DAMAGE = 'wfrp2e.base.damage';
const EFFECTS = 'wfrp2e.effects';

/** The orc has Toughness Bonus 4 and 12 Wounds. */
async function against(spell, orc = {}, scene = {}) {
  const figures = [{ name: 'Orc', profile: { t: 40 }, wounds: 12, ...orc }, { name: 'Goblin' }];
  const game = await gerd({ spell, figures, ...scene });
  return {
    ...game,
    strike: (further = [], fields = {}) => game.cast([...CLEAN, ...further], { targets: ['Orc'], ...fields }),
    /** The odds of what follows from the spell, once it is cast. */
    chances: (targets = ['Orc']) =>
      game.odds('apply-spell', { caster: 'Gerd', spell: 'Flare', targets, consequences: true }).consequences,
  };
}

describe('wfrp2e.base.damage: the report', () => {
  test.each([
    [4, stating('Orc', 'hit', 'not hurt'), 'Orc is not hurt.'],
    [5, stating('Orc', 'loses 1', 2), 'Orc is hurt.'],
    [7, stating('Orc', 'loses 3', 'down'), 'Orc is down.'],
    [9, stating('Orc', 'loses 3', 'down', 2, 'critical'), 'Orc is down.'],
  ])('a hit of %i on 3 Wounds: %s', async (face, text, told) => {
    const result = (await against({ damage: 0 }, { wounds: 3 })).strike([face]);
    expect(linesUnder(result, DAMAGE)).toMatchObject([{ text, told, who: 'Orc' }]);
  });

  test('each hit counts from what the last one left', async () => {
    const result = (await against({ damage: 4, hits: 3 }, { wounds: 5 })).strike([2, 4, 6]);
    expect(textsUnder(result, DAMAGE)).toEqual([
      stating('Orc', 'loses 2', 3),
      stating('Orc', 'loses 3', 'down', 1, 'critical'),
      stating('Orc', 'already down', 6, 'critical'),
    ]);
  });

  test.each([
    [{}, {}, [6], ['Damage 9', 'Toughness Bonus -4']],
    [{}, { armour: 'light' }, [6], ['Damage 9', 'Toughness Bonus -4', 'Armour -1']],
    [{}, { armourPoints: { head: 2 } }, [95, 6], ['Damage 9', 'Toughness Bonus -4', 'Armour on the left leg 0']],
    [{ hitLocation: 'head' }, { armour: 'light' }, [6], ['Damage 9', 'Toughness Bonus -4', 'Armour on the head -1']],
    [{ ignores: 'toughness-and-armour' }, { armour: 'light' }, [6], ['Damage 9']],
    [{}, {}, [10, 1, 2], ['Damage 15', 'Toughness Bonus -4']],
  ])('Damage 3 with %j on %j is explained', async (spell, orc, rolled, reasons) => {
    const result = (await against({ damage: 3, ...spell }, orc)).strike(rolled);
    expect(reasonsOf(lineOf(result, 'Orc loses'))).toEqual(reasons);
  });

  test("every roll of a hit is the caster's", async () => {
    const result = (await against({ damage: 3, hits: '1d10' }, { armourPoints: { head: 1 } })).strike([1, 5, 10, 1, 2]);
    const labels = ['Casting Roll', 'Hits', 'Hit location', 'Damage to Orc', 'Fury test', "Ulric's Fury"];
    expect(rollsOf(result)).toEqual(labels.map((label) => `Gerd: ${label}`));
  });

  test.each([
    [{ damage: 0 }, []],
    [{ damage: 3 }, ['Flare 3']],
    [{ damage: 3, magicMissile: true }, ['Flare 3', 'Mighty Missile 1']],
  ])('the plan of %j lists what is added to the die', async (spell, reasons) => {
    const game = await against(spell, {}, { caster: { talents: ['mighty-missile'] } });
    expect(reasonsOf(amountOf(game.planCast(), 'damage'))).toEqual(reasons);
  });

  test.each([{ damage: 3 }, { bane: ['undead'], baneDamage: 3 }, { healing: 1 }])(
    '%j warns when it has no target',
    async (spell) => {
      const game = await against(spell);
      expect(linesUnder(game.planCast(), EFFECTS)).toMatchObject([{ tone: 'warning', who: 'Gerd' }]);
      expect(linesUnder(game.planCast({ targets: ['Orc'] }), EFFECTS)).toEqual([]);
    },
  );
});

describe('wfrp2e.base.damage: sharing the hits', () => {
  const both = { targets: ['Orc', 'Goblin'] };

  test.each([
    ['one missile', { damage: 4, magicMissile: true }, 'refused'],
    ['two missiles', { damage: 4, magicMissile: true, hits: 2 }, 'done'],
    ['a least of two', { damage: 4, magicMissile: true, hits: '1, at least 2' }, 'done'],
    ['a rolled number', { damage: 4, magicMissile: true, hits: '1d10' }, 'done'],
    ['a missile with a template', { damage: 4, magicMissile: true, template: 'small' }, 'done'],
    ['a spell that is no missile', { damage: 4 }, 'done'],
  ])('%s at two targets', async (_, spell, status) => {
    expect((await against(spell)).planCast(both).status).toBe(status);
  });

  test('too few rolled missiles leave the last target untouched', async () => {
    const result = (await against({ damage: 4, magicMissile: true, hits: '1d10' })).strike([1, 5], both);
    expect(result).toMatchObject({ outcome: { affected: ['Orc'] }, figures: { Goblin: { wounds: 10 } } });
  });

  test('any other spell gives each target all its hits, once', async () => {
    const result = (await against({ damage: 4, hits: 2 })).strike([1, 2, 3, 4], { targets: ['Orc', 'Goblin', 'Orc'] });
    expect(result.figures).toMatchObject({ Orc: { wounds: 9 }, Goblin: { wounds: 1 } });
  });

  test('a missile that deals no damage falls on every target, with no hits to roll', async () => {
    const result = (await against({ magicMissile: true, hits: '1d10' })).strike([], both);
    expect(result.outcome.affected).toEqual(['Orc', 'Goblin']);
  });

  test('one trait of its bane is enough, and bane damage with no bane hurts nobody', async () => {
    const spell = { bane: ['undead', 'daemon'], baneDamage: 4, hits: 2 };
    expect((await against(spell, { traits: ['daemon'] })).strike([1, 2]).figures.Orc.wounds).toBe(9);
    expect((await against({ baneDamage: 4 })).strike().figures.Orc.wounds).toBe(12);
  });

  test('a target that is already down is not downed again', async () => {
    const { 'Targets down': down, 'Wounds dealt': dealt } = (await against({ damage: 4 }, { wounds: 0 })).chances();
    expect([down, dealt]).toEqual([undefined, { 0: '1' }]);
  });

  test('a caster hit by their own spell and its curse loses Wounds to both', async () => {
    const result = (await against({ damage: 3 })).cast([6, 6, 9, 75, 4], { targets: ['Gerd'] });
    expect(textsUnder(result, DAMAGE)).toEqual([stating('Gerd', 'loses 4', 5)]);
    expect(result.sheets.Gerd.wounds).toBe(5);
  });
});

describe('wfrp2e.effects: the report', () => {
  test('a spell that the rules cannot apply is left to the GM in so many words', async () => {
    expect(linesUnder((await against({})).strike(), EFFECTS)).toMatchObject([{ text: expect.stringContaining('GM') }]);
  });

  test('healing stops at full Wounds, in the report and in the odds', async () => {
    const game = await against({ healing: '1d10' }, { wounds: 9, maxWounds: 12 });
    expect(game.chances()['Wounds healed']).toEqual({ 1: '1/10', 2: '1/10', 3: '4/5' });
    const result = game.strike([7]);
    expect(rollsOf(result).at(-1)).toBe('Gerd: Healing');
    expect(linesUnder(result, EFFECTS)).toMatchObject([
      { text: stating('Orc', 'regains 3', 12), who: 'Orc', tone: 'good', told: 'Orc is healed.' },
    ]);
  });

  test('healing takes nothing from one who is above full Wounds', async () => {
    expect((await against({ healing: 2 }, { wounds: 14, maxWounds: 12 })).strike().figures.Orc.wounds).toBe(14);
  });

  test.each([
    [{ drainsLife: true }, 4, 8, []],
    [{ drainsLife: true }, 5, 9, [stating('Gerd', 'regains 1', 9)]],
    [{ drainsLife: true }, 9, 10, [stating('Gerd', 'regains 2', 10)]],
    [{}, 9, 8, []],
  ])('%j with a hit of %i leaves the caster %i Wounds', async (spell, face, wounds, texts) => {
    const game = await against({ damage: 0, ...spell }, {}, { caster: { wounds: 8, maxWounds: 10 } });
    expect(textsUnder(game.strike([face]), EFFECTS)).toEqual(texts);
    expect(game.gerd().wounds).toBe(wounds);
  });

  test('withering stops at 0, and needs both a characteristic and an amount', async () => {
    const result = (await against({ lowers: ['s', 't'], lowersBy: '30 + 1d10' })).strike([5]);
    expect(result.figures.Orc.profile).toMatchObject({ s: 0, t: 5 });
    for (const spell of [{ lowers: ['s'] }, { lowersBy: '1d10' }]) {
      expect((await against(spell)).strike().figures.Orc.profile.s).toBe(30);
    }
  });

  test('one who resists takes the lesser damage, and nothing else of the spell', async () => {
    const game = await against({ damage: 8, resist: 'wp', resistedDamage: 4, condition: 'stunned' });
    const passed = game.strike([30, 1]);
    expect(passed).toMatchObject({ outcome: { affected: ['Orc'] }, figures: { Orc: { wounds: 11, effects: [] } } });
    expect(lineOf(passed, 'Orc resists')).toMatchObject({ who: 'Orc', told: 'Orc resists.' });
    const failed = game.strike([31, 1]);
    expect(textOf(failed)).not.toContain('resists');
    expect(failed.figures.Orc.effects).toMatchObject([{ tags: ['stunned'] }]);
  });

  test('a modifier with no duration lasts until it is ended, beside other effects', async () => {
    const game = await against({ modifiers: { ws: -10 } });
    game.do('add-effect', { name: 'Blessed', targets: ['Orc'] });
    game.strike();
    game.do('pass-time', { weeks: 1 });
    expect(game.body('Orc').effects.map(({ name }) => name)).toEqual(['Blessed', 'Flare']);
  });

  test('one roll of the duration serves every target', async () => {
    const result = (await against({ duration: '1d10 rounds' })).strike([4], { targets: ['Orc', 'Goblin'] });
    expect(rollsOf(result)).toEqual(['Gerd: Casting Roll', 'Gerd: Duration']);
    expect(result.figures.Goblin.effects).toEqual(result.figures.Orc.effects);
  });

  test('a spell on oneself may name its caster, but nobody else beside them', async () => {
    const game = await against({ range: 'self' });
    expect(game.cast(CLEAN).outcome.affected).toEqual(['Gerd']);
    expect(game.strike([], { targets: ['Gerd'] }).outcome.affected).toEqual(['Gerd']);
    expect(game.planCast({ targets: ['Gerd', 'Orc'] })).toMatchObject(refusedBy('wfrp2e.format'));
  });

  test('a spell applied by the GM names those affected', async () => {
    const result = (await against({})).act('apply-spell', { spell: 'Flare', targets: ['Orc'] });
    expect(result).toMatchObject({ headline: "Gerd's Flare takes effect", outcome: { affected: ['Orc'] } });
  });
});
