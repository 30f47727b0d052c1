import { describe, expect, test } from 'vitest';
import { runScene } from '../../src/campaign/scenes/run.ts';
import ruleSet from '../../src/rulesets/wfrp2e/index.ts';
import { spellWarnings } from '../../src/rulesets/wfrp2e/spell-warnings.ts';
import { refusedBy } from '../support/reading.ts';
import { seat } from '../viewers/support.ts';
import { gerd } from './support.ts';

describe('wfrp2e.learning', () => {
  test('wfrp2e.base.lore: one Arcane Lore and one Dark Lore at most', async () => {
    const game = await gerd({ caster: { experience: 399 } });
    const learn = (lore) => game.act('learn-lore', { lore });
    expect(['fire', 'death', 'necromancy', 'chaos', 'petty-hedge', 'fire'].map((lore) => learn(lore).rule)).toEqual([
      undefined,
      'wfrp2e.base.lore',
      undefined,
      'wfrp2e.base.lore',
      undefined,
      'wfrp2e.base.lore',
    ]);
    expect(game.gerd().experience).toBe(99);
    expect(game.gerd().knownSpells).toHaveLength(27);
    expect(learn('sigmar')).toMatchObject(refusedBy('wfrp2e.learning'));
  });

  test('a curse sets the price of the Lore of Chaos', async () => {
    const game = await gerd({ caster: { darkLorePrice: 200 } });
    game.do('award', { experience: 250 });
    game.act('learn-lore', { lore: 'chaos' });
    expect([game.gerd().experience, game.gerd().darkLorePrice]).toEqual([50, undefined]);
  });

  test('single spells, talents and Magic', async () => {
    const rite = { name: 'Rite', ritual: true, castingNumber: 20, minimumMagic: 4, experience: 300 };
    const game = await gerd({ caster: { experience: 600 }, spells: [rite] });
    expect(game.act('learn', { spell: 'Rite' })).toMatchObject(refusedBy('wfrp2e.base.ritual'));
    game.act('raise-magic');
    for (const spell of ['Rite', 'Dispel', 'Dispel']) game.act('learn', { spell });
    for (const talent of ['Fast Hands', 'fast-hands']) game.act('learn-talent', { talent, experience: 50 });
    expect(game.gerd()).toMatchObject({
      experience: 50,
      magic: 4,
      spells: ['Flare', 'Rite', 'Dispel'],
      talents: ['fast-hands'],
    });
  });
});

describe('wfrp2e.new-caster', () => {
  test('rolls the profile, Wounds and Fate Points, and takes Magic from the career', async () => {
    const game = await gerd();
    const rolled = [...Array(8).fill([3, 4]).flat(), 10, 4];
    game.do('create-caster', { name: 'Ilya', race: 'Elf', career: 'journeyman wizard', lore: 'light', rolled });
    expect(game.sheet('Ilya')).toMatchObject({
      magic: 2,
      profile: { ws: 27, bs: 37, ag: 37 },
      wounds: 12,
      fatePoints: 1,
    });
    expect(game.sheet('Ilya').knownSpells).toHaveLength(16);
  });

  test.each([
    { name: 'Ilya', career: 'master-wizard' },
    { name: 'Ilya', career: 'high-priest', lore: 'fire' },
    { name: 'Ilya', lore: 'fire' },
    { name: 'gerd' },
  ])('%j is refused', async (input) => {
    expect((await gerd()).do('create-caster', input)).toMatchObject(refusedBy('wfrp2e.new-caster'));
  });
});

describe('the pack', () => {
  const spells = ruleSet.pack.map((spell) => ruleSet.spells.schema.parse(spell));

  test('holds the 180 core spells, all of them understood', () => {
    expect(new Set(spells.map(({ name }) => name)).size).toBe(180);
    expect(spells.flatMap(spellWarnings)).toEqual([]);
  });

  test('every spell can be cast with no map', async () => {
    const game = await gerd({ caster: { spells: spells.map(({ name }) => name) }, figures: [{ name: 'Orc' }] });
    const refused = spells.filter(({ name, range, template }) => {
      const targets = range === 'self' && !template ? [] : ['Orc'];
      return game.planCast({ spell: name, targets }).status !== 'done';
    });
    expect(refused).toEqual([]);
  });

  test('an unchecked value is marked', () => {
    const { facts } = ruleSet.viewSpell({
      ...spells.find(({ name }) => name === 'Wind of Death'),
      unchecked: ['template'],
    });
    expect(facts.filter(({ note }) => note).map(({ label, value }) => [label, value])).toEqual([
      ['Area', 'Large template, 10 yards across'],
    ]);
  });
});

test('the sheet shows what is drained, begun and unknown', async () => {
  const caster = { race: 'human', lores: ['fire'], spells: ['Flare', 'Lost Art'], runes: 2, armour: 'light' };
  const game = await gerd({ caster, spell: { castingTime: '10 minutes' } });
  game.do('add-effect', { name: 'Fever', targets: ['Gerd'], stat: 'magic', by: -1 });
  game.act('begin-cast', { spell: 'Flare' });
  const { subtitle, meters } = game.view('Gerd');
  expect(subtitle).toBe('Human wizard, Arcane Lore (Fire)');
  expect(meters.map(({ label, value, max }) => `${label} ${value}/${max}`)).toEqual([
    'Magic 2/3',
    'Wounds 10/10',
    'Insanity 0/6',
    'Runes 2/13',
  ]);
  expect(seat(game.campaign).sheet('Gerd').badges).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ id: 'casting', detail: 'Roll in 10 minutes' }),
      expect.objectContaining({ rule: 'core.names', label: expect.stringContaining('Lost Art') }),
    ]),
  );
});

test('in the sample, opening the laboratory door lets a template through', async () => {
  const burst = { plan: 'cast', caster: 'Ilsabet Krohn', spell: 'Cinder Burst', centre: [15, 9] };
  const more = [burst, { do: 'open-door', door: 'Laboratory door' }, burst];
  const { steps } = await runScene({ ...ruleSet.sample, steps: [...ruleSet.sample.steps, ...more] });
  expect(steps.map(({ status }) => status)).toEqual(steps.map(() => 'done'));
  expect(steps.at(-3)).toCite('wfrp2e.walls');
  expect(steps.at(-1)).not.toCite('wfrp2e.walls');
});
