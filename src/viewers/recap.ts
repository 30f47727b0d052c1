import { CAMPAIGN } from '../engine/records.ts';
import { formatTimeOfDay } from '../engine/time/durations.ts';
import type { KnownCampaign } from './known-campaign.ts';
import { readBack } from './log.ts';
import type { EntryView, LogQuery } from './types.ts';

const BATCH = 500;

/** People's own words must not turn into links, pictures or HTML. */
const plain = (text: string) => text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>&#|~]/g, '\\$&');

/** The story so far in Markdown, day by day: what is in force, without the dice, the sums or each step on the map. */
export function recap(known: KnownCampaign, query: LogQuery = {}): string {
  const { limit = Infinity } = query;
  const story: { day: string; text: string }[] = [];
  const parts = [`# ${plain(known.world.get(CAMPAIGN, 'campaign').title)}`];
  for (const { view } of readBack(known, { ...query, inForce: true }, BATCH)) {
    if (!view || (view.group === 'map' && query.group !== 'map')) continue;
    if (story.length === limit) {
      parts.push('*Earlier entries are left out.*');
      break;
    }
    story.push({ day: view.day, text: item(view, formatTimeOfDay(view.clock)) });
  }
  if (story.length === 0) parts.push('Nothing has happened.');
  const days = story
    .reverse()
    .map(({ day, text }, place) => (day === story[place - 1]?.day ? `\n${text}` : `\n\n## ${plain(day)}\n\n${text}`));
  return `${parts.join('\n\n')}${days.join('')}\n`;
}

function item({ headline, outcome, action, lines, moves, group }: EntryView, time: string): string {
  const events = lines.filter(({ planned, roll, rule }) => !planned && !roll && !ROUTINE.includes(rule));
  // A cast's outcome sums up its lines.
  const summary = action === 'cast' ? outcome : undefined;
  const meters = group === 'gm' ? [] : moves.map(({ who, label, from, to }) => `${who}, ${label}: ${from} → ${to}`);
  const details = [...(summary ? [summary] : events.map(({ text }) => text)), ...meters];
  return [`- **${time}** ${plain(headline)}`, ...details.map((text) => `  - ${plain(text)}`)].join('\n');
}

/** Rules whose lines only repeat the headline or are no part of the story. */
const ROUTINE = ['core.time', 'core.fight', 'core.spell-notes', 'core.undo'];
