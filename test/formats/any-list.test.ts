import { expect, test } from 'vitest';
import { fixture, preview } from './support.ts';

const read = (ruleset, name, options?) => preview(ruleset, name, fixture(name), options);
const fromJson = (ruleset, data, options?) => preview(ruleset, 'list.json', JSON.stringify(data), options);
const codes = (all) => all.map(({ code }) => code);

const FIRE = { name: 'Spark', castingNumber: 6, lore: 'fire' };
const DEATH = { name: 'Knell', castingNumber: 9, lore: 'death' };
const [spark, knell] = [
  { name: 'Spark', cn: 6 },
  { name: 'Knell', cn: '9' },
];

test.each([
  [
    'a bare list',
    [
      { ...spark, school: 'fire' },
      { ...knell, school: 'death' },
    ],
  ],
  [
    'a wrapper',
    {
      version: 2,
      data: {
        results: [
          { ...spark, domain: 'fire' },
          { ...knell, domain: 'death' },
        ],
      },
    },
  ],
  ['groups by key', { fire: [spark], death: [knell] }],
  ['groups under our own key', { spells: { fire: [spark], death: [knell] } }],
  [
    'named groups',
    [
      { name: 'fire', spells: [spark] },
      { name: 'death', spells: [knell] },
    ],
  ],
  [
    'groups that have the field',
    [
      { lore: 'fire', list: [spark] },
      { lore: 'death', list: [knell] },
    ],
  ],
  ['names as keys', { fire: { Spark: { CN: 6 } }, death: { Knell: { CN: 9 } } }],
  ['ids as keys', { a1: { ...spark, lore: 'fire' }, a2: { ...knell, lore: 'death' } }],
  ['groups in groups', { arcane: { fire: [spark], death: [knell] } }],
  [
    'nested fields',
    [
      { name: 'Spark', stats: { cn: 6, lore: 'fire' } },
      { name: 'Knell', stats: { cn: 9, lore: 'death' } },
    ],
  ],
  [
    'wrapped values',
    [
      { name: 'Spark', cn: { value: 6 }, lore: { name: 'fire' } },
      { name: 'Knell', cn: { value: 9 }, lore: { name: 'death' } },
    ],
  ],
  ['lists inside a spell', { fire: [{ ...spark, users: [{ name: 'Ada' }, { name: 'Odo' }] }], death: [knell] }],
  [
    'effects that look like spells',
    {
      fire: [{ ...spark, parts: [{ name: 'Burn', duration: '1 round', damage: 2, range: 3 }, { name: 'Fade' }] }],
      death: [knell],
    },
  ],
  ['groups of two shapes', { fire: { spells: [spark] }, death: { Knell: { cn: 9 } } }],
  [
    'other things beside them',
    { talents: [{ name: 'Luck', description: 'A' }], magic: { fire: [spark], death: [knell] } },
  ],
  ['weapons beside them', { weapons: [{ name: 'Bow', range: 24 }], spells: { fire: [spark], death: [knell] } }],
  [
    'rows',
    [
      ['Name', 'CN', 'Lore'],
      ['Spark', 6, 'fire'],
      ['Knell', 9, 'death'],
    ],
  ],
  [
    'a zero for no damage',
    [
      { ...spark, lore: 'fire', damage: 0 },
      { ...knell, lore: 'death', damage: null },
    ],
  ],
])('JSON with %s gives the same spells', async (_, data) => {
  expect((await fromJson('wfrp2e', data)).spells).toEqual([FIRE, DEATH]);
});

test('YAML and JSON lines are read alike', async () => {
  const yaml = 'fire:\n  - { Name: Spark, CN: 6 }\ndeath:\n  - { Name: Knell, CN: 9 }';
  expect((await preview('wfrp2e', 'pasted text', yaml)).spells).toEqual([FIRE, DEATH]);
  const lines = [
    { ...spark, lore: 'fire' },
    { ...knell, lore: 'death' },
  ]
    .map((each) => JSON.stringify(each))
    .join('\n');
  expect((await preview('wfrp2e', 'a.jsonl', lines)).spells).toEqual([FIRE, DEATH]);
});

