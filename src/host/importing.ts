// Saves an import while play goes on.
import type { Campaign } from '../campaign/campaign.ts';
import type { Result } from '../campaign/commands.ts';
import { unpackRecords } from '../campaign/packing.ts';
import { stillHolds } from '../campaign/rehearsal.ts';
import { InputError } from '../dice/index.ts';
import { keepBeside } from '../formats/import/preview.ts';
import { readAside, type Upload } from './readings.ts';
import type { CampaignCall } from './route.ts';

const TRIES_DURING_PLAY = 2;

/** If play changes what an import is laid over, it is worked out again. In the end, play waits for it. */
export async function importDuringPlay(call: CampaignCall, upload: Upload, id: string | undefined): Promise<Result> {
  const { campaigns } = call;
  for (let tried = 0; tried < TRIES_DURING_PLAY; tried++) {
    const result = await tryImport(call, upload, id, () => campaigns.open(call.id));
    if (result) return result;
  }
  const campaign = await campaigns.open(call.id);
  const result = await campaigns.whileSetAside(call.id, () => tryImport(call, upload, id, async () => campaign));
  if (result) return result;
  throw new InputError('Another program keeps changing the campaign, so nothing was imported. Try again.');
}

async function tryImport(
  call: CampaignCall,
  upload: Upload,
  id: string | undefined,
  open: () => Promise<Campaign>,
): Promise<Result | undefined> {
  const { rehearsal, ...beside } = await readAside(call, 'import', upload);
  if ('status' in rehearsal) return rehearsal;
  const pause = () => letOthersIn(call.context.req.raw.signal);
  const changes = await unpackRecords(rehearsal.packed, pause);
  const { picture } = beside;
  try {
    while (picture && (await open()).store.stagePicture(picture.hash, picture.bytes)) await pause();
    await pause();
    const campaign = await open();
    return campaign.store.transaction(() => {
      if (!stillHolds(campaign, rehearsal, changes)) return undefined;
      keepBeside(campaign.store, beside);
      return campaign.keepRehearsed(rehearsal, changes, id);
    });
  } finally {
    if (picture) (await open()).store.dropStagedPicture(picture.hash);
  }
}

async function letOthersIn(signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  if (signal.aborted) throw new InputError('That was cancelled.');
}
