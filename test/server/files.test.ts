import { expect, test } from 'vitest';
import { workbook } from '../formats/support.ts';
import { startServer } from './support.ts';

const SCENE = {
  ruleset: 'wfrp2e',
  spells: [{ name: 'Ember', castingNumber: 6, damage: 3 }],
  casters: [{ name: 'Ada', spells: ['Ember'] }, { name: 'Odo' }],
};
const LIST = 'Name,CN\nEmber,7\nHush,4\nAsh,\n';

async function campaign(scene = SCENE) {
  const server = await startServer();
  const gm = await server.restore(scene);
  const upload = (path) => (content, query) => gm.post(`${path}?${new URLSearchParams(query)}`, content);
  const spells = async (viewer = gm) =>
    (await viewer.get('/spells')).spells.filter(({ name }) => ['Ember', 'Hush'].includes(name));
  return { server, gm, spells, preview: upload('/import/preview'), commit: upload('/import') };
}

test('a preview says what would happen, and changes nothing', async () => {
  const { gm, preview } = await campaign();
  expect(await preview(LIST, { name: 'list.csv' })).toMatchObject({
    changes: [
      { name: 'Ember', effect: 'replaces', differences: ['Casting number: 6 → 7'] },
      { name: 'Hush', effect: 'new' },
    ],
    skipped: [{ where: 'row 4', name: 'Ash' }],
  });
  expect((await gm.get('/log')).entries).toEqual([]);
});

test('an import is one entry that reaches open screens, survives a retry and can be undone', async () => {
  const { gm, commit, spells } = await campaign();
  const before = await spells();
  const events = await gm.events();
  await events.next();
  const done = { status: 'done', headline: 'Import from list.csv', entry: 1 };
  expect(await commit(LIST, { name: 'list.csv', id: 'once' })).toEqual(done);
  expect(await commit(LIST, { name: 'list.csv', id: 'once' })).toEqual(done);
  expect((await events.next()).data.log).toHaveLength(1);
  events.close();
  expect((await spells()).map(({ record }) => record)).toMatchObject([
    { name: 'Ember', castingNumber: 7, damage: 3 },
    { name: 'Hush', castingNumber: 4 },
  ]);
  await gm.post('/commands', { type: 'undo', entry: 1 });
  expect(await spells()).toEqual(before);
});

test('a sheet that cannot be read comes back with its columns and the other sheets, to choose from', async () => {
  const { preview } = await campaign();
  const book = workbook({
    Notes: [['Bring dice']],
    Liste: [
      ['Spreuk', 'Wert'],
      ['Funke', 5],
    ],
  });
  const stuck = await preview(book, { name: 'book.xlsx' });
  expect(stuck).toMatchObject({ fault: expect.stringContaining('"Name"'), sheets: ['Notes', 'Liste'], changes: [] });
  expect(stuck.columns.headers).toEqual([
    { header: 'Spreuk', samples: ['Funke'] },
    { header: 'Wert', samples: ['5'] },
    { header: 'Heading', samples: ['Liste'] },
  ]);
  const columns = JSON.stringify({ name: 'Spreuk', castingNumber: 'Wert' });
  const read = await preview(book, { name: 'book.xlsx', sheet: 'Liste', columns });
  expect(read.changes).toMatchObject([{ name: 'Funke', detail: expect.stringContaining('CN 5') }]);
});

test('a faulty file or option is bad input, and a long one is refused by its stated length', async () => {
  const { gm } = await campaign();
  const post = (query, body, headers?) => gm.call('POST', `/import?${query}`, body, headers);
  const faulty = await post('name=a.yaml', 'spells:\n  - name: Hush\n    castingNumber: high\n');
  expect([faulty.status, faulty.json.error.message]).toEqual([400, expect.stringContaining('line 3, column 5')]);
  expect((await post('columns={', LIST)).status).toBe(400);
  expect((await post('answers=[1]', LIST)).status).toBe(400);
  const long = await post('name=a.csv', LIST, { 'content-length': '100000001' });
  expect([long.status, long.json.error.message]).toEqual([413, expect.stringContaining('100 MB')]);
  expect((await gm.get('/log')).entries).toEqual([]);
});

test('a map of 50 MB loads with its picture', { timeout: 60_000 }, async () => {
  const { gm, commit } = await campaign();
  const picture = Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), Buffer.alloc(37_500_000, 7)]);
  const resolution = { map_origin: { x: 0, y: 0 }, map_size: { x: 30, y: 20 }, pixels_per_grid: 256 };
  await commit(
    { resolution, line_of_sight: [], portals: [], image: picture.toString('base64') },
    { name: 'keep.dd2vtt' },
  );
  const { board } = await gm.get('/map');
  expect([board.width, board.height]).toEqual([30, 20]);
  expect((await gm.call('GET', `/pictures/${board.picture.hash}`)).raw.equals(picture)).toBe(true);
});

test('shared house rules bring options and definitions, and are then already there', async () => {
  const { server, gm, preview } = await campaign({
    ruleset: 'whent',
    options: { corruption: false },
    religions: [{ name: 'The Well' }],
  });
  const { name, text } = await gm.post('/export', { part: 'house-rules' });
  expect(name).toBe(`${gm.id}-house-rules.yaml`);
  expect((await preview(text, { name })).changes.map(({ effect }) => effect)).toEqual(['unchanged', 'unchanged']);
  const other = await server.restore({ ruleset: 'whent' });
  expect((await other.post(`/import/preview?name=${name}`, text)).changes).toMatchObject([
    { kind: 'religion', name: 'The Well', effect: 'new' },
    { kind: 'option', effect: 'replaces', detail: 'on → off' },
  ]);
});

test('an export holds only what was asked for', async () => {
  const { gm, commit } = await campaign();
  await commit(LIST, { name: 'list.csv' });
  const { text } = await gm.post('/export', { part: 'spells', csv: true, names: ['hush'] });
  expect(text).toBe('\ufeffName,Casting number\r\nHush,4\r\n');
  expect((await gm.call('POST', '/export', { part: 'scene', from: 5 })).status).toBe(400);
});

test('the library tells the GM, and no player, who has a spell and what of it is not read', async () => {
  const { gm, spells } = await campaign({
    ...SCENE,
    spells: [{ name: 'Ember', castingNumber: 6, duration: 'a while' }],
  });
  expect(await spells()).toMatchObject([{ knownBy: ['Ada'], warnings: [expect.stringContaining('a while')] }]);
  const [seen] = await spells(await gm.invite('Sam', ['Ada']));
  expect([seen.name, seen.knownBy, seen.warnings]).toEqual(['Ember', undefined, undefined]);
});
