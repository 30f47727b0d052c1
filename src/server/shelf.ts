import { basename, join } from 'node:path';
import { Campaign } from '../campaign/campaign.ts';
import type { CampaignData } from '../campaign/store.ts';
import { InputError } from '../dice/index.ts';
import { formatClock } from '../engine/time/durations.ts';
import { namesOf } from '../engine/world.ts';
import {
  campaignFilesIn,
  createCampaignFile,
  EXTENSION,
  freeStemIn,
  onFile,
  openCampaignFile,
  prepareDataFolder,
  type SqliteStore,
  withFolderLock,
} from '../storage/index.ts';
import type { CampaignList, CampaignSummary } from './api-types.ts';
import { HttpError } from './errors.ts';

export const ARCHIVED = 'archived';

interface Opened {
  readonly store: SqliteStore;
  readonly generation: number;
  readonly campaign: Promise<Campaign>;
}

const idOf = (path: string) => basename(path, EXTENSION);

/** The campaigns of one folder. One that is played stays open. */
export class Shelf {
  readonly folder: string;
  private readonly opened = new Map<string, Opened>();

  constructor(folder: string) {
    prepareDataFolder(folder);
    this.folder = folder;
  }

  /**
   * An id is looked up among the files, never made into a path. Once something else has changed the file, the result
   * is a new `Campaign`, so nothing that was worked out from the old one is used again.
   */
  async open(id: string): Promise<Campaign> {
    const known = this.opened.get(id);
    try {
      if (known) return this.keep(id, known.store);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.release(id);
    }
    const path = campaignFilesIn(this.folder).find((each) => idOf(each) === id);
    if (path === undefined) throw new HttpError('not-found', `There is no campaign called "${id}".`);
    const store = openCampaignFile(path);
    try {
      return await this.keep(id, store);
    } catch (error) {
      store.close();
      throw error;
    }
  }

  /** Saves a new campaign under a free name like this one, and returns its id. `named` runs before the file appears. */
  add(name: string, data: CampaignData, named: (id: string) => void = () => {}): string {
    const { [ARCHIVED]: _, ...slots } = data.slots;
    return this.alone(() => {
      const id = freeStemIn(this.folder, name);
      named(id);
      createCampaignFile(join(this.folder, id + EXTENSION), { ...data, slots });
      return id;
    });
  }

  get isEmpty(): boolean {
    return campaignFilesIn(this.folder).length === 0;
  }

  /** Runs `work` while no other program can add a campaign. */
  alone<T>(work: () => T): T {
    return onFile(this.folder, () => withFolderLock(this.folder, work));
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

  close(): void {
    for (const id of this.opened.keys()) this.release(id);
  }

  private keep(id: string, store: SqliteStore): Promise<Campaign> {
    const generation = store.generation();
    const known = this.opened.get(id);
    if (known?.store === store && known.generation === generation) return known.campaign;
    const campaign = Campaign.open(store);
    this.opened.set(id, { store, generation, campaign });
    return campaign;
  }

  private release(id: string): void {
    this.opened.get(id)?.store.close();
    this.opened.delete(id);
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
