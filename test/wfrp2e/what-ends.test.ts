import { describe, expect, test } from 'vitest';
import { EFFECT_RULES } from '../../src/rulesets/wfrp2e/steps/effect-rules.ts';
import { gerd } from './support.ts';

const ODO = { name: 'Odo', side: 'foe', magic: 3, lores: ['petty-arcane'] };

async function table(scene = {}) {
  const game = await gerd({ casters: [ODO], figures: [{ name: 'Orc', wounds: 20 }], ...scene });
  return {
    ...game,
    apply: (spell, targets = [], rolled = [], caster = 'Gerd') =>
      game.do('apply-spell', { caster, spell, targets, rolled }),
    borne: (name) => game.body(name).effects.map((effect) => effect.name),
    stat: (name, stat) => EFFECT_RULES.statOf(game.body(name), stat, game.campaign.world()),
  };
}

describe("a condition's name", () => {
  test.each([[{ name: 'Stunned' }], [{ name: 'asleep' }], [{ name: 'Hexed', tags: ['asleep'] }]])(
    'on a sheet in a scene, %j stops a cast',
    async (effect) => {
      const game = await gerd({ caster: { effects: [effect] } });
      expect(game.planCast().status).toBe('refused');
    },
  );

  test('brings its numbers and its steps, in a scene and on a newcomer', async () => {
    const game = await table({ figures: [{ name: 'Orc', effects: [{ name: 'Blinded' }] }] });
    game.do('add-figures', { name: 'Torch', data: { effects: [{ name: 'On fire' }] } });
    game.do('pass-time', { rounds: 1, rolled: [4] });
    expect([game.stat('Orc', 'ws'), game.stat('Orc', 'bs'), game.body('Torch').wounds]).toEqual([15, 0, 6]);
  });

  test.each([{ name: 'Stunned' }, { name: 'Clout', steps: [{ step: 'effect', name: 'Stunned' }] }])(
    'in the spell %j, gives the condition',
    async (spell) => {
      const game = await table({ spells: [{ ...spell, castingNumber: 3, duration: '2 rounds' }] });
      game.apply(spell.name, ['Gerd'], [], 'Odo');
      expect(game.planCast().status).toBe('refused');
    },
  );
});

test("a change to a test of attackers' that does not exist is an error at its field", async () => {
  const steps = [{ step: 'effect', modifiers: { 'attackers-wz': -10 } }];
  await expect(gerd({ spell: { steps } })).rejects.toThrow('modifiers');
});

test('the blinded have half Weapon Skill and cannot shoot, after another penalty has ended', async () => {
  const game = await table();
  game.apply('Wind Blast', ['Orc'], [1]);
  game.apply('Blinding Light', ['Orc'], [9, 99]);
  expect([game.stat('Orc', 'ws'), game.stat('Orc', 'bs')]).toEqual([5, 0]);
  game.do('pass-time', { rounds: 4 });
  game.do('add-effect', { name: 'Keen eye', targets: ['Orc'], stat: 'bs', by: 10 });
  expect([game.stat('Orc', 'ws'), game.stat('Orc', 'bs')]).toEqual([15, 0]);
});

test('Conflagration of Doom ends when nothing inside lives', async () => {
  const game = await table();
  game.apply('Conflagration of Doom', ['Orc'], [4, 4, 4]);
  expect(game.borne('Gerd')).toEqual(['Conflagration of Doom']);
  game.do('pass-time', { days: 1, rolled: [99, 4, 4, 4] });
  expect([game.body('Orc').wounds, game.borne('Gerd')]).toEqual([0, []]);
});

test('Magic Alarm lasts until someone else enters', async () => {
  const game = await table();
  const enter = (inside) => game.do('set-inside', { who: 'Gerd', effect: 'Magic Alarm', inside });
  game.apply('Magic Alarm');
  enter(['Gerd']);
  expect(game.borne('Gerd')).toEqual(['Magic Alarm']);
  enter(['Orc']);
  expect(game.borne('Gerd')).toEqual([]);
});

