import { defineTable } from '../../../engine/index.ts';
import { mishapRow } from './mishap-row.ts';

export const MINOR_CURSES = defineTable({
  id: 'minorCurses',
  title: 'Minor curses',
  summary: "Tzeentch's Curse for a double, on a d100.",
  rule: 'wfrp2e.base.curse',
  row: mishapRow,
  rows: [
    { upTo: 10, name: 'Spoiled provisions', text: 'Whatever could be eaten or drunk within 10 yards goes bad.' },
    { upTo: 20, name: 'Nosebleed', untilTest: 't' },
    { upTo: 30, name: 'Cold draught', text: 'The air stirs from nowhere, and does no harm.' },
    { upTo: 40, name: 'Bristling hair', duration: '1d10 rounds' },
    { upTo: 50, name: 'Telltale glow', duration: '1d10 rounds' },
    { upTo: 60, name: 'Spooked animals', text: 'Beasts within 10 yards bolt, unless Animal Training holds them.' },
    { upTo: 70, name: 'Whispers', text: 'Voices murmur for as long as the spell lasts.' },
    { upTo: 80, name: 'Sting of power', wounds: 1 },
    { upTo: 90, name: 'Clouded mind', modifiers: { magic: -1 }, duration: '1d10 minutes' },
    { upTo: 95, name: "The GM's choice", pick: true },
    { upTo: 100, name: 'Worse than it seemed', instead: 'major' },
  ],
});
