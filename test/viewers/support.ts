import { Campaign } from '../../src/campaign/campaign.ts';
import { Refused } from '../../src/campaign/commands.ts';
import { MemoryStore } from '../../src/campaign/memory-store.ts';
import { readScene } from '../../src/campaign/scenes/setup.ts';
import { sheetOf } from '../../src/viewers/creatures.ts';
import { KnownCampaign } from '../../src/viewers/known-campaign.ts';
import { logPage } from '../../src/viewers/log.ts';
import { overviewOf } from '../../src/viewers/overview.ts';
import { preview } from '../../src/viewers/preview.ts';
import { recap } from '../../src/viewers/recap.ts';
import { sendAs } from '../../src/viewers/send.ts';
import { witness } from '../support/cited.ts';

export const campaignOf = (ruleSet, data) => new Campaign(ruleSet, new MemoryStore(data));
export const player = (name, ...creatures) => ({ role: 'player', name, creatures });
export const DISPLAY = { role: 'display' };

/** What a viewer would be told, be it an answer or an error. */
export function told(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refused) return { forbidden: error.result.headline };
    if (error.name === 'InputError') return { error: error.message };
    throw error;
  }
}

/** One viewer's seat at a campaign. */
export function seat(campaign, viewer = { role: 'gm' }) {
  const look = () => new KnownCampaign(campaign, viewer);
  const send = (command) => {
    const result = sendAs(campaign, viewer, command);
    witness({ lines: result.entry?.lines, refusals: [result] });
    return result;
  };
  return {
    look,
    send,
    act: (action, input = {}, more = {}) => send({ type: 'act', action, input, ...more }),
    /** Replies to the one action that is waiting. */
    reply(given) {
      const [{ pending, step }] = overviewOf(look()).waiting;
      return send({ type: 'resume', pending, step, ...given });
    },
    table: () => overviewOf(look()),
    sheet: (name) => sheetOf(look(), name),
    log: (query?) => logPage(look(), query),
    recap: (query?) => recap(look(), query),
    preview: (action, input = {}, more = {}) => preview(look(), { action, input, ...more }),
  };
}

export async function startScene(scene) {
  const { ruleSet, start } = await readScene(scene);
  return campaignOf(ruleSet, start);
}
