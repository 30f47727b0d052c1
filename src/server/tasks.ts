// What the server hands to another process.
import { dirname } from 'node:path';
import { Campaign } from '../campaign/campaign.ts';
import type { Reading } from '../host/readings.ts';
import { backUpIfDue } from '../storage/backups.ts';
import { hasCampaignHeader, writeDraft } from '../storage/campaign-file.ts';
import { flush } from '../storage/drafts.ts';
import { rethrowAbout } from '../storage/errors.ts';
import { openCampaignFile, restoreCampaignFile } from '../storage/index.ts';
import { copyInto, isLatestFormat } from '../storage/large/copy.ts';
import { unpackInto } from '../storage/large/unpack.ts';
import { adoptInto } from '../storage/repair.ts';
import { packParcel, unpackParcel } from './parcels.ts';

export type Task =
  | { readonly kind: 'read'; readonly path: string; readonly reading: Reading; readonly parcel?: string }
  | { readonly kind: 'unpack' | 'copy'; readonly path: string; readonly draft: string }
  | { readonly kind: 'restore'; readonly path: string; readonly backup: string }
  | { readonly kind: 'back-up' | 'upgrade'; readonly path: string };

export async function doTask(task: Task): Promise<unknown> {
  switch (task.kind) {
    case 'read':
      return inCampaign(task.path, (campaign) => read(campaign, task.reading, task.parcel));
    case 'unpack':
      return (hasCampaignHeader(task.path) ? adoptInto : unpackInto)(task.draft, task.path);
    case 'copy':
      return copy(task.path, task.draft);
    case 'restore':
      return restoreCampaignFile(task.path, task.backup);
    case 'upgrade':
      return inCampaign(task.path, () => {});
    case 'back-up':
      return backUpIfDue(task.path);
  }
}

/** A result that is meant for a reply may hold objects that know their own JSON, and no other process would. */
async function read(campaign: Campaign, reading: Reading, parcel: string | undefined): Promise<unknown> {
  // Loaded only here, so that a process that copies files stays small.
  const { doReading } = await import('../host/readings.ts');
  const input = parcel ? await unpackParcel(reading.input, 'file', parcel) : reading.input;
  const result = await doReading(campaign, { ...reading, input });
  if (!parcel || reading.name !== 'import') return JSON.parse(JSON.stringify(result));
  return packParcel(result, 'picture', parcel).catch((fault) => rethrowAbout(dirname(parcel), fault));
}

async function copy(path: string, draft: string): Promise<void> {
  // A read-only campaign of an older format is upgraded only in memory.
  if (isLatestFormat(path)) copyInto(draft, path);
  else await inCampaign(path, ({ store }) => writeDraft(draft, store.dump(), path));
  flush(draft);
}

async function inCampaign(path: string, work: (campaign: Campaign) => unknown): Promise<unknown> {
  const store = await openCampaignFile(path);
  try {
    return await work(await Campaign.open(store));
  } finally {
    store.close();
  }
}
