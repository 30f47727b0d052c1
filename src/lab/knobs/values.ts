import { InputError } from '../../dice/index.ts';
import { MOST_CASES } from '../question.ts';
import { numbersFrom } from './knob.ts';

const NUMBER = String.raw`[+-]?\d+(?:\.\d+)?`;
const RANGE = new RegExp(`^(${NUMBER}) *(?:\\.\\.|-|to) *(${NUMBER})(?: *(?:by|step|:) *(${NUMBER}))?$`, 'i');
const SWITCHES = new Map(Object.entries({ true: true, on: true, yes: true, false: false, off: false, no: false }));

/** Values as people list them: `3..35`, `30 to 70 by 5`, `1..6, 8`, `off, on` or `exact, none`. */
export function readValues(text: string): unknown[] {
  const parts = text.split(/[,;]/).map((part) => part.trim());
  const values = parts.filter(Boolean).flatMap((part) => rangeIn(part) ?? [readValue(part)]);
  if (values.length === 0) throw new InputError('Give some values, such as 1..6.');
  return values;
}

/** One typed value: a number, a switch, or else text. */
export function readValue(text: string): unknown {
  const plain = text.trim().replace(/^[–−]/, '-');
  if (new RegExp(`^${NUMBER}$`).test(plain)) return Number(plain);
  return SWITCHES.get(plain.toLowerCase()) ?? text.trim();
}

function rangeIn(text: string): unknown[] | undefined {
  const [, first, last, step = 1] = RANGE.exec(text.replace(/[–−]/g, '-'))?.map((part) => part && Number(part)) ?? [];
  if (typeof first !== 'number' || typeof last !== 'number' || typeof step !== 'number') return undefined;
  if (step <= 0) throw new InputError(`The step of "${text}" must be above 0.`);
  if (Math.abs(last - first) / step >= MOST_CASES) {
    throw new InputError(`"${text}" has too many values: the limit is ${MOST_CASES}. Add a step, as in "0..100 by 5".`);
  }
  return numbersFrom(first, last, last < first ? -step : step);
}
