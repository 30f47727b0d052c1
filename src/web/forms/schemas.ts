import type { JsonSchema } from '../../engine/parse.ts';
import { labelOfKey } from '../../engine/words.ts';
import { isValues } from './values.ts';

/** The control that suits a schema. `loose` takes a number, a word or JSON in one box. */
type Control = 'choice' | 'switch' | 'number' | 'text' | 'fields' | 'table' | 'row' | 'list' | 'steps' | 'loose';

export function asSchema(schema: unknown): JsonSchema {
  return isValues(schema) ? schema : {};
}

function branchesOf(schema: JsonSchema): JsonSchema[] {
  const branches = schema.anyOf ?? schema.oneOf;
  return branches ? branches.flatMap(branchesOf).filter(({ type }) => type !== 'null') : [schema];
}

/** Every value that a schema allows, if it lists them all. */
export function listedValues(schema: JsonSchema): unknown[] | undefined {
  const lists = branchesOf(schema).map((branch) => branch.enum ?? ('const' in branch ? [branch.const] : undefined));
  return lists.every((list) => list !== undefined) ? lists.flat() : undefined;
}

/** Of a union, the branch to draw: the one that the value has the shape of, or else the first. */
export function narrowed(schema: JsonSchema, value: unknown): JsonSchema {
  const branches = branchesOf(schema);
  const compound = branches.filter(({ type }) => type === 'object' || type === 'array');
  if (branches[0] === schema || (branches.length > 1 && compound.length === 0)) return schema;
  const kind = Array.isArray(value) ? 'array' : typeof value;
  const fitting = branches.filter(({ type }) => value === undefined || (type === 'integer' ? 'number' : type) === kind);
  if (fitting.filter(({ type }) => type === 'object').length > 1) return schema;
  return { ...schema, anyOf: undefined, oneOf: undefined, ...fitting[0] };
}

export function controlFor(schema: JsonSchema): Control {
  if (schema.editor === 'steps') return 'steps';
  if (listedValues(schema)) return 'choice';
  switch (schema.type) {
    case 'boolean':
      return 'switch';
    case 'integer':
    case 'number':
      return 'number';
    case 'string':
      return 'text';
    case 'object':
      return schema.properties ? 'fields' : 'table';
    case 'array':
      return schema.prefixItems ? 'row' : 'list';
    default:
      return 'loose';
  }
}

const LONGEST_PHRASE = 200;
export const holdsSentences = ({ maxLength = 0 }: JsonSchema) => maxLength > LONGEST_PHRASE;

export const isProse = (name: string) => /^(notes|description)$/i.test(name);

/** The room that a field takes, in the order in which a form shows them. */
export const LAYOUTS = ['box', 'figures', 'names', 'block', 'switch', 'prose'] as const;

/** Whether an object is a row of numbers with short names, such as a profile. */
export function isFigures({ properties = {} }: JsonSchema): boolean {
  return Object.entries(properties).every(
    ([name, inner]) => controlFor(asSchema(inner)) === 'number' && name.length <= 8 && !asSchema(inner).description,
  );
}

export function layoutOf(name: string, schema: JsonSchema): (typeof LAYOUTS)[number] {
  const control = controlFor(schema);
  const item = asSchema(schema.items);
  if (control === 'list')
    return item.type === 'string' && !listedValues(item) && !holdsSentences(item) ? 'names' : 'block';
  if (control === 'fields' && isFigures(schema)) return 'figures';
  if (control === 'fields' || control === 'table' || control === 'row' || control === 'steps') return 'block';
  if (control === 'switch') return 'switch';
  return control === 'text' && isProse(name) ? 'prose' : 'box';
}

/** A field's name as a label. */
export function titleOf(name: string, schema: JsonSchema = {}): string {
  return schema.title ?? labelOfKey(name);
}

export function optionsOf(values: readonly unknown[]) {
  return values.map((value) => ({ value: String(value), label: titleOf(String(value)) }));
}
