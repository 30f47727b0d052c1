// What a row leaves open is asked, never guessed.
import { valueAt } from '../../engine/nested.ts';
import type { BaseSpell } from '../../engine/records.ts';
import type { SpellCells } from '../../engine/rule-set.ts';
import { labelOf } from '../../engine/words.ts';
import type { ImportBatch } from '../import/batch.ts';
import { isBlank } from './cells.ts';
import { shortened } from './table.ts';

const inWords = (field: string) => labelOf(field).toLowerCase();

/** Asks about each field that must be one of a list, where the row has another word or none. `open` has the fields that wait. */
export function withChoicesAsked(given: SpellCells, known: object, batch: ImportBatch) {
  const { spells, importing } = batch.world.ruleSet;
  const cells = { ...given };
  const open: string[] = [];
  for (const [field, choices] of Object.entries(importing?.choices ?? {})) {
    const written = isBlank(cells[field]) ? undefined : cells[field];
    const trial = { ...importing?.placeholder, name: 'Trial', [field]: written ?? valueAt(known, field) };
    if (spells.schema.safeParse(trial).success) continue;
    const id = written === undefined ? field : shortened(written, 100);
    const text = written
      ? `Which ${inWords(field)} is "${id}"?`
      : `What is the ${inWords(field)} of the spells that name none?`;
    const answer = batch.questions.ask({ id, text, choices }, { lasts: written !== undefined });
    cells[field] = answer ?? '';
    if (!answer) open.push(field);
  }
  return { cells, open };
}

/** Asks what a bare number counts, such as a casting time of 2. Until then, it is left to the GM. */
export function withUnitsAsked(given: SpellCells, batch: ImportBatch): SpellCells {
  const cells = { ...given };
  for (const [field, choices] of Object.entries(batch.world.ruleSet.importing?.units ?? {})) {
    if (!/^[1-9]\d*$/.test(cells[field] ?? '')) continue;
    const text = `What does a bare number count in the ${inWords(field)}?`;
    const unit = batch.questions.ask({ id: `${inWords(field)} unit`, text, choices });
    if (unit) cells[field] = `${cells[field]} ${cells[field] === '1' ? unit.replace(/s$/, '') : unit}`;
  }
  return cells;
}

/**
 * Asks for a new spell's level or cost where the row has none, and it does not follow from the rest. A blank cell waits
 * for its answer. A list with no such column takes the rules' default meanwhile, if they have one.
 */
export function numbersAsked(cells: SpellCells, spell: BaseSpell | undefined, batch: ImportBatch) {
  const { placeholder = {} } = batch.world.ruleSet.importing ?? {};
  const answers: Record<string, string> = {};
  const open: string[] = [];
  for (const field of ['level', 'cost']) {
    const usual = valueAt(spell, field);
    if (!isBlank(cells[field]) || !usual) continue;
    const hasColumn = field in cells;
    const isNeeded = hasColumn || field in placeholder;
    const meanwhile = isNeeded ? '' : ` Until you say, it is ${usual}.`;
    const question = hasColumn
      ? { id: `${cells.name} ${field}`, text: `What is the ${field} of ${cells.name}? Its cell is blank.` }
      : { id: field, text: `No column gives the ${field}. What is it for the new spells?${meanwhile}` };
    const answer = batch.questions.ask({ ...question, choices: [] }, { kind: field });
    if (answer) answers[field] = answer;
    else if (isNeeded) open.push(field);
  }
  return { answers, open };
}
