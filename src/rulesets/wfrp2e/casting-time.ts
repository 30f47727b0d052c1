import { isGiven, readAmount, tidy } from '../../effects/index.ts';
import { counted, formatDuration, parseDuration } from '../../engine/index.ts';
import type { Spell } from './records/spells.ts';
import { UNITS } from './steps/vocabulary.ts';

export const HALF_ACTIONS_A_ROUND = 2;
const HALF_ACTION_SECONDS = UNITS.roundSeconds / HALF_ACTIONS_A_ROUND;
const LONGEST_IN_ACTIONS = 5 * HALF_ACTIONS_A_ROUND;
export const MOST_CHOSEN_HALF_ACTIONS = 200;

/** A casting time, in half actions. */
export interface CastingTime {
  readonly least: number;
  /** Set when the caster chooses how long to take. */
  readonly most?: number;
  /** Set when dice decide: each point is `least` half actions. */
  readonly dice?: string;
}

const ACTIONS = /^(?:(.+?) ?)??(half|full|h|f)(?:[ -]actions?)?$/;

function readActions(text: string): CastingTime | undefined {
  if (/^(1\/2|½)( action)?$/.test(text)) return { least: 1 };
  const [, count = '1', type] = ACTIONS.exec(text) ?? [];
  if (type === undefined || (/actions$/.test(text) && !/\d/.test(text))) return undefined;
  const each = type.startsWith('f') ? HALF_ACTIONS_A_ROUND : 1;
  if (/^(an?|one)$/.test(count)) return { least: each };
  if (/^[1-9]\d{0,3}$/.test(count)) return { least: Number(count) * each };
  const [, from, to] = /^([1-9]\d?) ?(?:to|-|–) ?([1-9]\d?)$/.exec(count) ?? [];
  if (from && to)
    return Number(from) <= Number(to) ? { least: Number(from) * each, most: Number(to) * each } : undefined;
  const dice = /^\d?d\d+$/.test(count) ? readAmount(count, {})?.dice.notation : undefined;
  return dice === undefined ? undefined : { least: each, dice };
}

function isFixed(time: CastingTime | undefined): time is CastingTime {
  return time !== undefined && !time.most && !time.dice;
}

function readTime(text: string): CastingTime | undefined {
  const seconds = parseDuration(text, UNITS);
  if (seconds !== undefined) return { least: Math.max(1, Math.ceil(seconds / HALF_ACTION_SECONDS)) };
  const parts = text.split(/ ?(?:\+|,|&| and ) ?/).map(readActions);
  if (parts.length === 1) return parts[0];
  return parts.every(isFixed) ? { least: parts.reduce((sum, { least }) => sum + least, 0) } : undefined;
}

/** Undefined if the text cannot be understood. With a time for each of several things, the caster says how long. */
export function castingTimeOf({ castingTime }: Spell): CastingTime | undefined {
  if (!isGiven(castingTime)) return { least: 1 };
  const [text = '', perWhat] = tidy(castingTime).split(' per ');
  const time = readTime(text);
  if (!perWhat) return time;
  const most = MOST_CHOSEN_HALF_ACTIONS;
  return isFixed(time) && time.least < most ? { least: time.least, most } : undefined;
}

/** In actions up to five full ones, and by the clock beyond that. */
export function formatHalfActions(halfActions: number): string {
  if (halfActions > LONGEST_IN_ACTIONS) return formatDuration(halfActions * HALF_ACTION_SECONDS);
  const full = Math.floor(halfActions / HALF_ACTIONS_A_ROUND);
  if (full === 0) return 'half action';
  const fullActions = full === 1 ? 'full action' : counted(full, 'full action');
  return halfActions % HALF_ACTIONS_A_ROUND ? `${fullActions} and a half` : fullActions;
}

export function describeCastingTime(spell: Spell): string {
  const time = castingTimeOf(spell);
  return isFixed(time) ? formatHalfActions(time.least) : String(spell.castingTime);
}
