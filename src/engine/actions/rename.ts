import { type Action, defineAction } from '../action.ts';
import { anyRecordFields } from '../fields/any-record.ts';
import { field } from '../fields/index.ts';
import { handWrittenKinds, type RuleSetDefinition } from '../rule-set.ts';
import { phrase } from '../text.ts';
import { checkFree, nameOf, renameRecord } from './editing.ts';

export function renameActions(rules: RuleSetDefinition): Action[] {
  const rename = defineAction({
    id: 'rename',
    title: 'Rename',
    summary: 'Gives a caster, figure, spell or other record a new name. All that refers to it follows.',
    group: 'gm',
    fields: { ...anyRecordFields(handWrittenKinds(rules)), to: field.name('New name') },
    plan({ name: { kind, record }, to }, desk) {
      if (to === record.name) desk.forbid('core.names', 'That is its name already.', 'Type another.');
      checkFree(kind, to, desk, record.name);
      return { kind, from: record.name, to };
    },
    resolve({ kind, from, to }, table) {
      renameRecord(kind, from, to, table);
      return { name: to };
    },
    headline: ({ name: { kind, record }, to }) => phrase`${nameOf(kind, record)} is now called ${nameOf(kind, to)}`,
  });
  return [rename];
}
