import type { BaseSpell } from '../../engine/records.ts';
import type { RuleSet, SpellCells } from '../../engine/rule-set.ts';
import { listed as listedInWords } from '../../engine/words.ts';
import type { ImportBatch } from '../import/batch.ts';
import { identify } from '../import/identity.ts';
import { isPlaceholder } from '../import/placeholders.ts';
import { withChoicesAsked, withNumbersAsked, withUnitsAsked } from './asking.ts';
import { type CellsRead, isBlank, readCells } from './cells.ts';
import { valueAt } from './fields.ts';
import { reworded } from './wording.ts';

const unlessPlaceholder = (old: BaseSpell | undefined, ruleSet: RuleSet) =>
  old && !isPlaceholder(old, ruleSet) ? old : undefined;

/** The fields that no spell can do without, from the campaign's spell of that name. */
function neededFrom(old: BaseSpell | undefined, { importing }: RuleSet): object {
  const fields = old ? Object.keys(importing?.placeholder ?? {}) : [];
  return Object.fromEntries(fields.map((field) => [field, valueAt(old, field)]));
}

/** A cell that its field cannot hold goes in the notes, unless the field would then take a default: that is a guess. */
function whyUnusable({ spell, faults }: CellsRead): string | undefined {
  return faults.find(({ cell }) => !spell || valueAt(spell, cell?.field.path) !== undefined)?.message;
}

/**
 * Adds a spell from the text for each field, and gives the name that it has in the campaign.
 * `meanwhile` holds the values that a new spell takes while a question is open. Without one, the spell waits.
 */
export function addSpellRow(row: SpellCells, where: string, batch: ImportBatch, meanwhile: object = {}): string | undefined {
  const { ruleSet } = batch.world;
  const { spells, importing } = ruleSet;
  const written = withUnitsAsked(reworded(row, ruleSet), batch);
  const { name = '', [importing?.groups?.field ?? '']: list } = written;
  const namesake = neededFrom(unlessPlaceholder(batch.inLibrary(name), ruleSet), ruleSet);
  const chosen = withChoicesAsked(written, { ...meanwhile, ...namesake }, batch);
  const base = { ...importing?.placeholder, ...meanwhile };
  let read = readCells(chosen.cells, { ...base, ...namesake }, spells);
  const level = read.said.level === undefined ? undefined : String(read.said.level);
  const listed = { name, list: isBlank(list) ? undefined : list, level };
  const identity = identify(listed, read.said, batch);
  if ('repeats' in identity) {
    batch.skipRepeat(where, name, identity.repeats);
    return identity.repeats.record.name;
  }

  const old = unlessPlaceholder(identity.old, ruleSet);
  const numbers = old ? { cells: chosen.cells, open: [] } : withNumbersAsked(chosen.cells, read.spell, batch);
  const isChanged = identity.name !== name || numbers.cells.level !== chosen.cells.level || numbers.cells.cost !== chosen.cells.cost;
  if (isChanged) read = readCells({ ...numbers.cells, name: identity.name }, { ...base, ...neededFrom(old, ruleSet) }, spells);
  const open = [...chosen.open.filter((field) => !(field in meanwhile)), ...numbers.open];
  const reason = whyUnusable(read);
  if (reason || !read.spell) batch.skip({ code: 'invalid', where, name, reason: reason ?? '' });
  else if (open.length > 0) batch.skip({ code: 'unanswered', where, name, reason: `It waits for its ${listedInWords(open)}.` });
  else {
    const asides = [...(written.aside ? [written.aside] : []), ...movedToNotes(identity.name, read, batch)];
    batch.add({ kind: spells, where, listed, asides, record: read.spell, said: read.said });
    return identity.name;
  }
  return undefined;
}

function movedToNotes(name: string, { faults }: CellsRead, batch: ImportBatch): string[] {
  return faults.map(({ cell, message }) => {
    const text = `${name}: ${message} It is kept in the spell's notes.`;
    batch.warn({ code: 'moved-to-notes', name, field: cell?.field.path, text });
    return `${cell?.field.label}: ${cell?.text}`.slice(0, 2_000);
  });
}
