import { defineTable } from '../../../engine/index.ts';
import { mishapRow } from './mishap-row.ts';

export const MAJOR_CURSES = defineTable({
  id: 'majorCurses',
  title: 'Major curses',
  summary: "Tzeentch's Curse for a triple, on a d100.",
  rule: 'wfrp2e.base.curse',
  row: mishapRow,
  rows: [
    { upTo: 10, name: 'Uncanny eyes', duration: 'until dawn' },
    { upTo: 20, name: 'Struck dumb', condition: 'silenced', duration: '1d10 rounds' },
    { upTo: 30, name: 'Stunned by the surge', condition: 'stunned', duration: '1 round' },
    { upTo: 40, name: 'Uninvited guest', text: 'It attacks the caster next round.', summons: { name: 'Imp' } },
    { upTo: 50, name: 'A glimpse beyond', insanity: 1, darkLorePrice: 200 },
    { upTo: 60, name: 'Backlash', wounds: '1d10' },
    { upTo: 70, name: 'Sapped', modifiers: { t: -10 }, duration: '1d10 minutes' },
    { upTo: 80, name: 'Dulled gift', modifiers: { magic: -1 }, duration: '24 hours' },
    {
      upTo: 90,
      name: 'Possessed',
      text: 'The GM plays the caster meanwhile.',
      condition: 'possessed',
      duration: '1 minute',
    },
    { upTo: 95, name: "The GM's choice", pick: true },
    { upTo: 100, name: 'Worse than it seemed', instead: 'catastrophic' },
  ],
});
