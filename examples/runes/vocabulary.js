export const VOCABULARY = {
  tests: { grit: { label: 'Grit' } },
  stats: { lore: 'Lore', grit: 'Grit' },
  conditions: {
    frozen: { label: 'Frozen', rule: 'runes.cast', summary: 'Can do nothing.', forbids: ['acting'] },
  },
  meters: { wounds: 'wounds' },
  protections: {},
  traits: ['undead'],
  level: 'level',
  units: { roundSeconds: 6 },
};