test('unknown keys are a warning and can be mapped, and a bare casting time is asked about', async () => {
  const asked = await read('wfrp2e', 'foreign-list.json');
  expect(asked.spells).toMatchObject([{ name: 'Iskra', lore: 'fire', castingNumber: 6, range: 18 }]);
  expect(asked.findings[0]).toMatchObject({ code: 'columns-unread', text: expect.stringContaining('Strength') });
  const options = { columns: { damage: 'Strength' }, answers: { [asked.questions[0].id]: 'half actions' } };
  expect(await read('wfrp2e', 'foreign-list.json', options)).toMatchObject({
    spells: [{ damage: 4, castingTime: '1 half action' }],
    acting: 1,
  });
});

test('a nested French list takes its lore from its group', async () => {
  expect((await read('wfrp2e', 'nested-french.json')).spells).toEqual([
    { name: 'Étincelle', lore: 'fire', range: 24, damage: 3, castingNumber: 6, castingTime: 'half action' },
  ]);
});

test('spell lists with their spells inside are asked about by name, and hand down their page', async () => {
  const lists = [{ id: 'A-1', name: 'Wall Ways', page: 156, spells: [{ level: 1, name: 'Air Screen *', aoe: "10'" }] }];
  expect((await fromJson('whent', lists)).questions).toMatchObject([{ id: 'Wall Ways' }]);
  expect((await fromJson('whent', lists, { answers: { 'Wall Ways': 'sorcery' } })).spells).toMatchObject([
    { name: 'Air Screen', art: 'sorcery', page: 156, instantaneous: true, area: "10'" },
  ]);
});

test('groups that are levels fill the level, and amounts keep their units', async () => {
  const spell = {
    name: 'Rime',
    range: { distance: { type: 'feet', amount: 30 } },
    time: [{ number: 1, unit: 'minute' }],
  };
  const { spells } = await fromJson('wizards', { cantrips: [{ name: 'Glint', desc: ['A.'] }], 'level 2': [spell] });
  expect(spells).toMatchObject([
    { name: 'Glint', level: 0, description: 'A.' },
    { name: 'Rime', level: 2, range: '30 feet', castingTime: '1 minute' },
  ]);
});

test('Markdown tables are read under their headings, without their marks', async () => {
  const text = [
    '# Spells\nSome | prose.\n## fire',
    '| Name | CN | Notes |\n|:--|--:|---|\n| **[Spark](#spark)** | `6` | a \\| b<br>c |\n| - | - | - |',
    '\n## death\nName | CN | Notes\n--- | --- | ---\n_Knell_ | 9 |',
    '\n| Roll | Mishap |\n|--|--|\n| 1 | Soot |',
  ].join('\n');
  const { spells, skipped } = await preview('wfrp2e', 'pasted text', text);
  expect([spells, codes(skipped)]).toEqual([[{ ...FIRE, notes: 'a | b\nc' }, DEATH], ['not-spells']]);
});

test('headings that are lores fill the lore, and other headings do when a person says so', async () => {
  const list = (first, second) => `Name,CN\n${first}\nSpark,6\n${second}\nKnell,9`;
  expect((await preview('wfrp2e', 'a.csv', list('fire', 'death'))).spells).toEqual([FIRE, DEATH]);
  const lores = async (options?) =>
    (await preview('wfrp2e', 'a.csv', list('Ice', 'Hag'), options)).spells.map(({ lore }) => lore);
  expect([await lores(), await lores({ columns: { lore: 'Heading' } })]).toEqual([
    [undefined, undefined],
    ['Ice', 'Hag'],
  ]);
});

test.each([
  { name: '1', level: 'B', range: 'Column 4' },
  { name: 'WARM HANDS', level: '2', range: '4' },
])('a sheet with no header is mapped by position, and keeps its first spell: %o', async (columns) => {
  expect((await read('wizards', 'no-header.csv', { columns })).spells).toMatchObject([
    { name: 'WARM HANDS', level: 1, category: 'elemental', range: '30 feet' },
    { name: 'COLD FEET', level: 2, range: 'Touch' },
  ]);
});

test('until then, it gets a short message and its columns', async () => {
  const fault = await read('wizards', 'no-header.csv').catch((error) => error);
  expect(fault).toMatchObject({
    remedy: 'columns',
    layout: { header: { row: 0 }, columns: { headers: { length: 6 } } },
  });
  expect(fault.message.length).toBeLessThan(200);
});

