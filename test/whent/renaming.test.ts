import { expect, test } from 'vitest';
import { fromFormat1 } from '../../src/rulesets/whent/format-1.ts';
import { SAMPLE } from '../../src/rulesets/whent/sample.ts';
import { play } from '../support/play.ts';
import { table } from './support.ts';

const MONK = {
  name: 'Brother Oar',
  race: 'Fen Man',
  profession: 'Ferryman',
  religion: 'St. Elmo',
  drawing: { mundane: 9, divine: 9 },
  forming: [
    { art: 'mystic-eightfold-path', ranks: 9 },
    { art: 'divine-st-elmo', ranks: 9 },
  ],
  skills: { meditation: 9, religion: 9, rowing: 4, singing: 6 },
  skillBonuses: { 'divine-st-elmo': 7 },
  effects: [{ name: 'Lit', modifiers: { 'divine-st-elmo': 11 } }],
  pact: { patron: 'St. Elmo' },
  spells: ['Mast Light'],
};

const SCENE = {
  ...SAMPLE,
  ruleset: 'whent',
  steps: [],
  races: [{ name: 'Fen Men', mundane: [9, 1, 1, 1], essence: [1, 1, 1, 1] }],
  religions: [...SAMPLE.religions, { name: 'St. Elmo', artCaps: ['singing'] }],
  variants: [{ name: 'Eightfold Path', caps: ['rowing'] }],
  professions: [{ name: 'Ferryman', casterType: 'pure', skillBonuses: { 'divine-st-elmo': 3 } }],
  spells: [
    { name: 'Mast Light', art: 'divine-st-elmo', level: 7 },
    { name: 'Light Bolt I', art: 'elements', level: 2 },
    { name: 'Light Bolt II', art: 'elements', level: 3 },
  ],
  casters: [...SAMPLE.casters, MONK],
};

const BEFORE = [
  { do: 'study', caster: 'Sister Maud', spell: 'New Sinew', into: 'recallable' },
  { do: 'recall', caster: 'Tavish Reed', spell: 'Plain Reading', rolled: [100] },
  { do: 'cast', caster: 'Sister Maud', spell: 'Small Blessing', targets: ['Brannoc'], rolled: [41] },
];
const AFTER = [
  { odds: 'cast', caster: 'Tavish Reed', spell: 'Plain Reading' },
  { odds: 'cast', caster: 'Brother Oar', spell: 'Mast Light' },
  { plan: 'learn', caster: 'Ilvarien', spell: 'Light Bolt II' },
  ...SAMPLE.steps,
  { do: 'end-fight' },
  { do: 'pass-time', hours: 13 },
];

/** Every number, switch, status and rule in a result, without the words. */
function numbersIn(value, key = '') {
  if (typeof value === 'string') return key === 'status' || key === 'rule' ? [value] : [];
  if (typeof value !== 'object' || value === null) return [value];
  return Object.entries(value).flatMap(([name, inner]) => (name === 'entry' ? [] : numbersIn(inner, name)));
}

test('renaming every record changes no number', async () => {
  const [plain, renamed] = [await play(SCENE), await play(SCENE)];
  for (const step of BEFORE) for (const game of [plain, renamed]) game.step(step);
  const names = new Map();
  for (const kind of ['caster', 'figure', 'spell', 'race', 'religion', 'variant', 'profession']) {
    for (const { name } of renamed.world.all(renamed.world.ruleSet.kind(kind))) {
      names.set(name, `Ørn's "Fire" (月) ${names.size}`);
      renamed.do('rename', { kind, name, to: names.get(name) });
    }
  }
  for (const step of AFTER) {
    const same = JSON.parse(JSON.stringify(step), (_, value) => names.get(value) ?? value);
    expect(numbersIn(renamed.step(same)), JSON.stringify(step)).toEqual(numbersIn(plain.step(step)));
  }
  for (const { name } of SCENE.casters) expect(renamed.sheet(names.get(name)).missing).toEqual([]);
});

test("a cast leaves the GM's own effect of the same name", async () => {
  const t = await table({ spell: { duration: '1 hour' }, caster: { effects: [{ name: 'Charm', by: 'Ada' }] } });
  for (const _ of [1, 2]) t.do('cast', { rolled: [50] });
  expect(t.effects()).toEqual(['Charm', 'Charm']);
});

test('effects of format 1 get their tags, their spell and an end', () => {
  const stored = { clock: { seconds: 100 }, Ward: { name: 'Ward', art: 'runist', level: 1 } };
  const effects = [
    { name: 'Recalled: Dowse', until: 'it is cast', tags: ['recalled dowse'] },
    { name: 'Ready from the tome: Snuff', endsAt: 900, tags: ['tome snuff'] },
    { name: 'Dowse', by: 'Ada', until: 'concentration ends' },
    { name: 'Ward', by: 'Ada', until: 'dispelled' },
  ];
  expect(fromFormat1('caster', { name: 'Ada', effects }, (_, name) => stored[name])).toMatchObject({
    effects: [
      { spell: 'Dowse', tags: ['recalled'], endsAt: 700 },
      { spell: 'Snuff', tags: ['tome'], endsAt: 900 },
      { spell: 'Dowse', tags: ['concentration'] },
      { spell: 'Ward', tags: ['crafted'] },
    ],
  });
});

test.each([
  ['race', 'Fen Men', 'Common Men', 'core.names'],
  ['race', 'Fen Men', 'Bog Men!', 'core.adjustment'],
  ['religion', 'St. Elmo', 'The Miller Below', 'core.names'],
  ['religion', SAMPLE.religions[0].name, 'St Elmo', 'core.adjustment'],
  ['variant', 'Narrow Way', 'Eightfold', 'core.adjustment'],
])('the %s %s is not renamed %s, which sheets would take for another', async (kind, name, to, rule) => {
  const game = await play({
    ...SCENE,
    races: [...SCENE.races, { ...SCENE.races[0], name: 'Bog Men' }],
    variants: [...SCENE.variants, { name: 'Narrow Way' }],
    casters: [...SCENE.casters, { name: 'Plain', race: 'Human' }],
  });
  expect(game.step({ do: 'rename', kind, name, to })).toMatchObject({ status: 'refused', rule });
});

test('a race may take a standard name that nobody has, and keeps its numbers', async () => {
  const game = await play({ ...SCENE, casters: [MONK] });
  const before = numbersIn(game.sheet(MONK.name));
  for (const [name, to] of Object.entries({ 'Fen Men': 'Dwarves', Dwarves: 'Moor Folk' })) {
    game.do('rename', { name, to });
    expect(numbersIn(game.sheet(MONK.name))).toEqual(before);
  }
});

test('a sheet that names one race exactly does not follow another that is nearly so called', async () => {
  const game = await play({ ...SCENE, races: [...SCENE.races, { ...SCENE.races[0], name: 'Fen Man' }] });
  game.do('rename', { name: 'Fen Men', to: 'Moor Folk' });
  expect(game.world.creature(MONK.name).race).toBe('Fen Man');
});

test('a meditation of format 1 that is bound to fail names its spell', () => {
  const projects = [{ name: 'Meditate on Dowse in vain', task: null }];
  expect(fromFormat1('caster', { name: 'Ada', projects }, () => undefined).projects[0].nameParts).toContainEqual({
    of: 'spell',
    name: 'Dowse',
  });
});
