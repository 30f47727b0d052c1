import type { World } from '../../engine/index.ts';
import { isCantrip } from './mage.ts';
import { STANDARD_RANGE } from './options.ts';
import type { Spell } from './records.ts';

const STANDARD = /^(?:(\d+)\s*[x×*]?\s*)?std(?:\s*([x×*/])\s*([1-9]\d*))?$/;
const MEASURED = /^(\d+)\s*(?:(feet|foot|ft\.?|')|(yards?|yds?\.?)|(miles?))?$/;
const ARMS_REACH = 5;

/** The range as it is shown. A cantrip with none of its own reaches half the standard range. */
export function rangeText(spell: Spell): string | undefined {
  return spell.range || (isCantrip(spell) ? 'STD/2' : undefined);
}

/** A range that cannot be read is undefined. */
export function rangeFeet(written: string, world: World): number | undefined {
  const text = written.toLowerCase();
  if (text === 'self') return 0;
  if (text === 'touch') return ARMS_REACH;
  const [standard, times = 1, operator, operand = 1] = STANDARD.exec(text) ?? [];
  if (standard) {
    const feet = world.option(STANDARD_RANGE) * Number(times);
    return operator === '/' ? Math.floor(feet / Number(operand)) : feet * Number(operand);
  }
  const [measured, length, , yards, miles] = MEASURED.exec(text) ?? [];
  if (!measured) return undefined;
  return Number(length) * (miles ? 5280 : yards ? 3 : 1);
}
