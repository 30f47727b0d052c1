import { valueAt } from '../../engine/nested.ts';
import type { BaseSpell } from '../../engine/records.ts';
import type { RuleSet, SpellCells } from '../../engine/rule-set.ts';
import { listed as listedInWords } from '../../engine/words.ts';
import type { ImportBatch } from '../import/batch.ts';
import { identify } from '../import/identity.ts';
import { isPlaceholder } from '../import/placeholders.ts';
import type { Skipped } from '../import/types.ts';
import { numbersAsked, withChoicesAsked, withUnitsAsked } from './asking.ts';
import { type CellsRead, isBlank, readCells } from './cells.ts';
import { reworded } from './wording.ts';

const unlessPlaceholder = (old: BaseSpell | undefined, ruleSet: RuleSet) =>
  old && !isPlaceholder(old, ruleSet) ? old : undefined;

/** The fields that no spell can do without, from the campaign's spell of that name. */
function neededFrom(old: BaseSpell | undefined, { importing }: RuleSet): object {
  const fields = old ? Object.keys(importing?.placeholder ?? {}) : [];
  return Object.fromEntries(fields.map((field) => [field, valueAt(old, field)]));
}

const wouldBeGuessed = (spell: BaseSpell, path = '') =>
  !path.includes('.') && ['number', 'string'].includes(typeof valueAt(spell, path));

/** A cell that its field cannot hold goes in the notes, unless a default number or kind would then stand in for it. */
function whyLeftOut(
  { spell, faults }: CellsRead,
  open: readonly string[],
): Pick<Skipped, 'code' | 'reason'> | undefined {
  const fault = faults.find(({ cell }) => !spell || wouldBeGuessed(spell, cell?.field.path));
  if (fault) return { code: 'invalid', reason: fault.message };
  return open.length > 0 ? { code: 'unanswered', reason: `It waits for its ${listedInWords(open)}.` } : undefined;
}

interface RowOptions {
  /** The values that a new spell takes while a question is open. Without one, the spell waits. */
  readonly meanwhile?: object | undefined;
  /** Set where a spell is expected again, as on the sheets of two actors. */
  readonly mayRepeat?: boolean;
}

/** Adds a spell from the text for each field, and gives the name that it has in the campaign. */
export function addSpellRow(row: SpellCells, where: string, batch: ImportBatch, options: RowOptions = {}) {
  const { ruleSet } = batch.world;
  const { meanwhile = {}, mayRepeat } = options;
  const written = withUnitsAsked(reworded(row, ruleSet), batch);
  const { name = '', aside, [ruleSet.importing?.groups?.field ?? '']: list } = written;
  const knownOf = (old: BaseSpell | undefined) => ({
    ...meanwhile,
    ...neededFrom(unlessPlaceholder(old, ruleSet), ruleSet),
  });
  const readWith = (cells: SpellCells, old: BaseSpell | undefined) =>
    readCells(cells, { ...ruleSet.importing?.placeholder, ...knownOf(old) }, ruleSet.spells);
  const chosen = withChoicesAsked(written, knownOf(batch.inLibrary(name)), batch);
  const first = readWith(chosen.cells, batch.inLibrary(name));
  const listed = { name, list: isBlank(list) ? undefined : list, level: first.said.level?.toString() };
  const identity = identify(listed, first.said, batch);
  if ('repeats' in identity) {
    if (!mayRepeat) batch.skipRepeat(where, name, identity.repeats);
    return identity.repeats.record.name;
  }
  const isNew = !unlessPlaceholder(identity.old, ruleSet);
  const { answers, open } = isNew ? numbersAsked(chosen.cells, first.spell, batch) : { answers: {}, open: [] };
  const isAsRead = identity.name === name && Object.keys(answers).length === 0;
  const read = isAsRead ? first : readWith({ ...chosen.cells, ...answers, name: identity.name }, identity.old);
  const why = whyLeftOut(read, [...chosen.open.filter((field) => !(field in meanwhile)), ...open]);
  if (why) batch.skip({ ...why, where, name });
  if (why || !read.spell) return undefined;
  const asides = [...(aside ? [aside] : []), ...movedToNotes(identity.name, read, batch)];
  batch.add({ kind: ruleSet.spells, where, listed, asides, record: read.spell, said: read.said });
  return identity.name;
}

function movedToNotes(name: string, { faults }: CellsRead, batch: ImportBatch): string[] {
  return faults.map(({ cell, message }) => {
    const text = `${name}: ${message} It is kept in the spell's notes.`;
    batch.warn({ code: 'moved-to-notes', name, field: cell?.field.path, text });
    return `${cell?.field.label}: ${cell?.text}`.slice(0, 2_000);
  });
}
