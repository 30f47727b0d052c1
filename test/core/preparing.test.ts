import { expect, test } from 'vitest';
import { IMPERIAL_CALENDAR } from '../../src/rulesets/imperial-calendar.ts';
import { KnownCampaign } from '../../src/viewers/known-campaign.ts';
import { overviewOf } from '../../src/viewers/overview.ts';
import { gameWith } from '../effects/support.ts';

const AMBUSH = {
  name: 'Ambush',
  figures: [{ name: 'Goblin', wounds: 4 }],
  map: { width: 12, height: 9, figures: { Goblin: [5, 5], Ada: [1, 1] } },
};
const CRYPT = {
  name: 'Crypt',
  figures: [{ name: 'Goblin', wounds: 9 }],
  casters: [{ name: 'Voll' }],
  map: { width: 20, height: 20, figures: { Goblin: [2, 2] } },
};
const prepared = (scene = {}) => gameWith({}, { figures: [], encounters: [AMBUSH, CRYPT], ...scene });
const names = (game) => game.world.creatures().map(({ name }) => name);
const places = (game) =>
  Object.fromEntries(
    game.campaign
      .source()
      .list('placement')
      .map(({ name, at }) => [name, at]),
  );
const width = (game) => game.campaign.source().list('board')[0]?.width;

function playerBytes(game, creatures = ['Ada']) {
  const known = new KnownCampaign(game.campaign, { role: 'player', name: 'Sam', creatures });
  return JSON.stringify([overviewOf(known), known.source.list('board'), known.source.list('placement')]);
}

test('an encounter brings its foes and its map, and ending it keeps only those marked', () => {
  const game = prepared({ figures: [{ name: 'Innkeeper', side: 'neutral' }] });
  game.do('start-encounter', { name: 'Crypt' });
  expect(game.of('Voll').side).toBe('foe');
  expect([names(game), width(game)]).toEqual([['Ada', 'Bo', 'Voll', 'Innkeeper', 'Goblin'], 20]);
  game.do('add-figures', { name: 'Wolf' });
  game.do('end-encounter', { keep: ['Voll'] });
  expect(names(game)).toEqual(['Ada', 'Bo', 'Voll', 'Innkeeper']);
  game.do('start-encounter', { name: 'Crypt' });
  expect([game.of('Goblin').wounds, game.of('Voll 1').side]).toEqual([9, 'foe']);
});

test('one encounter is paused for another, and goes on as it was, with its own creatures of the same name', () => {
  const game = prepared();
  game.do('start-encounter', { name: 'Ambush' });
  game.do('start-fight', { order: ['Goblin', 'Ada'] });
  game.do('take-blow', { who: 'Goblin', damage: 1 });
  game.do('place', { figure: 'Goblin', at: [7, 7] });
  const key = game.campaign.source().keyNamed('figure', 'Goblin');
  game.do('start-encounter', { name: 'Crypt' });
  expect([game.of('Goblin').wounds, game.world.round, places(game)]).toEqual([9, undefined, { Goblin: [2, 2] }]);
  expect(game.campaign.source().keyNamed('figure', 'Goblin')).not.toBe(key);
  game.do('start-encounter', { name: 'Ambush' });
  expect([game.of('Goblin').wounds, game.world.round, width(game), places(game)]).toEqual([
    3,
    1,
    12,
    { Goblin: [7, 7], Ada: [1, 1] },
  ]);
  expect(game.campaign.source().keyNamed('figure', 'Goblin')).toBe(key);
  expect(game.do('next-turn').outcome.turn).toBe('Ada');
  while (game.step({ do: 'undo' }).status === 'done');
  expect([names(game), places(game)]).toEqual([['Ada', 'Bo'], {}]);
});

test('preparing uses the actions of play, and changes no byte that a player gets', () => {
  const game = prepared({ figures: [{ name: 'Wolf' }] });
  const before = playerBytes(game);
  game.do('add-encounter', { data: { name: 'Den', notes: 'They are starving.' } });
  game.do('add-figures', { in: 'Den', name: 'Wolf', count: 2 });
  game.do('place', { in: 'Den', figure: 'Wolf 2', at: [3, 3] });
  game.do('place', { in: 'Den', figure: 'Bo', at: [0, 0] });
  game.do('rename', { in: 'Den', name: 'Wolf 2', to: 'Old Grey' });
  game.do('copy-encounter', { name: 'Den' });
  game.do('save-to-bestiary', { original: 'Bo', name: 'Hedge wizard' });
  expect(game.step({ do: 'edit-caster', in: 'Den', name: 'Ada', data: { wounds: 1 } }).status).toBe('refused');
  expect(playerBytes(game)).toBe(before);
  game.do('rename', { name: 'Bo', to: 'Bodo' });
  game.do('start-encounter', { name: 'Den' });
  expect([game.of('Wolf 1').speed, places(game)]).toEqual([80, { 'Old Grey': [3, 3], Bodo: [0, 0] }]);
  expect(game.do('add-figures', { name: 'hedge wizard' }).sheets['Hedge wizard'].side).toBe('foe');
});

