import * as z from 'zod';
import type { Effect } from '../lasting.ts';
import { fold, hasName, sameName } from '../names.ts';
import { shown } from '../privacy.ts';
import { recordKind } from '../records.ts';
import { mentions } from '../references.ts';
import type { Table } from '../table.ts';
import { CREATURE, person, phrase } from '../text.ts';
import { namesOf, type World } from '../world.ts';
import { expireEffects } from './effects.ts';

const someone = mentions(CREATURE);

/** The turn order of the fight, if it has one. It names hidden foes, so players get it only through their view. */
export const TURNS = recordKind({
  id: 'turns',
  schema: z.strictObject({
    ...shown({ name: z.literal('turns') }),
    order: z.array(z.strictObject({ name: someone, initiative: z.number().optional() })).default([]),
    /** Those who were there when the order was set, and are not in it. Anyone else is a newcomer. */
    leftOut: z.array(someone).default([]),
    current: someone.optional(),
  }),
  secret: true,
});

type Turns = z.output<typeof TURNS.schema>;

function turnsOf(world: World): Turns | undefined {
  const turns = world.round === undefined ? undefined : world.find(TURNS, 'turns');
  // Two can come to share a name while an encounter is paused, and the round would never get past the second.
  const seen = new Set<string>();
  return turns && { ...turns, order: turns.order.filter(({ name }) => !seen.has(fold(name)) && seen.add(fold(name))) };
}

/** Clears what the order still holds of someone who has gone, so that another can take their name. */
export function forgetTurnOf(table: Table, name: string): void {
  const turns = turnsOf(table);
  if (!turns || table.kindOfCreature(name)) return;
  const place = turns.order.findIndex((each) => sameName(each.name, name));
  if (place < 0) return;
  const current = sameName(turns.current ?? '', name) ? turns.order[place - 1]?.name : turns.current;
  table.put(TURNS, { ...turns, order: turns.order.filter((_, other) => other !== place), current });
}

export function whoseTurn(world: World): string | undefined {
  return turnsOf(world)?.current;
}

function newcomersTo({ order, leftOut }: Turns, world: World): string[] {
  const known = [...namesOf(order), ...leftOut];
  return namesOf(world.creatures()).filter((name) => !hasName(known, name));
}

/** Who acts in which order, with those last who have yet to find their place. There is none if only rounds are counted. */
export function turnOrder(world: World): string[] | undefined {
  const turns = turnsOf(world);
  return turns && [...namesOf(turns.order).filter((name) => world.kindOfCreature(name)), ...newcomersTo(turns, world)];
}

/** The clock's reading at which an effect is over, even if the turn that it waits for never comes. */
export function latestEndOf({ endsAt, endsOnTurn, lapsesAt }: Effect, world: World): number | undefined {
  if (lapsesAt !== undefined && world.round === undefined) return lapsesAt;
  return endsAt !== undefined && endsOnTurn && turnsOf(world) ? endsAt + world.units.roundSeconds : endsAt;
}

/** Adds some creatures to an order by the game's own initiative. Without one, or in an order set by hand, they go last. */
function joined(order: Turns['order'], names: readonly string[], table: Table): Turns['order'] {
  const { initiative } = table.ruleSet.time;
  if (!initiative || order.some((each) => each.initiative === undefined))
    return [...order, ...names.map((name) => ({ name }))];
  const rolled = names.map((name) => ({ name, initiative: initiative(table.creature(name), table) }));
  return [...order, ...rolled].sort((a, b) => (b.initiative ?? 0) - (a.initiative ?? 0));
}

/** Sets the order by hand or, with no names, by initiative. Whoever's turn it is keeps it. */
export function setTurnOrder(table: Table, names: readonly string[]): void {
  const everyone = namesOf(table.creatures());
  const order = names.length > 0 ? names.map((name) => ({ name })) : joined([], everyone, table);
  const leftOut = everyone.filter((name) => !hasName(namesOf(order), name));
  const current = whoseTurn(table);
  const keepsTurn = current !== undefined && hasName(namesOf(order), current);
  table.put(TURNS, { name: 'turns', order, leftOut, current: keepsTurn ? current : undefined });
  if (!keepsTurn) beginNextTurn(table);
}

function passTurnOf(table: Table, name: string, at: 'start' | 'end'): void {
  const isOver = ({ endsAt = Infinity, endsOnTurn }: Effect) =>
    endsAt <= table.now && endsOnTurn?.at === at && sameName(endsOnTurn.of, name);
  for (const bearer of table.creatures()) expireEffects(table, bearer.name, isOver);
}

/** The place of someone who has gone is kept for as long as an effect is to end there. */
function keepsPlace(name: string, world: World): boolean {
  const endsThere = ({ endsOnTurn }: Effect) => sameName(endsOnTurn?.of ?? '', name);
  return world.kindOfCreature(name) !== undefined || world.creatures().some(({ effects }) => effects.some(endsThere));
}

/**
 * Ends the turn in hand and begins the next, passing over the fallen. If the round has no more turns, or with
 * `toTheEnd`, it is then nobody's turn. It says whether someone's turn has begun.
 */
export function beginNextTurn(table: Table, { toTheEnd = false } = {}): boolean {
  const turns = turnsOf(table);
  if (!turns) return false;
  const order = toTheEnd ? turns.order : joined(turns.order, newcomersTo(turns, table), table);
  const { current } = turns;
  if (current !== undefined) passTurnOf(table, current, 'end');
  const next = namesOf(order.slice(order.findIndex(({ name }) => sameName(name, current ?? '')) + 1)).find((name) => {
    passTurnOf(table, name, 'start');
    table.put(TURNS, { ...turns, order, current: name });
    table.ruleSet.lasting?.turnBegins(table, name);
    if (!toTheEnd && table.kindOfCreature(name) && !table.ruleSet.isDown?.(table.creature(name))) return true;
    passTurnOf(table, name, 'end');
    return false;
  });
  table.put(TURNS, { ...turns, order: order.filter(({ name }) => keepsPlace(name, table)), current: next });
  // Players follow turns in their view. A gap in their log would give away the turn of someone unseen.
  if (next !== undefined) table.say('core.turns', phrase`It is ${person(next)}'s turn.`, { audience: 'gm' });
  return next !== undefined;
}
