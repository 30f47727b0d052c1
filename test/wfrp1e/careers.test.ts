import { expect, test } from 'vitest';
import { play } from '../support/play.ts';
import { textOf } from '../support/reading.ts';
import { veteran } from './progress.ts';
import { names, wizard } from './support.ts';

const ones = (count) => Array(count).fill(1);

test.each([
  ['Human', 'wizard', [3, 4, 51], 7, 'wfrp1e.mp-magician'],
  ['Wood Elf', 'wizard', [3, 4, 51], 7, 'wfrp1e.mp-magician'],
  ['Dwarf', 'wizard', [3, 51], 3, 'wfrp1e.mp-race'],
  ['Halfling', 'wizard', [3, 51], 3, 'wfrp1e.mp-race'],
  ['Human', 'alchemist', [51], 0, 'wfrp1e.casters'],
  ['Human', 'druidic-priest', [], 0, 'wfrp1e.casters'],
])(
  'wfrp1e.mp-magician and wfrp1e.mp-race: a new %s %s who rolls %j has %i points',
  async (race, career, rolled, points, rule) => {
    const game = await play({ ruleset: 'wfrp1e' });
    const chosen = career === 'wizard' ? ['Sleep', 'Open'] : [];
    expect(game.do('create-caster', { name: 'Ada', race, career, spells: chosen, rolled })).toCite(rule);
    expect(game.sheet('Ada')).toMatchObject({
      careers: { [career]: 0 },
      powerLevel: points,
      magicPoints: points,
      spells: chosen,
    });
  },
);

test('wfrp1e.mp-magician: the GM names the dice of an unlisted race', async () => {
  const game = await play({ ruleset: 'wfrp1e' });
  game.do('create-caster', {
    name: 'Nib',
    race: 'gnome',
    firstCareer: false,
    answers: { racePoints: 'd6' },
    rolled: [6, 1],
  });
  expect(game.sheet('Nib')).toMatchObject({ powerLevel: 6, spells: ['Curse'], skills: [] });
});

test('wfrp1e.start-spells: two Petty spells in a first career, and one in a later', async () => {
  const game = await play({ ruleset: 'wfrp1e' });
  const ruleFor = (fields) => game.plan('create-caster', { name: 'Ada', ...fields }).rule;
  expect(ruleFor({ spells: ['Flight'] })).toBe('wfrp1e.start-spells');
  expect(ruleFor({ spells: ['Sleep', 'Open', 'Curse'] })).toBe('wfrp1e.start-spells');
  expect(ruleFor({ spells: ['Sleep', 'Open'], firstCareer: false })).toBe('wfrp1e.start-spells');
  game.do('create-caster', { name: 'Ada', spells: ['Curse'], rolled: [1, 1, 1, 50] });
  expect(game.sheet('Ada').spells).toEqual(['Curse', 'Gift of Tongues']);
  expect(game.sheet('Ada').skills).toContain('scroll-lore');
  expect(ruleFor({})).toBe('core.adjustment');
});

test.each([
  [{ wizard: 0 }, 'wizard', 100, 4],
  [{ wizard: 3 }, 'wizard', 400, 4],
  [{ wizard: 1 }, 'illusionist', 200, 0],
  [{ wizard: 2 }, 'illusionist', 200, 0],
  [{ wizard: 2, illusionist: 1 }, 'illusionist', 400, 0],
  [{ wizard: 2, illusionist: 2 }, 'illusionist', 600, 4],
  [{ wizard: 1, illusionist: 3 }, 'illusionist', 800, 4],
  [{ alchemist: 0 }, 'alchemist', 100, 2],
  [{ alchemist: 1 }, 'alchemist', 200, 4],
  [{ alchemist: 0, wizard: 0 }, 'alchemist', 100, 2],
  [{ alchemist: 1, wizard: 0 }, 'wizard', 100, 0],
  [{ cleric: 2, wizard: 1 }, 'wizard', 200, 0],
  [{ cleric: 2, wizard: 2 }, 'wizard', 300, 4],
])(
  'wfrp1e.career-ep and wfrp1e.mp-once: %j going on as %s pays %i and rolls %iD4',
  async (careers, career, price, count) => {
    const game = await veteran(careers, { experience: price - 1, magicPoints: 5 });
    expect(game.act('advance-career', { career }).rule).toBe('wfrp1e.career-ep');
    game.do('award', { experience: 1 });
    const result = game.act('advance-career', { career, rolled: Array(count).fill(4) });
    expect(result).toCite(count === 0 ? 'wfrp1e.mp-once' : 'wfrp1e.mp-magician');
    expect(game.ada()).toMatchObject({ experience: 0, powerLevel: 20 + count * 4, magicPoints: 5 + count * 4 });
  },
);

