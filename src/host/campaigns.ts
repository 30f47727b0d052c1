import { Campaign } from '../campaign/campaign.ts';
import type { CampaignData } from '../campaign/store.ts';
import { InputError } from '../dice/index.ts';
import { clockText } from '../engine/time/calendar.ts';
import { namesOf } from '../engine/world.ts';
import type { CampaignList, CampaignSummary } from './api-types.ts';
import { HttpError } from './errors.ts';
import type { CampaignFile, CampaignFolder, FileStore } from './platform.ts';

export const ARCHIVED = 'archived';

interface Opened {
  readonly store: FileStore;
  readonly generation: number;
  readonly campaign: Promise<Campaign>;
}

/** The campaigns of one folder. One that is played stays open. */
export class Campaigns {
  private readonly folder: CampaignFolder;
  private readonly opened = new Map<string, Opened>();

  constructor(folder: CampaignFolder) {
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
    const file = this.folder.files().find((each) => each.id === id);
    if (!file) throw new HttpError('not-found', `There is no campaign called "${id}".`);
    const store = await file.open();
    // Another request may have opened it meanwhile.
    if (this.opened.has(id)) {
      store.close();
      return this.open(id);
    }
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
    return this.locked(() => {
      const id = this.folder.freeId(name);
      named(id);
      this.folder.create(id, { ...data, slots });
      return id;
    });
  }

  get isEmpty(): boolean {
    return this.folder.files().length === 0;
  }

  /** Runs `work` while no other program can add a campaign. */
  locked<T>(work: () => T): T {
    return this.folder.locked(work);
  }

  async list(): Promise<CampaignList> {
    const campaigns: CampaignSummary[] = [];
    const unreadable: { file: string; reason: string }[] = [];
    for (const file of this.folder.files()) {
      try {
        const campaign = await openFile(file);
        try {
          campaigns.push(summaryOf(file.id, campaign));
        } finally {
          campaign.close();
        }
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        unreadable.push({ file: file.name, reason: error.message });
      }
    }
    campaigns.sort((a, b) => (b.last?.writtenAt ?? '').localeCompare(a.last?.writtenAt ?? ''));
    return { campaigns, unreadable, folder: this.folder.location };
  }

  close(): void {
    for (const id of this.opened.keys()) this.release(id);
  }

  private keep(id: string, store: FileStore): Promise<Campaign> {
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

async function openFile(file: CampaignFile): Promise<Campaign> {
  const store = await file.open();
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
    clock: clockText(world),
    entries: store.head(),
    last: last && { headline: last.headline, writtenAt: last.writtenAt },
  };
}
