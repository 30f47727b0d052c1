import { toBackup } from '../../storage/index.ts';
import { withCampaign } from '../campaign-path.ts';
import type { Globals } from '../output.ts';

export function exportCampaign(globals: Globals): Promise<void> {
  return withCampaign(globals, ({ store }) => console.log(JSON.stringify(toBackup(store.dump()))));
}
