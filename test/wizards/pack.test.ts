import { expect, test } from 'vitest';
import { actsByItself } from '../../src/effects/index.ts';
import { EFFECT_RULES } from '../../src/rulesets/wizards/effect-rules.ts';
import { play } from '../support/play.ts';

const [MINUTE, HOUR] = [60, 3600];
const CATEGORIES = 'alteration conjuration-abjuration divination electro-magnetism elemental emotion force'.split(' ');

// At level 9 in everything, a 1 hits defence 10 and fails any save. Every die shows 1, so damage is the number of dice.
const harm = (dice) => ({ dice, lost: dice - 1 });
const lasting = (seconds, effect = {}, dice = 0) => ({ seconds, effect, dice });
const note = (seconds?) => ({ seconds, isNote: true });

const PACK = {
  Barkhide: lasting(10 * MINUTE, { modifiers: { rangedDefence: 2 } }),
  'Knit Flesh': { dice: 2, lost: -4 },
  'Leaden Limbs': lasting(54, { modifiers: { rangedDefence: -2, spellAttack: -2 } }, 1),
  'Clay Door': note(10 * MINUTE),
  'Borrowed Shape': lasting(HOUR, { modifiers: { rangedDefence: 3, fortitude: 3, reflex: 3 }, traits: ['animal'] }),
  'Salt Statue': { dice: 1, effect: { tags: ['petrified'], until: 'dispelled' } },
  'Turning Sign': lasting(10 * MINUTE, { modifiers: { saves: 2 } }),
  Fetch: note(),
  Threshold: { ...lasting(8 * HOUR, { area: {} }), on: 'Ada' },
  'Smoke Hound': { ...lasting(HOUR, { summons: 'creature' }), on: 'Hound of smoke', lost: 100 - 12 },
  Unpick: {},
  'Far Door': note(MINUTE),
  'Witch Sight': note(10 * MINUTE),
  'Half a Breath Ahead': lasting(54, { modifiers: { rangedDefence: 2, spellAttack: 2 } }),
  'Last Hand': note(),
  'Basin Window': note(10 * MINUTE),
  "Tomorrow's Page": note(),
  'Marsh Lamp': note(10 * MINUTE),
  Jolt: harm(3),
  'Lodestone Grip': lasting(54, { modifiers: { rangedDefence: -4 } }, 1),
  'Forked Bolt': harm(6),
  'Bent Light': lasting(10 * MINUTE, { modifiers: { rangedDefence: 5 } }),
  'Anvil Cloud': harm(9),
  'Forge Breath': harm(3),
  'Black Ice': { dice: 1, effect: { modifiers: { rangedDefence: -2 } } },
  'Gill Draught': lasting(HOUR, { traits: ['immune-drowning'] }),
  Bonfire: harm(10),
  Heave: harm(7),
  Midwinter: harm(11),
  'Take Heart': lasting(MINUTE, { modifiers: { saves: 1, spellAttack: 1 } }),
  'Old Friend': lasting(HOUR, { tags: ['charmed'] }, 1),
  'Cold Dread': lasting(54, { modifiers: { saves: -2, spellAttack: -2 } }, 1),
  Truce: lasting(MINUTE, { tags: ['calmed'] }, 1),
  Heartbreak: harm(8),
  'Buckler of Air': lasting(MINUTE, { modifiers: { rangedDefence: 3 } }),
  Porter: note(9 * HOUR),
  'Battering Ram': harm(4),
  'Stair of Nothing': note(10 * MINUTE),
  'Bell Jar': lasting(10 * MINUTE, { tags: ['trapped'] }, 1),
  Millstone: harm(13),
  'Ball of Stone': harm(2),
  Tint: note(HOUR),
  'Conjured Stone': harm(2),
  'Dry Spot': note(),
  'True North': note(),
  Tally: note(),
  'Spark of Electricity': harm(2),
  'Needle Call': note(),
  'Ball of Fire': harm(2),
  'Ball of Ice': harm(2),
  Kindle: note(),
  'Psychic Blow': { dice: 3, lost: 1 },
  'Good Cheer': note(),
  'Ball of Force': harm(2),
  Nudge: note(),
};

