import { expect, test } from 'vitest';
import { PACK } from '../../src/rulesets/whent/pack.ts';
import { play } from '../support/play.ts';
import { PACT, table } from './support.ts';

const STATES = ['stunned', 'possessed', 'diseased', 'bleeding', 'injured'];
const OLD = [...STATES.map((tag) => ({ name: tag, tags: [tag] })), { name: 'Hex', spell: 'Crooked Glance' }];
const [MINUTES, HOURS, ROUNDS] = [600, 36_000, 100];

/** Releases a spell at level 10 on Orc, from an item. A force spell's attack and resistance are the first two dice. */
async function release(spell, rolled, orc = {}) {
  const game = await play({
    ruleset: 'whent',
    casters: [{ name: 'Ada', items: [{ name: 'Wand', spell, level: 10 }] }],
    figures: [{ name: 'Orc', hits: 200, hitsTaken: 60, ...orc }],
  });
  const answers = { hits: 12, amount: 25 };
  const result = game.do('use-item', { caster: 'Ada', item: 'Wand', targets: ['Orc'], rolled, answers });
  const { world } = game;
  const of = (name) => world.creatures().find((each) => each.name === name);
  return { game, result, of, left: ({ endsAt }) => endsAt && endsAt - world.now };
}

const FORCE = [50, 10];
const isForce = (name) => PACK.find((spell) => spell.name === name).type === 'F';
const diceOf = (name) => (isForce(name) ? FORCE : []);

const HITS = [
  ...['Spitfire Flask', 'Lance of Noon', 'Ember Dart', 'Bonfire Leap', 'Draw the Storm', 'Brimstone Lash']
    .concat(['Spear of Flame', 'Forked Tongue', 'Arrow That Was Loosed', 'Hail of Pebbles'])
    .map((name) => [name, [50], 72]),
  ['Mend Flesh I', [4], 56],
  ['Mend Flesh III', [4, 4, 4], 48],
  ['Bitter Poultice', [4], 56],
  ['Clean Stitch', [4, 4], 52],
  ['Knife of Mercy', [4, 4, 4, 4, 4], 40],
  ['Green Again', [4, 4], 52],
  ['Take the Hurt', [], 0],
  ['White Dart', [50], 60],
];

test.each(HITS)('%s on %j leaves %i of 60 hits taken', async (name, rolled, hitsTaken) => {
  expect((await release(name, rolled)).of('Orc').hitsTaken).toBe(hitsTaken);
});

const EFFECTS = [
  ['Salt over the Shoulder', { modifiers: { resistance: 10 } }, MINUTES],
  ['Borrowed Star', { modifiers: { actions: 5 } }, ROUNDS],
  ['Small Blessing', { modifiers: { actions: 5 } }, MINUTES],
  ['Pendant of Stillness', { modifiers: { meditation: 10 } }, undefined],
  ['Still Water', { modifiers: { meditation: 10 } }, MINUTES],
  ['Ordered Shelves', { modifiers: { mnemonics: 20 } }, MINUTES],
  ['Reed in the Wind', { modifiers: { defence: 25 } }, 10],
  ['Stray Thought', { tags: ['no-casting'] }, 10],
  ['Lullaby I', { tags: ['asleep'], endsOn: ['wounded'] }, MINUTES],
  ['Lullaby V', { tags: ['asleep'] }, MINUTES],
  ['Heartening Air', { modifiers: { resistance: 10 } }, ROUNDS],
  ['Crooked Glance', { modifiers: { actions: -10 } }, MINUTES],
  ['Long Breath', { traits: ['immune-drowning', 'immune-suffocation'] }, MINUTES],
  ['It Was Your Idea', { tags: ['suggested'] }, HOURS],
  ['Hollow Thought', { modifiers: { actions: -25 } }, ROUNDS],
];

test.each(EFFECTS)('%s lays %j for %s seconds', async (name, effect, seconds) => {
  const { of, left } = await release(name, diceOf(name));
  expect([of('Orc').effects, of('Orc').effects.map(left)]).toMatchObject([[effect], [seconds]]);
});

const CURES = [
  ['Unwelcome Guest', FORCE, ['possessed']],
  ['Shake It Off', [], ['stunned']],
  ['New Sinew', [], ['injured']],
  ['Break the Fever', [], ['diseased']],
  ['Clean Stitch', [1, 1], ['bleeding']],
  ['Knife of Mercy', [1, 1, 1, 1, 1], ['bleeding', 'injured']],
  ['Unpick', FORCE, ['Hex']],
];

