import * as z from 'zod';
import { InputError, within } from '../../dice/index.ts';
import { type Action, defineAction } from '../action.ts';
import type { Desk } from '../desk.ts';
import { field } from '../fields/index.ts';
import { sameName } from '../names.ts';
import { isPlainObject, nameSchema, parseWith } from '../parse.ts';
import { CAMPAIGN, type Named, type RecordKind } from '../records.ts';
import type { Audience } from '../report.ts';
import type { RuleSetDefinition } from '../rule-set.ts';
import type { Table } from '../table.ts';
import { endEffects } from '../time/effects.ts';
import { labelOf, listed } from '../words.ts';
import { isCreatureKind, namesOf, type World } from '../world.ts';

const MOST_AT_ONCE = 100;

/** Adding, editing, copying and removing, for each kind of record that a GM writes by hand. */
export function recordActions(rules: RuleSetDefinition): Action[] {
  const { casters, figures, spells, otherRecords = [] } = rules;
  const others = otherRecords.filter((kind) => kind.section !== undefined);
  return [
    addFigures(figures),
    ...[casters, spells, ...others].map(addRecord),
    ...[casters, figures, spells, ...others].flatMap((kind) => [editRecord(kind), removeRecord(kind)]),
    copyCreature,
    renameCampaign,
  ];
}

function isTaken(kind: RecordKind, name: string, world: World): boolean {
  return (isCreatureKind(kind, world) ? world.kindOfCreature(name) : world.find(kind, name)) !== undefined;
}

function checkFree(kind: RecordKind, name: string, desk: Desk): void {
  if (isTaken(kind, name, desk)) desk.forbid('core.adjustment', `The name "${name}" is taken.`, 'Choose another.');
}

/** `Goblin 1`, `Goblin 2` and so on, skipping names in use. One alone keeps the plain name if it is free. */
function freeNames(name: string, count: number, world: World): string[] {
  if (count === 1 && !world.kindOfCreature(name)) return [name];
  const stem = name.replace(/ \d+$/, '');
  const names: string[] = [];
  for (let number = 1; names.length < count; number++) {
    if (!world.kindOfCreature(`${stem} ${number}`)) names.push(`${stem} ${number}`);
  }
  return names;
}

function addRecord(kind: RecordKind): Action {
  return defineAction({
    id: `add-${kind.id}`,
    title: `Add a ${kind.id}`,
    summary: `Adds a ${kind.id}, taken as written.`,
    group: 'gm',
    fields: { data: field.data(labelOf(kind.id), kind.schema) },
    plan({ data }, desk) {
      checkFree(kind, data.name, desk);
      return data;
    },
    resolve(record, table) {
      table.put(kind, record);
      table.say('core.adjustment', `${record.name} is added.`, { audience: 'gm' });
      return { name: record.name };
    },
    headline: ({ data }) => `New ${kind.id}: ${data.name}`,
  });
}

/** Any fields at all: they are checked once merged into a record. A form draws them from `like`. */
function someFieldsOf(like: z.ZodType) {
  return field.data('Details', z.record(z.string(), z.unknown()), { default: {}, like });
}

function addFigures(figures: RecordKind): Action {
  return defineAction({
    id: 'add-figures',
    title: 'Add figures',
    summary: 'Adds one or several alike, numbered for you, for spells to target.',
    group: 'gm',
    fields: {
      name: field.text('Name'),
      count: field.number('How many', { default: 1, min: 1, max: MOST_AT_ONCE }),
      data: someFieldsOf(figures.schema),
    },
    plan: ({ name, count, data }, desk) =>
      freeNames(name, count, desk).map((each) =>
        within(['data'], () => parseWith(figures.schema, { ...data, name: each })),
      ),
    resolve(records, table) {
      for (const record of records) table.put(figures, record);
      table.say('core.adjustment', `Added: ${listed(namesOf(records))}.`, { audience: 'gm' });
      return { names: namesOf(records) };
    },
    headline: (_, { names }) => `Enter ${listed(names)}`,
  });
}

/** Lays changes over a value: fields merge, anything else is replaced, and `null` clears a field. */
function merged(value: unknown, changes: unknown): unknown {
  if (!isPlainObject(changes)) return changes;
  const before = isPlainObject(value) ? value : {};
  const changed = Object.entries(changes).map(([key, change]) => [key, merged(before[key], change)] as const);
  return Object.fromEntries(
    Object.entries({ ...before, ...Object.fromEntries(changed) }).filter(([, v]) => v !== null),
  );
}

