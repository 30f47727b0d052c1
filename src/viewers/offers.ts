import type { Action } from '../engine/action.ts';
import { byFieldName } from '../engine/fields/field.ts';
import type { Intent } from '../engine/prepare.ts';
import { namesOf } from '../engine/world.ts';
import type { KnownCampaign } from './known-campaign.ts';
import { isForPlayers } from './permissions.ts';
import type { ActionOffer } from './types.ts';

export function offerOf({ id, title, summary, group, fields }: Action): ActionOffer {
  return { id, title, summary, group, fields: Object.keys(fields) };
}

export function ownCasters(known: KnownCampaign): string[] {
  return namesOf(known.world.all(known.ruleSet.casters)).filter((name) => known.actsFor(name));
}

export function actionsOffered(known: KnownCampaign): ActionOffer[] {
  const { ruleSet, knowledge, world } = known;
  if (knowledge && ownCasters(known).length === 0) return [];
  return ruleSet.actions
    .filter((action) => (!knowledge || isForPlayers(action)) && (action.offered?.(world) ?? true))
    .map(offerOf);
}

/** A player with one caster need not name them. */
export function inputWithCaster(known: KnownCampaign, action: Action, { input = {} }: Intent): Record<string, unknown> {
  const given = byFieldName(action.fields, input);
  const [only, another] = known.knowledge && isForPlayers(action) ? ownCasters(known) : [];
  return only === undefined || another !== undefined ? given : { ...given, caster: given.caster ?? only };
}
