import { person, phrase, spellName, type TimeRules } from '../../engine/index.ts';
import { awaitingTests, testToRecover } from './curses/afflictions.ts';
import type { Caster } from './records/creatures.ts';
import { UNITS } from './spell-text.ts';

const { roundSeconds } = UNITS;

/** Magic needs no rest here, so time only ends effects and brings long casts to their roll. */
export const TIME_RULES: TimeRules<Caster> = {
  ...UNITS,
  activities: {
    rest: { label: 'Rest' },
    sleep: { label: 'Sleep' },
    travel: { label: 'Travel' },
    fight: { label: 'Fight' },
  },
  usualActivity: () => 'rest',
  fightActivity: 'fight',
  next(caster, { table: { now } }) {
    const untilRoll = caster.casting && caster.casting.readyAt > now ? caster.casting.readyAt - now : Infinity;
    return Math.min(untilRoll, awaitingTests(caster).length > 0 ? roundSeconds - (now % roundSeconds) : Infinity);
  },
  advance(caster, _, { table }) {
    const { name: who, casting } = caster;
    if (casting?.readyAt === table.now)
      table.say('wfrp2e.time', phrase`${person(who)} can now roll for ${spellName(casting.spell)}.`, { who });
    if (table.now % roundSeconds === 0) testToRecover(caster, table);
  },
};