test("wfrp1e.mp-once: a dwarf Alchemist rolls 1D4 and 2D4, and then nothing as a Wizard's Apprentice", async () => {
  const game = await veteran({ alchemist: 0 }, { race: 'dwarf', powerLevel: 0 });
  const finish = () =>
    game.do('edit-caster', { name: 'Ada', data: { skills: null, castSpells: null, advances: null } });
  game.act('advance-career', { rolled: [4] });
  finish();
  game.act('advance-career', { rolled: [4, 4] });
  finish();
  expect(game.act('advance-career', { career: 'wizard', spells: ['Sleep'] })).toCite('wfrp1e.start-spells');
  expect(game.ada()).toMatchObject({ powerLevel: 12, careers: { alchemist: 2, wizard: 0 } });
});

test('wfrp1e.complete: a level takes its advances, skills and two spells, and the sheet lists what is left', async () => {
  const ada = { advances: { w: 1, i: 10, int: 10 }, skills: [], spells: ['Ember', 'Wisp', 'Thunder'] };
  const game = await veteran({ wizard: 1 }, ada);
  const { rule, fix } = game.act('advance-career').refusals[0];
  expect(rule).toBe('wfrp1e.complete');
  expect(fix).toMatch(
    /^It still takes W \+1, Dex \+10, WP \+10, Arcane language: Magick, .* and 1 more level 1 Battle spell\.$/,
  );
  expect(game.section('To finish Wizard 1').items[0].shortcuts[0]).toMatchObject({
    action: 'buy-advance',
    input: { stat: 'w' },
  });
  expect(game.act('advance-career', { career: 'alchemist' }).rule).toBe('wfrp1e.complete');
  expect((await veteran({ wizard: 4 })).act('advance-career').rule).toBe('wfrp1e.levels');
});

test('wfrp1e.entry: level 1 follows a finished basic career', async () => {
  expect((await veteran({ wizard: 0 }, { spells: ['Wisp'] })).act('advance-career').rule).toBe('wfrp1e.entry');
  expect((await veteran({ cleric: 0 }, { advances: {} })).act('advance-career').rule).toBe('wfrp1e.entry');
  expect((await veteran({ alchemist: 0 }, { spells: [] })).ask('advance-career').status).toBe('done');
});

test('wfrp1e.specialise: it takes a finished Wizard 1, and a field that was left can be resumed', async () => {
  const ruleFor = async (careers, ada) =>
    (await veteran(careers, ada)).ask('advance-career', { career: 'illusionist' }).rule;
  expect(await ruleFor({ wizard: 0 })).toBe('wfrp1e.specialise');
  expect(await ruleFor({ alchemist: 3 })).toBe('wfrp1e.specialise');
  expect(await ruleFor({ wizard: 1 }, { spells: ['Ember'] })).toBe('wfrp1e.specialise');
  expect(await ruleFor({ wizard: 2 }, { spells: ['Ember', 'Daze'] })).toBe('wfrp1e.complete');
  expect(await ruleFor({ illusionist: 1, necromancer: 2 })).toBeUndefined();
});

test.each([
  ['elementalist', 'necromancer', 'wfrp1e.exclusion'],
  ['elementalist', 'daemonologist', 'wfrp1e.exclusion'],
  ['necromancer', 'elementalist', 'wfrp1e.exclusion'],
  ['daemonologist', 'elementalist', 'wfrp1e.exclusion'],
  ['necromancer', 'daemonologist', undefined],
  ['elementalist', 'illusionist', undefined],
])('wfrp1e.exclusion: from %s to %s meets %s', async (from, career, rule) => {
  expect((await veteran({ wizard: 1, [from]: 1 })).ask('advance-career', { career }).rule).toBe(rule);
});