const BODY = { hitPoints: 100, maxHitPoints: 200 };

async function table(spells, scene = {}) {
  const specialisations = Object.fromEntries(CATEGORIES.map((category) => [category, 9]));
  const game = await play({
    ruleset: 'wizards',
    casters: [
      { name: 'Ada', specialisations, spells, ...BODY },
      { name: 'Bo', specialisations: { force: 1 } },
    ],
    figures: [{ name: 'Orc', ...BODY }],
    ...scene,
  });
  return Object.assign(game, {
    cast: (spell, targets, rolled = [], more = {}) =>
      game.do('cast', { caster: 'Ada', spell, targets, rolled, ...more }),
    of: (name) => game.world.creature(name),
  });
}

test('wizards.cast: the table below has every spell of the pack', async () => {
  const { world } = await table([]);
  expect(world.all(world.ruleSet.spells).map(({ name }) => name)).toEqual(Object.keys(PACK));
});

test.each(Object.entries(PACK))(
  'wizards.cast: %s',
  async (name, { dice = 0, lost = 0, seconds, effect, isNote, on }) => {
    const game = await table([name]);
    const spell = game.world.get(game.world.ruleSet.spells, name);
    const target = spell.range === 'self' ? 'Ada' : 'Orc';
    expect(game.cast(name, [target], Array(dice).fill(1)).status).toBe('done');
    const { hitPoints, effects } = game.of(on ?? target);
    expect(100 - hitPoints).toBe(lost);
    expect(effects).toMatchObject((seconds ?? effect) ? [{ name, ...effect }] : []);
    expect(effects[0]?.endsAt).toBe(seconds && game.world.now + seconds);
    expect(actsByItself(EFFECT_RULES.stepsOf(spell, game.world))).toBe(!isNote);
  },
);

test('wizards.conditions: a statue cannot cast until the spell is unpicked', async () => {
  const game = await table(['Salt Statue', 'Unpick']);
  const nudge = () => game.do('cast', { caster: 'Bo', spell: 'Nudge' });
  game.cast('Salt Statue', ['Bo'], [1]);
  expect(nudge()).toMatchObject({ status: 'refused', refusals: [{ rule: 'wizards.conditions' }] });
  game.cast('Unpick', ['Bo']);
  expect(nudge().status).toBe('done');
});

test('wizards.conditions: a wound ends a truce, and traits keep off charm and fire', async () => {
  const figures = [
    { name: 'Orc', ...BODY },
    { name: 'Golem', ...BODY, traits: ['mindless', 'immune-fire'] },
  ];
  const game = await table(['Truce', 'Forge Breath'], { figures });
  game.cast('Truce', ['Orc', 'Golem'], [1, 1]);
  expect([game.of('Orc').effects.length, game.of('Golem').effects.length]).toEqual([1, 0]);
  game.do('take-blow', { who: 'Orc', damage: '3' });
  game.cast('Forge Breath', ['Golem'], [20]);
  expect([game.of('Orc'), game.of('Golem')]).toMatchObject([{ hitPoints: 97, effects: [] }, { hitPoints: 100 }]);
});

test.each([
  ['is stunned', 'add-effect', { name: 'Stunned', targets: ['Ada'] }],
  ['goes down', 'take-blow', { who: 'Ada', damage: '100' }],
])('wizards.staff-cast: a kept-up summons leaves when its caster %s', async (_, action, input) => {
  const game = await table([], { casters: [{ name: 'Ada', ...BODY, focus: { spells: ['Smoke Hound'] } }] });
  game.cast('Smoke Hound', [], [], { keepUp: true });
  game.do('pass-time', { hours: 2 });
  expect(game.of('Hound of smoke').side).toBe('party');
  game.do(action, input);
  expect(game.world.creatures().map(({ name }) => name)).toEqual(['Ada', 'Orc']);
});

