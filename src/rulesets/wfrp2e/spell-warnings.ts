import { labelOf } from '../../engine/index.ts';
import { castingTimeOf } from './casting-time.ts';
import type { Written } from './records/schemas.ts';
import type { Spell } from './records/spells.ts';
import {
  isGiven,
  isInstant,
  rangeOf,
  readAmount,
  readDamage,
  readHealing,
  readHits,
  readSpan,
  readUntil,
} from './spell-text.ts';

const ANY_MAGIC = 1;
const damage = (written: Written) => readDamage(written, ANY_MAGIC);

const READERS = [
  ['castingTime', (_, spell) => castingTimeOf(spell)],
  ['range', (_, spell) => rangeOf(spell)],
  ['damage', damage],
  ['baneDamage', damage],
  ['resistedDamage', damage],
  ['hits', (written) => readHits(written, ANY_MAGIC)],
  ['healing', (written) => readHealing(written, ANY_MAGIC, 1)],
  ['lowersBy', (written) => readAmount(written, ANY_MAGIC)],
  ['duration', (written) => isInstant(written) || (readUntil(written) ?? readSpan(written, ANY_MAGIC))],
] as const satisfies readonly (readonly [keyof Spell, (written: Written, spell: Spell) => unknown])[];

/** The parts of a spell that stay text, because the rules cannot act on them. */
export function spellWarnings(spell: Spell): string[] {
  const warnings: string[] = [];
  for (const [name, read] of READERS) {
    const written = spell[name];
    if (isGiven(written) && read(written, spell) === undefined) {
      warnings.push(`${labelOf(name)} "${written}" is not understood, so it is left to the GM.`);
    }
  }
  return warnings;
}
