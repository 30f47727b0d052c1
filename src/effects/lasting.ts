// How effects go on working, and the one place that settles what follows from any change.
import { InputError } from '../dice/index.ts';
import { type Effect, titleOf } from '../engine/lasting.ts';
import { sameName } from '../engine/names.ts';
import type { Creature } from '../engine/records.ts';
import type { Table } from '../engine/table.ts';
import { person, phrase } from '../engine/text.ts';
import { changeEffect, effectsOn, endEffects } from '../engine/time/effects.ts';
import { removeCreature } from '../engine/time/leaving.ts';
import type { LastingRules } from '../engine/time/rules.ts';
import { turnOrder } from '../engine/time/turns.ts';
import { namesOf } from '../engine/world.ts';
import { areasIn, castingOf, refreshArea } from './areas.ts';
import { touchingZones } from './barriers.ts';
import { applySteps } from './interpreter.ts';
import type { EffectRules } from './rules.ts';
import { tryTest } from './steps/test.ts';
import { endsWhenWounded } from './wounding.ts';

/** An effect with no end would otherwise roll for every round of a year. */
const MOST_REPEATS = 1_000;
/** Entering an area can bring someone down, which can end another area, and so on. */
const MOST_KNOCK_ONS = 50;

export function lastingRules(rules: EffectRules): LastingRules {
  return {
    repeat: (table) => repeat(rules, table),
    turnBegins: (table, name) => turnBegins(rules, table, name),
    timeIsUp: (bearer, effect, table) => timeIsUp(rules, bearer, effect, table),
    ended,
    settle: (table) => settle(rules, table),
  };
}

function passes(rules: EffectRules, table: Table, name: string, effect: Effect, test: string): boolean {
  return tryTest({ rules, table, casting: castingOf(effect, [], [], table) }, { test }, table.creature(name)).passed;
}

/** Does something with each effect that `picks` takes, until none is left, and settles what follows. */
function withEach(
  rules: EffectRules,
  table: Table,
  picks: (effect: Effect) => boolean,
  work: (bearer: string, effect: Effect) => void,
): void {
  const bearers = namesOf(table.creatures().filter(({ effects }) => effects.some(picks)));
  for (const name of bearers) {
    const next = () => effectsOn(table, name).find(picks);
    for (let effect = next(); effect; effect = next()) work(name, effect);
  }
  if (bearers.length > 0) settle(rules, table);
}

function repeat(rules: EffectRules, table: Table): void {
  const isDue = ({ running }: Effect) => (running?.nextAt ?? Infinity) <= table.now;
  withEach(rules, table, isDue, (name, effect) => fallDue(rules, table, name, effect));
}

function turnBegins(rules: EffectRules, table: Table, of: string | undefined): void {
  const waits = ({ running, endsOnTurn }: Effect) =>
    !!running?.waits && (of === undefined || sameName(endsOnTurn?.of ?? of, of));
  withEach(rules, table, waits, (name, effect) => {
    const running = effect.running && { ...effect.running, waits: undefined };
    act(rules, table, name, changeEffect(table, name, effect, { running }));
  });
}

function fallDue(rules: EffectRules, table: Table, name: string, due: Effect): void {
  const { running, endsOnTurn, endsAt = Infinity } = due;
  if (!running) return;
  const { eachRound, everySeconds = table.units.roundSeconds, times = 0, stopsAt = endsAt } = running;
  const goesOn = times + 1 < MOST_REPEATS;
  const nextAt = goesOn ? table.now + everySeconds : undefined;
  // Its time may be up already, while it waits for a turn.
  const isOver = stopsAt <= table.now;
  // It acts at the point of the order at which it began, so that everyone meets it once for each turn of theirs.
  const waits = (!isOver && eachRound && endsOnTurn && turnOrder(table)?.includes(endsOnTurn.of)) || undefined;
  const effect = changeEffect(table, name, due, { running: { ...running, nextAt, times: times + 1, waits } });
  if (!goesOn)
    table.say('core.steps', phrase`${titleOf(effect)} has repeated ${MOST_REPEATS} times, and stops doing so.`, {
      who: name,
      tone: 'warning',
    });
  // The turn that its last repeat waited for may have been taken out of the order.
  const owed = Number(!!running.waits) + Number(!isOver && !waits);
  for (let done = 0; done < owed; done++) {
    const now = effectsOn(table, name).find(
      (each) => each === effect || (each.id !== undefined && each.id === effect.id),
    );
    if (now) act(rules, table, name, now);
  }
}

function act(rules: EffectRules, table: Table, name: string, effect: Effect): void {
  const { inside = [name], eachRound, untilPass } = effect.running ?? {};
  const standing = inside.filter((each) => table.kindOfCreature(each) && !rules.isDown(table.creature(each)));
  if (standing.length === 0) return;
  if (untilPass && !effect.area && passes(rules, table, name, effect, untilPass)) {
    endEffects(table, name, (other) => other === effect, 'is thrown off');
  } else if (eachRound) {
    applySteps(rules, table, castingOf(effect, eachRound, standing, table));
  }
}

