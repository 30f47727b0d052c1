import { addEffect, DAY, type Effect, person, phrase, type Table } from '../../../engine/index.ts';
import { CASTERS, type Caster } from '../records/creatures.ts';

export const BURNT_OUT = 'burnt-out';

/** Whom a mishap befalls, as they stood when they cast, and under which rule. */
export interface Victim {
  readonly caster: Caster;
  readonly rule: string;
  readonly table: Table;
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
