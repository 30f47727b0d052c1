import * as z from 'zod';
import { defineTable, idOf, nameSchema, oneOf, shown, type World } from '../../engine/index.ts';
import type { Adept } from '../wfrp1e/shared/adept.ts';
import { CALLINGS, isPriestly, TOP_LEVEL } from '../wfrp1e/shared/careers/careers.ts';
import type { Schemes } from '../wfrp1e/shared/careers/levelled.ts';
import { schemeOf } from '../wfrp1e/shared/careers/schemes.ts';
import { recordOf } from '../wfrp1e/shared/ids.ts';
import { STATS, type StatChanges, statChangesSchema } from '../wfrp1e/shared/profile.ts';
import { type Caster, callingFollowed } from './caster.ts';

export const SCHEMES = defineTable({
  id: 'schemes',
  title: 'Advance schemes',
  summary: "The most that each career can advance. Each starts as that career's level 4 in 1st edition.",
  rule: 'magick.careers',
  standIn: true,
  row: z.strictObject(shown({ career: oneOf(CALLINGS), advances: statChangesSchema })),
  rows: CALLINGS.map((career) => ({ career, advances: schemeOf(career, TOP_LEVEL) })),
});

export const RELIGIONS = defineTable({
  id: 'religions',
  title: 'Religious modifiers',
  summary: "What each deity adds to a priest's advance scheme, or takes from it.",
  rule: 'magick.religion',
  row: z.strictObject(shown({ deity: nameSchema, changes: statChangesSchema })),
  rows: [
    { deity: 'Myrmidia', changes: { ws: 10, bs: 10, w: 1, a: 1, dex: -10, int: -10, wp: -10, fel: -10 } },
    { deity: 'Ranald', changes: { dex: 10, bs: -10 } },
    { deity: 'Shallya', changes: { int: 10, wp: 10, fel: 10, ws: -10, bs: -10, s: -1 } },
    { deity: 'Sigmar', changes: { ws: 10, w: 1, dex: -10, int: -10 } },
    { deity: 'Ulric', changes: { ws: 10, bs: 10, w: 1, int: -10, wp: -10, fel: -10 } },
    { deity: 'Verena', changes: { ld: 10, int: 10, wp: 10, ws: -10, bs: -10, s: -1 } },
  ],
});

function religionOf({ deity }: Adept, world: World): StatChanges {
  return world.rows(RELIGIONS).find((row) => idOf(row.deity) === deity)?.changes ?? {};
}

/** The one scheme of a caster's career. */
export function schemeFor(caster: Caster, world: World): StatChanges {
  const followed = callingFollowed(caster);
  const scheme = world.rows(SCHEMES).find(({ career }) => career === followed)?.advances ?? {};
  const religion = isPriestly(followed) ? religionOf(caster, world) : {};
  return recordOf(STATS, (stat) => Math.max(0, (scheme[stat] ?? 0) + (religion[stat] ?? 0)));
}

/** The old schemes, with a deity's bonuses at every level of a priest. */
export const oldSchemes: Schemes = (career, level, caster, world) => {
  const scheme = schemeOf(career, level);
  if (!isPriestly(career) || level === 0) return scheme;
  const religion = religionOf(caster, world);
  return recordOf(STATS, (stat) => (scheme[stat] ?? 0) + Math.max(0, religion[stat] ?? 0));
};
