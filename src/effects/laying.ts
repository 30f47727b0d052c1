// Putting an effect on its bearer: its source, what it replaces, and what its caster holds.

import { type Effect, LONGEST_EFFECT_NAME, titled } from '../engine/lasting.ts';
import type { Ending } from '../engine/steps.ts';
import { phrase } from '../engine/text.ts';
import { MINUTE } from '../engine/time/durations.ts';
import { addEffect, effectsOn, endEffects, type NewEffect } from '../engine/time/effects.ts';
import { stateIn } from './conditions.ts';
import type { Cast } from './run.ts';
import type { Span } from './timing.ts';

function joined<T>(first: T[] | undefined, second: T[] | undefined): T[] | undefined {
  if (!second?.length) return first;
  const all = first ? [...first] : [];
  for (const each of second) if (!all.includes(each)) all.push(each);
  return all;
}

/** What a step puts into an effect. Its source and its end are the casting's. */
export type Content = Partial<
  Omit<NewEffect, keyof Span | 'id' | 'nameParts' | 'rule' | 'by' | 'spell' | 'noteShown'>
> &
  Pick<Span, 'tags' | 'endsOn'>;

/** An effect of this casting, with its source and its end. The spell's own `lasting` goes with the spell's duration. */
export function effectOf(
  { casting, table }: Cast,
  span: Span | undefined,
  isTheSpells: boolean,
  own: Content = {},
): NewEffect {
  const { name, rule, spell, caster, mishap, held, numbers } = casting;
  const lasting = isTheSpells ? casting.lasting : undefined;
  const isHeld = isTheSpells && held !== undefined;
  const note = own.note ?? lasting?.note;
  const endsOn = joined(joined(span?.endsOn, lasting?.endsOn), own.endsOn);
  const endsAt = lasting?.endsAt ?? span?.endsAt;
  const isForNoFight = endsAt === undefined && endsOn?.includes('fight-ends') && table.round === undefined;
  // Merging objects of so many shapes is several times slower, and a simulation lays thousands of effects.
  return {
    name: own.name ?? name,
    rule: lasting?.rule ?? rule,
    by: mishap ? undefined : caster?.name,
    spell,
    endsAt,
    lapsesAt: isForNoFight ? table.now + MINUTE : undefined,
    endsOnTurn: span?.endsOnTurn,
    until: lasting?.until ?? span?.until,
    endsOn: isHeld ? joined<Ending>(endsOn, ['caster-down']) : endsOn,
    group: own.group ?? lasting?.group,
    tags: joined(joined(span?.tags, lasting?.tags), own.tags),
    note,
    // What a foe's spell says of itself is the GM's to tell.
    noteShown: lasting?.noteShown ?? ((note !== undefined && caster?.side === 'party') || undefined),
    running: own.running ?? (spell === undefined ? undefined : { numbers }),
    link: own.link,
    heldBy: own.heldBy,
    modifiers: own.modifiers,
    scales: own.scales,
    fromConditions: own.fromConditions,
    traits: own.traits,
    stacks: own.stacks,
    weapon: own.weapon,
    rerolls: own.rerolls,
    absorbs: own.absorbs,
    uses: own.uses,
    area: own.area,
    summons: own.summons,
    upkeep: own.upkeep,
  } satisfies Record<Exclude<keyof Effect, 'id' | 'nameParts'>, unknown>;
}

/** The earlier castings of an effect, and the others of its group. */
function replacedBy(effect: NewEffect, earlier: readonly Effect[], mostAlike: number): readonly Effect[] {
  if (earlier.length === 0) return earlier;
  const title = titled(effect.name, LONGEST_EFFECT_NAME).name;
  const alike = earlier.filter(
    ({ spell, name, heldBy }) =>
      spell !== undefined && spell === effect.spell && name === title && heldBy === effect.heldBy,
  );
  return [
    ...alike.slice(0, Math.max(0, alike.length + 1 - mostAlike)),
    ...earlier.filter(({ group }) => group !== undefined && group === effect.group && mostAlike === 1),
  ];
}

/**
 * Lays an effect in place of an earlier casting of it, or of another of its group. The new one lands first, so that
 * nothing which rests on the old one's bonus is lost in between.
 */
function layInPlace(cast: Cast, name: string, effect: NewEffect, mostAlike = 1): void {
  const { table } = cast;
  const before = table.creature(name);
  // What this same casting has just laid is no earlier casting.
  const earlier = before.effects.filter((other) => !cast.laid?.has(other));
  const replaced = replacedBy(effect, earlier, mostAlike);
  const laid = addEffect(table, name, effect, table.reporting ? stateIn(cast.rules.vocabulary, effect) : undefined);
  cast.laid = (cast.laid ?? new Set()).add(laid);
  if (replaced.length > 0) endEffects(table, name, (other) => replaced.includes(other), 'gives way to the new one');
  cast.rules.afterLaying?.(table, name, effect, before);
  if (effect.modifiers ?? effect.fromConditions) table.ruleSet.afterAdjustment?.(name, table, before);
}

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