test.each(CURES)('%s on %j ends %j', async (name, rolled, ended) => {
  const { effects } = (await release(name, rolled, { effects: OLD })).of('Orc');
  expect(OLD.map((each) => each.name).filter((old) => !effects.some((each) => each.name === old))).toEqual(ended);
});

const SUMMONS = [
  ['Wake the Carving', 'Wooden Figure', HOURS],
  ['Call a Cinder Hound', 'Cinder Hound', MINUTES],
  ['Bones, Get Up', 'Skeleton', HOURS],
  ['Call by Name', 'Named Demon', MINUTES],
];

test.each(SUMMONS)('%s brings a %s for %i seconds', async (name, creature, seconds) => {
  const { of, left } = await release(name, []);
  expect([of(creature).side, of(creature).effects.map(left)]).toEqual(['party', [seconds]]);
});

test('Bell and Ash banishes only a demon', async () => {
  const stays = async (traits) => (await release('Bell and Ash', FORCE, { traits })).of('Orc') !== undefined;
  expect([await stays(['daemon']), await stays([])]).toEqual([false, true]);
});

test('Unpick sends away what was summoned', async () => {
  const items = ['Bones, Get Up', 'Unpick'].map((spell) => ({ name: spell, spell, level: 10 }));
  const game = await play({ ruleset: 'whent', casters: [{ name: 'Ada', items }] });
  game.do('use-item', { caster: 'Ada', item: 'Bones, Get Up' });
  game.do('use-item', { caster: 'Ada', item: 'Unpick', targets: ['Skeleton'], rolled: FORCE });
  expect(game.world.creatures()).toMatchObject([{ name: 'Ada', effects: [] }]);
});

test('a spell for demons says that anyone else is not affected', async () => {
  expect((await release('Bell and Ash', FORCE)).result.lines.at(-1)).toMatchObject({
    who: 'Orc',
    text: expect.stringContaining('not affected'),
  });
});

test('White Dart sears the undead', async () => {
  expect((await release('White Dart', [50], { traits: ['undead'] })).of('Orc').hitsTaken).toBe(72);
});

test.each([
  ['Chain the Shade', FORCE, ['spirit'], ['bound']],
  ['Chain the Shade', FORCE, [], []],
  ['Iron on the Lintel', [], ['daemon'], ['repelled']],
  ['Iron on the Lintel', [], [], []],
  // Level 1 resists level 10 on 85.
  ['Stone That Says No', [50, 84], [], ['repelled']],
  ['Stone That Says No', [50, 85], [], []],
])('%s on %j leaves one who is %j with %j', async (name, rolled, traits, tags) => {
  expect((await release(name, rolled, { traits })).of('Orc').effects.flatMap((effect) => effect.tags)).toEqual(tags);
});

test('a glyph waits for whoever crosses it, who resists it in the realm of its power', async () => {
  const items = [{ name: 'Chisel', spell: 'Stone That Says No', level: 10, source: 'divine' }];
  const figures = [{ name: 'Orc', resistance: { channeling: 20 } }];
  const game = await play({ ruleset: 'whent', casters: [{ name: 'Ada', items }], figures });
  game.do('use-item', { caster: 'Ada', item: 'Chisel', rolled: [] });
  const cross = (inside, rolled) =>
    game.do('set-inside', { who: 'Ada', effect: 'Stone That Says No', inside, rolled }).figures.Orc.effects.length;
  expect([cross(['Orc'], [64]), cross([], []), cross(['Orc'], [65])]).toEqual([1, 0, 0]);
});

test.each([
  ['Lend a Voice', 'possessed'],
  ['Round for Two Voices', 'two-voices'],
])('%s leaves its caster %s while they concentrate', async (name, tag) => {
  expect((await release(name, [])).of('Ada').effects).toMatchObject([{ tags: ['concentration', tag] }]);
});

test('a singer with two voices keeps up two songs, and no more', async () => {
  const song = (name) => ({ name, art: 'spell-songs', level: 1, duration: 'C' });
  const spells = ['Round for Two Voices', 'Marching Tune', 'Air', 'Dirge'];
  const t = await table({
    spell: { art: 'spell-songs', level: 1 },
    spells: [song('Air'), song('Dirge')],
    caster: { spells },
    skills: { singing: 20, 'play-instrument': 20 },
  });
  for (const spell of spells) t.do('cast', { spell, rolled: [50] });
  expect(t.effects()).toEqual(['Round for Two Voices', 'Air', 'Dirge']);
});

