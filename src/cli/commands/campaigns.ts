import { parse } from 'node:path';
import { sampleCampaign } from '../../campaign/scenes/run.ts';
import type { SceneDefaults } from '../../campaign/scenes/setup.ts';
import type { CampaignData } from '../../campaign/store.ts';
import { InputError } from '../../dice/index.ts';
import { LONGEST_NAME } from '../../engine/parse.ts';
import { counted, listed } from '../../engine/words.ts';
import type { ConversionReport } from '../../formats/between/convert.ts';
import { loadRuleSet, ruleSetIds } from '../../rulesets/index.ts';
import {
  backUpCampaignFile,
  backupsOf,
  campaignFrom,
  checkCampaignFile,
  restoreCampaignFile,
} from '../../storage/index.ts';
import { campaignPath } from '../campaign-path.ts';
import { convertFrom, create, createFrom, type Made } from '../new-file.ts';
import { bold, dim, type Globals, print } from '../output.ts';
import { columns } from '../render/layout.ts';

export interface NewOptions extends Globals {
  readonly ruleset?: string;
  readonly from?: string;
  readonly sample?: boolean;
  readonly seed?: number;
  readonly encoding?: string;
}

export async function newCampaign(options: NewOptions, file: string): Promise<void> {
  const name = parse(file).name.slice(0, LONGEST_NAME);
  const defaults = { title: /[\p{L}\p{N}]/u.test(name) ? name : undefined };
  const { ruleset, report } = await make(file, options, defaults);
  print(options, { file, ruleset, ...report }, (made) => [
    ...(report ? conversionLines(report) : []),
    `Made ${made.file}, a ${made.ruleset} campaign.`,
    dim('"spellwright party" shows who is in it, and "spellwright do" lists what can be done.'),
  ]);
}

async function make(file: string, options: NewOptions, defaults: SceneDefaults): Promise<Made> {
  const { from, ruleset } = options;
  if (from === undefined) return { ruleset: create(file, await startOf(options, defaults), options) };
  if (ruleset === undefined) return { ruleset: await createFrom(file, from, { ...options, ...defaults }) };
  return convertFrom(file, from, await loadRuleSet(ruleset), { ...options, ...defaults });
}

function conversionLines({ casters, notes }: ConversionReport): string[] {
  const sheets = casters.flatMap(({ name, changes }) => [
    bold(name),
    ...changes.map(({ label, before = 'none', after = 'none' }) => `  ${label}: ${before} → ${after}`),
    '',
  ]);
  return [...sheets, ...notes];
}

async function startOf({ ruleset, sample }: NewOptions, defaults: SceneDefaults): Promise<CampaignData> {
  if (ruleset === undefined) {
    throw new InputError(`Give --from SCENE, or --ruleset ID. The rule sets are ${listed(ruleSetIds())}.`);
  }
  return sample ? sampleCampaign(await loadRuleSet(ruleset)) : campaignFrom({ ruleset }, defaults);
}

export async function checkCampaign(globals: Globals): Promise<void> {
  const file = campaignPath(globals);
  const { entries, versions } = await checkCampaignFile(file);
  print(globals, { file, sound: true, entries, versions }, (checked) => [
    `${checked.file} is sound: ${counted(checked.entries, 'entry', 'entries')} and ` +
      `${counted(checked.versions, 'version')} of its records were read and checked.`,
  ]);
}

export function backUpCampaign(globals: Globals): void {
  print(globals, { backup: backUpCampaignFile(campaignPath(globals)) }, ({ backup }) => [`Backed up to ${backup}.`]);
}

/** `which` is a backup's number in the list, or its path. Without it, the backups are listed. */
export async function restoreCampaign(globals: Globals, which: string | undefined): Promise<void> {
  const file = campaignPath(globals);
  const backups = backupsOf(file);
  if (which === undefined) {
    const rows = backups.map(({ takenAt, reason = '' }, index) => [
      `${index + 1}`,
      new Date(takenAt).toLocaleString(),
      reason,
    ]);
    const advice = rows.length > 0 ? 'Restore one with "spellwright restore NUMBER".' : 'There are no backups yet.';
    return print(globals, { backups }, () => [...columns(rows), advice]);
  }
  const from = /^\d+$/.test(which) ? backups[Number(which) - 1]?.path : which;
  if (from === undefined) throw new InputError(`There is no backup ${which}: there are ${backups.length}.`);
  const kept = await restoreCampaignFile(file, from);
  print(globals, { file, from, kept }, (done) => [
    `Restored ${done.file} from ${done.from}.`,
    ...(done.kept ? [dim(`What stood there is kept as ${done.kept}.`)] : []),
  ]);
}
