import { describe, expect, test } from 'vitest';
import { houseRules } from '../../src/viewers/reference.ts';
import { textOf } from '../support/reading.ts';
import { seat } from '../viewers/support.ts';
import { CLEAN, gerd } from './support.ts';

const curse = (row) => ({ tables: { minorCurses: [{ name: 'Odd', ...row }] } });
const byFace = (value) => Array(10).fill(value);
const race = (row) => ({
  tables: { races: [{ race: 'ogre', roll: 'd10', wounds: byFace(9), fatePoints: byFace(1), ...row }] },
});
const career = (row) => ({ tables: { careers: [{ career: 'seer', magic: 1, petty: 'petty-arcane', ...row }] } });
const armour = (row) => ({ tables: { armour: [{ worn: 'light', penalty: 1, ...row }] } });

describe('what a record may hold', () => {
  test.each([
    ['a characteristic', 0, 200, (ws) => ({ caster: { profile: { ws } } })],
    ['Wounds', 0, 1000, (wounds) => ({ caster: { wounds } })],
    ['full Wounds', 1, 1000, (maxWounds) => ({ caster: { maxWounds } })],
    ['armour points', 0, 50, (armourPoints) => ({ caster: { armourPoints } })],
    ['Magic', 0, 20, (magic) => ({ caster: { magic } })],
    ['gold', 0, 1e9, (gold) => ({ caster: { gold } })],
    ['a Casting Number', 0, 1000, (castingNumber) => ({ spell: { castingNumber } })],
    ["an ingredient's bonus", 0, 100, (ingredient) => ({ spell: { ingredient } })],
    ["a spell's modifier", -100, 100, (ws) => ({ spell: { modifiers: { ws } } })],
    ["a spell's price", 0, 1e6, (experience) => ({ spell: { experience } })],
    ["a ritual's Magic", 0, 100, (minimumMagic) => ({ spell: { minimumMagic } })],
    ['a wind', -20, 20, (perDie) => ({ winds: [{ name: 'Barrow', perDie }] })],
    ["a curse's reach", 1, 10_000, (withinYards) => curse({ withinYards })],
    ["a curse's price for Chaos", 0, 100_000, (darkLorePrice) => curse({ darkLorePrice })],
    ["a race's bonus", -50, 50, (ws) => race({ bonuses: { ws } })],
    ["a race's Wounds", 1, 100, (wounds) => race({ wounds: byFace(wounds) })],
    ["a career's Magic", 0, 20, (magic) => career({ magic })],
    ["an armour's penalty", 0, 100, (penalty) => armour({ penalty })],
    ["an armour's points", 0, 50, (points) => armour({ points })],
  ])('%s runs from %i to %i', async (_, least, most, scene) => {
    await gerd(scene(least));
    await gerd(scene(most));
    await expect(gerd(scene(least - 1))).rejects.toThrow(/too low/);
    await expect(gerd(scene(most + 1))).rejects.toThrow(/too high/);
  });

  test.each([
    [{}, 10, 10],
    [{ wounds: 14 }, 14, 14],
    [{ maxWounds: 14 }, 14, 14],
    [{ wounds: 0 }, 0, 10],
  ])('%j has %i Wounds of %i', async (caster, wounds, maxWounds) => {
    expect((await gerd({ caster })).gerd()).toMatchObject({ wounds, maxWounds });
  });

  test('a caster given only a name has Magic 1 and nothing else', async () => {
    const game = await gerd({ casters: [{ name: 'Mara' }] });
    const nothing = { talents: [], lores: [], spells: [], traits: [], disorders: [], shield: false, canParry: false };
    expect(game.sheet('Mara')).toMatchObject({ magic: 1, ...nothing });
  });

  test('a wind given only a number is a place, at rest and unknown', async () => {
    const game = await gerd({ winds: [{ name: 'Barrow', perDie: 1 }] });
    expect(game.world.get(game.world.ruleSet.kind('wind'), 'Barrow')).toMatchObject({
      kind: 'place',
      active: false,
      announced: false,
      sensedBy: [],
    });
  });

  test.each([
    [{ wounds: 'some' }, /number or dice/],
    [{ duration: 'a while' }, /span/],
  ])('a curse of %j is turned away', async (row, reason) => {
    await expect(gerd(curse(row))).rejects.toThrow(reason);
  });
});

describe('the editor for a caster', () => {
  const fieldsOf = async (action) => (await gerd()).form(action).data.schema.properties;
  const managed = (fields) => Object.keys(fields).filter((name) => fields[name].managed);

  test('leaves out what only play can set', async () => {
    expect(managed(await fieldsOf('add-caster'))).toEqual(
      expect.arrayContaining(['dodgedAt', 'parriedAt', 'circle', 'casting', 'castAt']),
    );
    expect(managed(await fieldsOf('add-wind'))).toEqual(['endsAt', 'sensedBy', 'seconds']);
  });

  test('suggests the words that the rules know', async () => {
    const { career, race, skills, traits, talents, lores } = await fieldsOf('add-caster');
    expect(career.examples).toContain('wizard-lord');
    expect(race.examples).toContain('elf');
    expect(skills.items.examples).toContain('dodge-blow');
    expect(traits.items.examples).toContain('undead');
    expect(talents.items.examples).toContain('fast-hands');
    expect(lores.items.examples).toContain('fire');
    expect((await fieldsOf('add-spell')).lore.examples).toContain('fire');
  });
});

describe('house rules', () => {
  test('only Fury and healing are on by default, and only the tables of races and careers are stand-ins', async () => {
    const { options, tables } = houseRules(seat((await gerd()).campaign).look());
    expect(options.filter(({ value }) => value === true).map(({ id }) => id)).toEqual(['spellFury', 'naturalHealing']);
    expect(options.map(({ field }) => field.default)).toEqual(options.map(({ value }) => value));
    expect(tables.filter(({ standIn }) => standIn).map(({ id }) => id)).toEqual(['races', 'careers']);
  });

  test("armour that a group's table leaves out, or makes free, costs nothing and stops nothing", async () => {
    const figures = [{ name: 'Orc', armour: 'heavy' }];
    const game = await gerd({ caster: { armour: 'light' }, spell: { damage: 0 }, figures, ...armour({ penalty: 0 }) });
    expect(game.planCast().amounts.find(({ id }) => id === 'modifier').reasons).toEqual([]);
    expect(game.cast([...CLEAN, 5], { targets: ['Orc'] }).figures.Orc.wounds).toBe(8);
  });

  test('a house rule is named only in the reports that it bears on', async () => {
    const options = { worstSetOnly: true, spellFury: false };
    const game = await gerd({ spell: { damage: '2d10' }, figures: [{ name: 'Orc' }], options, ...armour({}) });
    expect(textOf(game.cast([4, 4, 9, 25, 1, 1], { targets: ['Orc'] }))).not.toContain('House');
  });
});

test('a spell with no Casting Number is saved with a warning, until it has one', async () => {
  const game = await gerd();
  const warnings = ({ lines }) => lines.filter(({ tone }) => tone === 'warning').length;
  const send = (action, input) => warnings(game.campaign.send({ type: 'act', action, input }));
  expect(send('add-spell', { data: { name: 'Blank' } })).toBe(1);
  expect(send('edit-spell', { name: 'Blank', data: { page: 3 } })).toBe(1);
  expect(send('edit-spell', { name: 'Blank', data: { castingNumber: 0 } })).toBe(0);
});
