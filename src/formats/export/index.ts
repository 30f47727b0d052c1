import type { Campaign } from '../../campaign/campaign.ts';
import { toBackup } from '../json-backup.ts';
import { journalScene, logCsv } from './journal.ts';
import { casterSections, chosenSpells, definitionSections, houseRuleSections, spellsCsv, yamlOf } from './records.ts';

export interface ExportOptions {
  /** For casters and spells: which ones. All, if empty. */
  readonly names?: readonly string[] | undefined;
  /** For spells: a spreadsheet, not YAML. */
  readonly csv?: boolean | undefined;
  /** For what is otherwise YAML. */
  readonly json?: boolean | undefined;
  /** For the log and a scene: the first and last entries. */
  readonly from?: number | undefined;
  readonly to?: number | undefined;
}

export interface Exported {
  readonly extension: 'json' | 'yaml' | 'csv';
  readonly text: string;
}

export const EXPORTS = ['campaign', 'casters', 'spells', 'house-rules', 'log', 'scene'] as const;

export function exportOf(campaign: Campaign, what: (typeof EXPORTS)[number], options: ExportOptions = {}): Exported {
  const { names = [], csv, json, from, to } = options;
  const world = campaign.world();
  const yaml = (sections: object): Exported =>
    json
      ? { extension: 'json', text: `${JSON.stringify({ ruleset: world.ruleSet.id, ...sections }, null, 2)}\n` }
      : { extension: 'yaml', text: yamlOf(world, sections) };
  switch (what) {
    case 'campaign':
      return { extension: 'json', text: `${JSON.stringify(toBackup(campaign.store.dump()))}\n` };
    case 'casters':
      return yaml(casterSections(world, names));
    case 'spells': {
      const spells = chosenSpells(world, names);
      return csv ? { extension: 'csv', text: spellsCsv(world, spells) } : yaml({ spells });
    }
    case 'house-rules':
      return yaml({ ...houseRuleSections(world), ...definitionSections(world) });
    case 'log':
      return {
        extension: 'csv',
        text: logCsv(world, campaign.log({ after: (from ?? 1) - 1, before: (to ?? Infinity) + 1 })),
      };
    case 'scene':
      return yaml(journalScene(campaign, from, to));
  }
}
