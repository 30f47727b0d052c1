// An effect that is written on a sheet, as in a scene, may give no more than a condition's name.
import type { Effect } from '../engine/lasting.ts';
import type { Creature } from '../engine/records.ts';
import type { World } from '../engine/world.ts';
import { conditionCalled, conditionsOf, withImplied } from './conditions.ts';
import type { EffectRules } from './rules.ts';
import { rescaled } from './scaling.ts';
import { runningOf } from './steps/effect.ts';

function completed({ vocabulary }: EffectRules, effect: Effect, world: World): Effect {
  const { name, spell, by, tags: given, fromConditions, running } = effect;
  if ((spell ?? by ?? fromConditions ?? running) !== undefined) return effect;
  const named = given?.length ? undefined : conditionCalled(name, vocabulary);
  const tags = withImplied(vocabulary, named ? [named] : (given ?? []));
  const conditions = conditionsOf(vocabulary, { tags });
  if (conditions.length === 0) return effect;
  const changes = tags.flatMap((id) => {
    const modifiers = Object.entries(vocabulary.conditions[id]?.modifiers ?? {});
    const amounts = modifiers.map(([stat, amount]) => [stat, typeof amount === 'number' ? amount : 0]);
    return amounts.length > 0 ? [[id, Object.fromEntries(amounts)]] : [];
  });
  const endsOn = [...new Set([effect, ...conditions].flatMap((each) => each.endsOn ?? []))];
  const repeating = conditions.find(({ eachRound, untilPass }) => eachRound ?? untilPass);
  return {
    ...effect,
    tags,
    ...(changes.length > 0 && { fromConditions: Object.fromEntries(changes) }),
    ...(endsOn.length > 0 && { endsOn }),
    ...(repeating && { running: runningOf(repeating, { table: world, casting: { numbers: {} } }) }),
  };
}

/** A newcomer's effects, with all that their conditions bring. */
export function effectsAsWritten(rules: EffectRules, body: Creature, world: World): Effect[] {
  const effects = body.effects.map((effect) => completed(rules, effect, world));
  const isSame = JSON.stringify(effects) === JSON.stringify(body.effects);
  return isSame ? body.effects : rescaled(rules, { ...body, effects }, world);
}
