import { expect, test } from 'vitest';
import { sheetOf, table } from './support.ts';

test.each([
  ['The Path of the Unlife', 'unlife'],
  ['Path of Life', 'life'],
  ['Prime Path', 'prime'],
  ['Naturalist', 'naturalism'],
  ['Divine (Sun)', 'divine-sun'],
])('the art "%s" is %s', async (art, id) => {
  expect((await sheetOf({ caster: { forming: [{ art }] } })).forming[0].art).toBe(id);
});

test.each([
  ['Planer Lore (Nether Realms)', 'plane-lore-nether', 'Plane Lore (Nether)'],
  ['Plane Lore: Alternate Primes', 'plane-lore-alternate-primes', 'Plane Lore (Alternate Primes)'],
  ['Intra-Planer', 'gating-intra-planar', 'Intra-Planar Gating'],
  ['Demon and Devil Lore', 'demon-devil-lore', 'Demon/Devil Lore'],
  ['Transcend Armour', 'transcend-armor', 'Transcend Armor'],
  ['Planer Sharpening', 'planer-sharpening', 'Planer Sharpening'],
  ['Wood Planer Lore', 'wood-planer-lore', 'Wood Planer Lore'],
  ['Forest Path Lore', 'forest-path-lore', 'Forest Path Lore'],
  ['Old Forest Path', 'old-forest-path', 'Old Forest Path'],
  ['Lost Soul Lore', 'lost-soul-lore', 'Lost Soul Lore'],
  ['constructor', 'constructor', 'Constructor'],
])('the skill "%s" is kept as %s, and printed as "%s"', async (skill, id, label) => {
  const t = await table({ spell: { caps: [skill] }, caster: { skills: { [skill]: 2 } } });
  const { reasons } = t.plan('cast').amounts.find((amount) => amount.id === 'ecl');
  expect([t.sheet().skills, reasons.at(-1).label]).toEqual([{ [id]: 2 }, `Up to 2 by ${label}`]);
});

test('a skill must have a name', async () => {
  await expect(table({ spell: { caps: [''] } })).rejects.toThrow('cannot be empty');
});
