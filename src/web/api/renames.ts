import type { Overview, RenameView } from '../../host/api-types.ts';
import { isValues } from '../forms/values.ts';

const CREATURE_FIELD = /^(casters?|targets?|figures?|creatures?|original|partial|who)$/;
/** Its value is a map from casters' names. */
const FOR_EACH_CASTER = 'activity';

/** The kind of record that a field names: `spell` and `spells` name spells, and so on. */
const kindNamedBy = (field: string) => (CREATURE_FIELD.test(field) ? 'creature' : field.replace(/s$/, ''));

function afterRename(value: unknown, rename: RenameView, field: string, ownKind: string): unknown {
  const { kind, from, to } = rename;
  if (Array.isArray(value)) return value.map((item) => afterRename(item, rename, field, ownKind));
  if (!isValues(value)) return value === from && kindNamedBy(field === 'name' ? ownKind : field) === kind ? to : value;
  const keyOf = (key: string) => (field === FOR_EACH_CASTER && kind === 'creature' && key === from ? to : key);
  const entries = Object.entries(value).map(([key, inner]) => [keyOf(key), afterRename(inner, rename, key, ownKind)]);
  return Object.fromEntries(entries);
}

/**
 * A value that was noted after entry `since`, with the names in it brought up to date. A field's own name says what it
 * refers to. A field called `name`, or a bare name, is of `ownKind`.
 */
export function withNewNames<T>(value: T, { log }: Pick<Overview, 'log'>, since: number, ownKind = ''): T {
  const renames = log.flatMap(({ seq, renames = [] }) => (seq > since ? renames : []));
  return renames.reduce((each, rename) => afterRename(each, rename, 'name', ownKind) as T, value);
}
