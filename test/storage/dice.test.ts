import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Campaign } from '../../src/campaign/campaign.ts';
import { MemoryStore } from '../../src/campaign/memory-store.ts';
import { campaignFrom, toBackup } from '../../src/formats/json-backup.ts';
import { backUpCampaignFile, createCampaignFile, restoreCampaignFile } from '../../src/storage/index.ts';
import { startServer } from '../server/support.ts';
import { scratchFolder } from '../support/scratch.ts';
import { inFile } from './support.ts';

const SCENE = {
  ruleset: 'wfrp2e',
  seed: 7,
  spells: [{ name: 'Glow', castingNumber: 3 }],
  casters: [{ name: 'Gerd', magic: 4, spells: ['Glow'] }],
};
const CAST = { type: 'act', action: 'cast', input: { caster: 'Gerd', spell: 'Glow', dice: 4 } };

/** Sixteen d10 at least, so two fair runs agree once in 10^16. */
function nextDice(campaign, cast = CAST) {
  return Array.from({ length: 4 }, () => {
    const { faces } = campaign.store.entry(campaign.send({ ...cast, override: 'a test' }).entry);
    campaign.send({ type: 'undo' });
    return faces;
  }).join();
}

test('two copies of one export roll different dice, even if the campaign had a seed', async () => {
  const exported = JSON.stringify(toBackup(await campaignFrom(SCENE)));
  const copy = async () => nextDice(await Campaign.open(new MemoryStore(await campaignFrom(JSON.parse(exported)))));
  expect(await copy()).not.toBe(await copy());
});

const PUT_BACK = {
  restored: restoreCampaignFile,
  'copied over the campaign': (path, backup) => copyFileSync(backup, path),
  async 'restored over a damaged file'(path, backup) {
    writeFileSync(path, readFileSync(path).subarray(0, 5_000));
    await restoreCampaignFile(path, backup);
  },
};

test.each(Object.keys(PUT_BACK))('a backup that is %s does not roll the same dice again', async (how) => {
  const path = join(scratchFolder(), 'game.spellwright');
  createCampaignFile(path, await campaignFrom(SCENE));
  const backup = backUpCampaignFile(path);
  const runs = [await inFile(path, nextDice)];
  for (let again = 0; again < 2; again++) {
    await PUT_BACK[how](path, backup);
    runs.push(await inFile(path, nextDice));
  }
  expect(new Set(runs).size).toBe(3);
});

test('duplicates roll their own dice', async () => {
  const { restore, dataDir } = await startServer();
  const gm = await restore(SCENE);
  const runs = [];
  for (const { id } of [await gm.post('/duplicate'), await gm.post('/duplicate'), gm]) {
    runs.push(await inFile(join(dataDir, `${id}.spellwright`), nextDice));
  }
  expect(new Set(runs).size).toBe(3);
});

test('two copies of a file in format 1 roll different dice, though it holds a seed', async () => {
  const released = 'test/released/format-1/wfrp2e.spellwright';
  const { cast } = JSON.parse(readFileSync(`${released}.json`, 'utf8'));
  const copy = () => {
    const path = join(scratchFolder(), 'old.spellwright');
    copyFileSync(released, path);
    return inFile(path, (campaign) => [1, 2, 3].map(() => nextDice(campaign, { ...CAST, input: cast })).join());
  };
  expect(await copy()).not.toBe(await copy());
});
