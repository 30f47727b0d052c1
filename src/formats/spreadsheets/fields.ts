import { cached } from '../../dice/index.ts';
import { fold } from '../../engine/names.ts';
import { isPlainObject, type JsonSchema, jsonSchemaOf } from '../../engine/parse.ts';
import type { RecordKind } from '../../engine/records.ts';
import { labelOf } from '../../engine/words.ts';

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

export function valueAt(record: unknown, path = ''): unknown {
  return path.split('.').reduce((inner, name) => (isPlainObject(inner) ? inner[name] : undefined), record);
}

/** A header with only its letters and digits: `Casting No.` is `castingno`. */
export const squashed: (header: string) => string = cached((header: string) =>
  fold(header).replace(/[^\p{L}\p{N}]/gu, ''),
);

/**
 * What people head a column with, besides the field's own name, the likeliest first.
 * A form counts only where the rule set's spells have that field.
 */
const SHORT_FORMS: Readonly<Record<string, string>> = {
  name: 'spell name, spell, spells, pattern, title',
  level: 'lvl, lv, lev, spell level, spell lvl',
  cost: 'mp, mps, magic points, mp cost, magic point cost, pp, power points, pp cost, points, drain',
  castingNumber: 'cn, casting no, casting num, casting nr, cast number, cast no, casting value',
  castingTime: 'time, ct, cast time, time to cast',
  range: 'rng, rg, distance',
  duration: 'dur, dura, lasts',
  damage: 'dmg, dam',
  healing: 'heal, heals',
  heals: 'heal, healing',
  area: 'aoe, area of effect',
  template: 'area, aoe, area of effect',
  ingredient: 'ingredients, ingredient name, ing, component, components',
  'ingredient.bonus': 'bonus, ing bonus, ingredient modifier',
  magicMissile: 'missile, mm',
  missile: 'magic missile',
  test: 'magic test, resist, resisted',
  save: 'saving throw',
  lore: 'school, list, spell list, type, college',
  type: 'spell type, magic type, school, tradition, class',
  category: 'discipline, school, specialisation, specialization, type',
  art: 'path, forming, forming skill, list, spell list',
  instantaneous: 'instant',
  colour: 'color, college',
  cult: 'deity, god',
  description: 'desc, descr, effect, effects, summary, text',
  notes: 'note, comment, comments, remarks',
  page: 'pg, p, page no, page number, page ref, ref, reference, source',
};

export function shortFormsOf(path: string): string[] {
  return Object.hasOwn(SHORT_FORMS, path) ? (SHORT_FORMS[path]?.split(', ').map(squashed) ?? []) : [];
}
