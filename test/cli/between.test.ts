import { expect, test } from 'vitest';
import { table } from './support.ts';

test('an export is converted to magick, and a caster is copied there with her own spell', () => {
  const shell = table();
  shell.write('old.json', shell.run('export').stdout);
  const made = shell.json('new drain.spellwright --from old.json --ruleset magick');
  expect(made).toMatchObject({ ruleset: 'magick', casters: [{ name: 'Éowa' }] });
  expect(shell.json('sheet eowa --campaign drain.spellwright')).toMatchObject({ rank: 2, drain: 0 });
  expect(shell.json('new same.spellwright --from old.json --ruleset wfrp1e').ruleset).toBe('wfrp1e');
  expect(shell.run('new no.spellwright --from old.json --ruleset whent').stderr).toContain('cannot be converted');

  shell.json('new no.spellwright --ruleset magick');
  const { items } = shell.json('copy-to no.spellwright casters --campaign game.spellwright');
  expect(items.map(({ name }) => name)).toEqual(['Éowa', 'Ember Spark']);
  expect(shell.json('sheet eowa --campaign no.spellwright')).toMatchObject({ rank: 2, spells: ['Ember Spark'] });
});
