import { uint8ArrayToHex } from 'uint8array-extras';
import type { Campaign } from '../../campaign/campaign.ts';
import type { Result } from '../../campaign/commands.ts';
import { InputError } from '../../dice/index.ts';
import type { Named } from '../../engine/records.ts';
import type { MapInput } from '../../map/index.ts';
import { type Change, changesOf } from './changes.ts';
import type { ColumnMapping, ImportQuestion, Reading, Skipped } from './reading.ts';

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

export function previewOf(reading: Reading): ImportPreview {
  const { skipped, warnings, questions, sheets, columns, sections } = reading;
  const { spells, casters, figures } = reading.world.ruleSet;
  return {
    spells: reading.all(spells),
    casters: reading.all(casters),
    figures: reading.all(figures),
    map: sections.map,
    changes: changesOf(reading),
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
    const records = reading.asStored(kind);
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
