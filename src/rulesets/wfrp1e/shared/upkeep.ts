import {
  DAY,
  type Desk,
  type Effect,
  endEffects,
  field,
  type Passing,
  person,
  phrase,
  titleOf,
} from '../../../engine/index.ts';
import type { Adept } from './adept.ts';
import type { System } from './system.ts';

const RULE = 'wfrp1e.base.upkeep';

/** The spells that a caster has chosen to keep up through one span of time, so that each is asked about once. */
const keptIn = new WeakMap<Passing, Set<string>>();

/** A sleeper is taken to let go of what must be paid for within the day. */
function usuallyKept({ upkeep }: Effect, activity: string | undefined): boolean {
  return activity !== 'sleep' || (upkeep?.everySeconds ?? 0) >= DAY;
}

/** Says what each spell that a caster keeps up would cost over the next so many seconds. */
export function showUpkeep(system: System, { name, effects }: Adept, seconds: number, desk: Desk): void {
  for (const effect of effects) {
    const { upkeep, endsAt = Infinity } = effect;
    if (!upkeep?.cost) continue;
    const last = Math.min(desk.now + seconds, endsAt - 1);
    const cost = upkeep.cost * (Math.floor((last - upkeep.dueAt) / upkeep.everySeconds) + 1);
    if (cost <= 0) continue;
    const text = phrase`Keeping up ${titleOf(effect)} all that time would cost ${person(name)} ${cost} ${system.unit}.`;
    desk.note(RULE, text, { who: name, audience: [name], tone: 'warning' });
  }
}

/** Outside a fight, offers to let a spell go before it is paid for again, and says whether it was. */
export function letsGo({ name, activity }: Adept, effect: Effect, passing: Passing): boolean {
  const { table } = passing;
  const kept = keptIn.get(passing) ?? new Set();
  const key = effect.link ?? `${name}/${effect.id}`;
  if (activity?.name === 'active' || effect.endsAt !== undefined || kept.has(key)) return false;
  const keeps = table.ask({
    id: 'keepUp',
    about: name,
    rule: RULE,
    text: phrase`Does ${person(name)} go on paying for ${titleOf(effect)}?`,
    field: field.toggle('Keep it up'),
    default: usuallyKept(effect, activity?.name),
  });
  if (keeps) keptIn.set(passing, kept.add(key));
  else endEffects(table, name, (each) => each === effect, 'is let go');
  return !keeps;
}
