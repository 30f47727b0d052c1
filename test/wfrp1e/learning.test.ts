import { expect, test } from 'vitest';
import { stating, textOf } from '../support/reading.ts';
import { cleric, fillers, names, wizard } from './support.ts';

const scholar = (ada = {}, scene = {}) =>
  wizard({ careers: { wizard: 4 }, profile: { int: 55 }, spells: [], ...ada }, scene);
const LEVELS = ['Wisp', 'Ember', 'Thunder', 'Quake', 'Doom'];

test.each([
  [{ wizard: 0 }, 'Wisp', undefined],
  [{ wizard: 0 }, 'Ember', 'wfrp1e.levels'],
  [{ wizard: 2 }, 'Thunder', undefined],
  [{ wizard: 2 }, 'Quake', 'wfrp1e.levels'],
  [{ wizard: 4 }, 'Vanish', 'wfrp1e.types'],
  [{ wizard: 4 }, 'Delouse', 'wfrp1e.types'],
  [{ wizard: 4, necromancer: 2 }, 'Control Undead', undefined],
  [{ wizard: 4, necromancer: 2 }, 'Raise Dead', 'wfrp1e.levels'],
  [{ wizard: 1, illusionist: 3 }, 'Quake', undefined],
  [{ alchemist: 0 }, 'Wisp', 'wfrp1e.alchemist'],
  [{ alchemist: 1 }, 'Wisp', undefined],
  [{ alchemist: 2 }, 'Ember', undefined],
  [{ alchemist: 2 }, 'Thunder', 'wfrp1e.alchemist'],
  [{ alchemist: 4 }, 'Doom', 'wfrp1e.alchemist'],
  [{ alchemist: 3, wizard: 1 }, 'Thunder', undefined],
  [{ necromancer: 1 }, 'Gloom', undefined],
  [{ illusionist: 1 }, 'Gloom', 'wfrp1e.types'],
])('wfrp1e.types, wfrp1e.levels and wfrp1e.alchemist: %j learning %s meets %s', async (careers, spell, rule) => {
  expect((await scholar({ careers }, { spells: [{ name: 'Gloom', type: 'dark' }] })).lesson(spell).rule).toBe(rule);
});

test.each([
  [{ cleric: 2 }, 'Mórr', 'Control Undead', undefined],
  [{ cleric: 2 }, 'morr', 'Wisp', undefined],
  [{ cleric: 2 }, 'morr', 'Ember', 'wfrp1e.priest-types'],
  [{ cleric: 2 }, 'morr', 'Raise Dead', 'wfrp1e.levels'],
  [{ initiate: 1 }, 'ulric', 'Wisp', 'wfrp1e.levels'],
  [{ cleric: 2 }, 'rhya', 'Delouse', 'wfrp1e.priest-types'],
  [{ cleric: 2 }, 'taal', 'Lightning Bolt', undefined],
  [{ cleric: 2 }, 'verena', 'Sounds', 'wfrp1e.priest-types'],
  [{ cleric: 2 }, 'shallya', 'Treat Illness', undefined],
  [{ cleric: 2 }, 'ulric', 'Treat Illness', 'wfrp1e.priest-types'],
  [{ cleric: 3 }, 'esmeralda', 'Cause Rain', undefined],
  [{ cleric: 3 }, 'esmeralda', 'Foul Air', 'wfrp1e.priest-types'],
  ...['Wisp', 'Ember', 'Magic Light', 'Delouse'].map((spell) => [{ druid: 1 }, undefined, spell, undefined]),
  [{ druid: 1 }, undefined, 'Clone Image', 'wfrp1e.priest-types'],
])('wfrp1e.priest-types: %j of %s praying for %s meets %s', async (careers, deity, spell, rule) => {
  expect((await cleric({ careers, deity })).ask('pray', { spell }).rule).toBe(rule);
});

