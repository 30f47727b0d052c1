import { cached } from '../../dice/index.ts';
import { fold } from '../../engine/names.ts';
import { type JsonSchema, jsonSchemaOf } from '../../engine/parse.ts';
import type { RecordKind } from '../../engine/records.ts';
import { labelOf } from '../../engine/words.ts';
import { itemsOf, LANGUAGES } from '../languages/index.ts';

/** A field of a spell that one column can fill. */
export interface SheetField {
  /** Such as `range` or `ingredient.bonus`. */
  readonly path: string;
  readonly label: string;
  /** The JSON types that it takes. */
  readonly types: readonly string[];
  /** Whether it is made of parts that have columns of their own. */
  readonly hasParts: boolean;
}

function typesOf(schema: JsonSchema | boolean): string[] {
  if (typeof schema === 'boolean') return [];
  return [schema.type ?? [], ...(schema.anyOf ?? []).map(typesOf)].flat();
}

function fieldsIn({ properties = {} }: JsonSchema, prefix = ''): SheetField[] {
  return Object.entries(properties).flatMap(([name, schema]) => {
    const path = prefix + name;
    const parts = typeof schema === 'object' ? fieldsIn(schema, `${path}.`) : [];
    return [
      { path, label: labelOf(path.replaceAll('.', ' ')), types: typesOf(schema), hasParts: parts.length > 0 },
      ...parts,
    ];
  });
}

const known = new WeakMap<RecordKind, SheetField[]>();

export function sheetFields(kind: RecordKind): SheetField[] {
  const fields = known.get(kind) ?? fieldsIn(jsonSchemaOf(kind.schema));
  known.set(kind, fields);
  return fields;
}

/** A header with only its letters and digits: `Casting No.` is `castingno`. */
export const squashed: (header: string) => string = cached((header: string) =>
  fold(header).replace(/[^\p{L}\p{N}]/gu, ''),
);

/** These could head many things, so a plainer header in any language comes first. */
const VAGUE = ['type', 'category', 'group', 'class', 'title', 'label', 'incantation', 'source'];

/** What people head a field's column with, besides its own name, the likeliest first. */
export const otherHeadersOf: (path: string) => string[] = cached((path: string) =>
  LANGUAGES.flatMap(({ headers }) => (Object.hasOwn(headers, path) ? itemsOf(headers[path]).map(squashed) : [])).sort(
    (a, b) => Number(VAGUE.includes(a)) - Number(VAGUE.includes(b)),
  ),
);

const byHeader = cached((fields: readonly SheetField[]) => {
  const others = fields.flatMap((field) => otherHeadersOf(field.path).map((header) => [header, field] as const));
  return new Map([...others.toReversed(), ...fields.map((field) => [squashed(field.path), field] as const)]);
});

/** The field that a header most likely stands for, whatever other columns there are. */
export function fieldHeaded(header: string, fields: readonly SheetField[]): SheetField | undefined {
  return byHeader(fields).get(squashed(header));
}
