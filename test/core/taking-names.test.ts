import { describe, expect, test } from 'vitest';
import { verify } from '../../src/campaign/verify.ts';
import { houseRules, spellLibrary } from '../../src/viewers/reference.ts';
import { play } from '../support/play.ts';
import { player, seat, startScene } from '../viewers/support.ts';
import { FIGHT, fight, HEX } from './fight.ts';

const NEEDS_AN_OVERRIDE = { status: 'refused', refusals: [{ rule: 'core.names', overridable: true }] };

describe('a name that something else still uses', () => {
  test('a missing spell is not filled by a rename, unless the GM overrides', async () => {
    const { gm, must, creature } = await fight();
    must('add-spell', { data: { name: 'Dirt', castingNumber: 9 } });
    must('remove-spell', { name: 'Dart' });
    expect(gm.act('rename', { name: 'Dirt', to: 'dart' })).toMatchObject(NEEDS_AN_OVERRIDE);
    expect(gm.act('edit-spell', { name: 'Dirt', data: { name: 'Dart' } })).toMatchObject(NEEDS_AN_OVERRIDE);
    expect(gm.act('rename', { name: 'Dirt', to: 'Dart' }, { override: 'a slip' }).status).toBe('done');
    expect(creature('Gerd').spells[0]).toBe('Dart');
  });

  test('whoever takes the name of a removed caster does not take over their effects', async () => {
    const { gm, must, creature, campaign } = await fight();
    must('cast', HEX, [6, 4, 90]);
    must('remove-caster', { name: 'Gerd' });
    must('rename', { name: 'Ada', to: 'Gerd' });
    must('cast', HEX, [6, 4, 1]);
    must('rename', { name: 'Gerd', to: 'Adele' });
    expect(creature('Orc').effects).toMatchObject([{ by: 'Gerd (earlier)' }]);
    for (let step = 0; step < 4; step++) expect(gm.send({ type: 'undo' }).status).toBe('done');
    expect([creature('Orc').effects[0].by, creature('Ada').name]).toEqual(['Gerd', 'Ada']);
    verify(campaign.ruleSet, campaign.store.dump());
  });

  test('after two spells swap names, a step still removes only the one that it meant', async () => {
    const lift = { name: 'Lift', castingNumber: 3, steps: [{ step: 'remove', what: 'spell', spells: ['Hex'] }] };
    const jinx = { name: 'Jinx', castingNumber: 3, duration: '3 rounds' };
    const { must, creature } = await fight({ spells: [...FIGHT.spells, lift, jinx] });
    must('edit-caster', { name: 'Gerd', data: { spells: ['Hex', 'Jinx', 'Lift'] } });
    must('cast', { ...HEX, spell: 'Jinx' }, [6, 4]);
    for (const [name, to] of Object.entries({ Hex: 'Spare', Jinx: 'Hex', Spare: 'Jinx' })) must('rename', { name, to });
    must('cast', { ...HEX, spell: 'Lift' }, [6, 4]);
    expect(creature('Orc').effects).toMatchObject([{ spell: 'Hex' }]);
  });
});

describe('the bestiary', () => {
  const calling = (name, creature) => ({ name, castingNumber: 3, steps: [{ step: 'summon', creatures: [creature] }] });

  test('a spell goes on summoning an entry that is renamed', async () => {
    const spells = [...FIGHT.spells, calling('Call', 'Bog Hound')];
    const { must, creature } = await fight({ spells, bestiary: [{ name: 'Bog Hound', wounds: 37 }] });
    must('edit-caster', { name: 'Gerd', data: { spells: ['Call'] } });
    must('rename', { name: 'Bog Hound', to: 'Fen Dog' });
    must('cast', { caster: 'Gerd', spell: 'Call', dice: 2 }, [6, 4]);
    expect(creature('Fen Dog').wounds).toBe(37);
  });

  test('an entry does not take the place of a built-in creature that is summoned', async () => {
    const { gm, campaign, must } = await fight({ bestiary: [{ name: 'Bog Hound' }] });
    const [{ name }] = campaign.ruleSet.bestiary;
    must('add-spell', { data: calling('Call', name) });
    expect(gm.act('rename', { name: 'Bog Hound', to: name })).toMatchObject(NEEDS_AN_OVERRIDE);
  });
});

