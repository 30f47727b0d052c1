import { CONCENTRATION, isUnableToCast } from '../../../effects/index.ts';
import {
  type Desk,
  type Effect,
  endEffects,
  hasName,
  person,
  phrase,
  type Table,
  type Text,
  type World,
} from '../../../engine/index.ts';
import { barBetween } from '../casting/bars.ts';
import { loseCast } from '../casting/mid-cast.ts';
import { isDown, knowledgeOf } from '../mage.ts';
import { FOCUS_CAPACITY } from '../options.ts';
import { CREATURES, type Focus, type Mage, NO_FOCUS } from '../records.ts';
import { VOCABULARY } from '../vocabulary.ts';

const IRON = /\b(iron|steel)\b/i;
const WEAPON =
  /\b(weapon|\w*sword|dagger|knife|dirk|rapier|sab(re|er)|scimitar|\w*axe|mace|club|flail|\w*hammer|spear|pike|lance|halberd|javelin|trident|(long|short|cross)?bow|sling|whip)\b/i;

/** Marks the effect of a spell that its caster keeps up from the focus. */
export const KEPT_UP = 'kept-up';

export function focusOf({ focus }: Mage): Focus | undefined {
  return focus.kind === NO_FOCUS ? undefined : focus;
}

export const nameOfFocus = ({ kind }: Pick<Focus, 'kind'>) => kind.replaceAll('-', ' ');

/** Why an object cannot be a focus, if it cannot. */
export function flawIn({ kind, material = '' }: Pick<Focus, 'kind' | 'material'>): string | undefined {
  if (IRON.test(`${kind} ${material}`)) return 'iron disrupts spells';
  return WEAPON.test(kind) && !kind.includes('staff') ? 'no weapon but a staff can be a focus' : undefined;
}

/** Why a mage has no focus to cast through, if they have none. */
export function lackOfFocus(mage: Mage): Text | undefined {
  const focus = focusOf(mage);
  if (!focus) return phrase`${person(mage)} has no focus`;
  const flaw = flawIn(focus);
  if (flaw) return phrase`${person(mage)}'s ${nameOfFocus(focus)} is no use: ${flaw}`;
  return focus.carried ? undefined : phrase`${person(mage)} does not have the ${nameOfFocus(focus)} at hand`;
}

export function ownFocus(mage: Mage, desk: Desk): Focus {
  return focusOf(mage) ?? desk.forbid('wizards.focus', `${mage.name} has no focus.`, 'Take one up first.');
}

/** The power points' worth that a focus holds. There is no limit for a mage whose points are not tracked. */
export function capacityOf({ maxPowerPoints }: Mage, world: World): number | undefined {
  return maxPowerPoints === undefined ? undefined : Math.floor((maxPowerPoints * world.option(FOCUS_CAPACITY)) / 100);
}

export function keptUpBy({ name }: Mage, world: World) {
  return world
    .creatures()
    .flatMap(({ effects }) => effects)
    .find(({ by, tags }) => by === name && tags?.includes(KEPT_UP));
}

export function endKeptSpell(table: Table, owner: string): void {
  for (const { name } of table.creatures()) {
    endEffects(table, name, ({ by, tags = [] }) => by === owner && tags.includes(KEPT_UP), 'is no longer kept up');
  }
}

/** Ends all that takes a mage's attention. */
export function letGo(table: Table, mage: Mage): void {
  const needsThought = ({ by, tags = [] }: Effect) => by === mage.name && tags.includes(CONCENTRATION);
  loseCast(table, mage);
  endKeptSpell(table, mage.name);
  for (const { name } of table.creatures()) endEffects(table, name, needsThought, 'ends, as concentration breaks');
}

/** A kept-up strike is a new cast each round, so it stops at a target who has fallen or whom no cast could reach. */
function stopStrikes(table: Table, mage: Mage): void {
  for (const target of table.creatures(CREATURES)) {
    const isSpent = ({ by, tags = [], running, area }: Effect) => {
      const steps = by === mage.name && tags.includes(KEPT_UP) && !area && running?.eachRound;
      return !!steps && (isDown(target) || barBetween(mage, target, steps) !== undefined);
    };
    endEffects(table, target.name, isSpent, 'is no longer kept up');
  }
}

/** Ends the spell that a mage keeps up, concentrates on or has begun, if they can no longer go on with it. */
export function dropWhatIsHeld(table: Table, mage: Mage): void {
  if (isUnableToCast({ isDown, vocabulary: VOCABULARY }, mage) || knowledgeOf(mage) === 0) {
    letGo(table, mage);
    return;
  }
  const kept = keptUpBy(mage, table);
  if (!kept) return;
  if (lackOfFocus(mage) || !hasName(mage.focus.spells, kept.spell ?? '')) endKeptSpell(table, mage.name);
  else stopStrikes(table, mage);
}
