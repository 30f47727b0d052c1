import { expect, test } from 'vitest';
import magick from '../../src/rulesets/magick/index.ts';
import { beforeAndAfterRenaming } from '../wfrp1e/renamed.ts';

test('renaming every record of the sample changes no number', () => {
  const [before, after] = beforeAndAfterRenaming(magick);
  expect(after).toEqual(before);
});

test.each([
  ['cleric', { wizard: 3 }, { cleric: 2 }],
  ['wizard', { necromancer: 2 }, { necromancer: 2 }],
  ['wizard', { wizard: 2, cleric: 1 }, { wizard: 2, cleric: 1 }],
])('a %s of format 1 with the careers %j has %j', (career, careers, upgraded) => {
  expect(magick.fromFormat1('caster', { name: 'Ada', career, rank: 2, careers })).toMatchObject({ career, rank: 2 });
  expect(magick.fromFormat1('caster', { name: 'Ada', career, rank: 2, careers }).careers).toEqual(upgraded);
});
