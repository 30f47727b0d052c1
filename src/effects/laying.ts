// Putting an effect on its bearer: its source, what it replaces, and what its caster holds.
import { type Effect, LONGEST_EFFECT_NAME, titled } from '../engine/lasting.ts';
import type { Ending } from '../engine/steps.ts';
import { phrase } from '../engine/text.ts';
import { addEffect, effectsOn, endEffects, type NewEffect } from '../engine/time/effects.ts';
import type { Cast } from './run.ts';
import type { Span } from './timing.ts';

const joined = <T>(...lists: readonly (readonly T[] | undefined)[]) => {
  const all: T[] = [];
  for (const list of lists) for (const each of list ?? []) if (!all.includes(each)) all.push(each);
  return all.length > 0 ? all : undefined;
};

/** An effect of this casting, with its source and its end. The spell's own `lasting` goes with the spell's duration. */
export function effectOf(
  { casting }: Cast,
  span: Span | undefined,
  isTheSpells: boolean,
  own: Partial<NewEffect> = {},
): NewEffect {
  const { name, rule, spell, caster, mishap, held, numbers } = casting;
  const lasting = isTheSpells ? casting.lasting : undefined;
  const isHeld = isTheSpells && held !== undefined;
  const note = own.note ?? lasting?.note;
  // Spreading objects of so many shapes is several times slower, and a simulation lays thousands of effects.
  return Object.assign({}, span, lasting, own, {
    name: own.name ?? name,
    rule: lasting?.rule ?? rule,
    by: mishap ? undefined : caster?.name,
    spell,
    group: own.group ?? lasting?.group,
    tags: joined(span?.tags, lasting?.tags, own.tags),
    endsOn: joined<Ending>(span?.endsOn, lasting?.endsOn, own.endsOn, isHeld ? ['caster-down'] : []),
    note,
    // What a foe's spell says of itself is the GM's to tell.
    noteShown: lasting?.noteShown ?? ((note !== undefined && caster?.side === 'party') || undefined),
    running: own.running ?? (spell === undefined ? undefined : { numbers }),
  });
}

/**
 * Lays an effect in place of an earlier casting of it, or of another of its group. The new one lands first, so that
 * nothing which rests on the old one's bonus is lost in between.
 */
export function layInPlace(cast: Cast, name: string, effect: NewEffect, mostAlike = 1): void {
  const { table } = cast;
  const before = table.creature(name);
  const title = titled(effect.name, LONGEST_EFFECT_NAME).name;
  const isAlike = (other: Effect) =>
    effect.spell !== undefined &&
    other.spell === effect.spell &&
    other.name === title &&
    other.heldBy === effect.heldBy;
  // What this same casting has just laid is no earlier casting.
  const earlier = before.effects.filter((other) => !wasLaidBy(cast, other));
  const alike = earlier.filter(isAlike);
  const replaced = [
    ...alike.slice(0, Math.max(0, alike.length + 1 - mostAlike)),
    ...earlier.filter(({ group }) => group !== undefined && group === effect.group && mostAlike === 1),
  ];
  addEffect(table, name, effect);
  const laid = effectsOn(table, name).at(-1);
  if (laid) laidBy.set(laid, cast);
  endEffects(table, name, (other) => replaced.includes(other), 'gives way to the new one');
  cast.rules.afterLaying?.(table, name, effect);
  if (effect.modifiers ?? effect.fromConditions) table.ruleSet.afterAdjustment?.(name, table, before);
}

const laidBy = new WeakMap<Effect, Cast>();

export const wasLaidBy = (cast: Cast, effect: Effect) => laidBy.get(effect) === cast;

/** Lays an effect for the spell's duration. If the caster holds the spell up, it is tied to an effect on them. */
export function layForSpell(cast: Cast, name: string, effect: NewEffect, isTheSpells: boolean, mostAlike = 1): void {
  const { held, caster } = cast.casting;
  if (!held || !caster || !isTheSpells) {
    layInPlace(cast, name, effect, mostAlike);
    return;
  }
  const { link } = cast.timing;
  const holds = effectsOn(cast.table, caster.name).some((each) => each.link === link);
  if (name === caster.name) {
    // A spell that is paid for with no target named is at work on some thing, and each casting on its own.
    const most = held.upkeep && cast.casting.marks.length === 0 && !effect.group ? Infinity : mostAlike;
    layInPlace(cast, name, { ...effect, link, upkeep: holds ? undefined : held.upkeep }, most);
    return;
  }
  if (!holds) {
    const { endsAt, endsOnTurn, until } = effect;
    const title = phrase`${cast.casting.name} (on others)`;
    const holder = effectOf(cast, { endsAt, endsOnTurn, until }, true, { name: title, link, upkeep: held.upkeep });
    addEffect(cast.table, caster.name, { ...holder, group: undefined });
  }
  const until = effect.until ?? (effect.endsAt === undefined ? 'it is no longer kept up' : undefined);
  layInPlace(cast, name, { ...effect, link, until }, mostAlike);
}
