import * as z from 'zod';
import { bandFields, defineTable, idSchema, sameName, shown, type World } from '../../../../engine/index.ts';

type Row = [upTo: number, name: string, place: string, armour: string, shield: boolean, ...skills: string[]];

const ROWS: Row[] = [
  [5, 'bat', 'night', 'leather', false, 'night-vision', 'acute-hearing'],
  [10, 'bear', 'forest, cave', 'any', true, 'strike-mighty-blow', 'very-strong'],
  [20, 'bison', 'forest', 'any', true, 'very-resilient', 'very-strong'],
  [25, 'boar', 'forest', 'any', true, 'frenzied-attack', 'very-resilient'],
  [30, 'cat', 'forest or mountain', 'no', false, 'silent-move-rural', 'lightning-reflexes'],
  [35, 'eagle', 'mountain', 'no', false, 'excellent-vision', 'animal-training-hawk'],
  [40, 'elk', 'forest, open', 'leather', true, 'fleet-footed', 'acute-hearing'],
  [45, 'fox', 'any', 'no', false, 'wit', 'spot-traps'],
  [50, 'frog', 'water', 'no', false, 'swim', 'acrobatics'],
  [55, 'horse', 'open', 'leather', true, 'fleet-footed', 'ride'],
  [60, 'otter', 'water', 'no', false, 'swim', 'dodge-blow'],
  [65, 'owl', 'night', 'no', false, 'night-vision', 'silent-move-rural'],
  [70, 'rabbit', 'night, underground', 'no', false, 'flee', 'dodge-blow'],
  [75, 'rat', 'night, underground, town', 'leather', true, 'immunity-to-disease', 'frenzied-attack'],
  [80, 'raven', 'forest, battlefield', 'no', false, 'excellent-vision', 'divining'],
  [85, 'squirrel', 'forest', 'no', false, 'scale-sheer-surface', 'acrobatics'],
  [90, 'stoat', 'forest, underground', 'leather', true, 'hypnotise', 'game-hunting'],
  [95, 'viper', 'not town', 'leather', false, 'immunity-to-poison', 'hypnotise'],
  [100, 'wolf', 'not town', 'leather', true, 'follow-trail', 'game-hunting'],
];

export const FAMILIARS = defineTable({
  id: 'familiars',
  title: "Druids' familiars",
  summary: 'A D100 table: the time or place of the rite, the armour allowed and the skills that each familiar gives.',
  rule: 'wfrp1e.base.deities',
  row: z.strictObject(
    shown({
      ...bandFields,
      name: idSchema,
      place: z.string().max(100),
      armour: z.string().max(100),
      shield: z.boolean(),
      skills: z.array(idSchema).max(2),
    }),
  ),
  rows: ROWS.map(([upTo, name, place, armour, shield, ...skills]) => ({ upTo, name, place, armour, shield, skills })),
});

export function familiarNamed(name: string | undefined, world: World) {
  return name === undefined ? undefined : world.rows(FAMILIARS).find((row) => sameName(row.name, name));
}
