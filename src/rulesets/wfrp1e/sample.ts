import { GRAVEYARD, ILSE, MATTHIAS, PIP, VOSS } from './shared/sample.ts';

export const SAMPLE = {
  title: 'The Garden of Mórr',
  ...GRAVEYARD,
  casters: [
    { ...ILSE, careers: { wizard: 2 }, powerLevel: 24, magicPoints: 16 },
    { ...MATTHIAS, careers: { cleric: 1 }, powerLevel: 11 },
    { ...PIP, careers: { wizard: 0 }, powerLevel: 4, itemPoints: 4 },
    { ...VOSS, careers: { wizard: 1, necromancer: 1 }, powerLevel: 17 },
  ],
  steps: [
    { do: 'award', experience: 200, reason: 'tracking the stolen coffins' },
    { do: 'cast', caster: ILSE.name, spell: 'Aura of Resistance', rolled: [] },
    { do: 'cast', caster: ILSE.name, spell: 'Glowing Light', rolled: [] },
    { do: 'start-fight' },
    { do: 'cast', caster: ILSE.name, spell: 'Fire Ball', targets: ['Grave robber 1'], rolled: [1, 1, 71, 4, 20, 5] },
    { do: 'next-round' },
  ],
};
