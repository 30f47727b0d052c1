import type { Action } from '../../engine/action.ts';
import { byFieldName } from '../../engine/fields/field.ts';
import type { Intent } from '../../engine/prepare.ts';
import { namesOf } from '../../engine/world.ts';
import { isForPlayers } from '../permissions.ts';
import type { ActionOffer } from './types.ts';
import type { Vantage } from './vantage.ts';

export function offerOf({ id, title, summary, group, fields }: Action): ActionOffer {
  return { id, title, summary, group, fields: Object.keys(fields) };
}

export function ownCasters(vantage: Vantage): string[] {
  return namesOf(vantage.world.all(vantage.ruleSet.casters)).filter((name) => vantage.actsFor(name));
}

export function actionsOffered(vantage: Vantage): ActionOffer[] {
  const { ruleSet, sight, world } = vantage;
  if (sight && ownCasters(vantage).length === 0) return [];
  return ruleSet.actions
    .filter((action) => (!sight || isForPlayers(action)) && (action.offered?.(world) ?? true))
    .map(offerOf);
}

/** A player with one caster need not name them. */
export function inputWithCaster(vantage: Vantage, action: Action, { input = {} }: Intent): Record<string, unknown> {
  const given = byFieldName(action.fields, input);
  const [only, another] = vantage.sight && isForPlayers(action) ? ownCasters(vantage) : [];
  return only === undefined || another !== undefined ? given : { ...given, caster: given.caster ?? only };
}
