import { expect, test } from 'vitest';
import { stating } from './reading.ts';

test.each([
  ['Orc loses 3 Wounds, and has 2 left.', true],
  ['Ada hits.\nOrc loses 3, so 2 are left.', true],
  ['Orc loses 3 Wounds, and has 12 left.', false],
  ['Orc loses 3 Wounds, and has 2 of 5 left.', false],
  ['Orc regains 3 Wounds, and has 2.', false],
  ['Ogre loses 3 Wounds, and has 2 left, as has Orc.', false],
  [undefined, false],
])('%j states that Orc loses 3 and has 2: %s', (text, matches) => {
  expect(stating('Orc', 'loses 3', 2).asymmetricMatch(text)).toBe(matches);
});
