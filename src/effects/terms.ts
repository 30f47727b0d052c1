// The one reader of durations, for every game.
import { type Dice, dice } from '../dice/index.ts';
import type { Ending, Written } from '../engine/steps.ts';
import { type GameUnits, parseDuration, parseTimeOfDay, unitSeconds } from '../engine/time/durations.ts';
import { isGiven, type Numbers, numberCalled, readAmount, splitPer, tidy } from './amounts.ts';

/** How long something lasts. One with no time and no end is instant. */
export interface Term {
  /** So many units of so many seconds. With `perFailure`, that is for each so many points by which a test was failed. */
  readonly time?: { readonly count: Dice; readonly unitSeconds: number; readonly perFailure?: number };
  /** Seconds after midnight. */
  readonly timeOfDay?: number;
  /** What ends it, in words. */
  readonly until?: string;
  readonly endsOn?: Ending;
  readonly concentration?: boolean;
  readonly permanent?: boolean;
  /** It covers the turn in which it ends. */
  readonly throughTurn?: boolean;
}

const ENDINGS: readonly (readonly [RegExp, Ending])[] = [
  [/^((the )?(caster|target|recipient) is )?(wounded|hurt|injured)$/, 'wounded'],
  [/^(the )?caster moves$/, 'moving'],
  [/^(the )?(end of (the )?(fight|combat|battle)|(fight|combat|battle) (ends|is over))$/, 'fight-ends'],
];

const NEXT_TURN = /^(until )?((the )?(start|end) of )?((the )?(caster|target)'s |its |their |your )?next turn$/;
const THROUGH_NEXT_TURN = /^(until )?(the )?end of ((the )?caster's|your) next turn$/;
const CONCENTRATING = / ?\((c|conc\.?|concentration)\)$|^concentration, (?=up to )/;

export const isInstant = ({ time, timeOfDay, until }: Term) => !time && timeOfDay === undefined && until === undefined;

/** The length of a term that hangs on no dice. */
export function fixedSeconds({ time }: Term): number | undefined {
  return time?.count.handful.length === 0 && !time.perFailure
    ? Number(time.count.notation) * time.unitSeconds
    : undefined;
}

function readUntil(until: string, asWritten: string): Term {
  const timeOfDay = parseTimeOfDay(until);
  if (timeOfDay !== undefined) return { timeOfDay };
  return {
    until: /until (.+)$/i.exec(asWritten)?.[1]?.trim() ?? until,
    endsOn: ENDINGS.find(([words]) => words.test(until))?.[1],
  };
}

function readTime(text: string, numbers: Numbers, units: GameUnits): Term['time'] {
  const { each, word, size } = splitPer(
    text
      .replace(/ ?[x×] ?level$| per level of (the )?caster$/, ' per level')
      .replace(/% ?(?=fail)/, ' ')
      .replace(' game ', ' ')
      .replace(/\+(?= [a-z]+\.?($| per | ?\/))/, ''),
  );
  const byFailure = word !== undefined && /^(points? (of )?)?fail(ure|ed)?$/.test(word);
  const times = word === undefined || byFailure ? 1 : Math.floor((numberCalled(word, numbers) ?? Number.NaN) / size);
  if (!Number.isFinite(times) || size === 0) return undefined;
  const [, amount = '', unit = ''] = /^(.+?)(?: in | ?)([a-z]+\.?)$/.exec(each) ?? [];
  const seconds = parseDuration(each, units);
  const [count, length] =
    seconds === undefined ? [readAmount(amount, numbers)?.dice, unitSeconds(unit, units)] : [dice('1'), seconds];
  if (!count || length === undefined) return undefined;
  return { count, unitSeconds: length * Math.max(0, times), ...(byFailure && { perFailure: size }) };
}

/**
 * A duration such as `1 minute`, `Mag hours`, `D6 rounds per level`, `1 rnd/10 fail`, `C`, `until dawn` or
 * `1 hour or until wounded`. One that cannot be understood is undefined.
 */
export function readTerm(written: Written | undefined, numbers: Numbers, units: GameUnits): Term | undefined {
  if (!isGiven(written)) return {};
  const concentration = CONCENTRATING.test(tidy(written)) || undefined;
  const text = tidy(written)
    .replace(CONCENTRATING, '')
    .replace(/^(up to|for) /, '');
  if (/^(instant(aneous)?|immediate|0|-*)$/.test(text)) return {};
  if (/^(c|conc\.?|concentration|while concentrating|(while|as long as) (the )?caster concentrates)$/.test(text))
    return { until: 'concentration ends', concentration: true };
  if (/^(p|perm\.?|permanent|forever)$/.test(text)) return { until: 'dispelled', permanent: true };
  if (THROUGH_NEXT_TURN.test(text))
    return { time: { count: dice('1'), unitSeconds: units.roundSeconds }, throughTurn: true };
  if (NEXT_TURN.test(text)) return { time: { count: dice('1'), unitSeconds: units.roundSeconds } };
  const [, timed = text, until] = /^(?:(?!until )(.*?)[,;]? (?:or )?)?until (.+)$/.exec(text) ?? [];
  const ending = until === undefined ? {} : readUntil(until, String(written));
  if (until !== undefined && timed === text) return { ...ending, concentration };
  const time = readTime(timed, numbers, units);
  return time && { ...ending, time, concentration };
}
