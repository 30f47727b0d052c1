import { distance } from 'fastest-levenshtein';
import { sceneFields } from '../../campaign/scenes/setup.ts';
import { isPlainObject, jsonSchemaOf } from '../../engine/parse.ts';
import type { RecordKind } from '../../engine/records.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import { sectionFields } from '../../engine/sections.ts';
import { readCells } from '../lists/cells.ts';
import { fieldHeaded, sheetFields } from '../lists/fields.ts';
import { cellsOf } from '../lists/object-cells.ts';
import { reworded } from '../lists/wording.ts';
import type { ImportBatch } from './batch.ts';
import { withNumbersUnquoted } from './quoted-numbers.ts';

/** In a list this short, a value that cannot be read is taken for a slip, and stops the import. */
const LONGEST_TYPED_LIST = 20;

const keysOf = (kind: RecordKind) => Object.keys(jsonSchemaOf(kind.schema).properties ?? {});

/** Above 0 if the fields of some bare records are more a caster's than a spell's, and below 0 the other way. */
export function leadOfCasters(records: readonly unknown[], { casters, spells }: RuleSet): number {
  const given = records.flatMap((record) => (isPlainObject(record) ? Object.keys(record) : []));
  const fit = (kind: RecordKind) => given.filter((name) => keysOf(kind).includes(name)).length;
  return fit(casters) - fit(spells);
}

const isSlipFor = (key: string, known: readonly string[]) =>
  known.some((each) => key.length > 3 && distance(key, each) <= (key.length > 7 ? 2 : 1));

function isWordedAsABook(record: Record<string, unknown>, ruleSet: RuleSet): boolean {
  const cells = cellsOf(record);
  const changed = reworded(cells, ruleSet);
  return ['name', 'lore', 'range', 'castingTime', 'duration'].some((field) => changed[field] !== cells[field]);
}

/** Whether spells are written in our own fields and values, perhaps with a slip that should be pointed out. */
function areOwnSpells(records: readonly unknown[], batch: ImportBatch): boolean {
  const { ruleSet } = batch.world;
  const { spells } = ruleSet;
  if (!records.every(isPlainObject)) return !records.every(Array.isArray);
  const unknown = [...new Set(records.flatMap(Object.keys))].filter((key) => !keysOf(spells).includes(key));
  if (unknown.length > 0)
    return unknown.every((key) => !fieldHeaded(key, sheetFields(spells)) && isSlipFor(key, keysOf(spells)));
  // Other tools write null for what they do not know, and that must not clear a field.
  if (records.some((record) => Object.values(record).includes(null) || isWordedAsABook(record, ruleSet))) return false;
  const faulty = records.filter((record) => {
    const old = batch.inLibrary(String(record.name));
    return !spells.schema.safeParse(withNumbersUnquoted({ ...old, ...record }, spells.schema)).success;
  });
  const isSlip = (record: Record<string, unknown>) =>
    readCells(reworded(cellsOf(record), ruleSet), ruleSet.importing?.placeholder ?? {}, spells).faults.length > 0;
  return faulty.length === 0 || (records.length <= LONGEST_TYPED_LIST && faulty.some(isSlip));
}

/** Whether YAML or JSON is in our own format, which is read strictly. Any other is searched for a list of spells. */
export function isOwnFile(data: unknown, batch: ImportBatch): boolean {
  const { ruleSet } = batch.world;
  if (isPlainObject(data) && ('ruleset' in data || 'spellwright' in data)) return true;
  if (Object.keys(batch.options.columns ?? {}).length > 0) return false;
  if (Array.isArray(data) || (isPlainObject(data) && 'name' in data)) {
    const records: unknown[] = [data].flat();
    const isGroup = (record: unknown) => isPlainObject(record) && [record.spells].flat().some(isPlainObject);
    // With no field of a spell's but the name, a lone record is as likely a caster with a slip in it.
    const fields = sheetFields(ruleSet.spells);
    const isVague =
      !Array.isArray(data) &&
      Object.entries(data).every(
        ([key, value]) => key === 'name' || !(fieldHeaded(key, fields) || typeof value === 'object'),
      );
    return !records.some(isGroup) && (isVague || leadOfCasters(records, ruleSet) > 0 || areOwnSpells(records, batch));
  }
  if (!isPlainObject(data)) return false;
  const sections = Object.keys({ ...sectionFields(ruleSet), ...sceneFields });
  const keys = Object.keys(data).filter((key) => key !== 'spells' && key !== 'title');
  if (keys.length > 0)
    return (
      'casters' in data || keys.every((key) => key !== 'Spells' && (sections.includes(key) || isSlipFor(key, sections)))
    );
  return Array.isArray(data.spells) ? areOwnSpells(data.spells, batch) : !isPlainObject(data.spells);
}
