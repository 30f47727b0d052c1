import type { Desk } from '../engine/desk.ts';
import { idOf } from '../engine/ids.ts';
import type { Effect } from '../engine/lasting.ts';
import type { Creature } from '../engine/records.ts';
import type { Step } from '../engine/steps.ts';
import { listed } from '../engine/words.ts';
import type { EffectRules } from './rules.ts';
import { type Condition, type Deed, SIDES, type Vocabulary } from './vocabulary.ts';

export function hasCondition({ effects }: Creature, id: string): boolean {
  return effects.some(({ tags }) => tags?.includes(id));
}

export function conditionsOf({ conditions }: Vocabulary, { tags = [] }: Pick<Effect, 'tags'>): Condition[] {
  return tags.flatMap((id) => (Object.hasOwn(conditions, id) && conditions[id]) || []);
}

export function conditionCalled(name: string, { conditions }: Vocabulary): string | undefined {
  return Object.entries(conditions).find(([id, { label }]) => [id, idOf(label)].includes(idOf(name)))?.[0];
}

export function withImplied({ conditions }: Vocabulary, ids: readonly string[]): string[] {
  const all = new Set(ids);
  for (const id of all) for (const implied of conditions[id]?.implies ?? []) all.add(implied);
  return [...all];
}

/** An effect's conditions in words, without those that follow from the others: `asleep`, but not `helpless`. */
export function stateIn(vocabulary: Vocabulary, { tags = [] }: Pick<Effect, 'tags'>): string {
  const implied = conditionsOf(vocabulary, { tags }).flatMap(({ implies = [] }) => implies);
  const main = conditionsOf(vocabulary, { tags: tags.filter((id) => !implied.includes(id)) });
  return listed(main.map(({ label }) => label.toLowerCase()));
}

export const forbids = ({ forbids = [] }: Condition, deed: Deed) =>
  forbids.includes(deed) || forbids.includes('acting');

/** What keeps someone from a deed, if anything does. */
export function hindranceTo(vocabulary: Vocabulary, creature: Creature, deed: Deed) {
  for (const effect of creature.effects) {
    const condition = conditionsOf(vocabulary, effect).find((each) => forbids(each, deed));
    if (condition) return { effect, condition };
  }
  return undefined;
}

const CANNOT: Record<Deed, string> = { acting: 'act', casting: 'cast', moving: 'move', dodging: 'dodge' };

/** Refuses a deed that a condition forbids, with that condition's rule. */
export function refuseIfHindered(vocabulary: Vocabulary, creature: Creature, deed: Deed, desk: Desk): void {
  const { condition, effect } = hindranceTo(vocabulary, creature, deed) ?? {};
  if (!condition || !effect) return;
  const reason = `${creature.name} is ${condition.label.toLowerCase()}, and cannot ${CANNOT[deed]}.`;
  desk.refuse(condition.rule, reason, `Wait until ${effect.name} ends.`);
}

/** A creature's own traits, and those that its effects lend it. Conditions count too. */
export function traitsOf<Body extends Creature>(rules: Pick<EffectRules<Body>, 'traitsOf'>, body: Body): string[] {
  const own = 'traits' in body && Array.isArray(body.traits) ? body.traits : [];
  const all = [...own, ...(rules.traitsOf?.(body) ?? [])];
  for (const { traits = [], tags = [] } of body.effects) all.push(...traits, ...tags);
  return all;
}

/** Whether a step's `only` and `except` let it fall on someone. */
export function appliesTo<Body extends Creature>(
  rules: Pick<EffectRules<Body>, 'traitsOf'>,
  { only, except }: Pick<Step, 'only' | 'except'>,
  body: Body,
  caster: Creature | undefined,
): boolean {
  if (!only && !except) return true;
  const side = caster?.side ?? 'party';
  const kinds = [
    ...traitsOf(rules, body),
    ...(body.side === side ? ['allies'] : body.side === 'neutral' ? [] : ['enemies']),
    ...(body.name === caster?.name ? [] : ['others']),
  ];
  // Each side that is named must fit, and any one of the traits.
  const sides: string[] = only?.filter((kind) => SIDES.includes(kind)) ?? [];
  const traits = only?.filter((kind) => !sides.includes(kind)) ?? [];
  const fits =
    sides.every((kind) => kinds.includes(kind)) && (traits.length === 0 || traits.some((kind) => kinds.includes(kind)));
  return fits && !except?.some((kind) => kinds.includes(kind));
}