test.each([
  ['take-blow', { who: 'Fiend', damage: 50 }],
  ['apply-spell', { caster: 'Odo', spell: 'Daemonbane', targets: ['Fiend'], rolled: [99] }],
])('a deadlock of Banish frees its caster when %s does for the daemon', async (action, fields) => {
  const game = await table({ figures: [{ name: 'Fiend', traits: ['daemon'] }] });
  game.do('start-fight');
  game.apply('Banish', ['Fiend'], [99, 99]);
  expect(game.borne('Gerd')).toEqual(['Deadlocked']);
  game.do(action, fields);
  expect(game.borne('Gerd')).toEqual([]);
});

test('Dispel goes for the running spell, and not for a dropped weapon', async () => {
  const game = await table();
  game.apply('Curse', ['Orc'], [], 'Odo');
  game.apply('Drop', ['Orc'], [99], 'Odo');
  game.apply('Dispel', ['Orc'], [1]);
  expect(game.borne('Orc')).toEqual(['Disarmed']);
});

test('a sleeper makes no test to keep a conjured weapon', async () => {
  const game = await table();
  game.apply('Reaping Scythe');
  game.apply('Sleep', ['Gerd'], [9, 99], 'Odo');
  game.do('pass-time', { rounds: 3, rolled: [] });
  expect(game.borne('Gerd')).toEqual(['Sleep']);
});

test('a second Second Portent gives no fresh rerolls', async () => {
  const game = await table();
  game.apply('Second Portent of Amul');
  game.do('make-test', { who: 'Gerd', test: 'ws', rolled: [99, 99] });
  game.apply('Second Portent of Amul');
  expect(game.body('Gerd').effects.map(({ rerolls }) => rerolls.left)).toEqual([1]);
});

test.each([
  ['Form of the Raging Bear', 19, 5],
  ['Form of the Soaring Raven', 3, 4],
])('%s taken afresh after a blow of %i leaves %i Wounds', async (spell, damage, left) => {
  const game = await table({ caster: { wounds: 12 } });
  game.apply(spell);
  game.do('take-blow', { who: 'Gerd', damage });
  game.apply(spell);
  expect(game.body('Gerd').wounds).toBe(left);
});

test('Eyes of Truth does away with the −30 against the invisible', async () => {
  const game = await table();
  const chance = () => game.odds('make-test', { who: 'Gerd', test: 'ws', against: 'Odo' }).odds.success;
  game.apply('Shroud of Invisibility', [], [5], 'Odo');
  expect(chance()).toBe('1/10');
  game.apply('Eyes of Truth');
  expect(chance()).toBe('2/5');
});

test('Cure Blight halves the illness of 2d10 people, rounding down', async () => {
  const sick = ['Ann', 'Ben', 'Cai'];
  const game = await table({ figures: sick.map((name) => ({ name })) });
  game.do('add-effect', { name: 'Diseased', targets: sick, duration: '5 days' });
  game.apply('Cure Blight', sick, [1, 1]);
  game.do('pass-time', { days: 1 });
  expect(sick.map((name) => game.borne(name).length)).toEqual([1, 1, 1]);
  game.do('pass-time', { days: 1 });
  expect(sick.map((name) => game.borne(name).length)).toEqual([0, 0, 1]);
});

test('Call of Vanhel reaches 1d10 of the undead, in play and in the odds', async () => {
  const dead = ['Bones', 'Rags', 'Dust'];
  const game = await table({ figures: dead.map((name) => ({ name, side: 'party', traits: ['skeleton'] })) });
  const asked = { caster: 'Gerd', spell: 'Call of Vanhel', targets: dead, consequences: true };
  expect(game.odds('apply-spell', asked).consequences['Targets affected']).toEqual({ 1: '1/10', 2: '1/10', 3: '4/5' });
  game.apply('Call of Vanhel', dead, [2]);
  expect(dead.map((name) => game.borne(name).length)).toEqual([1, 1, 0]);
});

test('Cure Poison removes one poison', async () => {
  const game = await table();
  for (const name of ['Adder', 'Hemlock']) game.do('add-effect', { name, targets: ['Orc'], condition: 'poisoned' });
  game.apply('Cure Poison', ['Orc']);
  expect(game.borne('Orc')).toEqual(['Adder']);
});
