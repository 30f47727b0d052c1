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
import { conditionsOf } from './conditions.ts';
import { applySteps } from './interpreter.ts';
import type { EffectRules } from './rules.ts';
import { mayScale, rescaled } from './scaling.ts';
import { tryTest } from './steps/test.ts';
import { CONCENTRATION } from './timing.ts';
import { endsWhenWounded } from './wounding.ts';
import { effectsAsWritten } from './written-effects.ts';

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
    asWritten: (creature, world) => effectsAsWritten(rules, creature, world),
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
  if (!goesOn && standingUnder(rules, table, name, due).length > 0)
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

/** Those on whom an effect or area still has something to do. */
function standingUnder(rules: EffectRules, table: Table, bearer: string, { running }: Effect): string[] {
  return (running?.inside ?? [bearer]).filter(
    (name) => table.kindOfCreature(name) && !rules.isDown(table.creature(name)),
  );
}

const isUnaware = ({ vocabulary }: EffectRules, { effects }: Creature) =>
  effects.some((effect) => conditionsOf(vocabulary, effect).some(({ unaware }) => unaware));

function act(rules: EffectRules, table: Table, name: string, effect: Effect): void {
  const { eachRound, untilPass } = effect.running ?? {};
  const standing = standingUnder(rules, table, name, effect);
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
  const canKeep = keeper && !rules.isDown(keeper) && !isUnaware(rules, keeper);
  if (running.keptBy && canKeep && passes(rules, table, by, effect, running.keptBy)) {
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
  let scales = false;
  for (const { before, after } of table.creaturesChanged()) {
    if (!after?.effects.length) continue;
    if (before) endIfWounded(rules, table, before, after);
    else rework(table, after.name, (body) => effectsAsWritten(rules, body, table));
    scales ||= after.effects.some(mayScale);
  }
  if (table.creatures().some(({ effects }) => effects.some(dependsOnOthers))) followAll(rules, table);
  else if (!scales) return;
  for (const { after } of table.creaturesChanged())
    if (after?.effects.some(mayScale)) rework(table, after.name, (body) => rescaled(rules, body, table));
}

function rework(table: Table, name: string, work: (body: Creature) => Effect[]): void {
  const body = table.kindOfCreature(name) && table.creature(name);
  const effects = body && work(body);
  if (effects && effects !== body.effects) table.updateCreature(name, () => ({ effects }));
}

function followAll(rules: EffectRules, table: Table): void {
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
  if (needsCaster && effect.tags?.includes(CONCENTRATION) && isUnaware(rules, table.creature(by))) return true;
  if (endsOn.includes('no-victims') && !hasVictims(rules, table, bearer, effect)) return true;
  if (endsOn.includes('moving') && effect.id !== undefined && hasMoved(table, by)) return true;
  if (heldBy !== undefined) {
    const holders =
      effect.by === undefined ? table.creatures().flatMap(({ effects }) => effects) : effectsOn(table, by);
    return !holders.some((holder) => holder.link === heldBy);
  }
  const isHeld = ({ effects }: Creature) => effects.some((each) => each.heldBy === link);
  return summons === 'holder' && !table.creatures().some(isHeld);
}

/** An area's victims are those inside. Any other effect's are the others who bear its caster's spell. */
function hasVictims(rules: EffectRules, table: Table, bearer: string, effect: Effect): boolean {
  const { area, running } = effect;
  // Off the map, the GM may have yet to say who is inside.
  const isUnsaid = !area?.centre && running?.inside?.length === 0 && running.times === undefined;
  if (area) return isUnsaid || area.awayOn !== undefined || standingUnder(rules, table, bearer, effect).length > 0;
  const isOfIt = ({ spell, by }: Effect) => spell === effect.spell && by === effect.by;
  return table.creatures().some((body) => body.name !== effect.by && !rules.isDown(body) && body.effects.some(isOfIt));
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
