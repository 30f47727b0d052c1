import { defineTable } from '../../../engine/index.ts';
import { mishapRow } from './mishap-row.ts';

export const CATASTROPHIC_CURSES = defineTable({
  id: 'catastrophicCurses',
  title: 'Catastrophic curses',
  summary: "Tzeentch's Curse for four or more alike, on a d100.",
  rule: 'wfrp2e.base.curse',
  row: mishapRow,
  rows: [
    { upTo: 10, name: 'Power spills over', wounds: 1, withinYards: 30 },
    { upTo: 20, name: 'Wasted', modifiers: { t: -20 }, duration: '1d10 hours' },
    { upTo: 30, name: 'Knocked senseless', condition: 'unconscious', duration: '1d10 minutes' },
    { upTo: 40, name: 'Torn by the winds', critical: '1d10' },
    { upTo: 50, name: 'A long look beyond', insanity: '1d10', darkLorePrice: 100 },
    { upTo: 60, name: 'Burnt out', burnsOut: true },
    {
      upTo: 70,
      name: 'The veil rips',
      text: 'What comes through stands within 12 yards, and attacks.',
      summons: { name: 'Lesser daemon', count: 'Mag' },
    },
    { upTo: 80, name: 'Branded', wounds: '1d10', rune: true },
    { upTo: 90, name: 'Dragged from the world', fatal: true },
    { upTo: 100, name: "The GM's choice", pick: true },
  ],
});
