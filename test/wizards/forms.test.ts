import { describe, expect, test } from 'vitest';
import { actionsOffered } from '../../src/viewers/offers.ts';
import { offered, refusedBy } from '../support/reading.ts';
import { seat } from '../viewers/support.ts';
import { ilse, numbered, oldSpells } from './support.ts';

const STOCKED = {
  spells: ['Shove', 'Dart', 'Gloom'],
  understood: ['Tug', 'Ward'],
  focus: { spells: ['Glow', 'Shove'] },
  books: [{ name: 'Tome', spells: ['Tug', 'Dart', 'Blast'] }, { name: 'Jotter' }],
};
const CATEGORIES = [
  'alteration',
  'conjuration-abjuration',
  'divination',
  'electro-magnetism',
  'elemental',
  'emotion',
  'force',
];

test.each([
  ['cast', { spell: 'Nudge' }, 'spell targets', 'bareHanded distance surge surgeDc'],
  ['cast', { spell: 'Dart' }, 'spell from targets', 'bareHanded distance edge attackBonus surge surgeDc'],
  ['cast', { spell: 'Gloom' }, 'spell targets', 'bareHanded distance saveEdge saveDc surge surgeDc'],
  ['cast', { spell: 'Glow' }, 'spell from targets keepUp', 'bareHanded distance surge surgeDc'],
  ['save', {}, 'category dc kind', 'edge'],
  ['learn', { spell: 'Blast' }, 'spell teacherLevel', 'heroPoints price'],
  ['relearn', {}, 'spell', ''],
  ['specialise', { category: 'force' }, 'category', ''],
  ['specialise', { category: 'elemental' }, 'category fundamental', ''],
  ['train', {}, 'gain amount trainer price time', ''],
  ['take-focus', {}, 'kind material', 'iron weapon'],
  ['book-save', {}, 'book dc protection destroys', 'edge'],
  [
    'create-caster',
    {},
    'name int arcaneKnowledge specialisations spells powerPoints focus heroPoints gold hitPoints',
    'trainer side',
  ],
])('the form to %s with %o asks for "%s", with "%s" under more options', async (action, input, first, more) => {
  const { caster: _, ...form } = (await ilse(STOCKED)).form(action, input);
  const names = (advanced) => Object.keys(form).filter((name) => Boolean(form[name].advanced) === advanced);
  expect([names(false).join(' '), names(true).join(' ')]).toEqual([first, more]);
});

test.each([
  ['learn', 'teacher', 'With no teacher'],
  ['copy-spell', 'book', 'first book'],
  ['refill-focus', 'spells', 'only cleared'],
  ['train', 'time', 'at once'],
  ['create-caster', 'spells', 'first fundamental spell'],
  ['create-caster', 'hitPoints', 'not tracked'],
])('the help for %s says what leaving out %s means', async (action, name, meaning) => {
  expect((await ilse()).campaign.ruleSet.action(action).fields[name].help).toContain(meaning);
});

describe('casting', () => {
  test('offers what is in memory, in the focus and understood in a book, then the cantrips', async () => {
    const game = await ilse({ ...STOCKED, specialisations: { force: 3 } });
    expect(offered(game.form('cast').spell)).toEqual([
      'Shove',
      'Dart',
      'Gloom',
      'Glow',
      'Tug',
      'Ball of Force',
      'Nudge',
    ]);
  });

  test.each([
    ['Shove', ['memory', 'focus'], 'focus'],
    ['Glow', ['focus'], 'focus'],
    ['Dart', ['memory', 'book'], 'memory'],
    ['Tug', ['book'], 'book'],
  ])('offers %s from %o, and assumes %s', async (spell, sources, usual) => {
    const { from } = (await ilse(STOCKED)).form('cast', { spell });
    expect([offered(from), from.default]).toEqual([sources, usual]);
  });

  test('assumes the book for a spell that is nowhere else, even in a fight', async () => {
    const game = await ilse(STOCKED);
    game.do('start-fight');
    expect(game.form('cast', { spell: 'Tug' }).from.default).toBe('book');
  });

  test('offers no source for a spell that is in a book but not understood, or for a cantrip wherever it is', async () => {
    const game = await ilse({ ...STOCKED, focus: { spells: ['Nudge'] } });
    expect(game.form('cast', { spell: 'Blast' }).from).toBeUndefined();
    expect(game.form('cast', { spell: 'Nudge' }).from).toBeUndefined();
  });

  test('offers neither bare hands nor stored spells to a mage with no focus', async () => {
    const game = await ilse({ spells: ['Shove'], specialisations: {}, focus: { kind: 'none', spells: ['Glow'] } });
    const form = game.form('cast', { spell: 'Shove' });
    expect([form.bareHanded, offered(form.spell)]).toEqual([undefined, ['Shove']]);
  });

  test('a save offers the seven disciplines, and any other that a mage has', async () => {
    const { category, dc, kind } = (await ilse({ specialisations: { 'blood magic': 1 } })).form('save');
    expect(offered(category)).toEqual([...CATEGORIES, 'blood-magic']);
    expect(category.choices.map(({ label }) => label)).toEqual([
      'Alteration',
      'Conjuration/Abjuration',
      'Divination',
      'Electro-magnetism',
      'Elemental',
      'Emotion',
      'Force',
      'Blood magic',
    ]);
    expect([dc.default, kind.default]).toEqual([10, 'will']);
  });

  test('other uses of a turn are offered only in a fight, and a magic item is assumed', async () => {
    const game = await ilse();
    const isOffered = () =>
      actionsOffered({ ruleSet: game.campaign.ruleSet, world: game.world }).some(({ id }) => id === 'use-turn');
    expect(isOffered()).toBe(false);
    game.do('start-fight');
    expect(isOffered()).toBe(true);
    expect(game.form('use-turn').deed.default).toBe('magic-item');
  });
});

