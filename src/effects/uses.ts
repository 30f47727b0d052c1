// What an effect lets its bearer do to others, when they choose or when they hit or are attacked.
import { type Effect, titleOf } from '../engine/lasting.ts';
import type { Creature } from '../engine/records.ts';
import type { Table } from '../engine/table.ts';
import { person, phrase } from '../engine/text.ts';
import { changeEffect, effectsOn, endEffects } from '../engine/time/effects.ts';
import { castingOf } from './areas.ts';
import { applySteps } from './interpreter.ts';
import type { EffectRules } from './rules.ts';

/** Takes one from an effect's uses, with what it costs. */
export function spendUse(rules: EffectRules, table: Table, who: string, effect: Effect): void {
  const { uses } = effect;
  if (uses?.left === 1) endEffects(table, who, (other) => other === effect, 'is used up');
  else if (uses?.left !== undefined) changeEffect(table, who, effect, { uses: { ...uses, left: uses.left - 1 } });
  if (uses?.cost) rules.meters[uses.cost.meter]?.change(table, who, -uses.cost.amount, 'core.steps');
}

/** Uses an effect on someone, if it can be paid for, and says whether it took hold. */
function setOff(rules: EffectRules, table: Table, who: string, effect: Effect, target: string): boolean {
  const { uses } = effect;
  if (!uses || !table.kindOfCreature(who) || !table.kindOfCreature(target)) return false;
  const caster = table.creature(who);
  if (uses.cost && (rules.meters[uses.cost.meter]?.left(caster, table) ?? 0) < uses.cost.amount) return false;
  table.say(effect.rule, phrase`${person(who)}'s ${titleOf(effect)} meets ${person(target)}.`, { who });
  spendUse(rules, table, who, effect);
  const casting = { ...castingOf(effect, uses.steps, [target], table), caster, numbers: uses.numbers };
  return applySteps(rules, table, casting).tookHold;
}

/** Has an attacker meet what guards their victim against this test, and says whether that stops the attack. */
export function isTurnedAside(rules: EffectRules, table: Table, attacker: string, victim: Creature, test: string) {
  return effectsOn(table, victim.name).some(
    (effect) => effect.uses?.against?.includes(test) && setOff(rules, table, victim.name, effect, attacker),
  );
}

/** Sets off what an attacker's effects do to whoever they hit in melee. */
export function useOnHit(rules: EffectRules, table: Table, attacker: string, victim: string): void {
  for (const effect of effectsOn(table, attacker))
    if (effect.uses?.onHit) setOff(rules, table, attacker, effect, victim);
}
