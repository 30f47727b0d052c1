// `spellwright/node`: campaigns in files, which the command line and the web app can have open at the same time.
import { Campaign } from '../campaign/campaign.ts';
import { createCampaignFile, openCampaignFile } from '../storage/index.ts';
import { type Game, gameOf } from './game.ts';
import { startFrom } from './source.ts';

/** Opens a campaign file. Every change is saved before its result is returned. */
export async function openGameFile(path: string): Promise<Game> {
  const store = await openCampaignFile(path);
  try {
    return gameOf(await Campaign.open(store));
  } catch (error) {
    store.close();
    throw error;
  }
}

/** Makes a campaign file from what `newGame` takes, and opens it. It never overwrites a file. */
export async function newGameFile(path: string, source: string | object): Promise<Game> {
  createCampaignFile(path, await startFrom(source));
  return openGameFile(path);
}