describe('ingredients', () => {
  const stocked = () =>
    play({
      ruleset: 'wfrp1e',
      spells: [
        { name: 'Puff', type: 'petty', level: 0, cost: 1, ingredient: 'down' },
        { name: 'Fluff', type: 'petty', level: 0, cost: 1, ingredient: 'Down' },
        { name: 'Stink', type: 'petty', level: 0, cost: 1, ingredient: 'old egg' },
      ],
      casters: [{ name: 'Ada', spells: ['Puff', 'Fluff', 'Stink'], ingredients: { down: 0, 'old egg': 0 } }],
    });
  const stockOf = (game) => game.world.creature('Ada').ingredients;
  const isShort = (game, spell) =>
    game
      .send({ type: 'act', action: 'cast', input: { caster: 'Ada', spell } })
      .refusals?.some(({ rule }) => rule === 'wfrp1e.ingredients');

  test('one is renamed in every spell and stock, and that is undone', async () => {
    const game = await stocked();
    game.do('rename-ingredient', { name: 'down', to: 'eider (grey)' });
    expect(stockOf(game)).toEqual({ 'eider (grey)': 0, 'old egg': 0 });
    expect([isShort(game, 'Puff'), isShort(game, 'Fluff')]).toEqual([true, true]);
    game.send({ type: 'undo' });
    expect(stockOf(game)).toEqual({ down: 0, 'old egg': 0 });
    expect(game.step({ do: 'rename-ingredient', name: 'down', to: 'Old Egg' }).status).toBe('refused');
  });

  test('the stock follows new words in the only spell that uses it, and stays with any other spell', async () => {
    const game = await stocked();
    game.do('edit-spell', { name: 'Stink', data: { ingredient: 'a bad egg' } });
    game.do('edit-spell', { name: 'Puff', data: { ingredient: 'smoke' } });
    expect(stockOf(game)).toEqual({ down: 0, 'a bad egg': 0 });
    expect([isShort(game, 'Stink'), isShort(game, 'Fluff')]).toEqual([true, true]);
  });

  test("a stock that is kept under a spell is not taken for an ingredient's", async () => {
    const spells = ['flint', 'moss'].map((name) => ({ name: `Of ${name}`, castingNumber: 3, ingredient: name }));
    const casters = [{ name: 'Ada', magic: 1, ingredients: { 'Of flint': 3, moss: 2 } }];
    const game = await play({ ruleset: 'wfrp2e', spells, casters });
    expect(game.step({ do: 'rename', name: 'Of flint', to: 'Moss' }).status).toBe('refused');
    game.do('rename', { name: 'Of flint', to: 'Spark' });
    game.do('rename-ingredient', { name: 'moss', to: 'lichen' });
    expect(stockOf(game)).toEqual({ Spark: 3, lichen: 2 });
  });
});

test.each([
  ['wfrp1e', { race: 'Dwarff' }, { race: 'Gnome' }],
  ['wfrp2e', { career: 'Master Wizzard' }, { career: 'Rat Catcher' }],
])('%s: %o is pointed out as a slip, and %o is not', async (ruleset, slip, own) => {
  const casters = [
    { name: 'Ada', ...slip },
    { name: 'Odo', ...own },
  ];
  const game = await play({ ruleset, casters });
  const warnings = ({ name }) => game.view(name).badges.filter(({ rule }) => rule === 'core.names').length;
  expect(casters.map(warnings)).toEqual([1, 0]);
});