describe('learning', () => {
  test.each([
    [{}, ['Buckler of Air', 'Porter', 'Ward']],
    [{ arcaneKnowledge: 1 }, ['Buckler of Air']],
    [{ int: 0 }, []],
  ])('offers the new spells within reach of %o', async (changes, spells) => {
    const game = await ilse({ specialisations: { force: 2 }, spells: ['Dart'], understood: ['Tug'], ...changes });
    expect(offered(game.form('learn').spell).toSorted()).toEqual(spells);
  });

  test('offers the mages who understand the spell as teachers, or else a level', async () => {
    const game = await ilse({}, { casters: [{ name: 'Master', understood: ['Shove'] }, { name: 'Novice' }] });
    const form = game.form('learn', { spell: 'Shove' });
    expect(offered(form.teacher)).toEqual(['Master']);
    expect(form.teacherLevel).toMatchObject({ min: 1, max: 9 });
    expect(game.form('learn', { spell: 'Shove', teacher: 'Master' }).teacherLevel).toBeUndefined();
    expect(game.form('learn', { spell: 'Tug' }).teacher).toBeUndefined();
  });

  test.each([
    [2, 2],
    [undefined, 6],
  ])('a mage with %s hero points may hold up to %i ready', async (heroPoints, max) => {
    expect((await ilse({ heroPoints })).form('learn', { spell: 'Shove' }).heroPoints).toMatchObject({ min: 0, max });
  });

  test('asks what to forget only when memory is full, from among the spells in it', async () => {
    const holding = (count) => ilse({ spells: numbered(count) }, { spells: oldSpells(18) });
    expect((await holding(17)).form('relearn').forget).toBeUndefined();
    expect(offered((await holding(18)).form('relearn').forget)).toEqual(numbered(18));
  });

  test('relearning offers what is understood but out of memory', async () => {
    expect(offered((await ilse(STOCKED)).form('relearn').spell)).toEqual(['Tug', 'Ward']);
  });
});

describe('advancement', () => {
  test('each category shows the level held, and a new one offers its fundamental spells', async () => {
    const { category, fundamental } = (await ilse()).form('specialise', { category: 'elemental' });
    expect(category.choices.slice(-3)).toMatchObject([
      { label: 'Elemental', detail: 'Now level 0' },
      { label: 'Emotion', detail: 'Now level 1' },
      { label: 'Force', detail: 'Now level 3' },
    ]);
    expect(offered(fundamental).toSorted()).toEqual(['Black Ice', 'Forge Breath']);
  });

  test('training names its three gains, and offers an apprenticeship to the untrained', async () => {
    const { gain, apprentice } = (await ilse({ arcaneKnowledge: 0 })).form('train');
    expect(gain.choices.map(({ label }) => label)).toEqual([
      'Arcane Knowledge',
      'Intelligence',
      'Maximum power points',
    ]);
    expect(apprentice.default).toBe(false);
  });

  test('an adventure is taken to be had by the mages of the party', async () => {
    const game = await ilse({}, { casters: [{ name: 'Rival', side: 'foe' }] });
    expect(game.form('finish-adventure').casters.default).toEqual(['Ilse']);
  });

  test('a new mage is offered the spells of their levels, and 4 power points for each of Arcane Knowledge', async () => {
    const form = (await ilse()).form('create-caster', { arcaneKnowledge: 3, specialisations: 'divination=2' });
    expect(offered(form.spells).toSorted()).toEqual(['Half a Breath Ahead', 'Witch Sight']);
    expect(form.powerPoints.default).toBe(12);
    expect(form.int).toMatchObject({ default: 2, min: -5, max: 20 });
    expect(form.specialisations.items[0].field).toMatchObject({ default: 0, max: 9 });
    expect(offered(form.side)).toEqual(['party', 'foe', 'neutral']);
  });
});

