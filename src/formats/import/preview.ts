import { uint8ArrayToHex } from 'uint8array-extras';
import type { Campaign } from '../../campaign/campaign.ts';
import type { Result } from '../../campaign/commands.ts';
import { InputError } from '../../dice/index.ts';
import type { BaseSpell, Named, RecordKind } from '../../engine/records.ts';
import { counted } from '../../engine/words.ts';
import type { MapInput } from '../../map/index.ts';
import { type ColumnMapping, type ImportQuestion, PLACEHOLDER_NOTE, type Reading, type Skipped } from './reading.ts';

/** What an import would do to one thing. */
export interface Change {
  readonly kind: string;
  readonly name: string;
  readonly effect: 'new' | 'replaces' | 'unchanged';
  readonly detail?: string | undefined;
}

export interface ImportPreview {
  /** All that was read, whether new or replacing, in the shape of a scene. */
  readonly spells: readonly Named[];
  readonly casters: readonly Named[];
  readonly figures: readonly Named[];
  readonly map?: unknown;
  readonly changes: readonly Change[];
  readonly skipped: readonly Skipped[];
  readonly warnings: readonly string[];
  readonly questions: readonly ImportQuestion[];
  readonly sheets?: readonly string[] | undefined;
  readonly columns?: ColumnMapping | undefined;
}

/**
 * The records of a kind as they will be stored. A spell that replaces another keeps the group's page and notes and, if
 * its format cannot say everything, whatever else it leaves unsaid: a list of casting numbers should not wipe out damage.
 */
function incoming(kind: RecordKind, reading: Reading): Named[] {
  const { world, isPartial } = reading;
  const { spells } = world.ruleSet;
  if (kind !== spells) return reading.all(kind);
  return reading.all(spells).map((spell): BaseSpell => {
    const old = world.find(spells, spell.name);
    if (!old || old.notes === PLACEHOLDER_NOTE) return spell;
    const kept = isPartial ? old : { page: old.page, notes: old.notes };
    return spells.schema.safeParse({ ...kept, ...spell }).data ?? spell;
  });
}

function recordChanges(kind: RecordKind, reading: Reading): Change[] {
  const { world } = reading;
  const { spells, viewSpell } = world.ruleSet;
  return incoming(kind, reading).map((record) => {
    const old = world.find(kind, record.name);
    const effect = !old ? 'new' : JSON.stringify(old) === JSON.stringify(record) ? 'unchanged' : 'replaces';
    const view = kind === spells ? viewSpell(record, world) : undefined;
    return { kind: kind.id, name: record.name, effect, detail: view && `${view.brief}; ${view.group}` };
  });
}

function otherChanges({ sections, picture, world }: Reading): Change[] {
  const houseRules = (['option', 'table'] as const).flatMap((kind) =>
    Object.entries(sections[`${kind}s`] ?? {}).map(([name, value]): Change => {
      const detail = Array.isArray(value) ? counted(value.length, 'row') : String(value);
      return { kind, name, effect: 'replaces', detail };
    }),
  );
  const map = sections.map as MapInput | undefined;
  if (!map) return houseRules;
  const parts = [
    counted(map.walls?.length ?? 0, 'wall'),
    counted(map.doors?.length ?? 0, 'door'),
    picture && 'a picture',
  ];
  const effect = world.all(world.ruleSet.kind('board')).length > 0 ? 'replaces' : 'new';
  return [...houseRules, { kind: 'map', name: 'The map', effect, detail: parts.filter(Boolean).join(', ') }];
}

export function previewOf(reading: Reading): ImportPreview {
  const { skipped, warnings, questions, sheets, columns, sections } = reading;
  const { spells, casters, figures, kinds } = reading.world.ruleSet;
  return {
    spells: reading.all(spells),
    casters: reading.all(casters),
    figures: reading.all(figures),
    map: sections.map,
    changes: [...kinds.flatMap((kind) => recordChanges(kind, reading)), ...otherChanges(reading)],
    skipped,
    warnings,
    questions,
    sheets,
    columns,
  };
}

/** Makes an import's one journal entry, with its picture, whole or not at all. */
export async function commitImport(campaign: Campaign, reading: Reading, source: string, id?: string): Promise<Result> {
  const { picture, sections, skipped } = reading;
  const lists = campaign.ruleSet.kinds.flatMap((kind) => {
    const records = incoming(kind, reading);
    return kind.section && records.length > 0 ? [[kind.section, records] as const] : [];
  });
  const data: Record<string, unknown> = { ...sections, ...Object.fromEntries(lists) };
  if (Object.keys(data).length === 0) {
    throw new InputError(
      `There is nothing to import.${skipped[0] ? ` At ${skipped[0].where}: ${skipped[0].reason}` : ''}`,
    );
  }
  const hash = picture && (await hashOf(picture.bytes));
  return campaign.store.transaction(() => {
    if (picture && hash) {
      campaign.store.addPicture(hash, picture);
      data.map = { ...(sections.map as MapInput), picture: { hash, ...picture.frame } };
    }
    return campaign.send({ type: 'act', action: 'import', input: { data, source }, id });
  });
}

async function hashOf(bytes: Uint8Array): Promise<string> {
  return uint8ArrayToHex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>)));
}