test('the header is not the widest row, any row can be chosen, and the rows above are listed', async () => {
  const found = await read('wfrp2e', 'odd-header.tsv');
  expect([found.header.row, found.spells.map(({ castingNumber }) => castingNumber)]).toEqual([2, [5, 9, 14, 18]]);
  const unknown = 'Titel van het boek\nSpreuk\tDrempel\nVonk\t5\nGloed\t9\tbij nacht\n';
  await expect(preview('wfrp2e', 'a.tsv', unknown)).rejects.toMatchObject({ layout: { header: { row: 2 } } });
  const chosen = await read('wfrp2e', 'odd-header.tsv', { headerRow: 5, columns: { name: '1' } });
  expect(chosen.spells).toEqual([{ name: 'Rime Wall' }]);
  expect(chosen.skipped.map(({ where }) => where)).toEqual(['row 1', 'row 2', 'row 3', 'row 4']);
});

test.each(['merged-and-hidden.xlsx', 'libreoffice.xlsx', 'libreoffice.ods'])('%s is read as it shows', async (name) => {
  const { spells, skipped } = await read('wfrp2e', name);
  expect(skipped).toMatchObject([{ code: 'hidden-sheet', where: 'sheet Old' }]);
  expect(spells).toMatchObject([
    { name: 'M1', castingNumber: 5 },
    { name: 'M2', lore: 'fire', castingTime: 'half action', duration: '1 minute' },
    { name: 'M3', lore: 'fire', castingTime: 'half action', duration: '24 hours' },
    { name: 'Frac', castingTime: '1/2', duration: '10 minutes', notes: '25%' },
    { name: 'Unit', castingTime: '1 full action', range: '12 yds', duration: '10 minutes' },
    { name: 'Unit2', range: '12 yds', duration: '10 days' },
  ]);
  expect((await read('wfrp2e', name, { sheet: 'Old' })).spells).toMatchObject([{}, { castingNumber: 99 }]);
});

test('a formula gives its value, and one that has none gets a warning', async () => {
  const { findings } = await read('wfrp2e', 'merged-and-hidden.xlsx');
  expect(findings.filter(({ code }) => code === 'no-value')).toMatchObject([
    { name: 'M3', field: 'range' },
    { name: 'M3', field: 'castingNumber' },
  ]);
  for (const name of ['libreoffice.xlsx', 'libreoffice.ods'])
    expect((await read('wfrp2e', name)).spells[2]).toMatchObject({ castingNumber: 7, range: 48 });
});

test('a lore that is written only on its first row is asked about', async () => {
  const list = 'Lore,Name,CN\nfire,Spark,6\n,Ember,7\ndeath,Knell,9\n,Pall,4';
  const { questions } = await preview('wfrp2e', 'a.csv', list);
  const { spells } = await preview('wfrp2e', 'a.csv', list, { answers: { [questions[0].id]: 'the one above' } });
  expect(spells.map(({ lore }) => lore)).toEqual(['fire', 'fire', 'death', 'death']);
});

test('a vague key yields to a group that names the lore, and a foreign tag loses no row', async () => {
  const typed = { fire: [{ ...spark, type: 'arcane' }], death: [{ ...knell, type: 'arcane' }] };
  expect((await fromJson('wfrp2e', typed)).spells).toEqual([FIRE, DEATH]);
  expect(await fromJson('whent', [{ name: 'Hum', list: 'alchemy', lvl: 1, tags: ['loud'] }])).toMatchObject({
    spells: [{ name: 'Hum', tags: [] }],
    findings: [{ code: 'moved-to-notes', field: 'tags' }],
  });
});

test('a number with an exponent, and the colour codes of a terminal, make no difference', async () => {
  expect((await preview('wfrp2e', 'a.csv', 'Name,CN,Lore\n\x1b[1mSpark\x1b[0m,6E+00,fire')).spells).toEqual([FIRE]);
});

test('a row with only a level is no heading, and a list of bare names has none', async () => {
  const list = 'Healing\nLvl,Name\n1),Knit\n2)\n❏ 3,Seal';
  expect((await preview('whent', 'a.csv', list)).spells).toMatchObject([
    { art: 'healing' },
    { art: 'healing', level: 3 },
  ]);
  expect((await preview('wfrp2e', 'a.csv', 'Name,CN\nSpark,\nKnell,')).spells).toHaveLength(2);
});

test('a description in paragraphs is text, and a range may be only its type', async () => {
  const spell = { name: 'Zap', level: 1, range: { type: 'touch' }, entries: ['A.', { type: 'list', items: ['B.'] }] };
  expect((await fromJson('wizards', [spell])).spells).toMatchObject([{ range: 'touch', description: 'A.\nB.' }]);
});