test('each map keeps its figures and its areas', () => {
  const area = { step: 'area', radius: 4, inside: [{ step: 'effect', conditions: ['dazzled'] }] };
  const game = gameWith(
    { duration: '1 hour', steps: [area] },
    {
      map: { figures: { Ada: [1, 1], Orc: [5, 5] } },
      maps: [{ name: 'Cellar', map: { width: 8, height: 8, figures: { Bo: [5, 5] } } }],
    },
  );
  game.do('name-map', { name: 'Yard' });
  game.cast([], [], { centre: [5, 5] });
  game.do('show-map', { name: 'Cellar' });
  expect([names(game), places(game), game.effectsOn('Bo')]).toEqual([['Ada', 'Bo', 'Ghoul'], { Bo: [5, 5] }, []]);
  game.do('show-map', { name: 'Yard' });
  expect([places(game), game.effectsOn('Orc')]).toEqual([{ Ada: [1, 1], Orc: [5, 5] }, ['Spell']]);
});

test('a secret door leaves no trace until it is found', () => {
  const game = prepared({
    map: {
      walls: [
        [
          [3, 0],
          [3, 9],
        ],
      ],
      figures: { Ada: [1, 1] },
    },
  });
  const before = playerBytes(game);
  game.do('add-secret-door', { from: [3, 2], to: [3, 3], name: 'Panel' });
  expect(playerBytes(game)).toBe(before);
  game.do('find-door', { door: 'Panel' });
  expect(game.campaign.source().list('board')[0]).toMatchObject({
    doors: [{ name: 'Panel', open: false }],
    walls: [
      [
        [3, 0],
        [3, 2],
      ],
      [
        [3, 3],
        [3, 9],
      ],
    ],
  });
});

test("someone on the bench is out of sight, and comes back whole to their player's link", () => {
  const game = prepared();
  game.do('add-effect', { name: 'Blessed', targets: ['Bo'], stat: 'will', by: 5 });
  const [record, keys] = [game.of('Bo'), [game.campaign.source().keyNamed('caster', 'Bo')]];
  game.do('bench', { name: 'Bo' });
  expect(names(game)).toEqual(['Ada']);
  game.do('unbench', { name: 'Bo' });
  expect(game.of('Bo')).toEqual(record);
  expect(new KnownCampaign(game.campaign, { role: 'player', name: 'Sam', creatures: [], keys }).actsFor('Bo')).toBe(
    true,
  );
});

test('the Imperial calendar has its weekdays, feast days and moons, and time can pass until a date', () => {
  const game = prepared();
  const today = () => overviewOf(new KnownCampaign(game.campaign, { role: 'gm' })).clock;
  game.do('set-calendar', { calendar: IMPERIAL_CALENDAR });
  expect(today().text).toBe('Bezahltag 1 Nachexen 2522, 08:00');
  game.do('set-date', { date: 'Nachexen 1st, 2512' });
  expect(today().date.weekday).toBe('Wellentag');
  // It is day 2 of the year, and Geheimnistag is day 201.
  expect(game.do('pass-time', { until: 'Geheimnistag' }).outcome.seconds).toBe(199 * 86_400);
  expect(today().date).toMatchObject({
    feast: true,
    weekday: undefined,
    moons: [{ phase: 'full' }, { name: 'Morrslieb', phase: 'full' }],
  });
  game.do('pass-time', { until: '13 Nachgeheim 21:30' });
  expect(today()).toMatchObject({
    text: 'Aubentag 13 Nachgeheim 2512, 21:30',
    date: { moons: [{ name: 'Mannslieb', phase: 'new' }] },
  });
  expect(() => game.do('pass-time', { until: '1 Nachexen 2500' })).toThrow('not in the future');
  expect(() => game.do('set-date', { date: '33 Nachexen' })).toThrow('1 to 32');
});

