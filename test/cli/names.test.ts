import { expect, test } from 'vitest';
import { cast, table } from './support.ts';

test('a rename keeps a waiting cast and its die, and the log finds the caster under both names', () => {
  const shell = table();
  shell.json('do adjust eowa magicPoints --to 8');
  shell.json('do add-figures Imp');
  shell.run(cast('--rolled', '3'));
  shell.json(['rename', 'eowa', 'Ивa/50%']);
  shell.json(['do', 'rename', 'ember spark', '[Spark]']);
  expect(shell.json('resume --rolled 2').sheets['Ивa/50%']).toMatchObject({ magicPoints: 3, spells: ['[Spark]'] });
  expect(shell.json(['log', '--who', 'Ивa/50%']).entries.map(({ seq }) => seq)).toEqual([1, 3, 5]);
  expect(shell.run('log --who Nobody').status).toBe(2);
});

test('a sheet and the party say that a spell is missing', () => {
  const shell = table();
  shell.json(['do', 'add-caster', '--name', 'Zed', '--scrolls', '[Lost Word]']);
  for (const command of ['sheet Zed', 'party']) expect(shell.run(command).stdout).toContain('Unknown: Lost Word');
});

test('a name in brackets is a name, and --kind settles one that two records share', () => {
  const shell = table();
  shell.json(['do', 'add-caster', '--name', '[Boss]']);
  shell.json(['do', 'add-spell', '--name', '[Boss]']);
  expect(shell.json(['do', 'add-effect', 'Wet', '--targets', '[Boss]']).sheets['[Boss]'].effects).toHaveLength(1);
  expect(shell.run(['rename', '[Boss]', 'Vex']).status).toBe(2);
  expect(Object.keys(shell.json(['rename', '[Boss]', 'Vex', '--kind', 'caster']).sheets)).toEqual(['Éowa', 'Vex']);
});

test('what stands in the way of a waiting cast is told with its rule, and can be overridden', () => {
  const shell = table();
  shell.run(cast('--rolled', '1'));
  expect(shell.run('do adjust eowa magicPoints --to 4').stdout).toMatch(/\[wfrp1e\.cost\].*resume 1 --override/s);
  expect(shell.run('resume --rolled 2').status).toBe(1);
  expect(shell.json('resume --rolled 2 --override gift').outcome.success).toBe(true);
});

test('a cast that no longer needs its dice waits to be finished', () => {
  const shell = table();
  shell.run(cast('--rolled'));
  // With 12 points or more there is no test.
  expect(shell.run('do adjust eowa magicPoints --to 20').stdout).toContain('"spellwright resume 1"');
  expect(shell.json('resume').sheets.Éowa.magicPoints).toBe(15);
});
