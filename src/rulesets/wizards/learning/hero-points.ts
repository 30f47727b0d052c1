import { counted, field, person, phrase, type Table } from '../../../engine/index.ts';
import { HERO_POINT_BONUS } from '../options.ts';
import { pay } from '../purse.ts';
import type { Mage } from '../records.ts';

const RULE = 'wizards.learn-hero';
const KEPT = 'Any spent stay with the kept roll.';

/**
 * Spends hero points on a roll that has fallen short, and returns what they add.
 * `limit` is a standing order: up to so many, and only if they make it a pass. Without one, the player is asked.
 */
export function raiseWithHeroPoints(table: Table, mage: Mage, shortBy: number, limit: number | undefined): number {
  if ((limit ?? mage.heroPoints ?? 0) === 0) return 0;
  const each = table.option(HERO_POINT_BONUS);
  const needed = Math.ceil(shortBy / each);
  const spent = limit === undefined ? askHowMany(table, mage, shortBy, needed) : needed <= limit ? needed : 0;
  pay(table, mage.name, { of: 'heroPoints', amount: spent, rule: RULE });
  table.tally('Hero points spent', spent);
  return spent * each;
}

function askHowMany(table: Table, { name, heroPoints = 0 }: Mage, shortBy: number, needed: number): number {
  const answer = table.ask({
    id: 'hero-points',
    to: name,
    rule: RULE,
    text: phrase`The roll is ${shortBy} short. ${counted(needed, 'hero point')} would pass it, and ${person(name)} has ${heroPoints}. ${KEPT}`,
    field: field.number('Hero points to spend', { max: heroPoints, offer: [0, Math.min(heroPoints, needed)] }),
    default: 0,
  });
  return Math.min(answer, needed);
}