function timeIsUp(rules: EffectRules, bearer: string, effect: Effect, table: Table): void {
  const { running, endsAt = table.now, by = bearer } = effect;
  if (!running || !effectsOn(table, bearer).includes(effect)) return;
  const keeper = table.kindOfCreature(by) && table.creature(by);
  if (running.keptBy && keeper && !rules.isDown(keeper) && passes(rules, table, by, effect, running.keptBy)) {
    table.say(effect.rule, phrase`${person(by)} keeps ${titleOf(effect)} going.`, { who: by });
    changeEffect(table, bearer, effect, { endsAt: endsAt + table.units.roundSeconds });
  } else if (running.atEnd) {
    applySteps(rules, table, castingOf(effect, running.atEnd, [bearer], table));
  }
}

function ended(bearer: string, { link, summons, area, rule }: Effect, table: Table): void {
  if (summons === 'creature' && table.kindOfCreature(bearer) === table.ruleSet.figures) {
    const text = phrase`${person(bearer)} is gone.`;
    table.say(rule, text, { who: bearer, told: text });
    removeCreature(table, bearer);
  }
  if (link === undefined || !(area ?? summons === 'holder')) return;
  for (const { name } of table.creatures()) endEffects(table, name, ({ heldBy }) => heldBy === link, 'ends with it');
}

function settle(rules: EffectRules, table: Table): void {
  for (const { before, after } of table.creaturesChanged())
    if (before && after) endIfWounded(rules, table, before, after);
  if (!table.creatures().some(({ effects }) => effects.some(dependsOnOthers))) return;
  for (let passes = 1; followUp(rules, table); passes++) {
    if (passes < MOST_KNOCK_ONS) continue;
    throw new InputError(`Effects set each other off more than ${MOST_KNOCK_ONS} times over. End one of them first.`);
  }
}

/** Makes one pass over all that depends on something else, and says whether anyone was changed. */
function followUp(rules: EffectRules, table: Table): boolean {
  const before = table.creatures();
  for (const { name } of before) endEffects(table, name, (effect) => hasLostItsSource(rules, table, name, effect));
  for (const { bearer, effect } of touchingZones(table))
    endEffects(table, bearer, ({ link }) => link === effect.link, 'ends, as another zone touches it');
  for (const { bearer, effect } of areasIn(table))
    refreshArea((casting) => applySteps(rules, table, casting), table, bearer, effect.link ?? '');
  const after = table.creatures();
  return after.length !== before.length || after.some((creature, place) => creature !== before[place]);
}

const dependsOnOthers = ({ endsOn, upkeep, heldBy, summons, area }: Effect) =>
  (endsOn ?? upkeep ?? heldBy ?? summons ?? area) !== undefined;

/** A wound by an edit or an import counts as any other. What was laid after it stays. */
function endIfWounded({ meters: { wounds } }: EffectRules, table: Table, before: Creature, after: Creature): void {
  if (!after.effects.some(endsWhenWounded) || wounds.room(after, table) <= wounds.room(before, table)) return;
  // A maximum that has risen makes room too.
  const left = wounds.left(after, table);
  if (Number.isFinite(left) && left >= wounds.left(before, table)) return;
  const wasThere = ({ id }: Effect) => id !== undefined && before.effects.some((effect) => effect.id === id);
  endEffects(table, after.name, (effect) => endsWhenWounded(effect) && wasThere(effect), 'ends with the wound');
}

function hasLostItsSource(rules: EffectRules, table: Table, bearer: string, effect: Effect): boolean {
  const { by = bearer, endsOn = [], upkeep, heldBy, link, summons } = effect;
  const needsCaster = endsOn.includes('caster-down') || (upkeep !== undefined && upkeep.cost > 0);
  if (needsCaster && (!table.kindOfCreature(by) || rules.isDown(table.creature(by)))) return true;
  if (endsOn.includes('moving') && effect.id !== undefined && hasMoved(table, by)) return true;
  if (heldBy !== undefined) {
    const holders =
      effect.by === undefined ? table.creatures().flatMap(({ effects }) => effects) : effectsOn(table, by);
    return !holders.some((holder) => holder.link === heldBy);
  }
  const isHeld = ({ effects }: Creature) => effects.some((each) => each.heldBy === link);
  return summons === 'holder' && !table.creatures().some(isHeld);
}

function hasMoved(table: Table, name: string): boolean {
  const { map } = table.ruleSet;
  const [from, to] = [table.asItWas, table].map((world) => map?.squareOf?.(name, world));
  return from !== undefined && to !== undefined && from.join() !== to.join();
}

/** Ends what a caster's next spell ends. Every action that casts calls it. */
export function endOnCasting(table: Table, caster: Creature): void {
  const ends = ({ endsOn, by = caster.name }: Effect) => !!endsOn?.includes('casting') && sameName(by, caster.name);
  if (caster.effects.some(ends)) endEffects(table, caster.name, ends, 'ends with the new spell');
}
