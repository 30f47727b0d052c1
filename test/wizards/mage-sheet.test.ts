import { describe, expect, test } from 'vitest';
import { stating } from '../support/reading.ts';
import { ilse, sumText } from './support.ts';

const UNTRACKED = { maxPowerPoints: undefined };
const viewOf = async (changes, scene) => (await ilse(changes, scene)).view('Ilse');
const section = (view, title) => view.sections.find((each) => each.title === title);
const sectionOf = async (title, changes, scene) => section(await viewOf(changes, scene), title);
const statLines = (stats) => stats.map(({ label, value, path }) => `${label} ${value} (${path})`);
const button = (label, action, input = {}) => ({ label, action, input: { caster: 'Ilse', ...input } });

describe('the head of the sheet', () => {
  test.each([
    [
      { specialisations: { emotion: 1, divination: 0, force: 3, elemental: 2 } },
      'Mage: Force 3, Elemental 2 and Emotion 1',
    ],
    [{ specialisations: {} }, 'Mage'],
    [{ specialisations: {}, arcaneKnowledge: 0 }, 'Untrained'],
  ])('calls %o "%s"', async (changes, subtitle) => {
    expect((await viewOf(changes)).subtitle).toBe(subtitle);
  });

  test('has pools that the GM can change, and burdens that follow from the spells', async () => {
    const { meters } = await viewOf({ powerPoints: 4, hitPoints: 6, maxHitPoints: 9, focus: { spells: ['Tug'] } });
    expect(meters).toMatchObject([
      { label: 'Power points', value: 4, max: 15, path: 'powerPoints' },
      { label: 'Hit points', value: 6, max: 9, path: 'hitPoints' },
      { label: 'Memory', value: 0, max: 18, burden: true },
      { label: 'Stored in focus', value: 2, max: 15, burden: true },
    ]);
    expect(sumText(meters[2].reasons)).toBe('4 × Arcane Knowledge 4 = 16, Intelligence = 2');
  });

  test.each([
    [UNTRACKED, ['Memory']],
    [{ focus: 'none' }, ['Power points', 'Memory']],
  ])('has no meter for what %o lacks', async (changes, labels) => {
    expect((await viewOf(changes)).meters.map(({ label }) => label)).toEqual(labels);
  });

  test.each([
    [{ hitPoints: 1 }, []],
    [{ hitPoints: 0, maxHitPoints: 5 }, [{ label: 'Down', tone: 'bad' }]],
    [{ focus: { carried: false } }, [{ label: 'No focus', tone: 'warning' }]],
    [{ arcaneKnowledge: 5 }, [{ label: 'Knowledge above its cap', tone: 'warning' }]],
    [{ inCircle: true }, [{ label: 'Circle of mages', tone: 'good' }]],
  ])('gives %o the badges %o', async (changes, badges) => {
    expect((await viewOf(changes)).badges).toMatchObject(badges);
  });

  test.each([
    [['other'], 'One cantrip left'],
    [['magic-item'], 'No more magic this round'],
    [['manoeuvre', 'manoeuvre'], 'No more magic this round'],
  ])('after %o in a fight says "%s"', async (deeds, label) => {
    const game = await ilse();
    game.do('start-fight');
    for (const deed of deeds) game.act('use-turn', { deed });
    expect(game.view('Ilse').badges).toMatchObject([{ label }]);
  });
});

test('a mage with nothing has only the sections that tell how to get something', async () => {
  const { sections } = await viewOf({ specialisations: {}, focus: 'none' });
  expect(sections).toMatchObject([
    { title: 'In memory', items: [], shortcuts: [button('Learn', 'learn')] },
    { title: 'Focus', items: [], shortcuts: [button('Take one up', 'take-focus')] },
    { title: 'Specialisations', rows: [], shortcuts: [button('Take up another', 'specialise')] },
    { title: 'The mage', shortcuts: [button('Train', 'train'), button('Make a book', 'bind-book')] },
  ]);
});

