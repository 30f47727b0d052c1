import { expect, test } from 'vitest';
import { terminal } from '../support/cli.ts';

const CAPPED = { env: { NODE_OPTIONS: '--max-old-space-size=128' }, timeout: 60_000 };
const BILLION_LAUGHS = [...'bcdefghij'].reduce(
  (text, name, level) => `${text}${name}: &${name} [${Array(9).fill(`*${'abcdefghi'[level]}`)}]\n`,
  'a: &a [x]\n',
);

test.each([
  ['dice', 'roll 99999999d6', 'the limit is 200'],
  ['sides', 'odds d99999999', '1 to 1000 sides'],
  ['time', 'do pass-time --weeks 999999', 'At most 100 years'],
  ['figures', 'do add-figures Rat --count 999999', 'the most is 100'],
  ['attempts', 'forecast cast Gerd Flare --times 999999', '1000'],
  ['casting dice', 'odds cast Gerd Flare --dice 999999 --override x', 'too high'],
  ['aliases', 'run laughs.yaml', 'alias'],
  ['nesting', 'run deep.json', 'nested more than 40'],
  ['rows', 'import rows.csv', 'at most 50000 rows'],
])('past the limit on %s, it refuses within a small heap', (_, command, message) => {
  const shell = terminal();
  const files = {
    'laughs.yaml': () => BILLION_LAUGHS,
    'deep.json': () => `${'['.repeat(100_000)}${']'.repeat(100_000)}`,
    'rows.csv': () => `Name,CN\n${'A,1\n'.repeat(2_000_000)}`,
  };
  for (const [name, content] of Object.entries(files)) if (command.endsWith(name)) shell.write(name, content());
  shell.write('scene.yaml', {
    ruleset: 'wfrp2e',
    spells: [{ name: 'Flare', castingNumber: 5 }],
    casters: [{ name: 'Gerd', spells: ['Flare'] }],
  });
  shell.json('new game --from scene.yaml');
  expect(shell.run(command, CAPPED)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test('odds that are too much work to be exact are sampled, and say so, within a small heap', () => {
  const shell = terminal();
  const figures = Array.from({ length: 40 }, (_, index) => ({ name: `Rat ${index}`, wounds: 500 }));
  const spells = [{ name: 'Hail', castingNumber: 5, damage: '20d100', hits: '10d10', magicMissile: true }];
  const step = {
    odds: 'cast',
    caster: 'Gerd',
    spell: 'Hail',
    targets: figures.map(({ name }) => name),
    consequences: true,
  };
  shell.write('scene.yaml', {
    ruleset: 'wfrp2e',
    spells,
    figures,
    casters: [{ name: 'Gerd', spells: ['Hail'] }],
    steps: [step],
  });
  const [{ measures }] = shell.json('run scene.yaml', CAPPED).steps;
  expect(measures.find(({ measure }) => measure === 'Wounds dealt').method).toBe('sampled');
});
