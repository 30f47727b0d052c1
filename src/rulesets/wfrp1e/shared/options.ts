import { defineOption, field } from '../../../engine/index.ts';
import { INGREDIENTS } from './ingredients.ts';

export function switchFor(id: string, rule: string, title: string, summary: string, on = false) {
  return defineOption({ id, title, summary, rule, default: on, field: field.toggle(title) });
}

export const SPECIALIST_BATTLE = switchFor(
  'specialistBattle',
  'wfrp1e.levels',
  "A specialist's level counts for Battle Magic",
  'Switched off, Battle Magic follows the level as Wizard or Alchemist alone.',
  true,
);

export const GROUPS_CHAIN = switchFor(
  'groupsChain',
  'wfrp1e.group',
  'Groups chain',
  'Being within 3 yards of any member is enough. Switched off, all must be that near the first target.',
  true,
);

export const GROUPS_TAKE_FRIENDS = switchFor(
  'groupsTakeFriends',
  'wfrp1e.group',
  'Friends are part of a group',
  "Switched off, those on the caster's side neither join nor link a group of foes.",
  true,
);

export const NATURAL_HEALING = switchFor(
  'naturalHealing',
  'wfrp1e.base.healing',
  'Wounds heal with time',
  'A wound a day for the lightly wounded who take it easy, and one a week under 2 W.',
  true,
);

export const COMMON_OPTIONS = [
  NATURAL_HEALING,
  INGREDIENTS.option,
  SPECIALIST_BATTLE,
  GROUPS_CHAIN,
  GROUPS_TAKE_FRIENDS,
];
