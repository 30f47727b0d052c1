import { sameName } from '../engine/names.ts';
import type { Intent } from '../engine/prepare.ts';
import { counted, labelOfKey, signed } from '../engine/words.ts';
import { labelFor } from '../odds/choosers.ts';
import { ruleSetName } from '../rulesets/index.ts';
import { RULESET } from './knobs/kin.ts';
import type { Question } from './question.ts';
import type { Subject } from './trial.ts';

const NAMES = ['caster', 'spell'];

/** `Odds: Gerd, Flare (dice 3)`. */
export function titleOf(question: Question, subject?: Subject): string {
  const varied = question.vary?.map(({ knob }) => knob) ?? [];
  const about = 'action' in question && subject ? intentText(subject, question, varied) : '';
  const set = Object.entries(question.set ?? {}).map(([knob, value]) =>
    knob === RULESET
      ? `the rules are ${ruleSetName(String(value))}`
      : `${knobInWords(knob)} = ${labelFor(value, undefined)}`,
  );
  return `${headingOf(question, about)}${set.length > 0 ? `, if ${set.join(', ').slice(0, 120)}` : ''}`;
}

/** `caster.profile.wp` reads as `Caster WP`. The name of a record stays as it is written. */
export function knobInWords(knob: string): string {
  const steps = knob.split('.').filter((step) => !['option', 'table', 'profile'].includes(step));
  return steps.map((step) => (/^[a-z]\w*$/.test(step) ? labelOfKey(step) : step)).join(' ');
}

function headingOf(question: Question, about: string): string {
  switch (question.ask) {
    case 'odds':
      return `Odds: ${about}`;
    case 'advice':
      return `Advice: ${about}`;
    case 'forecast':
      return `Forecast: ${about}`;
    case 'risk': {
      if (question.vary?.some(({ knob }) => sameName(knob, 'times'))) return `At least once: ${about}`;
      const [, times = question.times] =
        Object.entries(question.set ?? {}).find(([knob]) => sameName(knob, 'times')) ?? [];
      return `At least once in ${counted(Number(times), 'attempt')}: ${about}`;
    }
    case 'recovery':
      return `Time to recover: ${question.caster}`;
    case 'evening':
      return `An evening: ${question.caster}`;
    case 'dice':
      return `Odds of ${question.notation}`;
  }
}

/** An action in a few words, leaving out the fields that vary. */
export function intentText({ ruleSet, source }: Subject, intent: Intent, varied: readonly string[] = []): string {
  const action = ruleSet.actions.find(({ id }) => sameName(id, intent.action));
  const given = Object.entries(intent.input ?? {}).filter(([name]) => !varied.includes(name));
  const spelt = (kind: string, name: unknown) => source.read(ruleSet.kind(kind).keyOf(String(name)))?.name ?? name;
  const names = given.filter(([name]) => NAMES.includes(name)).map(([kind, name]) => spelt(kind, name));
  const details = [
    ...given
      .filter(([name]) => !NAMES.includes(name))
      .map(([name, value]) => detailText(action?.fields[name]?.label ?? name, value)),
    ...(intent.modifiers ?? []).map(({ value, reason }) => `${signed(value)} ${reason}`),
  ].filter(Boolean);
  const what = action?.id === 'cast' && names.length > 0 ? names : [action?.title ?? intent.action, ...names];
  return `${what.join(', ')}${details.length > 0 ? ` (${details.join('; ')})` : ''}`;
}

function detailText(label: string, value: unknown): string {
  const name = label.toLowerCase();
  if (Array.isArray(value))
    return value.length > 3 ? `${value.length} ${name}` : value.length > 0 ? `${name} ${value.join(', ')}` : '';
  return value === true || value === 'true' ? name : `${name} ${labelFor(value, undefined)}`;
}
