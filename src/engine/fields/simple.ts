import type * as z from 'zod';
import { InputError } from '../../dice/index.ts';
import { sameName, suggest } from '../names.ts';
import { jsonSchemaOf, LONGEST_TEXT, nameSchema, parseWith, quoted } from '../parse.ts';
import { type Follow, followIn } from '../references.ts';
import { formatDuration, parseDuration } from '../time/durations.ts';
import { labelOf } from '../words.ts';
import { type Choice, type Dynamic, evaluate, type Field, type FieldOptions, makeField } from './field.ts';

const LARGEST = 1_000_000;

function toNumber(given: unknown): number {
  const text = typeof given === 'string' ? given.trim().replace(/^[–−]/, '-') : '';
  const value = /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : given;
  if (typeof value !== 'number' || !Number.isFinite(value)) {
    throw new InputError(`Expected a number, not ${quoted(given)}.`);
  }
  return value;
}

interface NumberOptions extends FieldOptions<number> {
  /** Outside `min` and `max` the input is bad. They default to 0 and a million. */
  readonly min?: number;
  readonly max?: number;
  /** The range that a form offers now. It is the plan's job to refuse what lies outside. */
  readonly offer?: Dynamic<readonly [min: number, max: number]>;
  readonly unit?: string;
  readonly decimals?: boolean;
}

export function number(label: string, options: NumberOptions = {}): Field<number> {
  const { min = 0, max = LARGEST, unit, decimals } = options;
  return makeField(label, options, {
    kind: 'number',
    placeholder: unit ?? 'number',
    read(given) {
      const value = toNumber(given);
      if (!decimals && !Number.isInteger(value)) throw new InputError(`Expected a whole number, not ${value}.`);
      if (value < min) throw new InputError(`${value} is too low: the least is ${min}.`);
      if (value > max) throw new InputError(`${value} is too high: the most is ${max}.`);
      return value;
    },
    shape(context) {
      const [low, high] = evaluate(options.offer ?? [min, max], context);
      return { kind: 'number', min: low, max: high, unit, decimals };
    },
  });
}

const SWITCH_WORDS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));

/** On or off. It is off by default. */
export function toggle(label: string, options: FieldOptions<boolean> = {}): Field<boolean> {
  return makeField(
    label,
    { default: false, ...options },
    {
      kind: 'switch',
      placeholder: 'true|false',
      read(given) {
        const value = typeof given === 'string' ? SWITCH_WORDS.get(given.trim().toLowerCase()) : given;
        if (typeof value !== 'boolean') throw new InputError(`Expected true or false, not ${quoted(given)}.`);
        return value;
      },
      shape: () => ({ kind: 'switch' }),
    },
  );
}

type Choices<Value extends string> = readonly (Value | Choice<Value>)[];

function asChoices<Value extends string>(choices: Choices<Value>): Choice<Value>[] {
  return choices.map((item) => (typeof item === 'string' ? { value: item, label: labelOf(item) } : item));
}

interface MayNameARecord {
  /** The kind of record that the value may name, or a function that finds the name in it. It then follows a rename. */
  readonly mentions?: string | ((value: string, follow: Follow) => string);
}

function followerFor({ mentions }: MayNameARecord): Field['follow'] | undefined {
  if (typeof mentions === 'string') return (name, follow) => follow(mentions, String(name), false);
  return mentions && ((value, follow) => mentions(String(value), follow));
}

interface ChoiceOptions<Value extends string> extends FieldOptions<NoInfer<Value>>, MayNameARecord {
  /** The values that a form offers now. It is the plan's job to refuse the others. */
  readonly offer?: Dynamic<readonly string[]>;
}

