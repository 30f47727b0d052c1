import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { runScene } from '../../src/library/index.ts';
import { terminal } from '../support/cli.ts';

test('the example rule set of the first release plays its scene unchanged', () => {
  const [scene, rules] = ['first-cast.yaml', 'index.js'].map((name) => resolve('test/released/runes', name));
  expect(terminal().run(['run', scene, '--rules-module', rules])).toMatchObject({ status: 0, stderr: '' });
});

test.each(readdirSync('test/released/scenes'))(
  "%s, of the first release's manual, gives what it expects",
  async (name) => {
    const { passed, steps } = await runScene(readFileSync(`test/released/scenes/${name}`, 'utf8'));
    expect([passed, steps.flatMap(({ unmet = [] }) => unmet)]).toEqual([true, []]);
  },
);