test('wfrp1e.base.deities: the Old Faith grants one Battle spell of each level', async () => {
  const game = await cleric({ careers: { druid: 2 }, deity: undefined, spells: ['Ember', 'Delouse'] });
  const rules = ['Daze', 'Thunder', 'Magic Light', 'Heal Animal'].map((spell) => game.lesson(spell).rule);
  expect(rules).toEqual(['wfrp1e.base.deities', undefined, undefined, undefined]);
});

test('wfrp1e.learn-test and wfrp1e.learn-ep: the target and price of each level', async () => {
  const game = await scholar();
  const plans = LEVELS.map((spell) => game.lesson(spell).plan);
  expect(plans.map(({ target }) => target)).toEqual([110, 55, 45, 35, 25]);
  expect(plans.map(({ experience }) => experience)).toEqual([50, 200, 400, 600, 800]);
  expect((await scholar({ profile: { int: 130 } })).lesson('Doom').odds.success).toBe('19/20');
});

test('wfrp1e.learn: experience must be there, and is spent only on success', async () => {
  const game = await scholar({ experience: 199 });
  expect(game.lesson('Ember').rule).toBe('wfrp1e.learn-ep');
  game.do('award', { experience: 1 });
  game.act('learn', { spell: 'Ember', rolled: [56] });
  expect(game.ada()).toMatchObject({ experience: 200, spells: [] });
  expect(game.act('learn', { spell: 'Ember', source: 'Hanna', rolled: [55] })).toCite('wfrp1e.learn');
  expect(game.ada()).toMatchObject({ experience: 0, spells: ['Ember'], failures: [] });
  expect(game.lesson('Ember').refusals[0]).toMatchObject({ rule: 'wfrp1e.learn', overridable: false });
});

test('wfrp1e.learn-ep: a wizard with Int 55 turned Thief has 95% for a Petty spell, at 100 EP', async () => {
  const game = await scholar({ experience: 300 });
  game.act('change-career', { career: 'Thief' });
  expect(game.lesson('Wisp')).toMatchObject({ plan: { target: 110, experience: 100 }, odds: { success: '19/20' } });
  game.act('change-career', { career: 'Wizard' });
  expect([game.lesson('Wisp').plan.experience, game.ada().experience]).toEqual([50, 100]);
  expect(['wizard', 'cleric'].map((career) => game.act('change-career', { career }).status)).toEqual([
    'refused',
    'refused',
  ]);
});

test('wfrp1e.learn-retry: every failed source is barred until Int rises', async () => {
  const game = await scholar();
  for (const source of ['Hanna', 'The Folio']) game.act('learn', { spell: 'Ember', source, rolled: [99] });
  expect(['hanna', 'the folio', 'Otto'].map((source) => game.lesson('Ember', { source }).rule)).toEqual([
    'wfrp1e.learn-retry',
    'wfrp1e.learn-retry',
    undefined,
  ]);
  expect(game.lesson('Daze', { source: 'Hanna' }).status).toBe('done');
  game.set('profile.int', 56);
  expect(game.lesson('Ember', { source: 'Hanna' }).status).toBe('done');
});

test('wfrp1e.tuition: 100 GC for Petty Magic and 500 a level, paid even for a failure', async () => {
  const game = await scholar({ gold: 1000 });
  expect(['Wisp', 'Thunder'].map((spell) => game.lesson(spell).plan.tuition)).toEqual([100, 1000]);
  expect([game.lesson('Quake').rule, game.lesson('Quake', { tuition: 0 }).rule]).toEqual(['wfrp1e.tuition', undefined]);
  game.act('learn', { spell: 'Thunder', rolled: [99] });
  game.do('award', { gold: 40 });
  expect(game.ada().gold).toBe(40);
});

test('wfrp1e.tuition: a teacher in the campaign must know the spell, and a stranger may be unwilling', async () => {
  const casters = [{ name: 'Odo' }, { name: 'Lir', side: 'neutral', race: 'elf', spells: ['Ember'] }];
  const game = await scholar({}, { casters });
  expect(game.lesson('Ember', { source: 'Odo' }).rule).toBe('wfrp1e.learn');
  expect(game.lesson('Ember', { source: 'Lir' }).lines).toMatchObject([{ rule: 'wfrp1e.tuition', audience: 'gm' }]);
});

