import { describeMeasure } from '../engine/measures.ts';
import type { Applied } from './casting.ts';

/** The topic of the aftermath in which a spell meets its targets. */
export const TARGET = 'target';

export const MEASURES = {
  affected: 'Targets affected',
  down: 'Targets down',
  dealt: 'Wounds dealt',
  healed: 'Wounds healed',
  toCaster: 'Wounds to the caster',
  lasts: 'Rounds it lasts',
  summoned: 'Creatures summoned',
};

/** For an action's `talliedIn`. */
export const TARGET_MEASURES = Object.fromEntries(
  [MEASURES.affected, MEASURES.down, MEASURES.dealt, MEASURES.healed].map((measure) => [measure, TARGET]),
);

/** The event `takesHold` of every action that casts: the spell is cast, reaches someone and is not shrugged off. */
export const TAKES_HOLD = {
  label: 'Has its effect',
  tone: 'good' as const,
  happens: ({ tookHold }: Partial<Pick<Applied, 'tookHold'>> & { readonly success?: boolean }) => tookHold === true,
};

const READING_ORDER = [MEASURES.dealt, MEASURES.healed, MEASURES.down, MEASURES.affected, MEASURES.lasts];

/** For sorting: what a spell does to its targets comes first, and families such as the mishaps last. */
export function rankOfMeasure({ measure }: { readonly measure: string }): number {
  const place = READING_ORDER.indexOf(measure);
  return place >= 0 ? place : READING_ORDER.length + Number(describeMeasure(measure).family !== undefined);
}
