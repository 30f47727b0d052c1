import { expect, test } from 'vitest';
import { refusedBy, stating, textOf } from '../support/reading.ts';
import { ilse } from './support.ts';

const KNOWN = { spells: ['Glow', 'Shove', 'Ward', 'Dart', 'Blast', 'Gloom'] };
const atOrc = (spell, more = {}) => ({ spell, targets: ['Orc'], ...more });
const withSpell = (spell, changes = {}) =>
  ilse({ spells: ['X'], ...changes }, { spells: [{ name: 'X', category: 'force', ...spell }] });

test('wizards.cast: a spell costs its level, or its own cost, and rolls nothing', async () => {
  const game = await ilse(KNOWN);
  const result = game.act('cast', { spell: 'Shove', rolled: [] });
  expect(result.outcome).toEqual({ success: true, tookHold: true });
  expect(textOf(result)).toContain('a default is used: Power points for each spell level (1).');
  game.act('cast', { spell: 'Ward' });
  expect(game.her().powerPoints).toBe(6);
  expect(game.act('cast', { spell: 'Ward' }).status).toBe('done');
  expect(game.act('cast', { spell: 'Glow' })).toMatchObject(refusedBy('wizards.cast'));
  game.act('cast', { spell: 'Glow', override: 'a last gasp' });
  expect(game.her().powerPoints).toBe(0);
});

test('wizards.cast: costPerLevel prices only spells with no cost of their own', async () => {
  const game = await ilse(KNOWN, { options: { costPerLevel: 3 } });
  expect(['Shove', 'Ward'].map((spell) => game.price('cast', { spell }).plan.cost)).toEqual([9, 6]);
});

test('wizards.cast: 15 points last for five casts of 3', async () => {
  const game = await ilse(KNOWN);
  expect(game.step({ forecast: 'cast', caster: 'Ilse', spell: 'Shove' }).successes).toEqual({ 5: '1' });
});

test.each([
  [{ spells: [] }, 'wizards.cast'],
  [{ hitPoints: 0, maxHitPoints: 5 }, 'wizards.cast'],
  [{ arcaneKnowledge: 0 }, 'wizards.arcane'],
  [{ int: 0 }, 'wizards.int-cap'],
])('wizards.cast: a mage with %o is refused', async (changes, rule) => {
  expect((await ilse({ ...KNOWN, ...changes })).price('cast', { spell: 'Shove' })).toMatchObject(refusedBy(rule));
});

test('wizards.cast: an attack hits on meeting ranged defence', async () => {
  const game = await ilse(KNOWN);
  expect(game.chances('cast', atOrc('Dart'))).toEqual({
    success: '1',
    takesHold: '1/2',
    attack: { hit: '1/2', miss: '1/2' },
  });
  expect(game.act('cast', atOrc('Dart', { rolled: [10] })).outcome.attack).toBe('miss');
  expect(game.act('cast', atOrc('Dart', { rolled: [11, 5] })).figures.Orc.hitPoints).toBe(3);
  expect(textOf(game.act('cast', atOrc('Dart', { rolled: [11, 6] })))).toEqual(stating('Orc', 'loses 3', 'down'));
  expect(game.world.creature('Orc').hitPoints).toBe(0);
});

test("wizards.cast: a foe's defence is not in what a player is told", async () => {
  const { lines } = (await ilse(KNOWN)).act('cast', atOrc('Dart', { rolled: [10] }));
  expect(lines.find(({ roll }) => roll).roll.needs).toBeUndefined();
  expect(lines.find(({ who }) => who === 'Orc').told).toBe('Dart misses Orc.');
});

test('wizards.cast: each target saves and takes damage in turn, halved and rounded down', async () => {
  const game = await ilse(KNOWN);
  const { figures } = game.act('cast', { spell: 'Blast', targets: ['Orc', 'Rat'], rolled: [12, 3, 4, 12, 1, 1] });
  expect([figures.Orc.hitPoints, figures.Rat.hitPoints]).toEqual([5, 0]);
});

