import * as z from 'zod';
import { defineTable } from '../../../engine/index.ts';
import { mishapRow } from './mishap-row.ts';

export const WRATH = defineTable({
  id: 'wrath',
  title: 'Wrath of the Gods',
  summary: 'What any matching set brings on a divine caster, on a d100.',
  rule: 'wfrp2e.base.wrath',
  row: mishapRow.extend({ fails: z.boolean().optional().describe('The spell fails whatever the roll.') }),
  rows: [
    { upTo: 15, name: 'Overawed', condition: 'stunned', duration: '1 round' },
    { upTo: 30, name: 'Pray longer', text: 'The casting uses up one more half action, whether or not it works.' },
    { upTo: 45, name: 'No more favours', condition: 'barred', duration: '1d10 rounds' },
    { upTo: 60, name: 'Unheard', fails: true },
    { upTo: 75, name: 'Rebuked', fails: true, modifiers: { wp: -10 }, duration: '1 minute' },
    { upTo: 90, name: 'A price in blood', wounds: '1d10' },
    { upTo: 99, name: 'Brought low', condition: 'helpless', duration: '1d10 rounds' },
    { upTo: 100, name: 'Something else answers', instead: 'major' },
  ],
});
