import { jsonSchemaOf } from '../../engine/parse.ts';
import { CHOSEN_OPTIONS, REPLACED_TABLES, type RecordKind } from '../../engine/records.ts';
import { recordDigest } from './digest.ts';
import type { HouseRules, RecordList, RuleView, SpellEntry } from './types.ts';
import type { Vantage } from './vantage.ts';

export function ruleReference({ ruleSet }: Vantage): RuleView[] {
  return Object.entries(ruleSet.rules).map(([id, rule]) => ({ id, ...rule }));
}

export function spellLibrary(vantage: Vantage): SpellEntry[] {
  const { ruleSet, world, sight } = vantage;
  const { casters, spells, importing } = ruleSet;
  const lists = world.all(casters).map((caster) => ({
    caster: caster.name,
    keys: new Set(importing?.spellsOf?.(caster).map(spells.keyOf)),
  }));
  return world.all(spells).map((spell) => {
    const { name, page, notes, description } = spell;
    const stamp = vantage.stamp(spells, spell);
    const entry = { ...ruleSet.viewSpell(spell, world), name, page, notes, description, stamp };
    if (sight) return entry;
    const knownBy = lists.filter(({ keys }) => keys.has(spells.keyOf(name))).map(({ caster }) => caster);
    return { ...entry, record: spell, knownBy, warnings: importing?.spellWarnings?.(spell, world) };
  });
}

export function houseRules({ ruleSet, world }: Vantage): HouseRules {
  function stateOf(kind: RecordKind, id: string) {
    const record = world.find(kind, id);
    return { changed: record !== undefined, stamp: `${recordDigest(record)}@${kind.keyOf(id)}` };
  }
  return {
    options: ruleSet.options.map((option) => {
      const { id, title, summary, rule, standIn = false, field } = option;
      const state = stateOf(CHOSEN_OPTIONS, id);
      const values = { value: field.write(world.option(option)), default: field.write(option.default) };
      return { id, title, summary, rule, standIn, ...state, field: field.describe({ world, input: {} }), ...values };
    }),
    tables: ruleSet.tables.map((table) => {
      const { id, title, summary, rule, standIn = false, schema } = table;
      const state = stateOf(REPLACED_TABLES, id);
      return { id, title, summary, rule, standIn, ...state, schema: jsonSchemaOf(schema), rows: world.rows(table) };
    }),
  };
}

/** Every kind that a scene can list, except spells, which have their library. */
export function recordLists(vantage: Vantage): RecordList[] {
  const { ruleSet, world } = vantage;
  return ruleSet.kinds
    .filter((kind) => kind.section !== undefined && kind !== ruleSet.spells)
    .map((kind) => ({
      kind: kind.id,
      schema: jsonSchemaOf(kind.schema),
      records: world.all(kind).map((record) => ({ name: record.name, stamp: vantage.stamp(kind, record), record })),
    }));
}