test('wizards.cast: the odds of what follows add up over the targets', async () => {
  const game = await ilse(KNOWN);
  const { consequences } = game.odds('cast', {
    caster: 'Ilse',
    spell: 'Dart',
    targets: ['Orc', 'Rat'],
    override: true,
    consequences: true,
  });
  // The orc is hit half the time and the rat 14 times in 20; only the rat can fall, on 2 or more of a d6.
  expect(consequences['Targets affected']).toEqual({ 0: '3/20', 1: '1/2', 2: '7/20' });
  expect(consequences['Targets down']).toEqual({ 0: '5/12', 1: '7/12' });
  expect(consequences['Wounds dealt'][12]).toBe('7/720');
});

test('wizards.cast: a failed save leaves an effect that counts, is not stacked, and ends', async () => {
  const game = await ilse(KNOWN);
  expect(game.act('cast', atOrc('Gloom', { rolled: [9] })).figures.Orc.effects).toEqual([]);
  game.act('cast', atOrc('Gloom', { rolled: [8] }));
  expect(game.act('cast', atOrc('Gloom', { rolled: [10] })).figures.Orc.effects).toHaveLength(1);
  expect(game.chances('cast', atOrc('Gloom')).save.made).toBe('1/2');
  expect(game.wait({ seconds: 11 }).figures.Orc.effects).toHaveLength(1);
  expect(game.wait({ seconds: 1 }).figures.Orc.effects).toEqual([]);
});

test('wizards.cast: a curse with no target does not weigh on its caster, but a blessing helps', async () => {
  const game = await ilse({ spells: ['Gloom', 'Take Heart', 'Dart'] });
  game.act('cast', { spell: 'Gloom', rolled: [] });
  game.act('cast', { spell: 'Take Heart' });
  expect(game.price('save', { category: 'elemental' }).plan.bonus).toBe(1);
  expect(game.price('cast', atOrc('Dart')).plan.attackBonus).toBe(4);
  expect(game.price('cast', atOrc('Dart', { attackBonus: 7 })).plan.attackBonus).toBe(8);
});

test('wizards.cast: healing stops at the maximum, and with no target goes to the caster', async () => {
  const game = await withSpell({ healing: 'd8' }, { hitPoints: 3, maxHitPoints: 10 });
  game.act('cast', { spell: 'X', rolled: [4] });
  expect(game.her().hitPoints).toBe(7);
  game.act('cast', { spell: 'X', rolled: [8] });
  expect(game.her().hitPoints).toBe(10);
});

test.each([
  ['STD', 60],
  ['std/2', 30],
  ['2 x STD', 120],
  ['STD × 3', 180],
  ['10 Yards', 30],
  ["25'", 25],
  [40, 40],
  ['1 mile', 5280],
  ['Touch', 5],
])('wizards.cast: a range of %s reaches %i feet', async (range, feet) => {
  const game = await withSpell({ range });
  expect(game.price('cast', { spell: 'X', distance: feet })).toMatchObject({ status: 'done', plan: { range: feet } });
  expect(game.price('cast', { spell: 'X', distance: feet + 1 })).toMatchObject(refusedBy('wizards.cast'));
});

test('wizards.cast: a spell of range self takes no other target', async () => {
  const game = await withSpell({ range: 'self' });
  expect(game.price('cast', { spell: 'X', targets: ['Ilse'] }).status).toBe('done');
  expect(game.price('cast', atOrc('X'))).toMatchObject(refusedBy('wizards.cast'));
});

test.each([
  [{ duration: '2 Hours' }, { duration: '2 hours' }],
  [{ duration: '1 round per level' }, { duration: '3 rounds' }],
  [{ duration: 'Permanent' }, { duration: 'until dispelled' }],
  [{ duration: 'until dawn' }, { duration: 'until dawn' }],
  [{ damage: 'D4+1/level' }, { damage: '3d4+3' }],
])('wizards.cast: %o is read at Force 3', async (written, plan) => {
  expect((await withSpell(written)).price('cast', { spell: 'X' }).plan).toMatchObject(plan);
});

