import { expect, test } from 'vitest';
import { fixture, preview } from './support.ts';

const read = (ruleset, name) => preview(ruleset, name, fixture(name));
const spellFrom = async (ruleset, text) => (await preview(ruleset, 'a.tsv', text)).spells[0];

test("Rolemaster's marks leave the name", async () => {
  expect((await read('whent', 'starred-names.csv')).spells).toMatchObject([
    { name: 'Quick Sense', instantaneous: true },
    { name: 'Sudden Hunch', instantaneous: true },
  ]);
  expect(await spellFrom('whent', 'Name\tArt\tLvl\nHum • [RR Mod -20]\talchemy\t2')).toMatchObject({
    name: 'Hum',
    free: true,
    instantaneous: false,
    notes: expect.stringContaining('-20'),
  });
});

test("Rolemaster's subtypes and durations need no question", async () => {
  const { spells, warnings } = await read('whent', 'type-suffixes.csv');
  expect([spells.map(({ type }) => type), warnings]).toEqual([['F', 'U', 'DE', 'BE'], []]);
});

test('a cantrip is level 0', async () => {
  expect((await read('wizards', 'cantrip-level.csv')).spells).toMatchObject([{ level: 0 }, { level: 1 }]);
});

test("the first edition's costs and durations are read as its book words them", async () => {
  const { spells, skipped, warnings } = await read('wfrp1e', 'wfrp1e-book-wording.csv');
  expect([spells[0], spells.length, skipped, warnings]).toMatchObject([
    { cost: 6, upkeep: 2, per: 'round' },
    4,
    [],
    [],
  ]);
});

test.each([
  ['wfrp1e', 'Level\tMP', '1\t4 plus 1 MP per turn', { cost: 4, upkeep: 1, per: 'turn' }],
  ['wfrp1e', 'Type\tMP\tTest', 'Elemental Magic level 2\t3\tWP', { type: 'elemental', level: 2, test: true }],
  ['wfrp1e', 'Level\tMP\tRange (feet)', '1\t1\t30', { range: '10' }],
  [
    'wizards',
    'Level\tSave\tRange (yards)',
    'Force cantrip\tReflex half\t10',
    { level: 0, category: 'force', save: 'reflex', halfOnSave: true, range: '10 yards' },
  ],
  ['wizards', 'Level\tRange', '1\t9 mètres', { range: '30 feet' }],
  ['wizards', 'Level\tRange\tDuration', '1\tSTD\t10 m', { range: 'STD', duration: '10 m' }],
  [
    'wfrp2e',
    'Resist\tDuration (rounds)\tLore',
    'Will Power Test\t3\tBright Order',
    { resist: 'wp', duration: '3 rounds', lore: 'fire' },
  ],
])('%s reads %s as books write them', async (ruleset, header, row, spell) => {
  expect(await spellFrom(ruleset, `Name\t${header}\nRime\t${row}`)).toMatchObject(spell);
});

test('a French sheet needs no mapping', async () => {
  expect(await read('wfrp2e', 'french.csv')).toMatchObject({
    spells: [
      { name: 'Étincelle', castingNumber: 6, castingTime: 'half action', range: 24 },
      { name: 'Caresse', castingNumber: 5, castingTime: 'full action', range: 'touch' },
    ],
    warnings: [],
  });
});

test.each([
  [
    "Nom;Domaine;Difficulté;Temps d'incantation;Portée;Durée;Dégâts",
    'Domaine du Feu;7;2 actions complètes;48 m;1d10 heures;3',
  ],
  [
    'Zauber;Lehre;Zauberwert;Zauberdauer;Reichweite;Wirkungsdauer;Schaden',
    'Lehre des Feuers;7;2 ganze Aktionen;48 Meter;1W10 Stunden;3',
  ],
  [
    'Nazwa;Tradycja;Wymagany poziom mocy;Czas rzucania;Zasięg;Czas trwania;Obrażenia',
    'Magia tajemna (tradycja ognia);7;2 akcje podwójne;48 metrów;1k10 godzin;3',
  ],
  [
    'Nombre;Saber;Dificultad;Tiempo de lanzamiento;Alcance;Duración;Daño',
    'Saber del Fuego;7;2 acciones completas;48 metros (24 casillas);1d10 horas;3',
  ],
])('a list headed %s is read', async (header, row) => {
  const { spells, warnings } = await preview('wfrp2e', 'a.csv', `${header}\nRime;${row}`);
  const times = { castingTime: '2 full actions', duration: '1d10 hours' };
  expect([spells, warnings]).toEqual([
    [{ name: 'Rime', lore: 'fire', castingNumber: 7, range: 48, damage: 3, ...times }],
    [],
  ]);
});

test.each([
  ['Time', 'akcja', { castingTime: 'half action' }],
  ['Time', '1 action complète et 1 demi-action', { castingTime: '1 full action and 1 half action' }],
  ['Time', '1 à 10 demi-actions', { castingTime: '1 to 10 half actions' }],
  ['Duration', 'liczba rund równa wartości Magii czarodzieja', { duration: '1 round per Magic' }],
  ['Duration', '1 heure ou un peu plus', { duration: '1 heure ou un peu plus' }],
  ['Lore', 'Dziedzina Ulryka', { lore: 'ulric' }],
  ['Lore', 'Sort de magie commune (occulte)', { lore: 'petty-arcane' }],
  ['Lore', 'Tradycja Lodu', { lore: 'Tradycja Lodu' }],
])('%s "%s" is translated whole, or not at all', async (header, text, fields) => {
  expect(await spellFrom('wfrp2e', `Name\t${header}\nRime\t${text}`)).toEqual({ name: 'Rime', ...fields });
});

test('numbers in quotes are numbers', async () => {
  expect((await read('wfrp2e', 'quoted-number.yaml')).casters).toMatchObject([{ name: 'Gerd', magic: 3 }]);
  const text = 'casters: [{ name: 1984, shield: "true", profile: { wp: "45" } }]';
  expect((await preview('wfrp2e', 'a.yaml', text)).casters).toMatchObject([
    { name: '1984', shield: true, profile: { wp: 45 } },
  ]);
});

test('the preview counts the spells that will act', async () => {
  const list = 'Name,Damage,Duration,CN\nA,3,,4\nB,,1 minute,4\nC,lots,,4\nD,,instant,4\nE,,,4';
  expect((await preview('wfrp2e', 'a.csv', list)).acting).toBe(2);
});
