import { Campaign } from '../../src/campaign/campaign.ts';
import { Refused } from '../../src/campaign/commands.ts';
import { MemoryStore } from '../../src/campaign/memory-store.ts';
import { readScene } from '../../src/campaign/scenes/setup.ts';
import { sheetOf } from '../../src/campaign/views/creatures.ts';
import { logPage } from '../../src/campaign/views/log.ts';
import { preview } from '../../src/campaign/views/preview.ts';
import { recap } from '../../src/campaign/views/recap.ts';
import { sendAs } from '../../src/campaign/views/send.ts';
import { tableView } from '../../src/campaign/views/table.ts';
import { Vantage } from '../../src/campaign/views/vantage.ts';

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
  const look = () => new Vantage(campaign, viewer);
  const send = (command) => sendAs(campaign, viewer, command);
  return {
    look,
    send,
    act: (action, input = {}, more = {}) => send({ type: 'act', action, input, ...more }),
    /** Replies to the one action that is waiting. */
    reply(given) {
      const [{ pending, step }] = tableView(look()).waiting;
      return send({ type: 'resume', pending, step, ...given });
    },
    table: () => tableView(look()),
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