test('wfrp1e.base.advances: an advance or skill costs 100 EP, within the level', async () => {
  const game = await veteran({ wizard: 1 }, { advances: { w: 1 }, skills: [], experience: 300, profile: {} });
  expect(game.act('buy-advance', { stat: 'W' })).toCite('wfrp1e.base.advances');
  expect(['w', 'ws'].map((stat) => game.act('buy-advance', { stat }).rule)).toEqual(
    Array(2).fill('wfrp1e.base.advances'),
  );
  game.act('buy-advance', { stat: 'int' });
  expect(['meditation', 'Cast spells: Petty'].map((skill) => game.act('buy-skill', { skill }).status)).toEqual([
    'refused',
    'refused',
  ]);
  game.act('buy-skill', { skill: 'Rune Lore' });
  expect(game.ada()).toMatchObject({
    experience: 0,
    wounds: 7,
    profile: { w: 7, int: 40 },
    advances: { w: 2, int: 10 },
  });
  expect(game.ada().skills).toEqual(['cast-spells-petty', 'cast-spells-battle-1', 'rune-lore']);
  expect(game.act('buy-skill', { skill: 'Scroll Lore' }).status).toBe('refused');
});

test('wfrp1e.penalties: a Daemonologist gains D6 Insanity Points and one disability, even if Evil', async () => {
  const game = await veteran({ wizard: 1 }, { alignment: 'evil' });
  expect(game.act('advance-career', { career: 'daemonologist', rolled: [5, 66] })).toCite('wfrp1e.penalties');
  expect(game.ada()).toMatchObject({ insanityPoints: 5, profile: { s: 2 }, disabilities: [] });
});

test('wfrp1e.penalties: a Necromancer is marked at level 1, and risks Tomb Rot at 10% and then 30%', async () => {
  const first = await veteran({ wizard: 1 });
  first.act('advance-career', { career: 'necromancer', rolled: [1, 1, 11] });
  expect(names(first.ada().disabilities)).toEqual(['cadaverous-appearance', 'morbidity']);
  first.do('correct', { rolled: [1, 1, 10] });
  expect(names(first.ada().disabilities)).toContain('tomb-rot');
  const second = await veteran({ wizard: 2, necromancer: 1 });
  expect(second.ask('advance-career', { consequences: true }).consequences['Mishap: Tomb Rot'][1]).toBe('3/10');
  second.act('advance-career', { rolled: [93, 31] });
  expect(second.ada()).toMatchObject({ wounds: 5, profile: { w: 5 }, disabilities: [] });
});

test('wfrp1e.penalties: an Evil or Chaotic magician gains a disability, and a Neutral one none', async () => {
  const game = await veteran({ wizard: 0 }, { alignment: 'Chaos' });
  game.act('advance-career', { rolled: [...ones(4), 46, 3] });
  expect(game.ada().insanityPoints).toBe(3);
  const neutral = await veteran({ wizard: 0 }, { alignment: 'neutral' });
  expect(neutral.act('advance-career', { rolled: ones(4) })).not.toCite('wfrp1e.penalties');
});

test('wfrp1e.base.disabilities: a stage sets in after 2D6 months, or at the next change of career', async () => {
  const game = await veteran({ wizard: 0 }, { alignment: 'evil' });
  expect(game.act('advance-career', { rolled: [...ones(4), 29, 1, 2] })).toCite('wfrp1e.base.disabilities');
  game.pass('normal', { days: 89 });
  expect(game.ada().current.fel).toBe(25);
  game.pass('normal', { days: 1, rolled: [6, 6] });
  expect(game.ada().current.fel).toBe(20);
  game.act('change-career', { career: 'Grave robber' });
  game.pass('normal', { days: 400 });
  expect(game.section('Afflictions').items).toMatchObject([
    { label: 'Cadaverous appearance, stage 3', detail: 'Fel −20.' },
  ]);
  expect(game.ada().current.fel).toBe(10);
});

test('wfrp1e.base.disabilities: learning a corrupting spell brings one', async () => {
  const game = await veteran({ daemonologist: 2 });
  game.act('learn', { spell: 'Summon Energy', rolled: [1, 67] });
  expect(game.ada().profile.t).toBe(2);
});

test('wfrp1e.base.insanity: from 6 points each gain tests Cl, and failure trades 6 for a disorder', async () => {
  const game = await wizard({ profile: { cl: 40 } });
  game.act('gain-insanity', { points: 5 });
  expect(textOf(game.act('gain-insanity', { rolled: [40] }))).toContain('mind holds');
  expect(game.act('gain-insanity', { rolled: [41], answers: { disorder: 'Fear of bells' } })).toCite(
    'wfrp1e.base.insanity',
  );
  expect(game.ada()).toMatchObject({ insanityPoints: 1, disorders: ['Fear of bells'] });
});
