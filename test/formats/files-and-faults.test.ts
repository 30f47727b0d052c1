import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { play } from '../support/play.ts';
import { fixture, importInto, preview, zipOf } from './support.ts';

const read = (ruleset, name, options?) => preview(ruleset, name, fixture(name), options);
const names = ({ spells }) => spells.map(({ name }) => name);

test.each([
  [
    'named in its stats',
    JSON.parse(new TextDecoder().decode(fixture('fourth-edition-spell.json'))),
    'WFRP 4th edition',
  ],
  [
    'named by an older export',
    { name: 'A', type: 'weapon', data: {}, flags: { exportSource: { system: 'swade' } } },
    'swade',
  ],
  [
    'a spell known by its shape',
    { name: 'A', type: 'spell', data: { cn: { value: 4 }, memorized: { value: true } } },
    'WFRP 4th',
  ],
  [
    'an actor known by its shape',
    { name: 'A', type: 'character', data: { characteristics: { ag: {}, dex: {} } } },
    'WFRP 4th',
  ],
])("another game's file is refused by name: %s", async (_, document, game) => {
  for (const ruleset of ['wfrp2e', 'wfrp1e'])
    await expect(preview(ruleset, 'a.json', JSON.stringify(document))).rejects.toThrow(game);
});

test('a Rolemaster spell finds its list by id, in an actor or in another file, and a skill its category', async () => {
  expect((await read('whent', 'rolemaster-actor.json')).questions).toMatchObject([{ id: 'Far Seeing' }]);
  const actor = JSON.parse(new TextDecoder().decode(fixture('rolemaster-actor.json')));
  const [list, spell] = actor.items;
  const options = { answers: { 'Far Seeing': 'divination', 'Fire Ways': 'sorcery' } };
  const apart = await preview(
    'whent',
    { 'a.json': JSON.stringify(spell), 'b.json': JSON.stringify(list) },
    '',
    options,
  );
  expect(apart).toMatchObject({ spells: [{ name: 'Peek', art: 'divination' }], skipped: [] });
  actor.items.push(
    { _id: 'c1', name: 'Spells: Open Lists', type: 'skill_category', system: {} },
    { name: 'Fire Ways', type: 'skill', system: { category: 'c1', ranks: 4 } },
  );
  expect(await preview('whent', 'a.json', JSON.stringify(actor), options)).toMatchObject({
    casters: [{ forming: [{ art: 'sorcery', ranks: 4 }], spells: ['Peek'] }],
    skipped: [],
  });
});

test('a second edition actor has its current career, and spells that are only described', async () => {
  const items = [
    { name: 'Journeyman Wizard', type: 'career', system: { isCurrent: true } },
    { name: 'Scribe', type: 'career', system: { isCurrent: false } },
    { name: 'Hush', type: 'spell', system: { description: '<p>Quiet.</p>' } },
  ];
  const actor = { name: 'Mara', type: 'character', system: { secondary: {} }, items };
  expect(await preview('wfrp2e', 'a.json', JSON.stringify(actor))).toMatchObject({
    casters: [{ career: 'Journeyman Wizard' }],
    spells: [{ name: 'Hush', description: 'Quiet.' }],
  });
});

test('a map says that a wall and a door lie outside its picture', async () => {
  expect((await read('wfrp2e', 'cropped.dd2vtt')).findings).toMatchObject([
    { code: 'map', text: expect.stringMatching(/1 wall and 1 door lie outside/) },
  ]);
});

test("a map in another tool's format says what to export", async () => {
  await expect(read('wfrp2e', 'alchemist-scene.json')).rejects.toThrow(/another format.*Universal VTT/);
});

