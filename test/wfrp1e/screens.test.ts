import { expect, test } from 'vitest';
import { byLabel, choicesOf } from '../support/reading.ts';
import { formOf, inView } from './progress.ts';
import { cleric, wizard } from './support.ts';

test('the cast form shows only what the spell has use for', async () => {
  const ada = { spells: ['Flight', 'Fire Ball', 'Daze', 'Strength of Mind'], scrolls: ['Daze', 'Doom'] };
  const game = await wizard(ada, { map: { figures: { Orc: [1, 1] } }, figures: [{ name: 'Elk' }] });
  const extra = (spell, targets) => inView(formOf(game, 'cast', { spell, targets })).slice(2);
  expect(choicesOf(formOf(game, 'cast').spell)).toEqual([...ada.spells, 'Doom']);
  expect(extra('Flight')).toEqual(['keepFor']);
  expect(extra('Strength of Mind')).toEqual(['raise']);
  expect(extra('Fire Ball', ['Orc'])).toEqual(['targets', 'wholeGroup', 'count']);
  expect(extra('Daze', ['Elk'])).toEqual(['targets', 'enhance', 'from']);
  expect(formOf(game, 'cast', { spell: 'Fire Ball' }).count).toMatchObject({ min: 1, max: 2 });
});

test('the forms for learning and advancing offer what is open to the caster', async () => {
  const priest = await cleric({
    careers: { cleric: 1 },
    deity: 'shallya',
    spells: ['Cure Light Injury'],
    advances: { w: 2, i: 10 },
  });
  expect(choicesOf(formOf(priest, 'pray').spell)).toEqual(['Aura of Resistance', 'Cure Poison (Shallya)']);
  expect(inView(formOf(priest, 'learn', { spell: 'Aura of Resistance' }))).toEqual(['caster', 'spell']);
  expect(choicesOf(formOf(priest, 'buy-advance').stat)).toEqual(['cl', 'wp', 'fel']);
  expect(inView(formOf(priest, 'advance-career', { career: 'wizard' }))).toEqual(['caster', 'career', 'spells']);
  const master = await wizard({ careers: { wizard: 4 }, gold: 0 });
  expect(choicesOf(formOf(master, 'advance-career').career)).not.toContain('wizard');
  expect(formOf(master, 'learn', { spell: 'Doom' }).tuition.default).toBe(2000);
  expect(formOf(master, 'learn', { spell: 'Doom', from: 'grimoire' }).tuition).toBeUndefined();
});

test("a caster's sheet shows their pools, states and standing", async () => {
  const ada = {
    careers: { druid: 1, wizard: 0 },
    deity: 'Old Faith',
    familiar: 'elk',
    magicPoints: 7,
    itemPoints: 3,
    wounds: 0,
  };
  const game = await wizard({
    ...ada,
    favour: 40,
    licence: false,
    onTrial: true,
    insanityPoints: 2,
    fatePoints: 1,
    gold: 5,
  });
  const { subtitle, meters, badges } = game.view('Ada');
  expect(subtitle).toBe("Human Wizard's Apprentice, Druidic Priest 1 of the Old Faith");
  expect(meters.map(({ label, value, max }) => `${label} ${value}/${max}`)).toEqual([
    'Magic points 7/20',
    'Wounds 0/6',
    'Item points 3/3',
    'Insanity 2/6',
  ]);
  expect(badges.map(({ label }) => label)).toEqual(['Down', 'Unlicensed', 'Out of favour: 40%', 'On trial']);
  const standing = {
    'Power Level': 20,
    Experience: 'not tracked',
    'Gold Crowns': 5,
    'Fate Points': 1,
    Familiar: 'Elk',
  };
  expect(byLabel(game.section('Standing').stats)).toEqual(standing);
  expect(game.section('Skills').items[0]).toMatchObject({ label: 'Cast spells', detail: 'Petty, Druidic 1' });
  expect((await wizard()).view('Ada').badges).toEqual([]);
});

test('figures and spells are described at a glance', async () => {
  const game = await wizard({}, { figures: [{ name: 'Ent', armour: 2, flammable: true, profile: { t: 7 } }] });
  const view = (name) =>
    game.campaign.ruleSet.viewSpell(game.world.get(game.campaign.ruleSet.spells, name), game.world);
  expect(game.view('Ent').subtitle).toBe('T 7, WP 30, 2 armour points, flammable');
  expect(['Sleep', 'Glowing Light', 'Shapechange'].map((name) => view(name).brief)).toEqual([
    '2 MP',
    '1 MP an hour',
    '12 MP, +2 a turn',
  ]);
  expect(byLabel(view('Fire Ball').facts)).toMatchObject({
    Range: '48 yards',
    Damage: 'D10+3',
    'Check in your book': 'whether Toughness lessens the damage',
  });
});

test('every built-in spell is understood, and can be cast', async () => {
  const game = await wizard({ powerLevel: 5000 }, { figures: [{ name: 'Orc', wounds: 900 }] });
  const { pack, spells, importing } = game.campaign.ruleSet;
  for (const { name } of pack) expect(importing.spellWarnings(game.world.get(spells, name)), name).toEqual([]);
  for (const { name, range } of pack) {
    const targets = range === 'self' ? [] : ['Orc'];
    const { odds } = game.ask('cast', { spell: name, targets, override: true });
    expect(odds.success, name).toBe('1');
  }
});

test.each([
  [
    { type: 'Petty Magic', level: 3 },
    { type: 'petty', level: 0 },
  ],
  [{ level: 'P' }, { type: 'petty', level: 0 }],
  [{ type: 'DEMONIC' }, { type: 'daemonic', level: 1 }],
  [
    { cult: 'Ranald', level: 2 },
    { type: 'cult', cult: 'ranald' },
  ],
])('a spell written %j is read as %j', async (written, read) => {
  const game = await wizard({}, { spells: [{ name: 'Odd', ...written }] });
  expect(game.world.get(game.campaign.ruleSet.spells, 'Odd')).toMatchObject(read);
});

test('damage written as "1D10 at S3" is D10+3', async () => {
  const scene = { spells: [{ name: 'Bolt', damage: '1D10 at S3', range: '48 yds' }], figures: [{ name: 'Orc' }] };
  const game = await wizard({ spells: ['Bolt'] }, scene);
  game.cast('Bolt', { targets: ['Orc'], rolled: [4] });
  expect(game.creature('Orc').wounds).toBe(2);
});

test('prayer is offered only while somebody is a priest', async () => {
  const offered = ({ campaign, world }) => campaign.ruleSet.action('pray').offered(world);
  const casters = [{ name: 'Odo', careers: { cleric: 1 } }];
  expect([offered(await wizard()), offered(await wizard({}, { casters }))]).toEqual([false, true]);
});