describe('the lists of spells', () => {
  test('tag a remembered spell with wherever else it is', async () => {
    const books = [{ name: 'Blank' }, { name: 'Tome', spells: ['Shove', 'Tug'] }];
    const focus = { kind: 'gem', spells: ['Shove'] };
    const { items } = await sectionOf('In memory', { spells: ['shove', 'Tug', 'Ward'], focus, books });
    expect(items).toMatchObject([
      { label: 'Shove', tags: ['in gem', 'written'], shortcuts: [button('Cast', 'cast', { spell: 'shove' })] },
      { label: 'Tug', tags: ['written'] },
      { label: 'Ward', detail: 'Force 2, 6 PP', tags: [] },
    ]);
    expect((await sectionOf('In memory', { spells: ['Tug'], focus: 'none' })).items[0].tags).toEqual([]);
  });

  test('mark the cantrips that attack', async () => {
    expect((await sectionOf('Cantrips', { specialisations: { force: 1 } })).items).toEqual([
      {
        label: 'Ball of Force',
        detail: 'Force',
        tags: ['attack'],
        shortcuts: [button('Cast', 'cast', { spell: 'Ball of Force' })],
      },
      { label: 'Nudge', detail: 'Force', tags: [], shortcuts: [button('Cast', 'cast', { spell: 'Nudge' })] },
    ]);
  });

  test('offer to relearn what has slipped, and to study again what has failed', async () => {
    const keptRolls = [
      { spell: 'Shove', roll: 3 },
      { spell: 'Lost Word', roll: 3 },
    ];
    const view = await viewOf({ understood: ['Tug'], keptRolls });
    expect(section(view, 'Understood, but out of memory').items).toMatchObject([
      { shortcuts: [button('Relearn', 'relearn', { spell: 'Tug' })] },
    ]);
    expect(section(view, 'Not yet understood').items).toMatchObject([
      { detail: 'Kept roll 3: passes at Force 9', shortcuts: [button('Study again', 'learn', { spell: 'Shove' })] },
      { label: 'Lost Word', detail: 'Not in the spell library' },
    ]);
  });
});

describe('the focus', () => {
  test.each([
    [{}, {}, stating('Free', 'default')],
    [{}, { focusCapacity: 50 }, stating('Free', 'house rule')],
    [UNTRACKED, {}, 'Free to cast.'],
    [{ ...UNTRACKED, focus: { carried: false } }, {}, 'Out of reach.'],
    [{ focus: 'steel staff' }, {}, stating('No use', 'iron')],
  ])('of %o under %o is noted as "%s"', async (changes, options, note) => {
    expect((await viewOf(changes, { options })).sections[1].note).toEqual(note);
  });

  test('has no capacity when power points are not tracked', async () => {
    expect((await sectionOf('In the staff', UNTRACKED)).capacity).toBeUndefined();
  });

  test.each([
    [true, 'Set down'],
    [false, 'Pick up'],
  ])('offers its spells and its rituals and, if carried is %s, to "%s"', async (carried, label) => {
    expect(await sectionOf('In the staff', { focus: { spells: ['Glow'], carried } })).toMatchObject({
      items: [{ label: 'Glow', shortcuts: [button('Cast', 'cast', { spell: 'Glow', from: 'focus' })] }],
      shortcuts: [
        button('Download', 'download-spell'),
        button('Refill', 'refill-focus', { spells: ['Glow'] }),
        button(label, 'carry', { item: 'focus', carried: !carried }),
      ],
    });
  });
});

describe('a book', () => {
  test.each([
    [{}, stating('Standard', '+4')],
    [{ kind: 'notebook' }, stating('Notebook', '+0', 'leather')],
    [{ carried: false }, stating('Standard', '+4', 'Out of reach')],
    [{ kind: 'slate' }, 'The table of books has no "slate".'],
  ])('with %o is noted as "%s"', async (book, note) => {
    expect((await sectionOf('Tome', { books: [{ name: 'Tome', ...book }] })).note).toEqual(note);
  });

  test.each([
    [true, 'Set down'],
    [false, 'Pick up'],
  ])('offers a ritual or a lesson for each spell and, if carried is %s, to "%s"', async (carried, label) => {
    const books = [{ name: 'Tome', spells: ['Tug', 'Shove'], carried }];
    expect(await sectionOf('Tome', { understood: ['Tug'], books })).toMatchObject({
      items: [
        { shortcuts: [button('Ritual', 'cast', { spell: 'Tug', from: 'book' })] },
        { shortcuts: [button('Learn', 'learn', { spell: 'Shove' })] },
      ],
      shortcuts: [
        button('Copy a spell', 'copy-spell', { book: 'Tome' }),
        button(label, 'carry', { item: 'Tome', carried: !carried }),
      ],
    });
  });

  test('of a kind that the table lacks keeps its spells, with no pages to count', async () => {
    const game = await ilse({ books: [{ name: 'Slate', kind: 'slate', spells: ['Tug'] }] });
    expect(game.her().books).toEqual([
      { name: 'Slate', kind: 'slate', spells: ['Tug'], meaningless: [], carried: true },
    ]);
  });
});

