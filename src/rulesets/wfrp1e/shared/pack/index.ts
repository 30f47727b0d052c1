import { BATTLE } from './battle.ts';
import { CULT } from './cult.ts';
import { DAEMONIC } from './daemonic.ts';
import { DRUIDIC } from './druidic.ts';
import { ELEMENTAL } from './elemental.ts';
import { HIGHER_BATTLE } from './higher-battle.ts';
import { HIGHER_ELEMENTAL } from './higher-elemental.ts';
import { ILLUSION } from './illusion.ts';
import { NECROMANTIC } from './necromantic.ts';
import { PETTY } from './petty.ts';

const BY_TYPE = {
  petty: PETTY,
  battle: [...BATTLE, ...HIGHER_BATTLE],
  daemonic: DAEMONIC,
  elemental: [...ELEMENTAL, ...HIGHER_ELEMENTAL],
  illusion: ILLUSION,
  necromantic: NECROMANTIC,
  druidic: DRUIDIC,
  cult: CULT,
};

/**
 * The core spells, as mechanics only. They rest on fan transcriptions, chiefly NonoReading/Warhammer-Help
 * and wfrp1e.fandom.com, not on the printed book. `unchecked` names the values that those leave in doubt.
 */
export const PACK = Object.entries(BY_TYPE).flatMap(([type, spells]) => spells.map((spell) => ({ ...spell, type })));
