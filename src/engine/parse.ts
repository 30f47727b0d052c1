import * as z from 'zod';
import { cached, InputError, parseDice } from '../dice/index.ts';
import { fold, suggest } from './names.ts';

const KIND_NAMES: Record<string, string> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a set of fields',
  record: 'a set of fields',
};

/** A value as a message quotes it. */
export function quoted(value: unknown): string {
  const text = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? 'nothing');
  return text.length > 60 ? `${text.slice(0, 57)}…` : text;
}

function knownKeys(schema: unknown): string[] {
  if (schema instanceof z.ZodObject) return Object.keys(schema.shape);
  return schema instanceof z.ZodRecord ? [...(schema.keyType._zod.values ?? [])].map(String) : [];
}

const explain: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case 'unrecognized_keys':
      return `There is no such field. ${suggest(issue.keys[0] ?? '', knownKeys(issue.inst))}`;
    case 'invalid_type':
      // A box that is left empty in a row of several arrives as null.
      if (issue.input === null && typeof issue.path?.at(-1) === 'number') return 'This is required.';
      if (issue.input === undefined) return 'This is required.';
      return `Expected ${KIND_NAMES[issue.expected] ?? issue.expected}, not ${quoted(issue.input)}.`;
    case 'invalid_value':
      if (issue.input === undefined) return `This is required. ${suggest('', issue.values.map(String))}`;
      return `${quoted(issue.input)} is not allowed. ${suggest(String(issue.input), issue.values.map(String))}`;
    case 'too_small':
      if (issue.minimum === 1 && issue.origin === 'string') return 'This cannot be empty.';
      if (issue.minimum === 1 && issue.origin === 'array') return 'Give at least one.';
      if (issue.origin === 'string') return `This is too short: the least is ${issue.minimum} characters.`;
      if (issue.origin === 'array') return `Give ${issue.exact ? 'exactly' : 'at least'} ${issue.minimum}.`;
      return `${issue.input} is too low: ${issue.inclusive === false ? 'it must be above' : 'the least is'} ${issue.minimum}.`;
    case 'too_big':
      if (issue.origin === 'string') return `This is too long: the most is ${issue.maximum} characters.`;
      if (issue.origin === 'array') return `These are too many: the most is ${issue.maximum}.`;
      return `${issue.input} is too high: ${issue.inclusive === false ? 'it must be below' : 'the most is'} ${issue.maximum}.`;
    case 'not_multiple_of':
      return `Give a multiple of ${issue.divisor}.`;
    case 'invalid_key':
      return issue.issues[0]?.message;
    default:
      return issue.input === undefined ? 'This is required.' : `${quoted(issue.input)} cannot be used here.`;
  }
};

const MOST_FAULTS = 50;

function faultsOf({ issues }: z.ZodError, most: number): InputError[] {
  // A misspelt field also shows up as a missing one, and the misspelling is the cause.
  const misspelt = issues.filter(({ code }) => code === 'unrecognized_keys');
  return [...new Set([...misspelt, ...issues])].slice(0, most).map((issue) => {
    const place = issue.path.map((step) => (typeof step === 'number' ? step : String(step)));
    if (issue.code === 'unrecognized_keys') place.push(issue.keys[0] ?? '');
    return new InputError(issue.message, place);
  });
}

/** Checks data from outside against a schema, and throws an error with the place and cause of its first fault. */
export function parseWith<T>(schema: z.ZodType<T>, data: unknown): T {
  const result = schema.safeParse(data, { error: explain });
  if (result.success) return result.data;
  throw faultsOf(result.error, 1)[0] ?? new InputError('This is not valid.');
}

/** The faults of some data, for a form that shows each at its field. */
export function faultsIn(schema: z.ZodType, data: unknown): InputError[] {
  const { error } = schema.safeParse(data, { error: explain });
  return error ? faultsOf(error, MOST_FAULTS) : [];
}

export const LONGEST_NAME = 100;
export const LONGEST_TEXT = 10_000;

export const nameSchema = z
  .string()
  .trim()
  .max(LONGEST_NAME, `A name has at most ${LONGEST_NAME} characters.`)
  .refine((name) => fold(name) !== '', 'A name cannot be empty.');

export const textSchema = z.string().max(LONGEST_TEXT, `A text has at most ${LONGEST_TEXT} characters.`);

/** Dice notation, or a plain number, kept as text for `dice()`. */
export const diceSchema = z
  .union([z.string(), z.int()])
  .transform(String)
  .superRefine((notation, context) => {
    try {
      parseDice(notation);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.addIssue({ code: 'custom', message: error.message });
    }
  });

/** For `.meta()`: a form folds the field away, as one that is seldom typed. */
export const ADVANCED = { advanced: true };

export type JsonSchema = z.core.JSONSchema.BaseSchema;

/** What a person may type for a schema, as JSON Schema, for editors and forms. */
export const jsonSchemaOf = cached(
  (schema: z.ZodType): JsonSchema => z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }),
);

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
