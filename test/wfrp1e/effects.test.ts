import { expect, test } from 'vitest';
import { stating, textOf } from '../support/reading.ts';
import { names, wizard } from './support.ts';

const knowing = (spells, ada = {}, scene = {}) => wizard({ spells, powerLevel: 40, ...ada }, scene);
const effectsOf = (game, name = 'Ada') => names(game.creature(name).effects);
const DAEMONOLOGIST = { careers: { daemonologist: 4 }, profile: { wp: 50 } };

test.each([
  ['1 round', 10, []],
  ['30 seconds', 30, []],
  ['2 Hours', 7200, []],
  ['1 hour/lvl', 7200, []],
  ['D6 × 10 turns per level', 3600, [3]],
  ['2D6 rounds', 70, [3, 4]],
  ['WP turns', 1800, []],
  ['until sunrise', 22 * 3600, []],
])('a duration of "%s" ends after %i seconds', async (duration, seconds, rolled) => {
  const game = await knowing(['Glow'], {}, { spells: [{ name: 'Glow', duration }] });
  game.cast('Glow', { rolled });
  game.pass('normal', { seconds: seconds - 1 });
  expect(effectsOf(game)).toEqual(['Glow']);
  game.pass('normal', { seconds: 1 });
  expect(effectsOf(game)).toEqual([]);
  game.do('undo');
  expect(effectsOf(game)).toEqual(['Glow']);
});

test('wording that is not understood is a warning', async () => {
  const spells = [{ name: 'Odd', duration: 'a goodly while', range: 'far', damage: 'lots' }];
  const game = await knowing(['Odd'], {}, { spells });
  expect(game.ask('cast', { spell: 'Odd' }).lines.filter(({ tone }) => tone === 'warning')).toHaveLength(3);
  game.cast('Odd', { answers: { duration: '2 rounds' } });
  expect(game.ada().effects).toMatchObject([{ endsAt: game.world.now + 20 }]);
});

test('wfrp1e.base.upkeep: each round is paid as it begins, with no roll or armour, until it cannot be', async () => {
  const game = await knowing(['Flight'], { magicPoints: 12, armour: { head: 1 } });
  game.cast('Flight');
  const round = game.do('next-round', { rolled: [] });
  expect(round).toCite('wfrp1e.base.upkeep');
  expect(textOf(round)).toEqual(stating('Ada', '3 MP', 'Flight'));
  game.set('magicPoints', 3);
  game.do('next-round');
  expect([game.ada().magicPoints, effectsOf(game)]).toEqual([0, ['Flight']]);
  expect(textOf(game.do('next-round'))).toContain('Flight on Ada ends');
});

test('wfrp1e.base.upkeep: upkeep on top of the cost starts at once, and stops when the spell is dropped', async () => {
  const game = await knowing(['Shapechange'], { careers: { druid: 2 } });
  game.cast('Shapechange');
  game.pass('normal', { seconds: 119 });
  expect(game.ada().magicPoints).toBe(24);
  game.do('end-effect', { target: 'Ada', effect: 'Shapechange' });
  game.pass('normal', { minutes: 5 });
  expect(game.ada().magicPoints).toBe(24);
});

test('wfrp1e.base.upkeep: a storm strikes every round that is paid for', async () => {
  const figures = [{ name: 'Orc', wounds: 10 }];
  const game = await knowing(['Hail Storm'], { careers: { druid: 2 }, magicPoints: 12 }, { figures });
  game.cast('Hail Storm', { targets: ['Orc'], rolled: [5] });
  game.do('pass-time', { minutes: 1, rolled: [6, 2] });
  expect([game.creature('Orc').wounds, game.ada().magicPoints, effectsOf(game, 'Orc')]).toEqual([5, 0, []]);
});

test('wfrp1e.base.aura-zone: a new aura replaces the old, and a zone stops casting and meditation', async () => {
  const game = await knowing(['Aura of Resistance', 'Aura of Protection', 'Zone of Cold', 'Ember']);
  game.cast('Aura of Resistance');
  game.cast('Aura of Protection');
  expect(game.ada().effects).toMatchObject([{ name: 'Aura of Protection', modifiers: { armour: 2 } }]);
  expect(game.ask('cast', { spell: 'Ember' }).plan.cost).toBe(5);
  game.cast('Zone of Cold');
  expect([game.cast('Ember').rule, game.pass('meditate', { minutes: 1 }).rule]).toEqual(
    Array(2).fill('wfrp1e.base.aura-zone'),
  );
  game.pass('normal', { hours: 1 });
  expect(game.cast('Ember').status).toBe('done');
});

test('a change to a characteristic applies itself, and a wound ends Hammerhand', async () => {
  const game = await knowing(['Hammerhand'], { profile: { a: 2, s: 3 } });
  game.cast('Hammerhand', { rolled: [1] });
  expect(game.ada().current).toMatchObject({ a: 4, s: 5 });
  game.set('wounds', 5);
  expect(game.ada().current).toMatchObject({ a: 2, s: 3 });
});