const everything = (game) => game.campaign.ruleSet.kinds.map(({ id }) => byName(game.campaign.source().list(id)));
const byName = (records) => records.toSorted((a, b) => a.name.localeCompare(b.name));
const CELLAR = { name: 'Cellar', figures: [{ name: 'Rat' }], map: { figures: { Rat: [2, 2] } } };
const MONTHS = { months: [{ name: 'Thaw', days: 30 }] };

test('each step of preparing and running can be undone and redone', () => {
  const game = prepared({ maps: [CELLAR], map: { figures: { Ada: [1, 1] } } });
  for (const [action, input] of [
    ['name-map', { name: 'Yard' }],
    ['add-secret-door', { from: [3, 2], to: [3, 3], name: 'Panel' }],
    ['find-door', { door: 'Panel' }],
    ['add-encounter', { data: { name: 'Den' } }],
    ['edit-encounter', { name: 'Den', data: { notes: 'Dark.' } }],
    ['add-figures', { in: 'Den', name: 'Wolf', count: 2 }],
    ['save-to-bestiary', { in: 'Den', original: 'Wolf 1', name: 'Warg' }],
    ['add-figures', { name: 'Warg' }],
    ['copy-encounter', { name: 'Den' }],
    ['remove-encounter', { name: 'Den' }],
    ['start-encounter', { name: 'Crypt' }],
    ['save-to-bestiary', { original: 'Voll' }],
    ['pause-encounter', {}],
    ['start-encounter', { name: 'Crypt' }],
    ['bench', { name: 'Voll' }],
    ['end-encounter', {}],
    ['unbench', { name: 'Voll' }],
    ['show-map', { name: 'Cellar' }],
    ['set-calendar', { calendar: MONTHS }],
    ['set-date', { date: '9 Thaw 40' }],
    ['rest', {}],
  ]) {
    const before = everything(game);
    game.do(action, input);
    const after = everything(game);
    expect(after, action).not.toEqual(before);
    game.do('undo');
    expect(everything(game), action).toEqual(before);
    game.do('redo');
    expect(everything(game), action).toEqual(after);
  }
});

test('nothing that is done off the table, or undone there, reaches a player', () => {
  const figures = [{ name: 'Spy', hidden: true }];
  const game = prepared({ figures, maps: [CELLAR], map: { figures: { Ada: [1, 1] } } });
  const before = playerBytes(game);
  for (const [action, input] of [
    ['name-map', { name: 'Yard' }],
    ['add-map', { data: { name: 'Attic' } }],
    [
      'add-wall',
      {
        in: 'Attic',
        points: [
          [0, 0],
          [0, 4],
        ],
      },
    ],
    ['add-caster', { in: 'Ambush', data: { name: 'Hag', side: 'foe' } }],
    ['edit-encounter', { name: 'Ambush', data: { notes: 'At dusk.' } }],
    ['rename', { name: 'Ambush', to: 'Trap' }],
    ['rename', { name: 'Yard', to: 'Court' }],
    ['bench', { name: 'Spy' }],
    ['rename', { name: 'Spy', to: 'Mole' }],
    ['unbench', { name: 'Mole' }],
    ['save-to-bestiary', { original: 'Mole', name: 'Agent' }],
    ['rename', { name: 'Agent', to: 'Informer' }],
    ['remove-beast', { name: 'Informer' }],
    ['remove-map', { name: 'Attic' }],
    ['remove-encounter', { name: 'Crypt' }],
    ['undo', {}],
    ['redo', {}],
  ]) {
    game.do(action, input);
    expect(playerBytes(game), action).toBe(before);
  }
});

test('those who come from the bench or with another map outlast the encounter', () => {
  const den = { name: 'Den', figures: [{ name: 'Wolf' }] };
  const game = prepared({ figures: [{ name: 'Baron' }], maps: [CELLAR], encounters: [den] });
  game.do('bench', { name: 'Baron' });
  game.do('start-encounter', { name: 'Den' });
  game.do('unbench', { name: 'Baron' });
  game.do('show-map', { name: 'Cellar' });
  expect(game.do('end-encounter').outcome.gone).toEqual(['Wolf']);
});

