import type { Action } from '../engine/action.ts';
import { byFieldName } from '../engine/fields/field.ts';
import { canPrepareWith } from '../engine/prep/prepare-action.ts';
import type { Intent } from '../engine/prepare.ts';
import { namesOf } from '../engine/world.ts';
import type { KnownCampaign } from './known-campaign.ts';
import { actorField, isForPlayers } from './permissions.ts';
import type { ActionOffer } from './types.ts';

export function offerOf({ id, title, summary, group, fields }: Action): ActionOffer {
  return { id, title, summary, group, fields: Object.keys(fields) };
}

function ownCasters(known: KnownCampaign): string[] {
  return namesOf(known.world.all(known.ruleSet.casters)).filter((name) => known.actsFor(name));
}

/** Those for whom the viewer could do an action. Someone who casts nothing still makes tests and takes blows. */
export function ownActors(known: KnownCampaign, { actsAs }: Action): string[] {
  return actsAs === undefined
    ? ownCasters(known)
    : namesOf(known.world.creatures()).filter((name) => known.actsFor(name));
}

export function actionsOffered(known: KnownCampaign): ActionOffer[] {
  const { ruleSet, knowledge, world } = known;
  // A player moves their piece on the map itself.
  const isTheirs = (action: Action) =>
    isForPlayers(action) && action.id !== 'place' && ownActors(known, action).length > 0;
  return ruleSet.actions
    .filter((action) => (!knowledge || isTheirs(action)) && (action.offered?.(world) ?? true))
    .filter((action) => !known.stage || canPrepareWith(ruleSet, action))
    .map(offerOf);
}

/** A player with one character need not name them. */
export function inputWithCaster(known: KnownCampaign, action: Action, { input = {} }: Intent): Record<string, unknown> {
  const given = byFieldName(action.fields, input);
  const [only, another] = known.knowledge && isForPlayers(action) ? ownActors(known, action) : [];
  const name = actorField(action);
  return only === undefined || another !== undefined ? given : { ...given, [name]: given[name] ?? only };
}
