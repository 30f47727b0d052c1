import { closeSync, existsSync, openSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { terminal } from '../support/cli.ts';
import { cast, SCENE, table } from './support.ts';

test('the campaign is the one named, else the one in the environment, else the only one here', () => {
  const shell = terminal();
  const rulesetOf = (flags, env) => shell.json(`party${flags}`, { env }).ruleset;
  expect(shell.run('log')).toMatchObject({ status: 2, stderr: expect.stringContaining('no campaign in this folder') });
  shell.json('new a.db --ruleset whent');
  expect(rulesetOf('')).toBe('whent');
  shell.json('new b --ruleset magick --sample');
  expect(shell.run('log')).toMatchObject({ status: 2, stderr: expect.stringContaining('a.db and b') });
  expect(rulesetOf('', { SPELLWRIGHT_CAMPAIGN: 'b' })).toBe('magick');
  expect(rulesetOf(' --campaign a.db', { SPELLWRIGHT_CAMPAIGN: 'b' })).toBe('whent');
});

test('an export comes back whole through new --from', () => {
  const shell = table();
  shell.json(cast());
  const exported = shell.run('export').stdout;
  shell.write('all.json', exported);
  shell.json('new again --from all.json');
  expect(shell.run('export --campaign again').stdout).toBe(exported);
  expect(shell.json('undo --campaign again').sheets.Éowa.magicPoints).toBe(7);
});

test('backup, check and restore', () => {
  const shell = table();
  shell.json('backup');
  shell.json(cast());
  expect(shell.json('check')).toMatchObject({ sound: true, entries: 1 });
  shell.write('game.spellwright', 'oops');
  expect(shell.run('check').status).toBe(2);
  expect(shell.json('restore').backups).toHaveLength(1);
  shell.json('restore 1');
  expect(shell.points()).toBe(7);
});

test('a scene exits 1 only for an expectation that is not met', () => {
  const shell = terminal();
  const step = { do: 'cast', caster: 'Éowa', spell: 'Ember Spark', rolled: [6, 6] };
  shell.write('refused.yaml', { ...SCENE, steps: [step, step] });
  shell.write('wrong.json', JSON.stringify({ ...SCENE, steps: [{ ...step, expect: { outcome: { success: true } } }] }));
  expect(shell.json('run refused.yaml').steps.map(({ status }) => status)).toEqual(['done', 'refused']);
  expect(shell.run('run refused.yaml').status).toBe(0);
  const unmet = expect.stringContaining('outcome.success: expected true, but it is false');
  expect(shell.run('run wrong.json')).toMatchObject({ status: 1, stdout: unmet });
});

test.each([
  ['ruleset: wfrp1e\ncasters:\n  - { name: Ada\n', /bad\.yaml: line 4, column 1: /],
  [
    'ruleset: wfrp1e\ncasters:\n  - name: Ada\n    powerLevl: 3\n',
    /line 4, column 5: casters\[0\]\.powerLevl: .*"powerLevel"/,
  ],
  ['{ "ruleset": "wfrp3e" }', /line 1, column 3: ruleset: There is no rule set/],
  ['ruleset: wfrp1e\nruleset: whent\n', /line 2, column 1: Map keys must be unique/],
  [`ruleset: ${'['.repeat(50_000)}`, /bad\.yaml: /],
  ['a: &a [*a]', /nested more than 40/],
  ['', /bad\.yaml: /],
  [Uint8Array.of(0x61, 0x3a, 0x20, 0xe9), /not UTF-8 text.*--encoding/],
])('a bad scene names the place and the cause, and makes no file: %#', (content, message) => {
  const shell = terminal();
  shell.write('bad.yaml', content);
  expect(shell.run('new game --from bad.yaml')).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  expect(readdirSync(shell.cwd)).toEqual(['bad.yaml']);
});

test('the rule reference can be listed, searched and opened by id', () => {
  const shell = terminal();
  const ids = (command) => shell.json(command).rules.map(({ id }) => id.split('.')[0]);
  expect(new Set(ids('rules'))).toEqual(new Set(['wfrp1e', 'magick', 'wizards', 'wfrp2e', 'whent', 'core']));
  expect(ids('rules --ruleset wizards')).not.toContain('whent');
  expect(shell.json('rules wfrp1e.cost').rules).toEqual([expect.objectContaining({ summary: expect.any(String) })]);
});

test.runIf(existsSync('/dev/full'))('an export that cannot be written exits 2, and says why', () => {
  const full = openSync('/dev/full', 'w');
  const result = table().run('export', { stdio: ['ignore', full, 'pipe'] });
  closeSync(full);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('no space left') });
});

test('a part of a campaign is exported as JSON when asked', () => {
  expect(table().json('export casters')).toMatchObject({ ruleset: 'wfrp1e', casters: [{ name: 'Éowa' }] });
});

test.each([
  ['export casters --csv', '--csv'],
  ['export log 2', '"2"'],
  ['export --to 1', '--to'],
  ['export spells --csv --json', '--csv or --json'],
  ['export log --json', 'log --json'],
])('"%s" is bad input, not an export of something else', (command, cause) => {
  expect(table().run(command)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});