test.each([
  ['a.yaml', new TextDecoder().decode(fixture('fenced.yaml')), 'code fence'],
  ['pasted text', 'Here it is:\n```json\n{ "name": "Gerd", "magic": 3 }\n```', 'code fence'],
  ['pasted text', '```yaml\nname: Gerd\nmagic: 3\n```', 'code fence'],
  ['a.json', '{ “name”: “Gerd”, “magic”: 3 }', 'curly quotation'],
  ['a.yaml', '> name: Gerd\n> magic: 3', 'quoted message'],
  ['a.yaml', 'casters:\n\u00a0\u00a0- name: Gerd', 'non-breaking'],
  ['a.yaml', 'casters:\n\t- name: Gerd', 'tab'],
  ['a.yaml', 'name: Gerd\n\u200bmagic: 3', 'invisible'],
  ['a.yaml', '1 name: Gerd\n2 magic: 3', 'line number'],
  ['a.json', '{ &quot;name&quot;: &quot;Gerd&quot; }', 'HTML codes'],
  ['pasted text', 'const spells = [\n  { name: "A", cn: 3 },\n];', 'program code'],
])('a mark left by pasting is named: %s %#', async (name, text, mark) => {
  await expect(preview('wfrp2e', name, text)).rejects.toThrow(mark);
});

test('several files are one entry, and a fault in one of them names it and stops all', async () => {
  const game = await play({ ruleset: 'wfrp2e' });
  const files = { 'ada.yaml': 'name: Ada\nspells: [Hush]', 'list.csv': 'Name,CN\nHush,4\nHush,5' };
  await expect(importInto(game, { ...files, 'bad.yaml': 'name: Odo\nmagic: lots' })).rejects.toThrow(
    'bad.yaml: line 2',
  );
  expect(await importInto(game, files)).toMatchObject({
    spells: [{ name: 'Hush', castingNumber: 4 }],
    skipped: [{ where: 'list.csv, row 3' }],
    warnings: [],
  });
  expect(game.campaign.log()).toHaveLength(1);
});

test("a module's zip gives its sources, and lists what else it holds", async () => {
  const zip = zipOf({
    'mod/module.json': '{ "name": "mod", "packs": [{ "name": "spells", "type": "Item" }] }',
    'mod/icons/a.png': 'png',
    'mod/.git/config': '',
    'mod/src/Ember.json': fixture('module-source/Ember.json'),
    'mod/src/Spark.yml': 'name: Spark\ntype: spell\nsystem: { cn: { value: 6 } }',
    'mod/src/folder.json': '{ "_key": "!folders!a", "name": "Fire", "type": "Item" }',
    'mod/src/cut.json': '{ "name": ',
  });
  const found = await preview('wfrp2e', 'mod.zip', zip);
  expect(names(found)).toEqual(['Ember', 'Spark']);
  expect(found.skipped).toMatchObject([{ code: 'unreadable-file', where: 'mod/src/cut.json' }, { where: '2 files' }]);
});

test('a LevelDB pack gives the last version of each document, and an actor its items', async () => {
  const { spells, casters, skipped } = await read('wfrp2e', 'leveldb-pack.zip');
  const numbers = Object.fromEntries(spells.map(({ name, castingNumber }) => [name, castingNumber]));
  expect([spells.length, numbers['Spark 1'], numbers['Spark 2'], numbers['Spark 39']]).toEqual([40, 30, undefined, 40]);
  expect([casters, skipped]).toMatchObject([[{ name: 'Hanna', profile: { wp: 44 }, spells: ['Own Trick'] }], []]);
  const table = unzipSync(fixture('leveldb-pack.zip'))['pack/000005.ldb'];
  await expect(preview('wfrp2e', '000005.ldb', table.slice(0, -1))).rejects.toThrow('damaged');
});

test('a zip is refused by its stated size and count, before it is unpacked', async () => {
  const zip = zipOf({ 'a.json': Array.from({ length: 60_000 }, (_, index) => index ** 2).join() });
  const view = new DataView(zip.buffer);
  // The table of contents begins where the last six bytes say, and states each size 24 bytes in.
  view.setUint32(view.getUint32(zip.length - 6, true) + 24, 100_000_001, true);
  await expect(preview('wfrp2e', 'a.zip', zip)).rejects.toThrow('at most 100 MB');
  const many = Object.fromEntries(Array.from({ length: 20_001 }, (_, index) => [`${index}.png`, new Uint8Array()]));
  await expect(preview('wfrp2e', many)).rejects.toThrow('at most 20000 files');
});