describe('what players read of a name', () => {
  test('their own sheet says that a spell has been removed', async () => {
    const { sam, must } = await fight();
    must('remove-spell', { name: 'Hex' });
    const warnings = ({ badges }) => badges.filter(({ rule }) => rule === 'core.names').map(({ label }) => label);
    expect(warnings(sam.sheet('Gerd'))).toEqual([expect.stringContaining('Hex')]);
  });

  test("a house table names neither the GM's spell, even once it is removed, nor their creature", async () => {
    const { sam, must } = await fight({ bestiary: [{ name: 'Secret Hound' }] });
    must('add-spell', { data: { name: 'Secret Doom', castingNumber: 9 } });
    const steps = [{ step: 'remove', what: 'spell', spells: ['Secret Doom', 'Hex'] }];
    const table = houseRules(sam.look()).tables.find(({ id }) => /minor/i.test(id)).id;
    must('set-table', { table, rows: [{ name: 'Baying', summons: { name: 'Secret Hound' }, steps }] });
    must('edit-spell', { name: 'Dart', data: { steps } });
    const read = () => JSON.stringify([houseRules(sam.look()), spellLibrary(sam.look()), sam.sheet('Gerd')]);
    expect(read()).not.toContain('Secret');
    must('rename', { name: 'Secret Doom', to: 'Secret Woe' });
    const before = read();
    must('remove-spell', { name: 'Secret Woe' });
    expect(read()).toBe(before);
    must('add-spell', { data: { name: 'Secret Woe', castingNumber: 9, revealed: true } });
    expect(JSON.stringify(houseRules(sam.look()))).toContain('Secret Woe');
  });

  test('a sequence counts against a spell without naming the secret one before it', async () => {
    const campaign = await startScene({
      ruleset: 'magick',
      spells: ['Secret Step', 'Stride'].map((name) => ({ name, type: 'battle', level: 1, cost: 1 })),
      casters: [{ name: 'Ada', career: 'wizard', rank: 2, profile: { int: 60, wp: 60 } }],
    });
    const [gm, sam] = [seat(campaign), seat(campaign, player('Sam', 'Ada'))];
    const set = gm.act('set-table', {
      table: 'sequences',
      rows: [{ spells: ['Secret Step', 'Stride', 'Secret Slip'] }],
    });
    expect(set.lines.filter(({ tone }) => tone === 'warning')).toHaveLength(1);
    gm.act('learn', { caster: 'Ada', spell: 'Stride' }, { rolled: [1], override: 'a test' });
    const read = JSON.stringify([sam.log(), houseRules(sam.look())]);
    expect([read.includes('magick.sequence'), read.includes('Secret')]).toEqual([true, false]);
  });

  test("the choice of a spell to dispel does not say that a hidden caster's turn ends it", async () => {
    const lift = { name: 'Lift', castingNumber: 3, steps: [{ step: 'remove', what: 'spell' }] };
    const endsOnTurn = { of: 'Secret Lurker', at: 'end' };
    const { sam, must, gm } = await fight({
      spells: [...FIGHT.spells, lift],
      figures: [{ name: endsOnTurn.of, hidden: true }],
    });
    must('start-fight', { order: ['Gerd', endsOnTurn.of] });
    const effects = ['Hex', 'Grasp'].map((name) => ({
      name,
      spell: name,
      endsAt: gm.table().clock.seconds,
      endsOnTurn,
    }));
    must('edit-caster', { name: 'Gerd', data: { spells: ['Lift'], effects } });
    const { waiting } = sam.act('cast', { spell: 'Lift', dice: 2, targets: ['Gerd'] }, { rolled: [6, 4] });
    expect(waiting.need.field.choices).toHaveLength(2);
    expect(JSON.stringify(waiting)).not.toContain('Secret');
  });

  test('an effect does not name a hidden caster who has since been removed', async () => {
    const lurker = { ...FIGHT.casters[0], name: 'Secret Lurker', side: 'foe', hidden: true };
    const { sam, must } = await fight({ casters: [...FIGHT.casters, lurker] });
    const effect = { name: 'Chill', endsAt: 0, endsOnTurn: { of: lurker.name, at: 'end' } };
    must('start-fight', { order: ['Gerd', lurker.name] });
    must('edit-caster', { name: 'Gerd', data: { effects: [{ ...effect, endsAt: 10 }] } });
    must('remove-caster', { name: lurker.name });
    expect(JSON.stringify(sam.look().world.creatures())).not.toContain('Secret');
  });
});

describe('off the table', () => {
  test('effects follow a rename on the bench, and its undoing', async () => {
    const { gm, sam, must, creature, campaign } = await fight();
    must('cast', HEX, [6, 4, 90]);
    must('cast', { caster: 'Gerd', spell: 'Shadow Cloak', dice: 2 }, [6, 4]);
    must('bench', { name: ['Gerd'] });
    must('rename', { name: 'Gerd', to: 'Gerhard' });
    must('unbench', { name: ['Gerhard'] });
    const casters = (name) => ['Orc', name].map((each) => creature(each).effects[0].by);
    expect(casters('Gerhard')).toEqual(['Gerhard', 'Gerhard']);
    expect(sam.sheet('Gerhard').name).toBe('Gerhard');
    for (let step = 0; step < 3; step++) expect(gm.send({ type: 'undo' }).status).toBe('done');
    expect(casters('Gerd')).toEqual(['Gerd', 'Gerd']);
    verify(campaign.ruleSet, campaign.store.dump());
  });

  test('one of the party who takes the name of a prepared foe keeps their own place, and so does the foe', async () => {
    const { must, creature, campaign } = await fight({
      encounters: [{ name: 'Crypt', figures: [{ name: 'Warden' }] }],
    });
    for (const input of [
      { figure: 'Warden', at: [6, 3] },
      { figure: 'Ada', at: [1, 1] },
    ])
      must('prepare', { name: 'Crypt', action: 'place', input });
    must('rename', { name: 'Ada', to: 'Warden' });
    must('start-encounter', { name: 'Crypt' });
    const placeOf = (name) => campaign.ruleSet.map.squareOf(name, campaign.world());
    expect([placeOf('Warden'), placeOf('Warden 1'), creature('Warden 1').side]).toEqual([[1, 1], [6, 3], 'foe']);
  });
});
