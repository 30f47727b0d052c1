import { InputError } from '../../dice/index.ts';
import { sameName, suggest } from '../../engine/names.ts';
import { EXPORTS, type ExportOptions, exportOf } from '../../formats/export/index.ts';
import { withCampaign } from '../campaign-path.ts';
import type { Globals } from '../output.ts';

export async function exportPart(options: Globals & ExportOptions, given: string, names: string[]): Promise<void> {
  const what = EXPORTS.find((each) => sameName(each, given));
  if (!what) throw new InputError(`There is no export called "${given}". ${suggest(given, EXPORTS)}`);
  const { text } = await withCampaign(options, (campaign) => exportOf(campaign, what, { ...options, names }));
  process.stdout.write(text);
}