test('wizards.cast: what cannot be read is asked of the GM, and unanswered does no harm and stays until it is ended', async () => {
  const game = await withSpell({ range: 'earshot', duration: 'a good while', damage: 'lots' });
  const result = game.act('cast', atOrc('X', { distance: 900, rolled: [] }));
  expect(result.figures.Orc).toMatchObject({ hitPoints: 8, effects: [{ name: 'X' }] });
  const { Orc } = game.act('cast', atOrc('X', { answers: { amount: 3, duration: '1 minute' } })).figures;
  expect(Orc).toMatchObject({ hitPoints: 5, effects: [{ endsAt: game.world.now + 60 }] });
  const { importing, spells } = game.campaign.ruleSet;
  expect(importing.spellWarnings(game.world.get(spells, 'X'), game.world)).toHaveLength(3);
});

// With one die the chance is p; with advantage 1 − (1 − p)², and with disadvantage p².
test.each([
  [{}, { edge: 'advantage' }, '3/4'],
  [{}, { bareHanded: true }, '1/4'],
  [{ focus: 'none' }, {}, '1/4'],
  [{ focus: { carried: false } }, {}, '1/4'],
  [{ focus: { kind: 'ring', material: 'Cold Iron' } }, {}, '1/4'],
  [{ focus: { material: 'ironwood' } }, {}, '1/2'],
  [{ focus: 'none' }, { edge: 'advantage' }, '1/2'],
  [{ focus: 'none' }, { edge: 'disadvantage' }, '1/4'],
])('wizards.no-focus: an even attack by %o with %o hits %s', async (changes, input, hit) => {
  const game = await ilse({ ...KNOWN, ...changes });
  expect(game.chances('cast', atOrc('Dart', input)).attack.hit).toBe(hit);
});

test('wizards.no-focus: the lower die counts for an attack, and the higher for a save', async () => {
  const game = await ilse({ ...KNOWN, focus: null });
  const attack = game.act('cast', atOrc('Dart', { rolled: [20, 10] }));
  expect(attack).toCite('wizards.no-focus');
  expect(attack.outcome.attack).toBe('miss');
  expect(game.act('cast', atOrc('Gloom', { rolled: [9, 1] })).outcome.save).toBe('made');
  expect(game.chances('cast', atOrc('Gloom')).save.failed).toBe('4/25');
});

test('wizards.no-focus: it bites once, and not on a spell that needs no focus', async () => {
  const both = await withSpell({ attack: true, save: 'will' }, { focus: 'none' });
  expect(both.chances('cast', atOrc('X'))).toMatchObject({ attack: { miss: '3/4' }, save: { failed: '1/8' } });
  const free = await withSpell({ attack: true, needsFocus: false }, { focus: 'none' });
  expect(free.chances('cast', atOrc('X')).attack.miss).toBe('1/2');
});

test.each([
  [false, 'emotion', 1],
  [false, 'elemental', 0],
  [true, 'emotion', 3],
  [true, 'elemental', 3],
])('wizards.save: example 9, with saveUsesBestSpec %s against %s', async (saveUsesBestSpec, category, bonus) => {
  const game = await ilse({}, { options: { saveUsesBestSpec } });
  expect(game.her().saveBonuses[category]).toBe(bonus);
  expect(game.act('save', { category, dc: 12, rolled: [12 - bonus] }).outcome.success).toBe(true);
  expect(game.act('save', { category, dc: 12, rolled: [11 - bonus] }).outcome.success).toBe(false);
});

test('wizards.save: a wizard who is a target adds their level to their own save', async () => {
  const casters = [{ name: 'Rival', specialisations: { force: 4, emotion: 2 }, saves: { will: 1 } }];
  const game = await ilse(KNOWN, { casters });
  expect(game.chances('cast', { spell: 'Gloom', targets: ['Rival'] }).save.made).toBe('13/20');
  expect(game.chances('cast', { spell: 'Gloom', targets: ['Rival'], saveDc: 20 }).save.made).toBe('1/5');
});
