import { GRAVEYARD, ILSE, MATTHIAS, PIP, VOSS } from '../wfrp1e/shared/sample.ts';

export const SAMPLE = {
  title: 'A Long Night in the Garden',
  ...GRAVEYARD,
  casters: [
    { ...ILSE, career: 'wizard', field: 'battle', rank: 3, advances: { w: 2, i: 20, int: 20, wp: 20 } },
    { ...MATTHIAS, career: 'cleric', rank: 1, drain: 3 },
    { ...PIP, career: 'hedge-wizard', rank: 1, drain: 28 },
    { ...VOSS, career: 'necromancer', rank: 2 },
  ],
  steps: [
    { do: 'award', experience: 200, reason: 'tracking the stolen coffins' },
    { do: 'cast', caster: ILSE.name, spell: 'Aura of Resistance', ingredients: 'similar', rolled: [38] },
    { do: 'cast', caster: ILSE.name, spell: 'Glowing Light', rolled: [] },
    { do: 'start-fight' },
    {
      do: 'cast',
      caster: ILSE.name,
      spell: 'Fire Ball',
      targets: ['Grave robber 1'],
      rolled: [1, 1, 1, 71, 4, 20, 5, 55, 1],
    },
    { do: 'next-round' },
  ],
};
