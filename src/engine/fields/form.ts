import { InputError } from '../../dice/index.ts';
import { type Fault, faultInWords } from '../faults.ts';
import type { World } from '../world.ts';
import { byFieldName, type Fields, type FieldView, markUnread, NotYet } from './field.ts';

export type FormField = FieldView & { readonly name: string; readonly error?: string };

export interface Form {
  readonly fields: readonly FormField[];
  /** Whether the input is enough to plan with. */
  readonly complete: boolean;
}

/**
 * An action's form, with the labels, choices and defaults that follow from what is filled in so far.
 * A field that depends on a missing or faulty one is left out until that is put right.
 */
export function describeForm(fields: Fields, raw: Readonly<Record<string, unknown>>, world: World): Form {
  const given = byFieldName(fields, raw);
  const input: Record<string, unknown> = {};
  const context = { world, input };
  const views = new Map<string, FormField>();
  let complete = true;
  for (const [name, field] of Object.entries(fields)) {
    try {
      if (field.shown(context)) views.set(name, { ...field.describe(context), name });
      input[name] = field.read(given[name], context);
    } catch (fault) {
      if (!(fault instanceof InputError || fault instanceof NotYet)) throw fault;
      complete = false;
      markUnread(input, name);
      if (fault instanceof InputError && given[name] !== undefined) {
        views.set(name, { ...field.describe(context), name, error: faultInWords(fault) });
      }
    }
  }
  return { fields: [...views.values()], complete };
}

/** The form with a fault at its field, unless it lies in no field that the form shows. */
export function withFault(form: Form, { place: [name, ...place], reason }: Fault): Form | undefined {
  if (!form.fields.some((field) => field.name === name)) return undefined;
  const error = faultInWords({ place, reason });
  return { ...form, fields: form.fields.map((field) => (field.name === name ? { ...field, error } : field)) };
}
