import type { CampaignData } from '../campaign/store.ts';
import { InputError } from '../dice/index.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import { fromFormat1 } from './format-1/upgrade.ts';

/** Turns a whole campaign, old versions of its records included, from one format into the next. */
export type Migration = (data: CampaignData, ruleSet: RuleSet) => CampaignData;

/** The first turns format 1 into format 2, and so on. Campaign files and JSON downloads share them. */
export const MIGRATIONS: readonly Migration[] = [fromFormat1];

export function latestFormat(migrations = MIGRATIONS): number {
  return migrations.length + 1;
}

export function checkFormat(what: string, format: number, migrations = MIGRATIONS): void {
  const latest = latestFormat(migrations);
  if (format >= 1 && format <= latest) return;
  const reason = `is in format ${format}, and this version of Spellwright reads up to format ${latest}`;
  throw new InputError(`${what} ${reason}. Update Spellwright to open what a newer version saved.`);
}

export function migrate(data: CampaignData, format: number, ruleSet: RuleSet, migrations = MIGRATIONS): CampaignData {
  return migrations.slice(format - 1).reduce((older, migration) => migration(older, ruleSet), data);
}