describe('a specialisation', () => {
  const rowOf = async (changes) => (await sectionOf('Specialisations', changes)).rows[0];

  test('explains its attack, its DC and its own save', async () => {
    const { cells } = await rowOf({});
    expect(cells[1].path).toBe('specialisations.force');
    expect(cells.slice(2, 5).map(({ reasons }) => sumText(reasons))).toEqual([
      'Force = 3',
      'Base = 10, Force = 3',
      'Force = 3',
    ]);
  });

  test.each([
    [{ specialisations: { force: 4 } }, 'Needs Arcane Knowledge 5', true],
    [{ unpractised: ['force'] }, 'After an adventure', true],
    [{ unpractised: ['emotion'] }, '8 hero points', true],
    [{ arcaneKnowledge: 10, specialisations: { force: 8 } }, '18 hero points', true],
    [{ arcaneKnowledge: 10, specialisations: { force: 9 } }, 'None', false],
  ])('of %o has as its next level "%s"', async (changes, next, canRise) => {
    const { cells, shortcuts } = await rowOf(changes);
    expect(cells.at(-1).value).toBe(next);
    expect(shortcuts).toEqual(canRise ? [button('Raise', 'specialise', { category: 'force' })] : []);
  });
});

describe("the mage's own numbers", () => {
  test('can each be changed in place', async () => {
    const changes = { heroPoints: 0, gold: 40, rangedDefence: 12, saves: { reflex: -1, will: 3 }, trainer: 'Old Hesk' };
    const { stats, note } = await sectionOf('The mage', changes);
    expect(statLines(stats)).toEqual([
      'Intelligence 2 (int)',
      'Arcane Knowledge 4 (arcaneKnowledge)',
      'Hero points 0 (heroPoints)',
      'Gold marks 40 (gold)',
      'Ranged defence 12 (rangedDefence)',
      'Fortitude +0 (saves.fortitude)',
      'Reflex −1 (saves.reflex)',
      'Will +3 (saves.will)',
    ]);
    expect([note, stats[1].note]).toEqual(['Trained by Old Hesk.', 'At most 4']);
  });

  test('show a dash for what is not tracked', async () => {
    const { stats, note } = await sectionOf('The mage');
    expect([stats[2].value, stats[3].value, note]).toEqual(['–', '–', undefined]);
  });

  test.each([
    [{ specialisations: { force: 7 } }, ['train', 'bind-book', 'join-circle']],
    [{ specialisations: { force: 6 } }, ['train', 'bind-book']],
    [{ specialisations: { force: 7 }, inCircle: true }, ['train', 'bind-book']],
    [{ specialisations: { force: 7 }, int: 0 }, ['train', 'bind-book']],
  ])('of %o offer %o', async (changes, actions) => {
    const { shortcuts } = await sectionOf('The mage', { int: 4, arcaneKnowledge: 7, ...changes });
    expect(shortcuts.map(({ action }) => action)).toEqual(actions);
  });
});

describe('a figure', () => {
  test('shows its hit points and defences', async () => {
    expect((await ilse()).view('Orc')).toMatchObject({
      subtitle: 'Ranged defence 14',
      meters: [{ label: 'Hit points', value: 8, max: 8 }],
      badges: [],
      sections: [{ title: 'Defences', stats: [{ value: 14 }, { value: '+0' }, { value: '+1' }, { value: '+2' }] }],
    });
  });

  test('shows the base and the reasons only for what an effect changes', async () => {
    const game = await ilse();
    game.do('add-effect', { name: 'Dazed', targets: ['Orc'], stat: 'saves', by: -3 });
    const [defence, , , will] = game.view('Orc').sections[0].stats;
    expect([defence.base, defence.reasons]).toEqual([undefined, undefined]);
    expect([will.value, will.base, sumText(will.reasons)]).toEqual(['−1', '+2', 'Will = 2, Dazed = -3']);
  });
});