test('Strength of Combat raises the one chosen, and takes back lent wounds when it is cast again', async () => {
  const game = await knowing(['Strength of Combat']);
  game.cast('Strength of Combat', { raise: 'w', rolled: [3] });
  expect(game.ada()).toMatchObject({ wounds: 10, profile: { w: 6 }, current: { w: 10, ws: 30 } });
  game.cast('Strength of Combat', { raise: 'bs' });
  expect(game.ada()).toMatchObject({ wounds: 6, current: { w: 6, ws: 30, bs: 40 } });
});

test('Cure Light Injury heals up to W, not under 2 wounds, and harms when it fails', async () => {
  const game = await knowing(
    ['Cure Light Injury'],
    { wounds: 2, magicPoints: 17 },
    { figures: [{ name: 'Kurt', wounds: 1 }] },
  );
  game.cast('Cure Light Injury', { targets: ['Kurt'] });
  game.cast('Cure Light Injury', { rolled: [6] });
  expect([game.creature('Kurt').wounds, game.ada().wounds]).toEqual([1, 6]);
  game.cast('Cure Light Injury', { rolled: [6, 6, 4] });
  expect(game.ada().wounds).toBe(2);
});

test('Cure Severe Wound heals a D10 for each 10 points', async () => {
  const figures = [{ name: 'Kurt', wounds: 0, profile: { w: 20 } }];
  const game = await knowing(['Cure Severe Wound'], { careers: { wizard: 4 } }, { figures });
  game.cast('Cure Severe Wound', { targets: ['Kurt'], count: 2, rolled: [4, 9] });
  expect([game.creature('Kurt').wounds, game.ada().magicPoints]).toEqual([13, 20]);
});

test('wfrp1e.mp-other: Tap Earthpower gives D4 a round up to the Power Level, and then ends', async () => {
  const game = await knowing(['Tap Earthpower'], { careers: { druid: 3 }, powerLevel: 15, magicPoints: 12 });
  expect(game.cast('Tap Earthpower', { rolled: [2] })).toCite('wfrp1e.mp-other');
  game.pass('normal', { hours: 1, rolled: [3, 4] });
  expect([game.ada().magicPoints, effectsOf(game)]).toEqual([15, []]);
});

test('wfrp1e.mp-cap: only a spell that says so passes the Power Level', async () => {
  const game = await knowing(['Summon Energy', 'Summon Total Power'], DAEMONOLOGIST);
  game.cast('Summon Energy', { rolled: [50, 6, 6, 6, 6] });
  expect(game.ada()).toMatchObject({ magicPoints: 40, insanityPoints: 1 });
  game.cast('Summon Total Power', { rolled: [50, ...Array(10).fill(5)] });
  expect(game.ada()).toMatchObject({ magicPoints: 50, insanityPoints: 2, wounds: 8, current: { wp: 70, s: 5 } });
});

test('Summon Total Power cannot be cast again for a day for each point that it gave', async () => {
  const game = await knowing(['Summon Total Power'], DAEMONOLOGIST);
  const again = () => game.plan('cast', { caster: 'Ada', spell: 'Summon Total Power' }).refusals ?? [];
  const isBarred = () => again().some(({ rule }) => rule === 'core.effects');
  game.cast('Summon Total Power', { rolled: [50, ...Array(10).fill(1)] });
  game.pass('normal', { days: 9, hours: 23 });
  expect(isBarred()).toBe(true);
  game.pass('normal', { hours: 1 });
  expect(isBarred()).toBe(false);
});

test('a caster who fails to master a daemonic spell takes its backlash', async () => {
  const game = await knowing(['Summon Great Power'], DAEMONOLOGIST);
  expect(game.ask('cast', { spell: 'Summon Great Power' }).odds.control).toEqual({ held: '1/2', lost: '1/2' });
  game.cast('Summon Great Power', { rolled: [51, 2] });
  expect(game.ada()).toMatchObject({ current: { wp: 40, t: 2 }, effects: [{ endsAt: game.world.now + 20 }] });
});

test('what a spell summons arrives with its profile, and goes at dawn', async () => {
  const game = await knowing(['Summon Skeletons'], { careers: { necromancer: 1 } });
  game.cast('Summon Skeletons', { rolled: [2] });
  expect(game.creature('Skeleton 2')).toMatchObject({ side: 'party', wounds: 5, profile: { ws: 25, t: 3, i: 20 } });
  game.pass('normal', { days: 1 });
  expect(names(game.world.creatures())).toEqual(['Ada']);
});

test('a spell with no named target is timed on its caster, who does not suffer it', async () => {
  const game = await knowing(['Cause Stupidity', 'Magic Lock'], { careers: { wizard: 3 } });
  for (const faces of [
    [1, 1, 1],
    [2, 2, 2],
  ])
    game.cast('Cause Stupidity', { rolled: faces });
  for (let door = 0; door < 2; door++) game.cast('Magic Lock');
  game.do('end-effect', { target: 'Ada', effect: 'Magic Lock' });
  expect([effectsOf(game), game.ada().current.int]).toEqual([['Cause Stupidity', 'Magic Lock'], 30]);
});
