import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { terminal } from '../support/cli.ts';

test('a rule set of one’s own loads from any folder, but only by the flag', () => {
  const shell = terminal();
  cpSync('examples/runes', join(shell.cwd, 'runes'), { recursive: true });
  const withRunes = (command) => `${command} --rules-module runes/index.js`;
  expect(shell.run(withRunes('run runes/first-cast.yaml')).status).toBe(0);

  shell.json(withRunes('new barrow --ruleset runes --sample'));
  expect(shell.json(withRunes('cast sigrun frost --stones 3 --rolled 1,2,4')).sheets.Sigrun.breath).toBe(7);
  expect(shell.run(withRunes('cast sigrun frost --rolled 7,1')).stderr).toBe(
    'error: rolled[0]: A d6 cannot show 7: its faces are 1 to 6 (Stones).\n',
  );
  expect(shell.run('undo')).toMatchObject({ status: 2, stderr: expect.stringContaining('no rule set called "runes"') });
  expect(shell.json(withRunes('undo')).sheets.Sigrun.breath).toBe(10);
});

test('a module that is no rule set says so', () => {
  const shell = terminal();
  shell.write('empty.mjs', 'export default {};');
  expect(shell.run('rules --rules-module empty.mjs')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('defineRuleSet'),
  });
});
