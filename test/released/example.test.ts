import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { terminal } from '../support/cli.ts';

test('the example rule set of the first release plays its scene unchanged', () => {
  const [scene, rules] = ['first-cast.yaml', 'index.js'].map((name) => resolve('test/released/runes', name));
  expect(terminal().run(['run', scene, '--rules-module', rules])).toMatchObject({ status: 0, stderr: '' });
});
