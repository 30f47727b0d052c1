import { ALTERATION } from './alteration.ts';
import { CANTRIP_SPELLS } from './cantrips.ts';
import { CONJURATION_ABJURATION } from './conjuration-abjuration.ts';
import { DIVINATION } from './divination.ts';
import { ELECTRO_MAGNETISM } from './electro-magnetism.ts';
import { ELEMENTAL } from './elemental.ts';
import { EMOTION } from './emotion.ts';
import { FORCE } from './force.ts';

const BY_CATEGORY = {
  alteration: ALTERATION,
  'conjuration-abjuration': CONJURATION_ABJURATION,
  divination: DIVINATION,
  'electro-magnetism': ELECTRO_MAGNETISM,
  elemental: ELEMENTAL,
  emotion: EMOTION,
  force: FORCE,
};

/** The text names no spells, so every one of these is our own. */
export const PACK: readonly object[] = [
  ...Object.entries(BY_CATEGORY).flatMap(([category, spells]) => spells.map((spell) => ({ ...spell, category }))),
  ...CANTRIP_SPELLS.map((spell) => ({ ...spell, level: 0 })),
].map((spell) => ({ ...spell, source: 'Spellwright starter pack' }));
