import { describe, expect, test } from 'vitest';
import ruleSet from '../../src/rulesets/wfrp2e/index.ts';
import { gerd } from './support.ts';

/** Gerd has 12 Wounds and WS 40, and the Orc and the Ally have 30 in everything. */
async function table(caster = {}) {
  const game = await gerd({
    caster: { wounds: 12, maxWounds: 12, spells: ruleSet.pack.map(({ name }) => name), ...caster },
    figures: [
      { name: 'Orc', wounds: 30 },
      { name: 'Ally', side: 'party' },
    ],
  });
  return {
    ...game,
    apply: (spell, targets = [], rolled = []) => game.act('apply-spell', { spell, targets, rolled }),
    blow: (who, damage, more = {}) => game.do('take-blow', { who, damage, rolled: [], ...more }),
    hits: (who, test, against) => game.odds('make-test', { who, test, against }).odds.success,
    states: (name) => game.body(name).effects.flatMap(({ tags = [] }) => tags),
  };
}

describe('a beast form', () => {
  test.each([
    ['Raging Bear', 12, 20],
    ['Raging Bear', 9, 17],
    ['Soaring Raven', 10, 4],
    ['Soaring Raven', 3, 1],
  ])('of the %s takes %i of 12 Wounds to %i, and gives them back', async (beast, before, during) => {
    const game = await table({ wounds: before });
    const effect = `Form of the ${beast}`;
    expect(game.apply(effect).sheets.Gerd.wounds).toBe(during);
    expect(game.do('end-effect', { target: 'Gerd', effect }).sheets.Gerd.wounds).toBe(before);
  });

  test('keeps what it has lost, and ends with a critical hit but no lesser one', async () => {
    const game = await table();
    game.apply('Form of the Soaring Raven');
    // The raven has Toughness Bonus 1 and 6 Wounds.
    expect([game.blow('Gerd', 7).sheets.Gerd.wounds, game.states('Gerd')]).toEqual([0, ['shapeshifted']]);
    expect([game.blow('Gerd', 2).sheets.Gerd.wounds, game.states('Gerd')]).toEqual([6, []]);
  });
});

test.each([
  // The Orc hits 3 times in 10, once past Will Power at 40 or 30.
  ['Blessing of Protection', '3/25', '3/25'],
  ['Crown of Fire', '9/100', '3/10'],
])('under %s, a melee attack hits %s of the time and a shot %s', async (spell, melee, shot) => {
  const game = await table();
  game.apply(spell);
  expect([game.hits('Orc', 'ws', 'Gerd'), game.hits('Orc', 'bs', 'Gerd')]).toEqual([melee, shot]);
});

test('Dismay Foe calls for a Terror test from whoever the caster hits in melee', async () => {
  const game = await table();
  game.apply('Dismay Foe');
  game.blow('Orc', 5, { from: 'Gerd', tags: ['missile'] });
  expect(game.states('Orc')).toEqual([]);
  game.blow('Orc', 5, { from: 'Gerd', rolled: [31] });
  expect(game.states('Orc')).toEqual(['terrified']);
});

test("Martyr moves an ally's damage to the caster, for as long as the caster stands", async () => {
  const game = await table();
  game.apply('Martyr', ['Ally']);
  const wounds = () => ['Gerd', 'Ally'].map((name) => game.body(name).wounds);
  game.blow('Ally', 15);
  expect(wounds()).toEqual([0, 10]);
  game.blow('Ally', 5);
  expect(wounds()).toEqual([0, 8]);
});

test('wfrp2e.base.conditions: a weapon hits a sleeper with no test, for 1d10 more', async () => {
  const game = await table();
  game.apply('Sleep', ['Orc'], [5, 99]);
  expect(game.hits('Gerd', 'ws', 'Orc')).toBe('1');
  expect(game.blow('Orc', 5, { from: 'Gerd', rolled: [7] }).figures.Orc.wounds).toBe(30 - (5 + 7 - 3));
});

test.each([
  ['Trial by Fire', [], [1], [1, 1], 30 - 3 * (1 + 8 - 3)],
  ['Curse of Thorns', [3], [99], [99, 99], 30 - 3],
])('%s acts in each of its 3 rounds', async (spell, duration, first, later, left) => {
  const game = await table();
  game.do('edit-figure', { name: 'Orc', data: { traits: ['guilty'] } });
  game.apply(spell, ['Orc'], [...duration, ...first]);
  expect(game.do('pass-time', { minutes: 2, rolled: later }).figures.Orc.wounds).toBe(left);
});

test('whoever leaps clear of Tanglefoot is not rooted, in play or in the odds', async () => {
  const game = await table();
  const input = { caster: 'Gerd', spell: 'Tanglefoot', partial: ['Orc'] };
  expect(game.odds('apply-spell', { ...input, consequences: true }).consequences.Rooted[1]).toBe('49/100');
  game.do('apply-spell', { ...input, rolled: [30] });
  expect(game.do('next-round', { rolled: [] }).figures.Orc.effects).toEqual([]);
});

test.each([
  ['wins', [1, 99], undefined],
  ['loses', [99, 1], { effects: [] }],
])('Banish holds both sides while neither wins, and frees the caster who then %s', async (_, rolled, orc) => {
  const game = await table();
  game.do('edit-figure', { name: 'Orc', data: { traits: ['daemon'] } });
  game.do('start-fight');
  // Will Power 55 and 30: both pass by less than 10, and then both fail.
  game.apply('Banish', ['Orc'], [50, 25]);
  game.do('next-round', { rolled: [99, 99] });
  expect([game.states('Gerd'), game.states('Orc')]).toEqual([['deadlocked'], ['deadlocked']]);
  const { figures } = game.do('next-round', { rolled });
  expect([game.states('Gerd'), figures.Orc && { effects: figures.Orc.effects }]).toEqual([[], orc]);
});

test('only the GM learns whether an Omen is true, and for how long', async () => {
  const { lines } = (await table()).apply('Omen', ['Gerd'], [99, 3, 4]);
  const telling = lines.filter(({ text, rule }) => rule === 'wfrp2e.effects' && /^7 hours/.test(text));
  expect(telling).toMatchObject([{ audience: 'gm' }]);
});

test('an effect of format 1 that is named after a condition gives it', () => {
  const { effects } = ruleSet.fromFormat1('caster', { effects: [{ name: 'Asleep' }, { name: 'Tired' }] });
  expect(effects).toEqual([{ name: 'Asleep', tags: ['asleep', 'helpless'] }, { name: 'Tired' }]);
});