export function choice<const Value extends string>(
  label: string,
  choices: Dynamic<Choices<Value>>,
  options: ChoiceOptions<Value> = {},
): Field<Value> {
  const fixed = typeof choices === 'function' ? undefined : asChoices(choices);
  return makeField(label, options, {
    kind: 'choice',
    placeholder: fixed?.map(({ value }) => value).join('|') ?? 'name',
    follow: followerFor(options),
    read(given, context) {
      const all = fixed ?? asChoices(evaluate(choices, context));
      const text = typeof given === 'object' ? quoted(given) : String(given);
      const found =
        all.find(({ value }) => value === text) ??
        all.find(({ value }) => sameName(value, text)) ??
        all.find((item) => sameName(item.label, text));
      if (found) return found.value;
      const values = all.map(({ value }) => value);
      throw new InputError(`${quoted(given)} is not a choice here. ${suggest(text, values)}`);
    },
    shape(context) {
      const offered = evaluate(options.offer, context);
      const all = fixed ?? asChoices(evaluate(choices, context));
      return { kind: 'choice', choices: offered ? all.filter(({ value }) => offered.includes(value)) : all };
    },
  });
}

interface TextOptions extends FieldOptions<string>, MayNameARecord {
  readonly long?: boolean;
  readonly suggestions?: Dynamic<readonly string[]>;
}

export function text(label: string, options: TextOptions = {}): Field<string> {
  return makeField(label, options, {
    kind: 'text',
    placeholder: 'text',
    follow: followerFor(options),
    read(given) {
      if (typeof given === 'object') throw new InputError(`Expected text, not ${quoted(given)}.`);
      const value = String(given).trim();
      if (value === '' && options.default === undefined) throw new InputError(`${label} cannot be empty.`);
      if (value.length > LONGEST_TEXT) throw new InputError(`A text has at most ${LONGEST_TEXT} characters.`);
      return value;
    },
    shape: (context) => ({ kind: 'text', long: options.long, suggestions: evaluate(options.suggestions, context) }),
  });
}

/** A name for something new, such as a caster or a book. */
export function name(label: string, options: TextOptions = {}): Field<string> {
  const asText = text(label, options);
  return { ...asText, read: (given, context) => parseWith(nameSchema, asText.read(given, context)) };
}

/** A span of game time in seconds, given as people write it: `2 hours`, `1 round`, `1h 30m`. */
export function duration(label: string, options: FieldOptions<string> = {}): Field<number> {
  return makeField(label, options, {
    kind: 'duration',
    placeholder: 'duration',
    read(given, { world }) {
      const seconds = typeof given === 'string' ? parseDuration(given, world.units) : undefined;
      if (seconds !== undefined) return seconds;
      throw new InputError(`${quoted(given)} is not a span of time. Write it like "3 rounds" or "2 hours".`);
    },
    write: (seconds) => formatDuration(seconds),
    shape: () => ({ kind: 'duration' }),
  });
}

export type Point = readonly [x: number, y: number];

/** A place on the map, as `[x, y]` or `x,y`. */
export function point(label: string, options: FieldOptions<Point> = {}): Field<Point> {
  return makeField<Point>(label, options, {
    kind: 'point',
    placeholder: 'x,y',
    read(given) {
      const parts: unknown = typeof given === 'string' ? given.replace(/[[\]()]/g, '').split(',') : given;
      const [x, y, ...rest] = Array.isArray(parts) ? parts.map(toNumber) : [];
      if (x === undefined || y === undefined || rest.length > 0 || Math.max(Math.abs(x), Math.abs(y)) > LARGEST) {
        throw new InputError(`Expected a point such as 3,4, not ${quoted(given)}.`);
      }
      return [x, y];
    },
    shape: () => ({ kind: 'point' }),
  });
}

interface DataOptions extends FieldOptions<unknown> {
  /** Draws the form from this schema, for data that gives only some of its fields. */
  readonly like?: z.ZodType;
}

/** Structured data, such as a whole caster. A form draws it from the schema, and the command line takes YAML. */
export function data<T>(label: string, schema: Dynamic<z.ZodType<T>>, options: DataOptions = {}): Field<T> {
  return makeField(label, options, {
    kind: 'data',
    placeholder: 'yaml',
    read: (given, context) => parseWith(evaluate(schema, context), given),
    follow: (written, follow, context) => followIn(options.like ?? evaluate(schema, context), written, follow),
    shape: (context) => ({
      kind: 'data',
      schema: jsonSchemaOf(options.like ?? evaluate(schema, context)),
      partial: options.like !== undefined,
    }),
  });
}
