import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Campaign } from '../../src/campaign/campaign.ts';
import { recordsAt } from '../../src/campaign/records.ts';
import { sheetsIn } from '../../src/campaign/sheets.ts';
import { CREATURE } from '../../src/engine/text.ts';
import { World } from '../../src/engine/world.ts';
import { Keys, type StoredLink, viewerOf } from '../../src/host/keys.ts';
import { loadRuleSet, ruleSetIds } from '../../src/rulesets/index.ts';
import { createCampaignFile } from '../../src/storage/index.ts';
import { KnownCampaign } from '../../src/viewers/known-campaign.ts';
import { logPage } from '../../src/viewers/log.ts';
import { PICTURE, playOn, RENAMED } from './story.ts';

/** Saves a campaign of each rule set, what the tests should find in it, and the file with a player's link to each. */
export async function freezeCampaigns(folder: string): Promise<void> {
  let keyFile = '';
  const keys = new Keys({
    location: folder,
    exists: () => keyFile !== '',
    read: () => keyFile,
    write: (text) => (keyFile = text),
    locked: (work) => work(),
  });
  const ruleSets = await Promise.all(ruleSetIds().map(loadRuleSet));
  const stories = ruleSets.map((ruleSet) =>
    playOn(ruleSet, (campaign, caster) => {
      const held = campaign.source().keyNamed(CREATURE, caster) ?? '';
      keys.add(ruleSet.id, { role: 'player', name: 'Sam', creatures: [caster] }, [held]);
    }),
  );
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const { campaign, ...facts } of stories) {
    const path = join(folder, `${campaign.ruleSet.id}.spellwright`);
    createCampaignFile(path, campaign.store.dump());
    writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
    rmSync(path);
    const expected = { ...contentsOf(campaign, keys.linksTo(campaign.ruleSet.id)), ...facts };
    writeFileSync(`${path}.json`, `${JSON.stringify(expected)}\n`);
  }
  writeFileSync(join(folder, 'keys.json'), `${withPlainSecrets(keyFile)}\n`);
}

function contentsOf(campaign: Campaign, links: readonly StoredLink[]) {
  const { ruleSet, store } = campaign;
  const told = links.flatMap((link) => logPage(new KnownCampaign(campaign, viewerOf(link)), { limit: 1_000 }).entries);
  return {
    entries: campaign.log().map(({ headline }) => headline),
    ...sheetsIn(campaign.world()),
    firstSheets: sheetsIn(new World(ruleSet, recordsAt(store, 0))).sheets,
    picture: PICTURE,
    player: { creatures: [RENAMED], entries: told.map(({ headline }) => headline) },
  };
}

/** Nobody should take them for real ones. */
function withPlainSecrets(keyFile: string): string {
  const { links, ...rest }: { links: StoredLink[] } = JSON.parse(keyFile);
  const plain = (holder: string) => `only-for-the-tests-${holder}`;
  const withPlain = links.map((link) => ({ ...link, secret: plain(link.campaign) }));
  return JSON.stringify({ ...rest, gm: plain('gm'), links: withPlain });
}
