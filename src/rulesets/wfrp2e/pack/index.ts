import { ARCANE_SPELLS } from './arcane.ts';
import { DARK_SPELLS } from './dark.ts';
import { DIVINE_SPELLS } from './divine.ts';
import { PETTY_SPELLS } from './petty.ts';

/** The names and numbers of the core spells. Each lists the fields that no source confirms as `unchecked`. */
export const PACK = [...PETTY_SPELLS, ...ARCANE_SPELLS, ...DARK_SPELLS, ...DIVINE_SPELLS];
