import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { BIN } from '../support/cli.ts';
import { cast, table } from './support.ts';

test('odds, a cast with real dice, a correction, undo and redo', () => {
  const shell = table();
  expect(shell.json(['odds', ...cast()]).odds.success).toBe('7/12');
  expect(shell.json(['plan', ...cast()]).plan.cost).toBe(5);

  const failed = shell.run(cast('--rolled', '4,4', '--json'));
  expect(failed.status).toBe(0);
  expect(JSON.parse(failed.stdout)).toMatchObject({
    outcome: { success: false },
    sheets: { Éowa: { magicPoints: 2 } },
  });
  expect(shell.json('do correct --rolled 4,3').outcome.success).toBe(true);
  expect(shell.json('undo').sheets.Éowa.magicPoints).toBe(7);
  expect(shell.json('redo').sheets.Éowa.magicPoints).toBe(2);
  expect(shell.json('log').entries.map(({ kind }) => kind)).toEqual(['action', 'correction', 'undo', 'redo']);
  expect(shell.json('log --last 1').entries).toMatchObject([{ seq: 4 }]);
});

test('a report shows the dice, the rules and what moved, with no colour in a pipe', () => {
  const shell = table();
  const { stdout } = shell.run(cast('--rolled', '4 3'));
  expect(stdout).toMatch(/2d6 \(4, 3\) → 7, needing 7 or less: made \[wfrp1e\./);
  expect(stdout).toContain('7 → 2 of 22');
  expect(stdout).not.toContain('\u001b');
  expect(shell.run('log --full', { env: { FORCE_COLOR: '1' } }).stdout).toContain('\u001b[');
});

test('a refusal exits 1 with its rule, and an override goes through', () => {
  const shell = table();
  shell.run(cast());
  expect(shell.run(cast())).toMatchObject({ status: 1, stdout: expect.stringContaining('[wfrp1e.cost]'), stderr: '' });
  expect(shell.run(cast('--override', 'a gift')).status).toBe(0);
});

test('too few dice exit 1, and the action can be resumed or cancelled, and several can wait', () => {
  const shell = table();
  expect(shell.run(cast('--rolled', '3'))).toMatchObject({ status: 1, stdout: expect.stringContaining('roll 1d6') });
  expect([shell.points(), shell.json('party').waiting.length]).toEqual([7, 1]);
  shell.json('cancel');
  expect(shell.run('resume')).toMatchObject({ status: 2, stderr: expect.stringContaining('Nothing is waiting') });
  shell.run(cast('--rolled'));
  shell.run(cast('--rolled', '1'));
  const [first, second] = shell.json('party').waiting.map(({ id }) => id);
  expect(shell.run('resume --rolled 2').status).toBe(2);
  shell.json(`cancel ${first}`);
  shell.json(`resume ${second} --rolled 2`);
  expect(shell.json('log').entries).toMatchObject([{ faces: [1, 2] }]);
});

test('a one-off modifier may begin with a minus, and be given twice', () => {
  // 4 or less on 2d6: 6 ways of 36.
  const { odds } = table().json(['odds', ...cast('--modifier', '-2, drunk', '--modifier=-1, dark')]);
  expect(odds.success).toBe('1/6');
});

test('flags fill structured data, as YAML or a part at a time', () => {
  const shell = table();
  shell.json(['do', 'add-caster', '--data', '{ name: Odo, powerLevel: 9 }']);
  shell.json('do edit-caster Odo --magic-points 4 --profile.wp 61');
  expect(shell.json('sheet odo')).toMatchObject({ powerLevel: 9, magicPoints: 4, profile: { wp: 61 } });
});

test.each([
  [['cast', 'Eowo', 'Ember Spark'], 'caster: There is no caster called "Eowo". Did you mean "Éowa"?'],
  [['cast', 'eowa', 'ember', 'spark'], '"spark" has no flag before it'],
  [cast('--targts', 'x'), 'Did you mean "targets"?'],
  [cast('--targets'), '--targets needs a value'],
  [cast('--rolled', '7,1'), 'A d6 cannot show 7'],
  [cast('--rolled', '1,1,1'), '3 faces were given'],
  [cast('--rolled', 'a,b'), '"a" is not a face'],
  [['do', 'pas-time'], 'Did you mean "pass-time"?'],
  [['do', 'pass-time', '--hours', 'two'], 'hours: Expected a number'],
  [['do', 'add-caster', '--data', '{ name: '], 'data: line 1'],
  [['undo', '99'], 'There is no entry 99'],
  [['sheet'], "missing required argument 'caster'"],
  [['shet', 'eowa'], 'Did you mean "sheet"?'],
])('bad input exits 2, names its cause on standard error, and changes nothing: %j', (words, cause) => {
  const shell = table();
  const { status, stdout, stderr } = shell.run(words);
  expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(shell.json('log').entries).toEqual([]);
});

test("help is made from an action's fields", () => {
  const shell = table();
  expect(shell.run('cast --help').stdout).toMatch(/--caster <name>[\s\S]*--targets[\s\S]*--rolled/);
  expect(shell.run('do').stdout).toContain('pass-time');
  expect(shell.run('do cast --help --ruleset wfrp2e').stdout).toContain('--dark-magic');
});

test("users' text cannot steer the terminal", () => {
  const shell = table();
  const { stdout } = shell.run(['do', 'add-figures', 'Imp\u001b[2J\u009b0m']);
  expect(stdout + shell.run('party').stdout + shell.run(['sheet', 'x\u001b[2J']).stderr).not.toMatch(/[^\P{Cc}\n]/u);
  expect(stdout).toContain('Imp [2J');
});

test.skipIf(process.platform !== 'linux')('on a terminal, missing dice are asked for until they are right', () => {
  const shell = table();
  const command = `stty cols 100; '${process.execPath}' '${BIN}' cast eowa 'ember spark' --rolled 3`;
  // Each line is typed once its prompt has shown. `script` gives the command a terminal.
  const typing = `wait_for() { until grep -q "$1" seen 2>/dev/null; do sleep 0.1; done; sleep 0.5; }
    { wait_for 'roll 1d6'; printf '9\\r'; wait_for 'cannot show 9'; printf '2\\r'; wait_for ' of 22'; } | script -qefc "$1" seen`;
  const { status } = spawnSync('bash', ['-c', typing, 'bash', command], { cwd: shell.cwd, timeout: 60_000 });
  expect([status, shell.json('log').entries[0].faces]).toEqual([0, [3, 2]]);
});

test('text in a part of a record is kept as typed', () => {
  const shell = table();
  shell.json(['do', 'add-spell', '--name', 'Hex #2', '--notes', 'Owed: 5 crowns', '--description', '[GM] Hot']);
  const spell = () => shell.json(['spells', 'Hex #2']).spells[0];
  expect(spell()).toMatchObject({ name: 'Hex #2', notes: 'Owed: 5 crowns', description: '[GM] Hot' });
  shell.json(['do', 'edit-spell', 'Hex #2', '--notes', 'null', '--description', '"7"']);
  expect([spell().notes, spell().description]).toEqual([undefined, '7']);
});

test("a record's data may be a bare word, as its usage line shows", () => {
  expect(table().json(['do', 'add-caster', '{ name: Odo, powerLevel: 9 }']).sheets.Odo.powerLevel).toBe(9);
});

test('a search of the log gives no more entries than --last asks for', () => {
  const shell = table();
  shell.json(cast());
  expect([0, 1, 2].map((last) => shell.json(`log --search ember --last ${last}`).entries.length)).toEqual([0, 1, 1]);
});
