import type * as z from 'zod';
import { defineTable } from '../../../engine/index.ts';
import { raceSchema } from '../records/setting.ts';

type Traits = Partial<z.input<typeof raceSchema>>;

const MEN = { essence: [6, 5, 4, 3], mundane: [7, 6, 5, 4], arcane: [6, 5, 4, 3] } satisfies Partial<
  z.input<typeof raceSchema>
>;
const SUSCEPTIBLE = { essence: -5, channeling: -5, mentalism: -5 };
const ELVES = {
  essence: [7, 6, 5, 4],
  mundane: [6, 5, 4, 3],
  resistance: SUSCEPTIBLE,
  elder: true,
  meditationBonus: 25,
} satisfies Traits;
const both = (...progression: [number, number, number, number]) => ({ essence: progression, mundane: progression });

export const STANDARD_RACES = defineTable({
  id: 'standardRaces',
  title: 'Races of the base game',
  summary: 'Stat bonuses, power point progressions and resistances. A race that you add hides one of the same name.',
  rule: 'whent.draw.skills',
  row: raceSchema,
  rows: [
    { name: 'Common Men', ...MEN, stats: { sd: 2, st: 2 } },
    { name: 'Mixed Men', ...MEN, stats: { co: 2, sd: 2, em: 2, pr: 2, st: 2 } },
    { name: 'High Men', ...MEN, stats: { ag: -2, co: 4, pr: 4, qu: -2, st: 4 }, resistance: SUSCEPTIBLE },
    { name: 'Wood Elves', ...ELVES, stats: { ag: 4, me: 2, sd: -5, em: 2, pr: 2, qu: 2 } },
    { name: 'Grey Elves', ...ELVES, stats: { ag: 2, me: 2, sd: -5, em: 2, pr: 4, qu: 4 } },
    { name: 'High Elves', ...ELVES, stats: { ag: 2, me: 2, sd: -5, em: 2, pr: 6, qu: 6 } },
    {
      name: 'Half-elves',
      essence: [6, 6, 4, 3],
      mundane: [7, 5, 4, 3],
      stats: { ag: 2, co: 2, sd: -3, pr: 4, qu: 4, st: 2 },
      resistance: SUSCEPTIBLE,
    },
    {
      name: 'Dwarves',
      ...both(3, 2, 1, 1),
      stats: { ag: -2, co: 6, sd: 2, em: -4, pr: -4, qu: -2, st: 2 },
      resistance: { essence: 40, mentalism: 40 },
    },
    {
      name: 'Halflings',
      ...both(2, 1, 1, 1),
      stats: { ag: 6, co: 6, sd: -4, em: -2, pr: -6, qu: 4, st: -8 },
      resistance: { essence: 50, mentalism: 40 },
    },
    {
      name: 'Common Orcs',
      ...both(4, 3, 2, 1),
      stats: { co: 2, me: -4, re: -2, sd: -4, em: -2, in: -4, pr: -2, st: 2 },
    },
    {
      name: 'Greater Orcs',
      ...both(5, 3, 2, 2),
      stats: { co: 4, me: -2, re: -2, sd: -2, em: -2, in: -2, pr: -2, st: 4 },
    },
    { name: 'Half-orcs', ...both(6, 4, 3, 2), stats: { co: 2, sd: 2, st: 2 } },
  ],
});
