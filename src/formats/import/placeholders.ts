import { parseWith } from '../../engine/parse.ts';
import type { BaseSpell, Named } from '../../engine/records.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import type { ImportBatch } from './batch.ts';

const NOTE = 'A placeholder: its numbers are not known yet.';

const bareSpell = (name: string, { spells, importing }: RuleSet) =>
  parseWith<BaseSpell>(spells.schema, { ...importing?.placeholder, name });

/** Whether a spell is a placeholder: it has notes, and every other field is only a default. */
export function isPlaceholder({ notes, page, ...fields }: BaseSpell, ruleSet: RuleSet): boolean {
  return notes !== undefined && JSON.stringify(fields) === JSON.stringify(bareSpell(fields.name, ruleSet));
}

/** What of a spell an import builds on. A placeholder leaves only what the group wrote in it. */
export function worthKeeping(old: BaseSpell | undefined, ruleSet: RuleSet): BaseSpell | undefined {
  if (!old || !isPlaceholder(old, ruleSet)) return old;
  const notes = old.notes?.replace(NOTE, '').trim();
  return { name: old.name, ...(old.page !== undefined && { page: old.page }), ...(notes && { notes }) };
}

/** A caster keeps every spell on their sheet, even one of which we know only the name. */
export function addPlaceholders(caster: Named, where: string, batch: ImportBatch): void {
  const { ruleSet } = batch.world;
  const { spells, casters, importing } = ruleSet;
  for (const name of importing?.spellsOf?.(parseWith(casters.schema, caster)) ?? []) {
    if (batch.find(spells, name) || batch.inLibrary(name)) continue;
    const record = { ...bareSpell(name, ruleSet), notes: NOTE };
    batch.add({ kind: spells, where, record, said: record, stored: record });
    const text = `${name}: ${caster.name} has this spell, but it is not described. It is added as a placeholder.`;
    batch.warn({ code: 'placeholder', name, text });
  }
}
