// Writes down what a release promises: adds the public names that the manual shows to the list, and saves a campaign of
// each rule set in the present format if there is none yet. It never removes a name or replaces a campaign.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Campaign } from '../src/campaign/campaign.ts';
import { MemoryStore } from '../src/campaign/memory-store.ts';
import { recordsAt } from '../src/campaign/records.ts';
import { sampleCampaign } from '../src/campaign/scenes/run.ts';
import { sheetsIn } from '../src/campaign/sheets.ts';
import type { RuleSet } from '../src/engine/rule-set.ts';
import { World } from '../src/engine/world.ts';
import { latestFormat } from '../src/formats/migrations.ts';
import { loadRuleSet, ruleSetIds } from '../src/rulesets/index.ts';
import { createCampaignFile } from '../src/storage/index.ts';
import { publicNames } from '../test/released/interface.ts';
import { manualIn, shows } from '../test/released/manual.ts';

const LIST = 'test/released/interface.txt';
const released = existsSync(LIST) ? readFileSync(LIST, 'utf8').trim().split('\n') : [];
const manual = manualIn('.');
const shown = (await publicNames()).filter((name) => shows(manual, name));
writeFileSync(LIST, `${[...new Set([...released, ...shown])].sort().join('\n')}\n`);

/** The sample, played on until it holds every kind of entry, and an action that is waiting for dice. */
function freeze(ruleSet: RuleSet, path: string): void {
  const campaign = new Campaign(ruleSet, new MemoryStore(sampleCampaign(ruleSet, 1)));
  const casts = campaign
    .log()
    .flatMap(({ intent, faces }) => (intent?.action === 'cast' && faces.length > 0 ? intent : []));
  const intent = casts.findLast((each) => {
    const trial = campaign.send({ type: 'act', ...each, override: 'kept', rolled: [], wait: false });
    return trial.status === 'needs';
  });
  if (!intent) throw new Error(`The ${ruleSet.id} sample has no cast that rolls.`);
  const cast = { type: 'act', ...intent, override: 'kept' } as const;
  for (const command of [cast, { type: 'correct' }, { type: 'undo' }, { type: 'redo' }, { type: 'undo' }] as const) {
    campaign.send(command);
  }
  campaign.send({ ...cast, rolled: [] });
  createCampaignFile(path, campaign.store.dump());
  const expected = {
    entries: campaign.log().map(({ headline }) => headline),
    sheets: sheetsIn(campaign.world()).sheets,
    firstSheets: sheetsIn(new World(ruleSet, recordsAt(campaign.store, 0))).sheets,
    cast: intent.input,
  };
  writeFileSync(`${path}.json`, `${JSON.stringify(expected)}\n`);
}

const folder = `test/released/format-${latestFormat()}`;
mkdirSync(folder, { recursive: true });
for (const id of ruleSetIds()) {
  if (!existsSync(`${folder}/${id}.spellwright`)) freeze(await loadRuleSet(id), `${folder}/${id}.spellwright`);
}
