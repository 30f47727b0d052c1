import { existsSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Campaign } from '../campaign/campaign.ts';
import type { CampaignData } from '../campaign/store.ts';
import { InputError } from '../dice/index.ts';
import { fold } from '../engine/names.ts';
import { formatClock } from '../engine/time/durations.ts';
import { namesOf } from '../engine/world.ts';
import { campaignFilesIn, createCampaignFile, EXTENSION, openCampaignFile } from '../storage/index.ts';
import type { CampaignList, CampaignSummary } from './api-types.ts';
import { HttpError } from './errors.ts';

export const ARCHIVED = 'archived';

interface Opened {
  readonly path: string;
  readonly inode: bigint | undefined;
  readonly campaign: Promise<Campaign>;
}

const idOf = (path: string) => basename(path, EXTENSION);
const inodeOf = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;

/** The campaigns of one folder. One that is played stays open. */
export class Shelf {
  readonly folder: string;
  private readonly opened = new Map<string, Opened>();

  constructor(folder: string) {
    this.folder = folder;
  }

  /** An id is looked up among the files, never made into a path. */
  async open(id: string): Promise<Campaign> {
    const known = this.opened.get(id);
    // Restoring a backup puts another file in its place.
    if (known && known.inode === inodeOf(known.path)) return known.campaign;
    void this.release(id);
    const path = campaignFilesIn(this.folder).find((each) => idOf(each) === id);
    if (path === undefined) throw new HttpError('not-found', `There is no campaign called "${id}".`);
    const campaign = openFile(path);
    this.opened.set(id, { path, inode: inodeOf(path), campaign });
    campaign.catch(() => this.opened.delete(id));
    return campaign;
  }

  /** Saves a new campaign under a free name like this one, and returns its id. */
  add(name: string, data: CampaignData): string {
    const words = fold(name).match(/[\p{L}\p{N}]+/gu) ?? ['campaign'];
    const stem = [...words.join('-')].slice(0, 50).join('');
    const pathOf = (id: string) => join(this.folder, id + EXTENSION);
    let id = stem;
    for (let number = 2; existsSync(pathOf(id)); number++) id = `${stem}-${number}`;
    const { [ARCHIVED]: _, ...slots } = data.slots;
    createCampaignFile(pathOf(id), { ...data, slots });
    return id;
  }

  async list(): Promise<CampaignList> {
    const campaigns: CampaignSummary[] = [];
    const unreadable: { file: string; reason: string }[] = [];
    for (const path of campaignFilesIn(this.folder)) {
      try {
        const campaign = await openFile(path);
        try {
          campaigns.push(summaryOf(idOf(path), campaign));
        } finally {
          campaign.close();
        }
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        unreadable.push({ file: basename(path), reason: error.message });
      }
    }
    campaigns.sort((a, b) => (b.last?.writtenAt ?? '').localeCompare(a.last?.writtenAt ?? ''));
    return { campaigns, unreadable, folder: this.folder };
  }

  async close(): Promise<void> {
    await Promise.all([...this.opened.keys()].map((id) => this.release(id)));
  }

  private async release(id: string): Promise<void> {
    const known = this.opened.get(id);
    this.opened.delete(id);
    (await known?.campaign.catch(() => undefined))?.close();
  }
}

async function openFile(path: string): Promise<Campaign> {
  const store = openCampaignFile(path);
  try {
    return await Campaign.open(store);
  } catch (error) {
    store.close();
    throw error;
  }
}

export function summaryOf(id: string, campaign: Campaign): CampaignSummary {
  const { ruleSet, store } = campaign;
  const world = campaign.world();
  const [last] = store.entries({ limit: 1 });
  return {
    id,
    title: campaign.title,
    ruleset: { id: ruleSet.id, name: ruleSet.name },
    archived: store.slot(ARCHIVED) === true,
    party: namesOf(world.all(ruleSet.casters).filter(({ side }) => side === 'party')),
    clock: formatClock(world.now),
    entries: store.head(),
    last: last && { headline: last.headline, writtenAt: last.writtenAt },
  };
}
