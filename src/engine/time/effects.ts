import { type Effect, LONGEST_EFFECT_NAME, titled, titleOf } from '../lasting.ts';
import type { Creature } from '../records.ts';
import type { Modifier } from '../report.ts';
import type { Table } from '../table.ts';
import { peopleIn, person, phrase, type Text } from '../text.ts';
import type { World } from '../world.ts';
import { formatDuration } from './durations.ts';

/** How long an effect has left: `for 3 rounds`, `until dispelled`. */
export function effectTerm(effect: Effect, world: World): string {
  const { units } = world;
  if (effect.endsAt !== undefined) return `for ${formatDuration(Math.max(0, effect.endsAt - world.now), units)}`;
  if (effect.until !== undefined) return `until ${effect.until}`;
  return effect.upkeep ? 'while its upkeep is paid' : 'until it is ended';
}

/** An effect as a rule writes it. Its name may hold those of spells and creatures, and then follows them. */
export type NewEffect = Omit<Effect, 'name'> & { readonly name: Text };

/** Lays an effect on a caster or figure, and reports it. Players read its `note` only with `noteShown`. */
export function addEffect(table: Table, name: string, given: NewEffect): void {
  const effect = { ...given, ...titled(given.name, LONGEST_EFFECT_NAME) };
  const bearer = table.updateCreature(name, ({ effects }) => ({ effects: [...effects, effect] }));
  if (!table.reporting) return;
  report(table, bearer, effect, phrase`${person(bearer)}: ${titleOf(effect)}, ${effectTerm(effect, table)}.`);
}

/** The players follow what the party has cast on a foe. */
function report(table: Table, bearer: Creature, { rule, by }: Effect, text: Text): void {
  const onFoe = bearer.side !== 'party' && by !== undefined && table.find(table.ruleSet.casters, by)?.side === 'party';
  table.say(rule, text, { who: bearer.name, ...(onFoe && { told: text }) });
}

/** Ends those of a creature's effects that `which` picks, and any linked to them. `why` is reported: `is dropped`. */
export function endEffects(table: Table, name: string, which: (effect: Effect) => boolean, why = 'ends'): void {
  const ending = table.creature(name).effects.filter(which);
  removeEffects(table, name, ending, why);
  const links = new Set(ending.flatMap(({ link }) => link ?? []));
  if (links.size === 0) return;
  for (const other of table.creatures()) {
    const linked = other.effects.filter(({ link }) => link !== undefined && links.has(link));
    removeEffects(table, other.name, linked, 'ends with it');
  }
}

function removeEffects(table: Table, name: string, ending: readonly Effect[], why: string): void {
  if (ending.length === 0) return;
  const bearer = table.updateCreature(name, ({ effects }) => ({
    effects: effects.filter((effect) => !ending.includes(effect)),
  }));
  for (const effect of ending) {
    report(table, bearer, effect, phrase`${person(bearer)}: ${titleOf(effect)} ${why}.`);
    table.ruleSet.time.effectEnded?.(table.creature(name), effect, table);
  }
}

/** What a creature's effects do to one of its numbers. */
export function effectModifiers(creature: Creature, stat: string): Modifier[] {
  const found: Modifier[] = [];
  for (const { name, nameParts, rule, modifiers } of creature.effects) {
    const value = modifiers?.[stat];
    if (!value) continue;
    const about = nameParts && peopleIn(nameParts);
    found.push({ label: name, value, rule, ...(about?.length && { about }) });
  }
  return found;
}

export function effectTagged(creature: Creature, tag: string): Effect | undefined {
  return creature.effects.find((effect) => effect.tags?.includes(tag));
}
