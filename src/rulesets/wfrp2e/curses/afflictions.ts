// The results of a curse that last for a time.
import {
  addEffect,
  cached,
  DAY,
  dice,
  type Effect,
  endEffects,
  HOUR,
  hasName,
  nextTimeOfDay,
  person,
  phrase,
  type Table,
} from '../../../engine/index.ts';
import { characteristic, currentValue, magicOf } from '../characteristics.ts';
import { CASTERS, type Caster } from '../records/creatures.ts';
import { CHARACTERISTICS, type Characteristic, CONDITIONS, STAT_LABELS, type Written } from '../records/schemas.ts';
import { readSpan, tidy, UNITS } from '../spell-text.ts';
import { type Mishap, UNTIL_DAWN } from '../tables/mishap-row.ts';

const DAWN = 6 * HOUR;
export const BURNT_OUT = 'burnt-out';

/** Whom a mishap befalls, as they stood when they cast, and under which rule. */
export interface Victim {
  readonly caster: Caster;
  readonly rule: string;
  readonly table: Table;
}

const testTag = cached((test: Characteristic) => `until-${test}-test`);

function endOf(duration: Written, { caster, rule, table }: Victim): number {
  if (table.onlyRepeats) return table.now + 1;
  const span = tidy(duration) === UNTIL_DAWN ? undefined : readSpan(duration, magicOf(caster));
  if (!span) return nextTimeOfDay(table.now, DAWN);
  const count = table.roll(dice(span.count), { id: 'duration', label: 'Duration', rule, who: caster.name }).value();
  return table.now + Math.max(1, count * span.unitSeconds);
}

/** Whether a mishap's effect does more than remind the table of it. One named after a condition counts as that. */
export function hinders({ name, modifiers, condition }: Mishap): boolean {
  return modifiers !== undefined || condition !== undefined || hasName(CONDITIONS, name);
}

export function afflict(mishap: Mishap, victim: Victim): void {
  const { name, duration, untilTest, modifiers, condition } = mishap;
  if (duration === undefined && !untilTest && !modifiers && !condition) return;
  const { caster, rule, table } = victim;
  if (table.onlyRepeats && !hinders(mishap)) return;
  // The caster has had this round's turn, so a state that ended with the round would cost nothing.
  const delay = condition && table.round !== undefined ? UNITS.roundSeconds : 0;
  const tags: string[] = condition ? [condition] : [];
  if (untilTest) tags.push(testTag(untilTest));
  addEffect(table, caster.name, {
    name,
    rule,
    modifiers,
    tags,
    endsAt: duration === undefined ? undefined : endOf(duration, victim) + delay,
    until: untilTest && `a ${STAT_LABELS[untilTest]} test is passed`,
    ...(delay > 0 && { note: 'Its time is counted from the round after the curse.', noteShown: true }),
  });
}

/** One effect for each point of Magic, each ending a day after the last. */
export function burnOut(name: string, { caster, rule, table }: Victim): void {
  const who = caster.name;
  const lost = Array.from({ length: caster.magic }, (_, index): Effect => {
    return { name, rule, tags: [BURNT_OUT], modifiers: { magic: -1 }, endsAt: table.now + (index + 1) * DAY };
  });
  table.update(CASTERS, who, ({ effects }) => ({
    effects: [...effects.filter((old) => !old.tags?.includes(BURNT_OUT)), ...lost],
  }));
  table.say(rule, phrase`${person(who)}'s Magic falls to 0. A point returns with each full day.`, { who, tone: 'bad' });
}

export function loseSoul(name: string, { caster, rule, table }: Victim): void {
  table.say(rule, phrase`${person(caster)} is lost.`, { who: caster.name, tone: 'bad' });
  addEffect(table, caster.name, { name, rule, tags: ['lost'], until: 'the GM says otherwise' });
}

/** The effects that a test would end, leaving out any test that cannot be passed. */
export function awaitingTests(caster: Caster): { effect: Effect; test: Characteristic }[] {
  return caster.effects.flatMap((effect) => {
    const test = CHARACTERISTICS.find((id) => effect.tags?.includes(testTag(id)));
    return test && currentValue(caster, test) > 0 ? [{ effect, test }] : [];
  });
}

export function testToRecover(caster: Caster, table: Table): void {
  const who = caster.name;
  for (const { effect, test } of awaitingTests(caster)) {
    const { rule } = effect;
    const passed = table.test({
      id: 'recovery-test',
      label: `${STAT_LABELS[test]} test`,
      rule,
      who,
      target: characteristic(caster, test, rule),
    });
    if (passed) endEffects(table, who, (other) => other === effect);
  }
}
