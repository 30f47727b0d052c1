import { defineAction, dice } from '../../src/engine/index.ts';
import { prepare } from '../../src/engine/prepare.ts';
import { actionOf, hedgeGame, hedgeWith } from './hedge.ts';

export const roll = (table, notation, label = 'Roll') => table.roll(dice(notation), { label, rule: 'hedge.cast' });
export const coin = (table, label?) => roll(table, 'd2', label).atMost(1);

/** A hedge game with one more action, `try`. It succeeds and does nothing, but for what `parts` say. */
export function gameWith(parts, scene = {}, more = {}) {
  const action = defineAction({ ...actionOf('try', () => true), ...parts });
  return hedgeGame(scene, { ...hedgeWith(action), ...more });
}

/** The parts of an action that runs `rule`, and succeeds unless that returns false. */
export const running = (rule) => ({ resolve: (_, table) => ({ success: rule(table) !== false }) });

export const preparedIn = (game, intent = {}) => prepare(game.ruleSet, game.source(), { action: 'try', ...intent });

/** Weights as numbers by their keys, each over `whole`, which is the number of samples when they were counted. */
export const sharesOf = (weights, whole = 1) =>
  Object.fromEntries(
    [...weights].filter(([, { n }]) => n > 0n).map(([key, { n, d }]) => [key, Number(n) / Number(d) / whole]),
  );

/** The outcome is a d6: 1 is a fumble, 2 and 3 are slips, and 4 or more succeeds. Nothing is a disaster. */
export const GRADED = {
  events: {
    trouble: {
      label: 'Trouble',
      kinds: { slip: { label: 'Slip' }, fumble: { label: 'Fumble', tone: 'bad' }, disaster: { label: 'Disaster' } },
      kindOf: ({ face }) => [undefined, 'fumble', 'slip', 'slip', 'unlisted'][face],
    },
    success: { label: 'It works', tone: 'good', happens: ({ face }) => face >= 4 },
  },
  resolve: (_, table) => ({ face: roll(table, 'd6').value() }),
};
