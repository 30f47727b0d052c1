// Compiled by scripts/check-install.sh against the installed package.
import { type Game, InputError, newGame } from 'spellwright';
import { openGameFile } from 'spellwright/node';
import { defineAction, field } from 'spellwright/rules';

const game: Game = await newGame({ ruleset: 'wfrp2e' });
export const status: 'done' | 'refused' | 'needs' = game.do('next-round').status;
export const place: readonly (string | number)[] = new InputError('A cause.').place;
export const opening: Promise<Game> = openGameFile('a file');

// @ts-expect-error The types are real ones, and not `any`.
game.undo({ entry: 'last' });

defineAction({
  id: 'wait',
  title: 'Wait',
  summary: 'Does nothing.',
  group: 'time',
  fields: { rounds: field.number('Rounds') },
  // @ts-expect-error A number field gives a number.
  plan: ({ rounds }) => rounds.length,
  resolve: () => ({}),
  headline: () => 'Waits',
});
