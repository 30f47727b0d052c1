import { Campaign } from '../../src/campaign/campaign.ts';
import { MemoryStore } from '../../src/campaign/memory-store.ts';
import { readScene } from '../../src/campaign/scenes/setup.ts';
import { playStep } from '../../src/campaign/scenes/steps.ts';
import { creatureView } from '../../src/campaign/sheets.ts';
import { witness } from './cited.ts';

/** A game in memory, set up from a scene's data and played one step at a time. */
export async function play(scene) {
  const { ruleSet, start } = await readScene(scene);
  return gameOf(new Campaign(ruleSet, new MemoryStore(start)));
}

export function gameOf(campaign) {
  const step = (fields) => witness(playStep(campaign, fields));
  return {
    campaign,
    step,
    send: (command, actor?) => witness(campaign.send(command, actor)),
    /** Unlike `step`, it fails if the action wants a die that `rolled` lacks. */
    do(action, fields = {}) {
      const result = step({ do: action, ...fields });
      if (result.need) throw new Error(`${action} still needs ${JSON.stringify(result.need)}`);
      return result;
    },
    plan: (action, fields = {}) => step({ plan: action, ...fields }),
    odds: (action, fields = {}) => step({ odds: action, ...fields }),
    sheet: (name) => campaign.sheet(name),
    view: (name) => creatureView(campaign.world(), name),
    get world() {
      return campaign.world();
    },
  };
}
