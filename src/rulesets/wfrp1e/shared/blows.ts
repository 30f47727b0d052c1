import { type Blow, hasCondition, type Landed, rollBlow, testModifiers, traitsOf } from '../../../effects/index.ts';
import {
  D100,
  dice,
  effectModifiers,
  labelOf,
  type Modifier,
  type Roll,
  sumOf,
  type Table,
} from '../../../engine/index.ts';
import { HEAD_OR_BODY, HIT_LOCATIONS, isEven, LOCATIONS } from './armour.ts';
import { type Body, statOf } from './body.ts';
import { DRENCHED, PRONE } from './spells/conditions.ts';
import type { System } from './system.ts';
import { rollTest } from './tests.ts';

const rule = 'wfrp1e.base.missile';
/** The most that a blow can do, after Toughness and armour, and still be lessened by leather. */
const LIGHT_BLOW = 3;

function locationOf(roll: Roll<unknown>, aimed: string | undefined) {
  if (aimed === HEAD_OR_BODY) return roll.atMost(50) ? 'head' : 'body';
  return roll.row(HIT_LOCATIONS).location;
}

/** The armour where a blow lands. Leather counts only where there is nothing better. */
function armourHit(table: Table, { step, by }: Blow<Body>, { name, armour }: Body) {
  if (typeof armour === 'number') return { label: 'Armour', value: armour, leather: false };
  const request = { id: 'hit-location', label: 'Hit location', rule, who: by?.name, about: [name] };
  const struck =
    LOCATIONS.find((location) => location === step.location) ??
    (isEven(armour) ? undefined : locationOf(table.roll(D100, request), step.location));
  const worn = armour[struck ?? 'body'];
  const label = struck ? `Armour (${labelOf(struck).toLowerCase()})` : 'Armour';
  return { label, value: worn + armour.shield, leather: !!armour.leather && worn === 0 };
}

function quenching(table: Table, { tags }: Blow<Body>, target: Body): Modifier[] {
  if (target.effects.length === 0 || !tags.includes('fire') || !traitsOf({}, target).includes(DRENCHED)) return [];
  const about = { label: 'Drenched', rule };
  return [{ ...about, value: table.roll(dice('2d4'), { ...about, id: 'drenched', who: target.name }).value() }];
}

function soakOf(table: Table, blow: Blow<Body>, target: Body): { soak: Modifier[]; leather: boolean } {
  const { ignores = [] } = blow.step;
  const worn = ignores.includes('armour') ? undefined : armourHit(table, blow, target);
  const parts = [
    ...(ignores.includes('toughness') ? [] : [{ label: 'Toughness', value: statOf(target, 't'), rule }]),
    ...quenching(table, blow, target),
    ...(worn ? [{ label: worn.label, value: worn.value, rule }, ...effectModifiers(target, 'armour')] : []),
  ];
  const soak = parts.filter(({ value }) => value !== 0).map((part) => ({ ...part, value: -part.value }));
  return { soak, leather: !!worn?.leather };
}

const isBuffeted = ({ by, rule: cited, tags }: Blow<Body>) =>
  cited === 'core.blows' && !!by && hasCondition(by, 'buffeted') && !tags.includes('missile');

function isHalved(system: System, blow: Blow<Body>, tester: Body, table: Table): boolean {
  const { step, numbers } = blow;
  const { half = false, halvedBy: test } = step;
  if (test === undefined) return half || isBuffeted(blow);
  const trial = { test, tester, against: undefined, modifiers: testModifiers(test, tester), numbers, rule };
  return rollTest(system, trial, table).passed || half;
}

/** One blow: the test to halve it, the damage, and what Toughness and armour take off it. */
export function landBlow(system: System, blow: Blow<Body>, target: Body, left: number, table: Table): Landed {
  if (blow.by && hasCondition(blow.by, 'fading'))
    return {
      amount: 0,
      reasons: [{ label: 'The attacker is fading', value: 0, rule: 'wfrp1e.base.instability' }],
      rule,
    };
  const halved = isHalved(system, blow, target, table);
  const roll = rollBlow(table, blow, target);
  const { soak, leather } = soakOf(table, blow, target);
  const stopped = -sumOf(soak);
  // Damage past the last wound changes no record, so the odds do not tell its amounts apart.
  const enough = Math.max(left * (halved ? 2 : 1), leather ? LIGHT_BLOW + 1 : 0);
  const rolled = roll.seen ?? roll.clamp(stopped, stopped + enough);
  const reasons = [{ label: 'Damage', value: rolled, rule }, ...soak];
  let amount = Math.max(0, rolled - stopped);
  const change = (label: string, value: number, by = rule) => {
    if (amount === 0) return;
    reasons.push({ label, value, rule: by });
    amount += value;
  };
  if (leather && amount <= LIGHT_BLOW) change('Leather', -1);
  if (hasCondition(target, PRONE) && blow.by?.name !== target.name)
    change('Doubled, as the target is prone', amount, 'wfrp1e.base.conditions');
  if (halved) change(blow.step.halvedBy === 'i' ? 'Halved by the Initiative test' : 'Halved', -Math.floor(amount / 2));
  return { amount, reasons, rule };
}

/** Harm that nothing lessens or doubles, such as that of a failed cure or a collapse. */
export function plainHarm(id: string, label: string) {
  return ({ dice: own, by, rule: cited }: Blow<Body>, { name }: Body, _left: number, table: Table): Landed => ({
    amount: Math.max(0, table.roll(own, { id, label, rule: cited, who: by?.name, about: [name] }).value()),
  });
}