test('wfrp1e.grimoire: a book is free, but takes its language', async () => {
  const game = await scholar({ careers: { illusionist: 1 }, skills: ['arcane-language-magick'], gold: 0 });
  const ruleFor = (spell) => game.lesson(spell, { from: 'grimoire' }).rule;
  expect([ruleFor('Ember'), ruleFor('Clone Image')]).toEqual([undefined, 'wfrp1e.grimoire']);
});

test('wfrp1e.forms: only a High Elf learns High Magic, and other tags are free', async () => {
  const spells = [
    { name: 'Weave', form: 'High' },
    { name: 'Rime', form: 'ice', colour: 'Grey' },
  ];
  const human = await scholar({}, { spells });
  expect([human.lesson('Weave').rule, human.lesson('Rime').rule]).toEqual(['wfrp1e.forms', undefined]);
  expect(human.lesson('Rime')).toCite('wfrp1e.colours');
  expect((await scholar({ race: 'High Elf' }, { spells })).lesson('Weave').status).toBe('done');
});

test('wfrp1e.pray: WP 48 needs 48 at level 1 and 18 at level 3, with conduct added last', async () => {
  const game = await cleric({ careers: { cleric: 4 }, profile: { wp: 48 }, experience: 800 });
  expect(LEVELS.map((spell) => game.ask('pray', { spell }).plan.target)).toEqual([96, 48, 38, 28, 18]);
  expect(game.ask('pray', { spell: 'Wisp', conduct: -10 }).plan.target).toBe(86);
  expect(game.act('pray', { spell: 'Wisp', rolled: [96] }).outcome.success).toBe(false);
  expect(game.act('learn', { spell: 'Ember', rolled: [48] })).toCite('wfrp1e.pray');
  expect(game.ada()).toMatchObject({ experience: 600, spells: ['Ember'] });
  expect((await wizard()).ask('pray', { spell: 'Wisp' }).rule).toBe('wfrp1e.casters');
});

test('wfrp1e.pray-retry: a failed level 3 prayer waits for 600 EP earned, or more WP', async () => {
  const game = await cleric({ careers: { cleric: 3 }, profile: { wp: 48 }, experience: 1000 });
  game.do('award', { experience: 900 });
  game.act('pray', { spell: 'Quake', rolled: [29] });
  game.do('award', { experience: 599 });
  expect(game.lesson('Quake').refusals).toMatchObject([{ rule: 'wfrp1e.pray-retry', fix: stating(1, 'EP', 'WP') }]);
  game.do('award', { experience: 1 });
  game.act('pray', { spell: 'Quake', rolled: [29] });
  expect(game.lesson('Quake').rule).toBe('wfrp1e.pray-retry');
  game.set('profile.wp', 58);
  expect(game.lesson('Quake').status).toBe('done');
});

test.each([
  [{ wizard: 2 }, { int: 50 }, {}, 10],
  [{ wizard: 3 }, { int: 50 }, {}, 15],
  [{ cleric: 2 }, { wp: 50 }, {}, 10],
  [{ alchemist: 2 }, { int: 50 }, {}, 10],
  [{ wizard: 1, illusionist: 3 }, { int: 45 }, {}, 13],
  [{ wizard: 3 }, { int: 45 }, { roundCapFirst: true }, 12],
])('wfrp1e.spell-cap: %j with %j and options %j holds %i', async (careers, profile, options, limit) => {
  expect((await scholar({ careers, profile }, { options })).ada().spellLimit).toBe(limit);
});

test('wfrp1e.spell-cap: a full head takes only Petty Magic, and prayers have a limit of their own', async () => {
  const spells = fillers(2);
  const ada = {
    careers: { wizard: 1, cleric: 1 },
    deity: 'ulric',
    profile: { int: 30, wp: 20 },
    spells: names(spells),
  };
  const game = await scholar(ada, { spells });
  game.act('pray', { spell: 'Flight', rolled: [1] });
  game.act('learn', { spell: 'Ember', rolled: [1] });
  expect(game.ada().spellLimits).toEqual({ study: 3, prayer: 2 });
  expect([game.lesson('Daze').rule, game.lesson('Wisp').rule]).toEqual(['wfrp1e.spell-cap', undefined]);
  expect(game.ask('pray', { spell: 'Daze' }).status).toBe('done');
});

