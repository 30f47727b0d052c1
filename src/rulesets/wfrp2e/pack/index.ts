import { BEASTS_TO_HEAVENS } from './beasts-to-heavens.ts';
import { DARK_SPELLS } from './dark.ts';
import { DIVINE_SPELLS } from './divine.ts';
import { LIFE_TO_SHADOW } from './life-to-shadow.ts';
import { PETTY_SPELLS } from './petty.ts';

/** The numbers and mechanics of the core spells. What no source confirms is marked `unchecked`. */
export const PACK = [...PETTY_SPELLS, ...BEASTS_TO_HEAVENS, ...LIFE_TO_SHADOW, ...DARK_SPELLS, ...DIVINE_SPELLS];
