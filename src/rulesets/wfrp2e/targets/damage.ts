import {
  D100,
  type Dice,
  definePool,
  dice,
  effectModifiers,
  exploding,
  type Modifier,
  person,
  phrase,
  type Roll,
  signed,
  sumOf,
  type Table,
  type World,
} from '../../../engine/index.ts';
import { characteristic, currentValue, hasTalent } from '../characteristics.ts';
import { SPELL_FURY } from '../options.ts';
import type { Caster, Figure } from '../records/creatures.ts';
import { LOCATIONS, type Location } from '../records/schemas.ts';
import type { Spell } from '../records/spells.ts';
import type { Damage, Hits } from '../spell-text.ts';
import { ARMOUR } from '../tables/armour.ts';
import { HIT_LOCATIONS } from '../tables/hit-locations.ts';
import { reportWounds } from './wounds.ts';

export const DAMAGE = 'wfrp2e.base.damage';
const MIGHTY_MISSILE: Modifier = { label: 'Mighty Missile', value: 1, rule: 'wfrp2e.base.talents' };
const FURY_DIE = exploding(10);
/** A d10 whose trait is whether it shows a 10. */
const DAMAGE_DIE = definePool<boolean, boolean>({
  sides: 10,
  start: false,
  step: (_, face) => [face === 10, face],
  trait: (ten) => ten,
})(1);

/** One hit of a spell. */
export interface Blow {
  readonly who: string;
  readonly dice: Dice<boolean | undefined>;
  readonly modifiers: readonly Modifier[];
  /** The caster's test to confirm Ulric's Fury. */
  readonly willPower: readonly Modifier[];
  readonly ignores: Spell['ignores'];
  readonly location: Location | undefined;
}

export function blowOf({ dice: notation = 'd10', rating }: Damage, caster: Caster, spell: Spell, world: World): Blow {
  const fury = notation === 'd10' && spell.ignores !== 'toughness-and-armour' && world.option(SPELL_FURY);
  const mighty = spell.magicMissile && hasTalent(caster, 'mighty-missile');
  return {
    who: caster.name,
    dice: fury ? DAMAGE_DIE : dice(notation),
    modifiers: [
      ...(rating ? [{ label: spell.name, value: rating, rule: DAMAGE }] : []),
      ...(mighty ? [MIGHTY_MISSILE] : []),
    ],
    willPower: characteristic(caster, 'wp', DAMAGE),
    ignores: spell.ignores,
    location: spell.hitLocation,
  };
}

export function describeBlow({ dice: { notation }, modifiers }: Blow, hits: Hits): string {
  const bonus = sumOf(modifiers);
  const each = `${notation.replace(/^d/, '1d')}${bonus ? signed(bonus) : ''}`;
  return hits.count === '1' ? each : `${hits.count} hits of ${each}`;
}

export function armourPoints({ armour, armourPoints: points }: Figure, location: Location, world: World): number {
  if (points) return points[location];
  return armour === 'none' ? 0 : (world.rows(ARMOUR).find(({ worn }) => worn === armour)?.points ?? 0);
}

export function toughnessBonus(body: Figure): number {
  return Math.floor(currentValue(body, 't') / 10);
}

/** The location is rolled only when the armour makes it matter. */
function placeOf({ who, location }: Blow, { name, armourPoints: points }: Figure, table: Table) {
  if (location) return { name: location, location };
  if (!points || LOCATIONS.every((part) => points[part] === points.body)) return undefined;
  return table
    .roll(D100, { id: 'hit-location', label: 'Hit location', rule: DAMAGE, who, about: [name] })
    .row(table.rows(HIT_LOCATIONS));
}

function protection(blow: Blow, body: Figure, table: Table): Modifier[] {
  if (blow.ignores === 'toughness-and-armour') return [];
  const reasons: Modifier[] = [{ label: 'Toughness Bonus', value: -toughnessBonus(body), rule: DAMAGE }];
  const place = blow.ignores ? undefined : placeOf(blow, body, table);
  const points = armourPoints(body, place?.location ?? 'body', table);
  if (points > 0 || place) {
    const label = place ? `Armour on the ${place.name}` : 'Armour';
    reasons.push({ label, value: -points, rule: DAMAGE, ...(blow.ignores && { skipped: 'the spell ignores it' }) });
  }
  for (const magical of effectModifiers(body, 'armour')) reasons.push({ ...magical, value: -magical.value });
  return reasons;
}

/** The last roll of a hit, and what the hit had come to before it. */
function rollDamage(
  { who, dice: die, modifiers, willPower }: Blow,
  target: string,
  table: Table,
): [Roll<unknown>, number] {
  const hit = { rule: DAMAGE, who, about: [target] };
  const roll = table.roll(die, { id: 'damage', label: phrase`Damage to ${person(target)}`, ...hit, modifiers });
  if (!roll.trait || !table.test({ id: 'fury-test', label: 'Fury test', ...hit, target: willPower })) return [roll, 0];
  return [table.roll(FURY_DIE, { id: 'fury', label: "Ulric's Fury", ...hit }), roll.value()];
}

/** A target as the hits find it. */
interface Struck {
  readonly body: Figure;
  /** The most that the hits can be counted as taking. */
  readonly atStake: number;
  /** The Wounds that it has, which are fewer if a curse has just struck it too. */
  readonly had: number;
}

/** Rolls and reports one hit, and returns the Wounds that it takes after the `earlier` ones. */
function rollHit(blow: Blow, { body, atStake, had }: Struck, earlier: number, table: Table): number {
  const who = body.name;
  const left = atStake - earlier;
  const reasons = protection(blow, body, table);
  const [roll, before] = rollDamage(blow, who, table);
  const stopped = -sumOf(reasons) - before;
  const lost = left > 0 ? roll.clamp(stopped, stopped + left) - stopped : 0;
  // Damage past the last Wound changes no record, so the odds need not tell its amounts apart.
  const through = roll.seen === undefined ? lost : roll.seen - stopped;
  reasons.unshift({ label: 'Damage', value: before + (roll.seen ?? 0), rule: DAMAGE });
  if (through > 0)
    reportWounds(table, { who, had: Math.max(0, had - earlier), wounds: through, rule: DAMAGE, reasons });
  else
    table.say(DAMAGE, phrase`${person(who)} is hit, but not hurt.`, {
      who,
      reasons,
      told: phrase`${person(who)} is not hurt.`,
    });
  return lost;
}

/** Rolls and reports some hits, and returns the Wounds that they take together. */
export function rollHits(blow: Blow, struck: Struck, hits: number, table: Table): number {
  if (hits === 1) return rollHit(blow, struck, 0, table);
  const key = `${hits - 1} on ${struck.body.name}, of ${struck.atStake}`;
  const earlier = table.subRule(blow, key, (inner) => rollHits(blow, struck, hits - 1, inner));
  return earlier + rollHit(blow, struck, earlier, table);
}
