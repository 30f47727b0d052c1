import { InputError, within } from '../../dice/index.ts';
import { sameName, suggest } from '../names.ts';
import { isPlainObject, quoted } from '../parse.ts';
import { CREATURE } from '../text.ts';
import { type Dynamic, evaluate, type Field, type FieldContext, type FieldOptions, makeField } from './field.ts';

const LONGEST_LIST = 5_000;

interface ListOptions extends FieldOptions<readonly unknown[]> {
  /** The fewest items. With none, the list is empty by default. */
  readonly min?: number;
  /** Lets the same item stand more than once. */
  readonly repeats?: boolean;
}

/** Several of one field: a list, or text with commas between the items (semicolons between points). */
export function list<T>(label: string, item: Field<T>, options: ListOptions = {}): Field<T[]> {
  const { min = 0, repeats = item.kind !== 'choice' } = options;
  return makeField<T[]>(
    label,
    { default: min === 0 ? [] : undefined, ...options },
    {
      kind: 'list',
      placeholder: `${item.placeholder}${item.kind === 'point' ? ';' : ','}…`,
      read(given, context) {
        const items = Array.isArray(given) ? given : itemsIn(given, item, context);
        if (items.length < min) throw new InputError(`Give at least ${min}.`);
        if (items.length > LONGEST_LIST) throw new InputError(`A list holds at most ${LONGEST_LIST} items.`);
        const values = items.map((each, index) => within([index], () => item.read(each, context)));
        const repeated = repeats ? -1 : values.findIndex((value, index) => values.indexOf(value) !== index);
        if (repeated >= 0) throw new InputError(`${quoted(items[repeated])} is listed twice.`);
        return values;
      },
      write: (values) => values.map((value) => item.write(value)),
      follow: (written, follow, context) => [written].flat().map((each) => item.follow(each, follow, context)),
      shape: (context) => ({ kind: 'list', item: item.describe(context) }),
    },
  );
}

function isOneItem(given: string, item: Field, context: FieldContext): boolean {
  try {
    item.read(given, context);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function itemsIn(given: unknown, item: Field, context: FieldContext): unknown[] {
  if (typeof given !== 'string') return [given];
  // A name may itself hold a comma.
  if (item.kind === 'choice' && given.includes(',') && isOneItem(given, item, context)) return [given];
  return given.split(item.kind === 'point' ? ';' : ',').filter((part) => part.trim() !== '');
}

/**
 * One value for each of some creatures, such as an activity for each caster: `{ Ada: sleep }`, `Ada=sleep,Odo=rest`,
 * or one value for them all. The item's own functions get the name as `each`.
 */
export function each<T>(
  label: string,
  names: Dynamic<readonly string[]>,
  item: Field<T>,
  options: Omit<FieldOptions<never>, 'default'> = {},
): Field<ReadonlyMap<string, T>> {
  // Inherited, not spread: in a form, reading an earlier field that has no value yet throws.
  const contextFor = (name: string, context: FieldContext) => ({
    ...context,
    input: Object.create(context.input, { each: { value: name } }) as FieldContext['input'],
  });
  return makeField<ReadonlyMap<string, T>>(
    label,
    { ...options, default: {} },
    {
      kind: 'each',
      placeholder: `name=${item.placeholder},…`,
      read(given, context) {
        const all = evaluate(names, context);
        const byName = valuesByName(given, all);
        const read = (name: string) => within([name], () => item.read(byName.get(name), contextFor(name, context)));
        return new Map(all.map((name) => [name, read(name)]));
      },
      write: (values) => Object.fromEntries([...values].map(([name, value]) => [name, item.write(value)])),
      follow: (written, follow, context) =>
        Object.fromEntries(
          Object.entries(isPlainObject(written) ? written : {}).map(([name, value]) => [
            follow(CREATURE, name, true),
            item.follow(value, follow, contextFor(name, context)),
          ]),
        ),
      shape: (context) => ({
        kind: 'each',
        items: evaluate(names, context).map((name) => ({ name, field: item.describe(contextFor(name, context)) })),
      }),
    },
  );
}

function valuesByName(given: unknown, names: readonly string[]): Map<string, unknown> {
  const pairs = typeof given === 'string' && given.includes('=') ? Object.fromEntries(splitPairs(given)) : given;
  if (!isPlainObject(pairs)) return new Map(names.map((name) => [name, pairs]));
  return new Map(
    Object.entries(pairs).map(([wanted, value]) => {
      const name = names.find((candidate) => sameName(candidate, wanted));
      if (name === undefined) throw new InputError(`"${wanted}" is not one of them. ${suggest(wanted, names)}`);
      return [name, value];
    }),
  );
}

function splitPairs(text: string): [string, string][] {
  return text.split(',').map((pair) => {
    const at = pair.lastIndexOf('=');
    if (at < 0) throw new InputError(`Expected name=value, not ${quoted(pair)}.`);
    return [pair.slice(0, at).trim(), pair.slice(at + 1).trim()];
  });
}
