import { describe, expect, test } from 'vitest';
import { names, wizard } from './support.ts';

const giving = (...spells) => ({ powerLevel: 90, wounds: 20, gifts: spells.map((spell) => ({ spell })) });
const borne = (game, name = 'Ada') => names(game.creature(name).effects);

test.each([
  ['Aura of Protection', [], { magical: true }, false],
  ['Aura of Protection', [], { magical: true, tags: ['missile'] }, false],
  ['Aura of Protection', [], { magical: true, tags: ['fire'] }, true],
  ['Aura of Protection', [], {}, true],
  ['Camouflage Illusion', [], {}, false],
  ['Ghostly Appearance', [1, 1, 1, 1, 1], { tags: ['missile'] }, true],
  ['Illusionary Woods', [], {}, true],
])('whether %s (%j) outlasts a blow with %j is %s', async (spell, rolled, blow, lasts) => {
  const game = await wizard(giving(spell));
  game.cast(spell, { rolled });
  game.do('take-blow', { who: 'Ada', damage: 1, ...blow });
  expect(borne(game)).toEqual(lasts ? [spell] : []);
});

describe('wfrp1e.base.aura-zone', () => {
  test.each([
    [6, []],
    [7, ['Zone of Cold']],
  ])('two zones of 6 yards, %i squares apart, leave %j', async (apart, left) => {
    const casters = [{ name: 'Odo', ...giving('Zone of Warmth') }];
    const game = await wizard(giving('Zone of Cold'), { casters, map: { figures: { Ada: [0, 0], Odo: [apart, 0] } } });
    game.cast('Zone of Cold');
    game.cast('Zone of Warmth', { caster: 'Odo' });
    expect([borne(game), borne(game, 'Odo').length]).toEqual([left, left.length]);
  });

  test("with no map, they touch when one holds the other's caster", async () => {
    const game = await wizard(giving('Zone of Cold'), { casters: [{ name: 'Odo', ...giving('Zone of Warmth') }] });
    game.cast('Zone of Cold');
    game.cast('Zone of Warmth', { caster: 'Odo' });
    expect(borne(game)).toEqual(['Zone of Cold']);
    game.do('set-inside', { who: 'Ada', effect: 'Zone of Cold', inside: ['Ada', 'Odo'] });
    expect([borne(game), borne(game, 'Odo')]).toEqual([[], []]);
  });

  test('Zone of Life keeps out the undead, their blows and their spells, and nobody else', async () => {
    const game = await wizard(giving('Zone of Life'), {
      casters: [{ name: 'Liche', side: 'foe', traits: ['undead'], ...giving('Steal Mind') }],
      figures: [{ name: 'Orc' }],
      map: { figures: { Ada: [0, 0], Liche: [8, 0], Orc: [8, 4] } },
    });
    game.cast('Zone of Life');
    const ruleOf = (action, input) => game.plan(action, input).rule;
    expect([
      ruleOf('place', { figure: 'Liche', at: [3, 0] }),
      ruleOf('take-blow', { who: 'Ada', from: 'Liche', damage: 5, tags: ['missile'] }),
      ruleOf('cast', { caster: 'Liche', spell: 'Steal Mind', targets: ['Ada'] }),
    ]).toEqual(Array(3).fill('wfrp1e.base.aura-zone'));
    expect([
      ruleOf('place', { figure: 'Liche', at: [4, 0] }),
      ruleOf('place', { figure: 'Orc', at: [1, 0] }),
      ruleOf('take-blow', { who: 'Ada', from: 'Orc', damage: 5 }),
      ruleOf('cast', { caster: 'Liche', spell: 'Steal Mind', targets: ['Orc'] }),
    ]).toEqual(Array(4).fill(undefined));
  });

  test('the odds of Zone of Demonic Nullification count the daemons inside', async () => {
    const spell = 'Zone of Demonic Nullification';
    const figures = ['Near', 'Far'].map((name) => ({ name, traits: ['daemon'] }));
    const game = await wizard(giving(spell), { figures, map: { figures: { Ada: [0, 0], Near: [1, 0], Far: [2, 0] } } });
    expect(game.ask('cast', { spell, consequences: true }).consequences['Targets down']).toEqual({ 1: '1' });
  });
});

test('Bewilder Foe ends what its victim keeps up, and no other spell of theirs', async () => {
  const casters = [{ name: 'Odo', ...giving('Aura of Resistance', 'Glowing Light', 'Zone of Life') }];
  const game = await wizard(giving('Bewilder Foe'), { casters });
  for (const spell of ['Aura of Resistance', 'Glowing Light', 'Zone of Life']) game.cast(spell, { caster: 'Odo' });
  game.cast('Bewilder Foe', { targets: ['Odo'], rolled: [99] });
  expect(borne(game, 'Odo')).toEqual(['Aura of Resistance', 'Bewilder Foe']);
});