test("showing another map pauses the encounter that is on this one, with its foes' places", () => {
  const game = prepared({ maps: [CELLAR] });
  game.do('start-encounter', { name: 'Ambush' });
  game.do('place', { figure: 'Goblin', at: [7, 7] });
  game.do('show-map', { name: 'Cellar' });
  expect(names(game)).toEqual(['Ada', 'Bo', 'Rat']);
  game.do('start-encounter', { name: 'Ambush' });
  expect([names(game), places(game).Goblin]).toEqual([
    ['Ada', 'Bo', 'Goblin'],
    [7, 7],
  ]);
});

test('foes who were placed only in play keep their places through a pause', () => {
  const game = prepared({ encounters: [{ name: 'Den', figures: [{ name: 'Wolf' }] }] });
  game.do('start-encounter', { name: 'Den' });
  game.do('place', { figure: 'Wolf', at: [4, 4] });
  game.do('pause-encounter');
  game.do('start-encounter', { name: 'Den' });
  expect(places(game)).toEqual({ Wolf: [4, 4] });
});

test.each(['end-encounter', 'pause-encounter'])("%s takes a foe's summons and held spells with them", (action) => {
  const steps = [
    { step: 'summon', creatures: ['Wolf'] },
    { step: 'effect', conditions: ['dazzled'] },
  ];
  const game = gameWith({ kept: true, steps }, { figures: [], encounters: [CRYPT] });
  game.do('start-encounter', { name: 'Crypt' });
  game.cast(['Bo'], [], { caster: 'Voll' });
  expect([names(game).length, game.effectsOn('Bo')]).toEqual([5, ['Spell']]);
  game.do(action);
  expect([names(game), game.effectsOn('Bo')]).toEqual([['Ada', 'Bo'], []]);
  game.do('start-encounter', { name: 'Crypt' });
  expect([names(game), game.effectsOn('Voll')]).toEqual([['Ada', 'Bo', 'Voll', 'Goblin'], []]);
});

test('an effect runs out while its bearer is away, and does them no harm for that time', () => {
  const burn = { step: 'effect', eachRound: [{ step: 'harm', amount: 1 }] };
  const game = gameWith({ duration: '1 day', steps: [burn] });
  game.cast(['Bo', 'Orc']);
  const { wounds } = game.of('Bo');
  game.do('bench', { name: ['Bo', 'Orc'] });
  game.do('pass-time', { hours: 1 });
  game.do('unbench', { name: 'Bo' });
  game.do('pass-time', { rounds: 1 });
  expect(game.of('Bo').wounds).toBe(wounds - 1);
  game.do('pass-time', { days: 2 });
  game.do('unbench', { name: 'Orc' });
  expect([game.effectsOn('Orc'), game.of('Orc').wounds]).toEqual([[], wounds]);
});

test('an action that waits on someone who goes to the bench is held up until they are back', () => {
  const game = gameWith({ steps: [{ step: 'harm', amount: '1d6' }] });
  const input = { caster: 'Ada', spell: 'Spell', targets: ['Orc'] };
  const { pending } = game.campaign.send({ type: 'act', action: 'cast', input, rolled: [], wait: true });
  game.do('bench', { name: 'Orc' });
  expect(game.campaign.waiting()[0].obstacle).toBeDefined();
  game.do('unbench', { name: 'Orc' });
  game.campaign.send({ type: 'resume', pending, rolled: [4] });
  expect(game.of('Orc').wounds).toBe(6);
});

test("a map's new name keeps the areas that lie on it", () => {
  const area = { step: 'area', radius: 4, inside: [{ step: 'effect', conditions: ['dazzled'] }] };
  const game = gameWith(
    { duration: '1 hour', steps: [area] },
    { map: { figures: { Ada: [1, 1], Orc: [5, 5] } }, maps: [CELLAR] },
  );
  game.cast([], [], { centre: [5, 5] });
  game.do('show-map', { name: 'Cellar' });
  game.do('rename', { name: 'Earlier map', to: 'Yard' });
  game.do('show-map', { name: 'Yard' });
  expect(game.effectsOn('Orc')).toEqual(['Spell']);
});

test('a name that an encounter shares with its map means the encounter', () => {
  const game = gameWith({}, { encounters: [{ name: 'Crypt', map: { width: 5, height: 5 } }] });
  game.do('start-encounter', { name: 'Crypt' });
  game.do('rename', { name: 'Crypt', to: 'Tomb' });
  const names = (kind) =>
    game.campaign
      .source()
      .list(kind)
      .map(({ name }) => name);
  expect([names('encounter'), names('map')]).toEqual([['Tomb'], ['Crypt']]);
});
