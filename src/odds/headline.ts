import type { EventChance } from './events.ts';

/**
 * The chance that a player most wants to know: that a spell has its effect. While it awaits a target, that is all or
 * nothing of the chance of casting it, which then stands in.
 */
export function headlineChance(chances: readonly EventChance[] = [], awaitsTarget = false): EventChance | undefined {
  const plain = chances.filter(({ kind }) => !kind);
  const [holds, cast] = ['takesHold', 'success'].map((id) => plain.find(({ event }) => event === id));
  const saysNothing = awaitsTarget && cast && (holds?.probability === 0 || holds?.probability === cast.probability);
  return (saysNothing ? cast : holds) ?? cast ?? plain[0];
}
