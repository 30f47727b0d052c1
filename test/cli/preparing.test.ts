import { expect, test } from 'vitest';
import { SCENE, table } from './support.ts';

test('--in works inside an encounter, and "prepared" lists it', () => {
  const shell = table({ ...SCENE, encounters: [{ name: 'Den' }] });
  const present = (flags = '') => shell.json(`party${flags}`).creatures.map(({ name }) => name);
  shell.json('do add-figures Rat --count 2 --in Den');
  shell.json(['rename', 'Rat 2', 'Whiskers', '--in', 'Den']);
  expect([present(), present(' --in Den')]).toEqual([['Éowa'], ['Éowa', 'Rat 1', 'Whiskers']]);
  expect(shell.json('sheet Whiskers --in Den').side).toBe('foe');
  expect(shell.json('prepared encounters')).toEqual({
    encounters: [{ name: 'Den', state: 'ready', creatures: ['Rat 1', 'Whiskers'], hasMap: false }],
  });
});
