import { existsSync, truncateSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { terminal } from '../support/cli.ts';

test('a dry run needs no campaign, and an import can come from standard input', () => {
  const shell = terminal();
  shell.write('list.csv', 'Zauber;CN\nFunke;7\n');
  const spells = [{ name: 'Funke', castingNumber: 7 }];
  const dry = shell.json('import list.csv --dry-run --ruleset wfrp2e --column name=Zauber');
  expect(dry).toMatchObject({ spells, casters: [], skipped: [], warnings: [] });

  shell.json('new game --ruleset wfrp2e');
  expect(shell.run('import list.csv --column name=Zauber --dry-run').stdout).toMatch(/new\s+spell\s+Funke/);
  expect(shell.json('log').entries).toEqual([]);
  expect(shell.json('import -', { input: 'Name\tCN\nFunke\t7\n' })).toMatchObject({ status: 'done', spells });
  expect(shell.run('export spells funke --csv').stdout).toBe('\ufeffName,Casting number\r\nFunke,7\r\n');
});

test('a folder and a file are one import, and a fault names the flag that mends it', () => {
  const shell = terminal();
  shell.write('list.csv', 'Funke,7\nGlut,9\n');
  shell.json('new game --ruleset wfrp2e');
  expect(shell.run('import list.csv')).toMatchObject({ status: 2, stderr: expect.stringContaining('--column') });
  const folder = resolve('test/formats/fixtures/module-source');
  const { spells } = shell.json(['import', folder, 'list.csv', '--header-row', '0', '--column', 'name=1']);
  expect(spells.map(({ name }) => name).sort()).toEqual(['Ember', 'Funke', 'Glut', 'Spark']);
  expect(shell.json('log').entries).toHaveLength(1);
});

test('a file past the limit is refused by its size, unread', () => {
  const shell = terminal();
  truncateSync(shell.write('vast.dd2vtt', ''), 5e9);
  const refused = { status: 2, stderr: expect.stringContaining('over the limit of 100 MB') };
  expect(shell.run('import vast.dd2vtt --dry-run --ruleset wfrp2e')).toMatchObject(refused);
});

test('a 50 MB map loads', () => {
  const shell = terminal();
  const image = `iVBORw0KGgoA${'A'.repeat(50_000_000)}`;
  shell.write('big.dd2vtt', JSON.stringify({ resolution: { map_size: { x: 60, y: 40 } }, line_of_sight: [], image }));
  shell.json('new game --ruleset wfrp2e');
  expect(shell.json('import big.dd2vtt')).toMatchObject({
    status: 'done',
    changes: [{ detail: expect.stringContaining('a picture') }],
  });
});

/** Other people's files, which are not ours to ship. `.ci/run` names their folder when it is there. */
const SAMPLES = process.env.SPELLWRIGHT_SAMPLES ?? '';

test.runIf(existsSync(SAMPLES))('real files from other tools', () => {
  const read = (name) => terminal().json(['import', resolve(SAMPLES, name), '--dry-run', '--ruleset', 'wfrp2e']);
  const fire = read('foundry-fire-spells.db');
  expect([fire.spells.length, fire.skipped, fire.warnings]).toEqual([10, [], []]);
  expect(fire.spells).toContainEqual(
    expect.objectContaining({ castingNumber: 31, template: 'large', damage: '4 x Mag' }),
  );
  expect(read('foundry-petty-spells.db').spells).toHaveLength(6);
  const { map } = read('sampleMap.dd2vtt');
  expect([map.width, map.height, map.doors.map(({ open }) => open).sort()]).toEqual([10, 10, [false, true]]);
});