test('wizards.save: a save in a later round has the DC of the cast, and the level of a wizard', async () => {
  const steps = [{ step: 'effect', conditions: ['stunned'], untilPass: 'will', duration: '1 minute' }];
  const game = await table(['Hold'], { spells: [{ name: 'Hold', category: 'force', steps }] });
  game.cast('Hold', ['Bo'], [], { saveDc: 15 });
  const after = (face) => game.do('pass-time', { seconds: 6, rolled: [face] }).sheets.Bo.effects.length;
  expect([after(13), after(14)]).toEqual([1, 0]);
});

test('wizards.cast: a long cast moves the clock, and is lost if its caster falls meanwhile', async () => {
  const game = await table(['Slow'], { spells: [{ name: 'Slow', castingTime: '1 minute', damage: '5' }] });
  const start = game.world.now;
  game.cast('Slow', ['Orc']);
  expect([game.world.now - start, game.of('Orc').hitPoints]).toEqual([60, 95]);
  const steps = [{ step: 'effect', eachRound: [{ step: 'harm', amount: 50 }] }];
  game.do('add-effect', { name: 'Venom', targets: ['Ada'], duration: '5 rounds', steps });
  expect([game.cast('Slow', ['Orc']).outcome.success, game.of('Orc').hitPoints]).toEqual([false, 95]);
});

test.each(['Ada', 'Hound of smoke'])('wizards.cast: Unpick on %s sends a summoned hound away', async (target) => {
  const game = await table(['Smoke Hound', 'Unpick']);
  game.cast('Smoke Hound', []);
  game.cast('Unpick', [target]);
  expect([game.world.creatures().length, game.of('Ada').effects]).toEqual([3, []]);
});

test('wizards.cast: a threshold wakes its caster when it is crossed', async () => {
  const game = await table(['Threshold']);
  game.cast('Threshold', []);
  game.do('add-effect', { name: 'Asleep', targets: ['Ada'] });
  game.do('set-inside', { who: 'Ada', effect: 'Threshold', inside: ['Orc'] });
  expect(game.of('Ada').effects.map(({ name }) => name)).toEqual(['Threshold']);
});

test.each([
  ['Truce', 'Orc', 'refused'],
  ['Old Friend', 'Ada', 'refused'],
  ['Old Friend', 'Orc', 'done'],
])('wizards.conditions: under %s, an attack on %s is %s', async (spell, target, status) => {
  const game = await table([spell]);
  game.cast(spell, ['Bo'], [1]);
  expect(game.do('cast', { caster: 'Bo', spell: 'Ball of Force', targets: [target] }).status).toBe(status);
  expect(game.do('cast', { caster: 'Bo', spell: 'Nudge', targets: [target] }).status).toBe('done');
});

test('wizards.surge: a row can have steps', async () => {
  const game = await table([], { options: { surgeTable: true } });
  const steps = [{ step: 'effect', conditions: ['silenced'], duration: '1d4 rounds' }];
  game.do('set-table', { table: 'surges', rows: [{ name: 'Hush', steps }] });
  game.cast('Nudge', [], [1, 1, 3], { surgeDc: 30 });
  expect(game.of('Ada').effects).toMatchObject([{ name: 'Hush', tags: ['silenced'], endsAt: game.world.now + 18 }]);
});

test('wizards.initiative: the highest d20 + Reflex acts first', async () => {
  const game = await table([], { figures: [{ name: 'Orc', saves: { reflex: 3 } }] });
  expect(game.do('start-fight', { turns: true, rolled: [11, 13, 9] })).toCite('wizards.initiative');
  const { order } = game.world.find(game.world.ruleSet.kind('turns'), 'turns');
  expect(order.map(({ name }) => name)).toEqual(['Bo', 'Orc', 'Ada']);
});