describe('wfrp1e.base.instability', () => {
  test('an elemental that breaks loose loses a round to its first 6, and is destroyed by its second', async () => {
    const game = await wizard(giving('Summon Elemental'));
    game.do('start-fight');
    game.cast('Summon Elemental', { rolled: [99, 6] });
    const states = () => game.creature('Elemental').effects.flatMap(({ tags = [] }) => tags);
    game.do('next-round', { rolled: [6] });
    expect(states()).toEqual(['rampaging', 'stunned']);
    game.do('next-round', { rolled: [5] });
    expect(states()).toEqual(['rampaging']);
    expect(game.do('next-round', { rolled: [6] }).figures).toEqual({});
  });

  test('a daemon rolls each minute if it is loose, and not if it obeys', async () => {
    const game = await wizard(giving('Summon Lesser Demons'));
    game.cast('Summon Lesser Demons', { rolled: [1, 1, 1, 1, 1, 99] });
    game.pass('normal', { minutes: 2, rolled: [5, 6, 1] });
    const fading = game.world.creatures().filter(({ effects }) => effects.some(({ tags }) => tags?.includes('fading')));
    expect(names(fading)).toEqual(['Lesser Daemon 3']);
  });

  test('Stop Instability spares a skeleton once, and Control Undead ends the rolling', async () => {
    const figures = ['Bones', 'Rattle'].map((name) => ({ name, traits: ['undead', 'skeleton'] }));
    const game = await wizard(giving('Stop Instability', 'Control Undead'), { figures });
    game.do('add-effect', { name: 'Uncontrolled', targets: ['Bones', 'Rattle'] });
    game.cast('Stop Instability', { targets: ['Bones'] });
    game.cast('Control Undead', { targets: ['Rattle'], rolled: [99] });
    expect(Object.keys(game.pass('normal', { minutes: 1, rolled: [6] }).figures)).toEqual(['Bones', 'Rattle']);
    expect(Object.keys(game.pass('normal', { minutes: 1, rolled: [6] }).figures)).toEqual(['Rattle']);
  });
});

describe('each round of the table, and no more', () => {
  const withOrc = (spell) => wizard(giving(spell), { figures: [{ name: 'Orc', wounds: 30 }] });

  test('Foul Air for 3 rounds gives 3 doses', async () => {
    const game = await withOrc('Foul Air');
    game.cast('Foul Air', { targets: ['Orc'], rolled: [1, 2, 99] });
    game.pass('normal', { minutes: 5, rolled: [99, 99] });
    expect(borne(game, 'Orc')).toHaveLength(3);
  });

  test('Hail Storm strikes whoever is inside in each round that is paid for', async () => {
    const game = await withOrc('Hail Storm');
    game.cast('Hail Storm', { targets: ['Orc'], keepFor: '3 rounds', rolled: [6] });
    const { figures, sheets } = game.pass('normal', { minutes: 5, rolled: [6, 6] });
    expect([figures.Orc.wounds, figures.Orc.effects, sheets.Ada.magicPoints]).toEqual([30 - 3 * 3, [], 90 - 3 * 4]);
  });

  test('Curse of Undead takes S 3 to nothing in its third round, and the victim is then undead', async () => {
    const game = await withOrc('Curse of Undead');
    const traits = () => game.creature('Orc').effects.flatMap((effect) => effect.traits ?? []);
    game.cast('Curse of Undead', { targets: ['Orc'], rolled: [99] });
    game.pass('normal', { rounds: 1 });
    expect(traits()).toEqual([]);
    game.pass('normal', { rounds: 1 });
    expect(traits()).toEqual(['undead']);
    game.pass('normal', { rounds: 5 });
    expect(borne(game, 'Orc').filter((name) => name === 'Wasting')).toHaveLength(3);
  });

  test('a frenzy that Cause Frenzy starts after the fight ends by itself', async () => {
    const game = await withOrc('Cause Frenzy');
    game.do('start-fight');
    game.cast('Cause Frenzy', { targets: ['Orc'], rolled: [99, 1, 1, 1, 1] });
    game.do('end-fight', { rolled: [1] });
    game.pass('normal', { rounds: 2, rolled: [99] });
    expect(borne(game, 'Orc')).toEqual(['Frenzy']);
    game.pass('normal', { minutes: 1 });
    expect(borne(game, 'Orc')).toEqual([]);
  });
});