test('wfrp1e.forget and wfrp1e.relearn: Int 45 falls to 35 and loses 3 of 13; relearning is at +10', async () => {
  const spells = fillers(12);
  const ada = { careers: { wizard: 3 }, profile: { int: 45 }, spells: ['Wisp', 'Thunder', ...names(spells)] };
  const game = await scholar(ada, { spells });
  expect(textOf(game.set('profile.int', 35, [1, 12, 1]))).toContain('forgets Thunder, battle 1.12 and battle 1.1.');
  game.set('profile.int', 45);
  expect(game.ada().spells).toHaveLength(11);
  expect(game.lesson('Thunder').plan).toMatchObject({ target: 45, experience: 400 });
  expect(game.act('learn', { spell: 'Thunder', rolled: [45] })).toCite('wfrp1e.relearn');
  expect(game.ada().forgotten).toEqual(['battle 1.12', 'battle 1.1']);
});

test('wfrp1e.forget: Cause Stupidity costs spells that do not come back, and a priest loses them by WP', async () => {
  const spells = fillers(4);
  const odo = { name: 'Odo', profile: { int: 40 }, spells: names(spells) };
  const game = await scholar({ spells: ['Cause Stupidity'] }, { spells, casters: [odo] });
  expect(game.cast('Cause Stupidity', { targets: ['Odo'], rolled: [99, 1, 1, 1, 2, 4, 1] })).toCite('wfrp1e.forget');
  game.pass('normal', { minutes: 1 });
  expect(game.sheet('Odo')).toMatchObject({ current: { int: 40 }, spells: ['battle 1.2', 'battle 1.3'] });
  const priest = await cleric({ profile: { wp: 20 }, spells: names(spells) }, { spells });
  priest.set('profile.int', 1);
  priest.set('profile.wp', 19, [2]);
  expect(priest.ada().forgotten).toEqual(['battle 1.2']);
});

test('wfrp1e.forget: a caster written over the limit loses nothing until the limit falls', async () => {
  const spells = fillers(4);
  const game = await scholar({ careers: { wizard: 1 }, profile: { int: 25 }, spells: names(spells) }, { spells });
  game.set('profile.int', 20);
  game.do('add-effect', { name: 'Clarity', targets: ['Ada'], stat: 'int', by: 20, duration: '1 round' });
  expect(game.ada().spells).toHaveLength(4);
  game.do('next-round', { rolled: [1, 1] });
  expect(game.ada().spells).toHaveLength(2);
});

test('what can I learn? gives each price and chance, or why not', async () => {
  const game = await scholar({ careers: { wizard: 2 }, experience: 300, spells: ['Daze'] });
  game.act('learn', { spell: 'Ember', source: 'Hanna', rolled: [99] });
  const { spells } = game.step({ learnable: 'Ada' });
  expect(spells).toMatchObject({
    Wisp: { experience: 50, chance: 95, whyNot: undefined },
    Thunder: { experience: 400, chance: 45, whyNot: { rule: 'wfrp1e.learn-ep' } },
    Quake: { whyNot: { rule: 'wfrp1e.levels' } },
  });
  expect(spells.Daze).toBeUndefined();
  const { items } = game.section('What can I learn?');
  expect(items.find(({ label }) => label === 'Ember').detail).toBe('200 EP, 55% chance, but not from Hanna.');
  expect(items.find(({ label }) => label === 'Thunder')).toMatchObject({
    detail: '400 EP. It costs 400 EP, and Ada has 300.',
    shortcuts: [],
  });
  expect(items[0]).toMatchObject({ tags: ['Battle magic, level 1'], shortcuts: [{ action: 'learn' }] });
  expect(items.find(({ label }) => label === '19 Illusion spells').detail).toEqual(stating('Illusionists'));
});