describe('belongings', () => {
  test('downloading offers the remembered spells that are not in the focus or on their way', async () => {
    const game = await ilse(STOCKED);
    expect(offered(game.form('download-spell').spell)).toEqual(['Dart', 'Gloom']);
    game.act('download-spell', { spell: 'Dart' });
    expect(offered(game.form('download-spell').spell)).toEqual(['Gloom']);
  });

  test('refilling offers what is stored, then what is remembered', async () => {
    expect(offered((await ilse(STOCKED)).form('refill-focus').spells)).toEqual(['Glow', 'Shove', 'Dart', 'Gloom']);
  });

  test('a new focus is a staff unless another kind is chosen', async () => {
    const { kind, material } = (await ilse()).form('take-focus');
    expect(kind).toMatchObject({ default: 'staff', suggestions: ['staff', 'gem', 'ring', 'wand'] });
    expect(material.suggestions).toContain('oak');
  });

  test.each([
    ['ring', ['The ring', 'Tome', 'Jotter']],
    ['none', ['Tome', 'Jotter']],
  ])('a mage whose focus is %s can set down %o', async (focus, labels) => {
    const { item } = (await ilse({ ...STOCKED, focus })).form('carry');
    expect(item.choices.map(({ label }) => label)).toEqual(labels);
  });

  test('copying offers understood spells first, then all the others but cantrips', async () => {
    const { spell, book } = (await ilse(STOCKED)).form('copy-spell');
    expect(offered(spell).slice(0, 5)).toEqual(['Shove', 'Dart', 'Gloom', 'Tug', 'Ward']);
    expect(offered(spell)).toContain('Millstone');
    expect(offered(spell)).not.toContain('Nudge');
    expect(offered(book)).toEqual(['Tome', 'Jotter']);
  });

  test('a new book shows what each kind takes, and suggests a name that is free', async () => {
    const game = await ilse({ books: [{ name: 'Spell book' }] });
    const { kind, name } = game.form('bind-book');
    expect(kind.choices).toEqual([
      { value: 'standard', label: 'Standard', detail: '200 pages, 200 gold marks, 30 days' },
      { value: 'notebook', label: 'Notebook', detail: '80 pages, 50 gold marks, 14 days' },
    ]);
    expect([kind.default, name.default]).toEqual(['standard', 'Spell book 2']);
    game.act('bind-book');
    expect(game.form('bind-book').name.default).toBe('Spell book 3');
    expect(game.form('bind-book', { kind: 'notebook' }).name.default).toBe('Notebook');
  });
});

test.each([
  ['train', { caster: 'Ilse', gain: 'intelligence' }],
  ['book-save', { caster: 'Ilse' }],
  ['finish-adventure', {}],
])('only the GM can %s', async (action, input) => {
  const player = { role: 'player', id: 'p1', name: 'Sam', creatures: ['Ilse'] };
  const { campaign } = await ilse(STOCKED);
  expect(seat(campaign, player).act(action, input)).toMatchObject(refusedBy('core.permission'));
});

test.each([
  ['restHours', 0, 1000],
  ['roundSeconds', 1, 60],
  ['costPerLevel', 0, 100],
  ['standardRange', 1, 10_000],
  ['saveDcBase', 0, 100],
  ['lesserTeacherPenalty', 0, 20],
  ['heroPointBonus', 1, 20],
  ['focusCapacity', 0, 10_000],
  ['surgeDcBase', 0, 100],
])('the option %s runs from %i to %i', async (option, least, most) => {
  const game = await ilse();
  const set = (value) => game.do('set-option', { option, value });
  expect([set(least).status, set(most).status]).toEqual(['done', 'done']);
  expect(() => set(least - 1)).toThrow('too low');
  expect(() => set(most + 1)).toThrow('too high');
});
