// Changes that are worked out from the number itself, such as "half", and so must follow it.
import { cached } from '../dice/index.ts';
import type { Effect } from '../engine/lasting.ts';
import type { Creature } from '../engine/records.ts';
import { sumOf } from '../engine/report.ts';
import type { Written } from '../engine/steps.ts';
import { effectModifiers } from '../engine/time/effects.ts';
import type { World } from '../engine/world.ts';
import { tidy } from './amounts.ts';
import type { EffectRules } from './rules.ts';

interface Scale {
  /** What must be added to the number. */
  change(now: number): number;
  /** It sets the number, whatever is laid later. */
  readonly isFinal?: boolean;
}

const setTo = (value: number): Scale => ({ change: (now) => value - now, isFinal: true });

const SCALES = new Map<string, Scale>([
  ['double', { change: (now) => now }],
  ['triple', { change: (now) => 2 * now }],
  ['half', { change: (now) => Math.floor(now / 2) - now }],
  ['quarter', { change: (now) => Math.floor(now / 4) - now }],
  ['zero', setTo(0)],
]);

/** How a change follows its number, unless it is a plain amount. */
export const scaleOf = cached((by: Written): Scale | undefined => {
  const [, value] = /^to (\d{1,4})$/.exec(tidy(by)) ?? [];
  return value === undefined ? SCALES.get(tidy(by)) : setTo(Number(value));
});

/** Those of some changes that follow their numbers. */
export const scalesIn = cached((modifiers: Readonly<Record<string, Written>>): Effect['scales'] => {
  const found = Object.entries(modifiers).filter(([, by]) => scaleOf(by));
  return found.length > 0 ? Object.fromEntries(found.map(([stat, by]) => [stat, tidy(by)])) : undefined;
});

/** The interpreter's own numbers are only what effects make them. */
export function numberOn(rules: EffectRules, body: Creature, stat: string, world: World): number {
  return stat in rules.vocabulary.stats ? rules.statOf(body, stat, world) : sumOf(effectModifiers(body, stat));
}

export const mayScale = ({ scales, fromConditions }: Effect) => (scales ?? fromConditions) !== undefined;

/** An effect with each change that follows its number worked out afresh. */
function withChanges(rules: EffectRules, effect: Effect, work: (stat: string, scale: Scale) => number): Effect {
  const afresh = (changes: Record<string, number>, words: Readonly<Record<string, Written>> = {}) =>
    Object.fromEntries(
      Object.entries(changes).map(([stat, by]) => {
        const scale = scaleOf(words[stat] ?? by);
        return [stat, scale ? work(stat, scale) : by];
      }),
    );
  const { modifiers, scales, fromConditions } = effect;
  const conditions = Object.entries(fromConditions ?? {}).map(([id, changes]) => [
    id,
    afresh(changes, rules.vocabulary.conditions[id]?.modifiers),
  ]);
  return {
    ...effect,
    ...(modifiers && scales && { modifiers: afresh(modifiers, scales) }),
    ...(fromConditions && { fromConditions: Object.fromEntries(conditions) }),
  };
}

/** A creature's effects, with each such change worked out from those that came before it and are still there. */
export function rescaled(rules: EffectRules, body: Creature, world: World): Effect[] {
  const effects = body.effects.map((effect) => withChanges(rules, effect, () => 0));
  effects.forEach((effect, place) => {
    // Two castings of one spell do not add up, so neither builds on the other.
    const counts = (other: Effect) => effect.spell === undefined || other.spell !== effect.spell;
    effects[place] = withChanges(rules, effect, (stat, { change, isFinal }) => {
      const others = effects.filter((other, at) => (isFinal ? at !== place : at < place) && counts(other));
      return change(numberOn(rules, { ...body, effects: others }, stat, world));
    });
  });
  const { wounds } = rules.meters;
  // Wounds that were lent with a larger maximum have to be given back as they came.
  const keepsMaximum = wounds.room({ ...body, effects }, world) === wounds.room(body, world);
  return keepsMaximum && JSON.stringify(effects) !== JSON.stringify(body.effects) ? effects : body.effects;
}