test('Pins and Wax passes on what the GM says is done to the doll', async () => {
  const { game } = await release('Pins and Wax', FORCE);
  const prick = { who: 'Ada', effect: 'Pins and Wax', targets: ['Orc'], answers: { amount: 7 } };
  expect(game.do('use-effect', prick).figures.Orc.hitsTaken).toBe(67);
  game.do('use-effect', { ...prick, targets: ['Ada'] });
  expect(game.sheet('Ada').hitsTaken).toBe(0);
});

test('Root and Branch holds whoever is among the plants and fails to resist, for a round a level', async () => {
  const items = [{ name: 'Twig', spell: 'Root and Branch', level: 10 }];
  const game = await play({
    ruleset: 'whent',
    casters: [{ name: 'Ada', items }],
    figures: [{ name: 'Orc' }, { name: 'Rat' }],
  });
  const held = () => ['Orc', 'Rat'].map((name) => game.world.creature(name).effects.flatMap(({ tags }) => tags));
  const use = { caster: 'Ada', item: 'Twig', targets: ['Orc'] };
  // Level 1 resists level 10 on 85.
  expect(game.odds('use-item', use).odds.takesHold).toBe('21/25');
  game.do('use-item', { ...use, rolled: [50, 84] });
  expect(held()).toEqual([['held'], []]);
  game.do('set-inside', { who: 'Ada', effect: 'Root and Branch', inside: ['Rat'], rolled: [84] });
  game.do('pass-time', { seconds: ROUNDS - 1 });
  expect(held()).toEqual([[], ['held']]);
  game.do('pass-time', { seconds: 1 });
  expect(held()).toEqual([[], []]);
});

test('bonuses with no duration last for as long as the GM says', async () => {
  const t = await table({ spell: { grants: { actions: 5 } } });
  t.do('cast', { rolled: [50], answers: { duration: '3 rounds' } });
  expect(t.left('Charm')).toBe(30);
});

test('a bolt that turns on its caster strikes them, though no attack table is entered', async () => {
  const tables = { elementalFailure: [{ text: 'It turns.', strays: 'caster' }] };
  const t = await table({ spell: { type: 'DE' }, tables, options: { corruption: false }, figures: [{ name: 'Orc' }] });
  t.do('cast', { targets: ['Orc'], rolled: [1, 50, 50], answers: { hits: 12 } });
  // Mundane power halves the hits.
  expect(t.sheet().hitsTaken).toBe(6);
});

test('Snuff puts out a conjured light', async () => {
  const effects = [{ name: 'Noon Indoors', spell: 'Noon Indoors' }, ...OLD];
  expect((await release('Snuff', [], { effects })).of('Orc').effects.map(({ name }) => name)).toEqual(
    OLD.map(({ name }) => name),
  );
});

test.each([
  ['naturalism', [5 * 10, 20 * 60]],
  ['witchcraft', [20 * 60]],
])('whent.material.wall: a wall of level 5 by %s is timed for %j seconds', async (art, seconds) => {
  const caster = art === 'witchcraft' ? { ...PACT, drawing: { divine: 20 } } : {};
  const spell = { art, tags: ['wall'], duration: '1 min/level' };
  const t = await table({ spell, caster, skills: { 'flora-lore': 20 } });
  t.do('cast', { rolled: [50] });
  expect(
    t
      .effects()
      .map((name) => t.left(name))
      .sort((a, b) => a - b),
  ).toEqual(seconds);
});

const OTHERS = ['Snuff', 'Bell and Ash', 'Chain the Shade', 'Iron on the Lintel', 'Stone That Says No', 'Lend a Voice'];
const ACTING = [
  ...OTHERS,
  'Round for Two Voices',
  'Pins and Wax',
  'Root and Branch',
  ...[...HITS, ...EFFECTS, ...CURES, ...SUMMONS].map(([name]) => name),
];

test.each(PACK.filter(({ name }) => !ACTING.includes(name)))('$name gives a note, timed if it lasts', async (spell) => {
  const { result, of } = await release(spell.name, diceOf(spell.name));
  expect(result.lines.some(({ text }) => text.includes(spell.description))).toBe(true);
  expect(of('Orc').effects).toHaveLength(spell.duration ? 1 : 0);
});
