// How bad input is worded on a screen. The command line and files give the path itself.
import type { Place } from '../dice/errors.ts';
import { capitalised, labelOf, labelOfKey } from './words.ts';

export interface Fault {
  readonly place: Place;
  readonly reason: string;
}

/** These hold a form's fields, and have no label of their own. */
const HOLDERS: Place = ['data', 'input', 'set'];

function stepInWords(step: string | number, before: string | number | undefined): string[] {
  if (typeof step === 'number') return [`${before === 'rows' ? 'row' : 'item'} ${step + 1}`];
  const keys = before === 'set' ? step.split('.') : [step];
  return keys.map((key) => (/^[a-z][\w-]*$/.test(key) ? labelOfKey(key) : key));
}

/** `Armour, item 2: This is required.` */
export function faultInWords({ place, reason: typed }: Fault): string {
  // A file is offered the ids that it may give, and a form shows them as words.
  const reason = typed.replace(/(?<=Choose from: .*)\b[a-z]+[A-Z]\w*/g, (id) => labelOf(id).toLowerCase());
  const steps = place.flatMap((step, at) => (HOLDERS.includes(step) ? [] : stepInWords(step, place[at - 1])));
  const where = steps.join(', ');
  if (reason.startsWith(where)) return reason;
  return `${capitalised(where)}: ${reason}`;
}

/** The fault as one field or item sees it, if it lies there. */
export function faultUnder(fault: Fault | undefined, step: string | number): Fault | undefined {
  return fault?.place[0] === step ? { place: fault.place.slice(1), reason: fault.reason } : undefined;
}
