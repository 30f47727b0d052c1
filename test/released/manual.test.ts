import { expect, test } from 'vitest';
import { shows } from './manual.ts';

const PAGES = {
  'docs/library.md': 'Import `newGame` from `spellwright`, then `game.odds()`. In prose, rollDice and waiting.',
  'docs/command-line.md': '`spellwright log --full`, `do ACTION` with `--then-roll`, and the step `plan: ACTION`',
  'docs/http-api.md': '| `GET /log` | Filters: `who` |\n| `GET`, `POST /links`, `DELETE /links/{link}` |',
  'docs/runes.md': '`odds: cast` gives `backlash`',
  'docs/reference/runes.md': '| `cast` | Throws. | `--half-actions` |\n| `rest` | Rests. | `--hours` |',
  'docs/reference/bones.md': '| `cast` | Throws. | `--bones` |',
};

test.each([
  ['import spellwright newGame', 'import spellwright rollDice'],
  ['Game odds', 'Game waiting'],
  ['Game plan', 'Game step'],
  ['spellwright log --full', 'spellwright log --last'],
  ['spellwright do ACTION thenRoll', 'spellwright do ACTION rolled'],
  ['GET /api/campaigns/:id/log who', 'GET /api/campaigns/:id/log since'],
  ['DELETE /api/campaigns/:id/links/:link', 'POST /api/campaigns/:id/log'],
  ['runes action cast halfActions', 'runes action cast hours'],
  ['runes action rest', 'bones action rest'],
  ['runes odds cast backlash', 'bones odds cast backlash'],
])('a manual that shows "%s" does not promise "%s"', (shown, hidden) => {
  expect([shows(PAGES, shown), shows(PAGES, hidden)]).toEqual([true, false]);
});
