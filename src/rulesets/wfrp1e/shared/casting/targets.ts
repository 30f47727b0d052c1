import { refuseEntry, refuseIfBarred } from '../../../../effects/index.ts';
import { type Desk, namesOf, type Point, people, person, phrase, type World } from '../../../../engine/index.ts';
import { type BattleMap, groupingOf, groupStruck, lineBetween, readMap, tokenNamed } from '../../../../map/index.ts';
import { type Adept, bodyOf } from '../adept.ts';
import { type Body, impliedTraits } from '../body.ts';
import { GROUPS_CHAIN, GROUPS_TAKE_FRIENDS } from '../options.ts';
import type { Spell } from '../spells/spell.ts';
import { doesHarm, hasMagicTest, laysArea } from '../spells/steps.ts';
import { VOCABULARY } from '../spells/vocabulary.ts';
import { readRange } from '../spells/wording.ts';
import { hasAimedAt } from './rounds.ts';

const GROUP_YARDS = 3;
const KINDS = { vocabulary: VOCABULARY, traitsOf: impliedTraits };

export interface Aim {
  readonly caster: Adept;
  readonly spell: Spell;
  readonly targets: readonly Body[];
  readonly wholeGroup: boolean;
}

export const MAP_RULES = {
  groupYards: GROUP_YARDS,
  groupPolicy: (world: World) => ({
    chains: world.option(GROUPS_CHAIN),
    takesFriends: world.option(GROUPS_TAKE_FRIENDS),
  }),
  standsApart: (name: string, world: World) => bodyOf(world, name).huge === true,
  checkMove: (name: string, to: Point, desk: Desk) => refuseEntry(KINDS, bodyOf(desk, name), to, desk),
  reachOf: (spell: Spell) => ({ rangeYards: readRange(spell.range)?.yards }),
};

/** A target's group on the map, nearest first. The caster and huge creatures belong to none. */
function groupAround(map: BattleMap, target: Body, caster: Adept, world: World): Body[] {
  const token = tokenNamed(map, target.name);
  if (!token) return [target];
  const members = new Set(groupStruck(map, token, groupingOf(map, world), caster));
  const gap = ({ centre }: typeof token) => Math.hypot(centre[0] - token.centre[0], centre[1] - token.centre[1]);
  const others = map.tokens
    .filter(({ name }) => name !== target.name && members.has(name))
    .sort((a, b) => gap(a) - gap(b));
  return [target, ...others.map(({ name }) => bodyOf(world, name))];
}

export function isOnMap({ targets: [first] }: Pick<Aim, 'targets'>, world: World): boolean {
  return first !== undefined && tokenNamed(readMap(world), first.name) !== undefined;
}

/** Everyone that the spell falls on. */
export function victimsOf({ caster, spell, targets, wholeGroup }: Aim, world: World): readonly Body[] {
  const [first] = targets;
  if (!first) return readRange(spell.range)?.self ? [caster] : [];
  return wholeGroup && targets.length === 1 ? groupAround(readMap(world), first, caster, world) : targets;
}

export function planVictims(aim: Aim & { inGroup: boolean; aimed: boolean }, desk: Desk): readonly Body[] {
  const { caster, spell } = aim;
  const victims = victimsOf(aim, desk);
  const others = victims.filter(({ name }) => name !== caster.name);
  const [first] = others;
  if (!first) return victims;
  if (readRange(spell.range)?.others === false) {
    desk.refuse('wfrp1e.cost', `${spell.name} works only on its caster.`, 'Name no target.');
  }
  if (spell.reach === 'one' && victims.length > 1) {
    desk.refuse('wfrp1e.group', `${spell.name} affects one creature.`, 'Name one target.');
  }
  refuseIfBarred<Body>(KINDS, caster, others, desk);
  const map = readMap(desk);
  checkRange(aim, map, desk);
  const group = groupAround(map, first, caster, desk);
  if (victims.length > 1) checkGroup(aim, others, group, desk);
  else if (first.huge)
    desk.note('wfrp1e.huge', phrase`${person(first)} is so large as to be a target apart from any group.`, {
      who: caster.name,
    });
  else if (aim.inGroup || group.length > 1) checkSinglingOut(aim, first, desk);
  return victims;
}

function checkRange({ caster, spell, targets, wholeGroup }: Aim, map: BattleMap, desk: Desk): void {
  const from = tokenNamed(map, caster.name);
  const range = readRange(spell.range)?.yards;
  if (!from || range === undefined) return;
  // A caster can always reach into the next square, cornerwise too.
  const reach = Math.max(range, map.board.squareYards * 1.5);
  for (const { name } of wholeGroup ? targets.slice(0, 1) : targets) {
    const to = tokenNamed(map, name);
    const line = to && lineBetween(map, from, to);
    if (line && line.yards > reach) {
      const reason = `${name} is ${Math.ceil(line.yards)} yards away, and ${spell.name} reaches ${range}.`;
      desk.refuse('core.map', reason, 'Move closer.');
    }
    if (line?.blocked) desk.refuse('core.map', `A wall stands between ${caster.name} and ${name}.`);
  }
}

function checkGroup({ spell, targets }: Aim, victims: readonly Body[], group: readonly Body[], desk: Desk): void {
  if (targets.length === 1) desk.note('wfrp1e.group', phrase`The group is ${people(victims)}.`);
  if (spell.reach !== 'group') return;
  const map = readMap(desk);
  const members = new Set(namesOf(group));
  const mapped = victims.every(({ name }) => tokenNamed(map, name));
  const huge = victims.find((victim) => victim.huge);
  const stray = mapped ? victims.find(({ name }) => !members.has(name)) : undefined;
  if (huge) desk.refuse('wfrp1e.huge', `${huge.name} is too large to count in a group.`, 'Make it the only target.');
  else if (stray) {
    const reason = `${stray.name} is more than ${GROUP_YARDS} yards from the rest of the group.`;
    desk.refuse('wfrp1e.group', reason, `Leave ${stray.name} out.`);
  }
}

function checkSinglingOut({ caster, spell, aimed }: Aim & { aimed: boolean }, target: Body, desk: Desk): void {
  const rule = 'wfrp1e.single-out';
  const byTouch = (readRange(spell.range)?.yards ?? Infinity) < GROUP_YARDS;
  if (byTouch || laysArea(spell) || !(hasMagicTest(spell) || doesHarm(spell))) return;
  if (target.distinctive) desk.note(rule, phrase`${person(target)} stands out from the group.`, { who: caster.name });
  else if (hasAimedAt(caster, target) || (aimed && desk.round === undefined))
    desk.note(rule, phrase`A round of aiming picks ${person(target)} out of the group.`, { who: caster.name });
  else {
    const first = desk.round === undefined ? 'Spend a round aiming first' : 'Take aim now and cast next round';
    const fix = `${first}, or have the GM mark the target as distinctive.`;
    desk.refuse(rule, `${target.name} is hard to pick out of the group.`, fix);
  }
}
