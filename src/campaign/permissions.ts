import type { Action } from '../engine/action.ts';
import { byFieldName } from '../engine/fields/field.ts';
import { hasName } from '../engine/names.ts';
import type { Need } from '../engine/play-table.ts';
import type { Intent } from '../engine/prepare.ts';
import { refuse } from './commands.ts';
import { type Actor, type Entry, isAuthor, type Pending, type Viewer } from './journal.ts';

function deny(reason: string): never {
  return refuse('core.permission', reason, 'Ask the GM.');
}

export function isForPlayers(action: Action): boolean {
  return !action.gmOnly && action.group !== 'gm' && action.group !== 'time' && 'caster' in action.fields;
}

/** Besides acting as their caster, a player may move their own piece on the map. */
const movesAFigure = ({ id, group }: Action) => id === 'place' && group === 'map';

export function checkMayTry({ role }: Viewer, action: Action): void {
  if (role === 'gm' || (role === 'player' && (isForPlayers(action) || movesAFigure(action)))) return;
  deny(`Only the GM can do that: ${action.title}.`);
}

export function checkMayAct(actor: Viewer, action: Action, intent: Intent): void {
  checkMayTry(actor, action);
  if (actor.role !== 'player') return;
  const who = byFieldName(action.fields, intent.input ?? {})[movesAFigure(action) ? 'figure' : 'caster'];
  if (typeof who !== 'string' || !hasName(actor.creatures, who)) deny('You can act only for your own character.');
  if (intent.override !== undefined) deny('Only the GM can override the rules.');
  // A question may be someone else's to answer, which is known only once it is asked.
  if (Object.keys(intent.answers ?? {}).length > 0) deny('Players answer each question when it is asked.');
}

export function checkOwns(actor: Actor, entry: Entry): void {
  if (actor.role !== 'gm' && !isAuthor(actor, entry)) deny('You can take back only your own entries.');
}

/** The creature that must roll or answer. */
export function askedOf(need: Need): string | undefined {
  return need.kind === 'dice' ? need.who : need.to;
}

/** Players roll and answer for their own creatures. Dice that are nobody's go to whoever began the action. */
export function mayReply(actor: Actor, pending: Pending): boolean {
  const { need } = pending;
  if (actor.role === 'gm') return true;
  const asked = askedOf(need);
  return asked === undefined ? need.kind === 'dice' && isAuthor(actor, pending) : hasName(actor.creatures, asked);
}

export function checkMayReply(actor: Actor, pending: Pending): void {
  if (!mayReply(actor, pending)) deny('That is for someone else to answer.');
}

export function mayCancel(actor: Actor, pending: Pending): boolean {
  return actor.role === 'gm' || (isAuthor(actor, pending) && !pending.committed);
}

export function checkMayCancel(actor: Actor, pending: Pending): void {
  if (!mayCancel(actor, pending)) deny('Only the GM can cancel it now.');
}
