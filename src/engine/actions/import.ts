import * as z from 'zod';
import { defineAction } from '../action.ts';
import { field } from '../fields/index.ts';
import { kindOfKey } from '../records.ts';
import { loadSections, sectionFields } from '../sections.ts';
import { counted, listed } from '../words.ts';
import type { World } from '../world.ts';
import { warnOfMissing } from './editing.ts';

/** The one entry that an import makes. Reading the file is done before, in `formats`. */
export const importAction = defineAction({
  id: 'import',
  title: 'Import',
  summary: 'Adds records, house rules or a map, written as in a scene. Each replaces any of the same name.',
  group: 'gm',
  offered: () => false,
  fields: {
    data: field.data('Sections', (_: never, world: World) => z.strictObject(sectionFields(world.ruleSet))),
    source: field.text('From', { default: 'a file' }),
  },
  plan: ({ data }) => data,
  resolve(sections, table) {
    const before = table.creatures();
    loadSections(table, sections);
    const kinds = [...table.changes.keys()].map(kindOfKey);
    const counts = [...new Set(kinds)].map((kind) => counted(kinds.filter((each) => each === kind).length, kind));
    table.say('core.adjustment', `Added or replaced: ${listed(counts) || 'nothing'}.`, { audience: 'gm' });
    for (const old of before) {
      if (table.creature(old.name) !== old) table.ruleSet.afterAdjustment?.(old.name, table, old);
    }
    for (const [key, record] of table.changes)
      if (record) warnOfMissing(table.ruleSet.kind(kindOfKey(key)), record, table);
    return {};
  },
  headline: ({ source }) => `Import from ${source}`,
});