export function editedRecord(kind: RecordKind, record: Named, changes: unknown): Named {
  const written = merged(record, changes);
  const edited = parseWith(kind.schema, (isPlainObject(written) && kind.followEdit?.(written, record)) || written);
  if (kind.keyOf(edited.name) !== kind.keyOf(record.name)) {
    throw new InputError('The log refers to it by name, so the name stays. Add a copy under the new name.', ['name']);
  }
  return edited;
}

function editRecord(kind: RecordKind): Action {
  return defineAction({
    id: `edit-${kind.id}`,
    title: `Edit a ${kind.id}`,
    summary: 'Changes the fields given and leaves the rest. A null clears a field.',
    group: 'gm',
    fields: {
      name: field.record(labelOf(kind.id), kind),
      data: someFieldsOf(kind.schema),
      note: field.text('Note', { default: '', advanced: true }),
    },
    plan: ({ name, data, note }) => ({
      record: within(['data'], () => editedRecord(kind, name, data)),
      changed: Object.keys(data),
      note,
    }),
    resolve({ record, changed, note }, table) {
      const before = isCreatureKind(kind, table) ? table.creature(record.name) : undefined;
      table.put(kind, record);
      const say = (keys: readonly string[], audience: Audience, more = '') => {
        const labels = listed(keys.map((key) => labelOf(key).toLowerCase())) || 'nothing';
        table.say('core.adjustment', `Changed: ${labels}.${more && ` ${more}`}`, { audience });
      };
      // Even that a creature's notes have changed is for the GM alone.
      const open = changed.filter((key) => !before || key !== 'notes');
      const secret = open.length < changed.length;
      if (open.length > 0 || !secret) say(open, [record.name], note);
      if (secret) say(['notes'], 'gm', open.length > 0 ? '' : note);
      if (before) table.ruleSet.afterAdjustment?.(record.name, table, before);
      return {};
    },
    headline: ({ name }) => `${name.name} is edited`,
  });
}

/** Clears away what cannot outlast a creature: the spells that it holds on others, and its place on the map. */
function releaseCreature(table: Table, name: string): void {
  endEffects(table, name, ({ link, by = '' }) => link !== undefined && sameName(by, name));
  for (const kind of table.ruleSet.kinds) if (kind.followsCreature) table.remove(kind, name);
}

function removeRecord(kind: RecordKind): Action {
  return defineAction({
    id: `remove-${kind.id}`,
    title: `Remove a ${kind.id}`,
    summary: `Takes one ${kind.id} or several out of the campaign. Undo brings them back.`,
    group: 'gm',
    fields: { name: field.list('Which', field.record(labelOf(kind.id), kind), { min: 1 }) },
    plan: ({ name }) => namesOf(name),
    resolve(names, table) {
      for (const name of names) {
        if (isCreatureKind(kind, table)) releaseCreature(table, name);
        table.remove(kind, name);
      }
      table.say('core.adjustment', `Removed: ${listed(names)}.`, { audience: 'gm' });
      return {};
    },
    headline: ({ name }) => `Removed: ${listed(namesOf(name))}`,
  });
}

const copyCreature = defineAction({
  id: 'copy',
  title: 'Copy a caster or figure',
  summary: 'Makes more like one that you have.',
  group: 'gm',
  fields: {
    original: field.creature('Copy of'),
    name: field.text('Name', { default: ({ original }: { original: Named }) => original.name }),
    count: field.number('How many', { default: 1, min: 1, max: MOST_AT_ONCE }),
  },
  plan: ({ original, name, count }, desk) => ({ original, names: freeNames(name, count, desk) }),
  resolve({ original, names }, table) {
    const kind = table.kindOfCreature(original.name) ?? table.ruleSet.figures;
    for (const name of names) table.put(kind, { ...original, name, effects: [] });
    table.say('core.adjustment', `Added: ${listed(names)}.`, { audience: 'gm' });
    return { names };
  },
  headline: (_, { names }) => `Enter ${listed(names)}`,
});

const renameCampaign = defineAction({
  id: 'rename-campaign',
  title: 'Rename the campaign',
  summary: 'Changes the title. The file keeps its name.',
  group: 'gm',
  fields: { title: field.text('Title') },
  plan: ({ title }) => within(['title'], () => parseWith(nameSchema, title)),
  resolve(title, table) {
    table.update(CAMPAIGN, 'campaign', () => ({ title }));
    return {};
  },
  headline: ({ title }) => `The campaign is now called ${title}`,
});
