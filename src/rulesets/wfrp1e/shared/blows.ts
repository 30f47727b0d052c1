import { type Blow, hasCondition, type Landed, rollBlow, testModifiers } from '../../../effects/index.ts';
import { D100, effectModifiers, labelOf, type Modifier, sumOf, type Table } from '../../../engine/index.ts';
import { HIT_LOCATIONS, isEven, LOCATIONS } from './armour.ts';
import { type Body, statOf } from './body.ts';
import { PRONE } from './spells/conditions.ts';
import type { System } from './system.ts';
import { rollTest } from './tests.ts';

const rule = 'wfrp1e.base.missile';
/** The most that a blow can do, after Toughness and armour, and still be lessened by leather. */
const LIGHT_BLOW = 3;

/** The armour where a blow lands. Leather counts only where there is nothing better. */
function armourHit(table: Table, { step, by }: Blow<Body>, { name, armour }: Body) {
  if (typeof armour === 'number') return { label: 'Armour', value: armour, leather: false };
  const request = { id: 'hit-location', label: 'Hit location', rule, who: by?.name, about: [name] };
  const struck =
    LOCATIONS.find((location) => location === step.location) ??
    (isEven(armour) ? undefined : table.roll(D100, request).row(HIT_LOCATIONS).location);
  const worn = armour[struck ?? 'body'];
  const label = struck ? `Armour (${labelOf(struck).toLowerCase()})` : 'Armour';
  return { label, value: worn + armour.shield, leather: !!armour.leather && worn === 0 };
}

function soakOf(table: Table, blow: Blow<Body>, target: Body): { soak: Modifier[]; leather: boolean } {
  const { ignores = [] } = blow.step;
  const worn = ignores.includes('armour') ? undefined : armourHit(table, blow, target);
  const parts = [
    ...(ignores.includes('toughness') ? [] : [{ label: 'Toughness', value: statOf(target, 't'), rule }]),
    ...(worn ? [{ label: worn.label, value: worn.value, rule }, ...effectModifiers(target, 'armour')] : []),
  ];
  const soak = parts.filter(({ value }) => value !== 0).map((part) => ({ ...part, value: -part.value }));
  return { soak, leather: !!worn?.leather };
}

function isHalved(system: System, { step, numbers }: Blow<Body>, tester: Body, table: Table): boolean {
  const { half = false, halvedBy: test } = step;
  if (test === undefined) return half;
  const trial = { test, tester, against: undefined, modifiers: testModifiers(test, tester), numbers, rule };
  return rollTest(system, trial, table).passed || half;
}

/** One blow: the test to halve it, the damage, and what Toughness and armour take off it. */
export function landBlow(system: System, blow: Blow<Body>, target: Body, left: number, table: Table): Landed {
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
  return ({ dice, by, rule: cited }: Blow<Body>, { name }: Body, _left: number, table: Table): Landed => ({
    amount: Math.max(0, table.roll(dice, { id, label, rule: cited, who: by?.name, about: [name] }).value()),
  });
}
