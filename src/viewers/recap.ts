import { CAMPAIGN } from '../engine/records.ts';
import { formatTimeOfDay } from '../engine/time/durations.ts';
import type { KnownCampaign } from './known-campaign.ts';
import { logPage } from './log.ts';
import type { EntryView, LogQuery } from './types.ts';

const LONGEST_RECAP = 1_000;

/** People's own words must not turn into links, pictures or HTML. */
const plain = (text: string) => text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>&#|~]/g, '\\$&');

/** The story so far in Markdown, day by day: what is in force, without the dice, the sums or each step on the map. */
export function recap(known: KnownCampaign, query: LogQuery = {}): string {
  const { entries, older } = logPage(known, { limit: LONGEST_RECAP, ...query, inForce: true });
  const story = entries.filter(({ group }) => group !== 'map' || query.group === 'map');
  const parts = [`# ${plain(known.world.get(CAMPAIGN, 'campaign').title)}`];
  if (older !== undefined) parts.push('*Earlier entries are left out.*');
  if (story.length === 0) parts.push('Nothing has happened.');
  const days = new Map<string, string[]>();
  for (const entry of story) {
    const { day } = entry;
    days.set(day, [...(days.get(day) ?? []), item(entry, formatTimeOfDay(entry.clock))]);
  }
  for (const [day, items] of days) parts.push(`## ${day}`, items.join('\n'));
  return `${parts.join('\n\n')}\n`;
}

function item({ headline, lines, moves, group }: EntryView, time: string): string {
  const events = lines.filter(({ planned, roll, rule }) => !planned && !roll && !ROUTINE.includes(rule));
  const meters = group === 'gm' ? [] : moves.map(({ who, label, from, to }) => `${who}, ${label}: ${from} → ${to}`);
  const details = [...events.map(({ text }) => text), ...meters];
  return [`- **${time}** ${plain(headline)}`, ...details.map((text) => `  - ${plain(text)}`)].join('\n');
}

/** Rules whose lines only repeat the headline or are no part of the story. */
const ROUTINE = ['core.time', 'core.fight', 'core.spell-notes', 'core.undo'];
