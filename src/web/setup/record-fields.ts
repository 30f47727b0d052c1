import type { JsonSchema } from '../../engine/parse.ts';
import { asSchema, LAYOUTS, layoutOf, narrowed, titleOf } from '../forms/schemas.ts';
import { isValues, type Values } from '../forms/values.ts';
import { valueText } from '../reports/Reasons.tsx';

/** A kind with no more fields than this shows them all. */
const FEW = 12;
/** With nothing to go by, the fields that a schema lists first are the ones in view. */
const LEADING = 9;
const USUAL_SHARE = 0.25;

export function fieldsOf(schema: JsonSchema) {
  return Object.entries(schema.properties ?? {})
    .map(([name, inner]) => ({ name, schema: asSchema(inner), required: Boolean(schema.required?.includes(name)) }))
    .filter((field) => !field.schema.managed)
    .map((field) => ({
      ...field,
      label: titleOf(field.name, field.schema),
      layout: layoutOf(field.name, narrowed(field.schema, undefined)),
    }));
}

export type RecordField = ReturnType<typeof fieldsOf>[number];

/** Whether a record says anything in a field beyond its default. */
export function fills(record: Values, { name, schema }: RecordField): boolean {
  const json = JSON.stringify(record[name]);
  return ![undefined, '[]', '{}', JSON.stringify(schema.default)].includes(json);
}

/** The fields to keep in view while a record is edited, and those to fold away. */
export function splitFields(schema: JsonSchema, record: Values, others: readonly Values[]) {
  const all = fieldsOf(schema);
  const isUsual = (field: RecordField) =>
    all.length <= FEW ||
    all.indexOf(field) < LEADING ||
    field.required ||
    fills(record, field) ||
    others.filter((other) => fills(other, field)).length > others.length * USUAL_SHARE;
  const ordered = all.toSorted((a, b) => LAYOUTS.indexOf(a.layout) - LAYOUTS.indexOf(b.layout));
  const usual = ordered.filter(isUsual);
  return { usual, rare: ordered.filter((field) => !usual.includes(field)) };
}

/** Any value on one line. */
export function inBrief(value: unknown): string {
  if (Array.isArray(value)) {
    const items = value.map(inBrief);
    return items.join(items.every((item) => /[.!?]$/.test(item)) ? ' ' : ', ');
  }
  if (isValues(value)) {
    return Object.entries(value)
      .map(([name, inner]) => `${titleOf(name)} ${inBrief(inner)}`)
      .join(', ');
  }
  return typeof value === 'number' || typeof value === 'boolean' ? valueText(value) : String(value ?? '');
}
