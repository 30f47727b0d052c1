import type { Draft } from './draft.ts';
import { fold, sameName, slipFor, suggest } from './names.ts';
import { type Named, REPLACED_TABLES, type RecordKind } from './records.ts';
import { type Follow, followIn } from './references.ts';
import type { RuleSet } from './rule-set.ts';
import { CREATURE } from './text.ts';
import type { Item } from './views.ts';
import { labelOf } from './words.ts';
import { namesOf, type World } from './world.ts';

/** The kind by which references know a record. Casters and figures are both creatures. */
export function referredToAs({ id }: { readonly id: string }): string {
  return id === 'caster' || id === 'figure' ? CREATURE : id;
}

/** What no two records may have in common. */
export function nameClaimed(kind: { readonly id: string }, name: string): string {
  return `${referredToAs(kind)}/${fold(name)}`;
}

/** A record with each name of another record in it put through `follow`. It is the same record if none has changed. */
export function followRecord<T extends Named>(ruleSet: RuleSet, kind: RecordKind, record: T, follow: Follow): T {
  if (kind === REPLACED_TABLES && 'rows' in record) {
    const table = ruleSet.tables.find(({ id }) => id === record.name);
    const rows = table ? followIn(table.schema, record.rows, follow) : record.rows;
    return rows === record.rows ? record : { ...record, rows };
  }
  const followed = followIn(kind.schema, record, follow);
  const name = kind.followsCreature ? follow(CREATURE, record.name, true) : record.name;
  return name === followed.name ? followed : { ...followed, name };
}

/** Puts every reference in a draft through `follow`, and returns the records that changed. */
export function followEverywhere(draft: Draft, follow: Follow): Named[] {
  const { ruleSet } = draft;
  return ruleSet.kinds.flatMap((kind) =>
    draft.all(kind).filter((record) => {
      const followed = followRecord(ruleSet, kind, record, follow);
      if (followed !== record) draft.put(kind, followed);
      return followed !== record;
    }),
  );
}

export function afterRename(kind: { readonly id: string }, from: string, to: string): Follow {
  const renamed = referredToAs(kind);
  return (of, name, _, standsFor) => (of === renamed && (standsFor?.(from) ?? sameName(name, from)) ? to : name);
}

export interface Reference {
  readonly kind: string;
  readonly name: string;
}

/** The records that a record needs to exist. */
export function referencesOf(ruleSet: RuleSet, kind: RecordKind, record: Named): Reference[] {
  const found = new Map<string, Reference>();
  followRecord(ruleSet, kind, record, (of, name, required) => {
    if (required) found.set(`${of}/${fold(name)}`, { kind: of, name });
    return name;
  });
  return [...found.values()];
}

export function missingReferences(world: World, kind: RecordKind, record: Named): Reference[] {
  return referencesOf(world.ruleSet, kind, record).filter(({ kind: of, name }) => !world.kindHolding(of, name));
}

export function describeMissing({ kind, name }: Reference): string {
  return `There is no ${kind === CREATURE ? 'caster or figure' : kind} called "${name}".`;
}

/** For a field that takes any word, of which the rules know some. */
export function slipBadges(field: string, written: string, known: readonly string[]): Item[] {
  const meant = slipFor(written, known);
  if (meant === undefined) return [];
  const detail = `The rules have nothing for it. Did you mean "${labelOf(meant)}"?`;
  return [{ label: `Unknown ${field}: ${labelOf(written)}`, detail, rule: 'core.names', tone: 'warning' }];
}

/** The same as `describeMissing`, with the nearest name or the choices. */
export function explainMissing(reference: Reference, world: World): string {
  const all = reference.kind === CREATURE ? world.creatures() : world.all(world.ruleSet.kind(reference.kind));
  return `${describeMissing(reference)} ${suggest(reference.name, namesOf(all))}`;
}
