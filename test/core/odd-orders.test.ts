import { expect, test } from 'vitest';
import { verify } from '../../src/campaign/verify.ts';
import { missingReferences } from '../../src/engine/renaming.ts';
import { forAnyGame, unlessBadInput } from '../conformance/generate.ts';
import { fight } from './fight.ts';

/** ODD_ORDERS=n plays that many games. */
const GAMES = Number(process.env.ODD_ORDERS ?? 6);

/** So few names that they are taken, freed and taken again all the time. */
const NAMES = ['Gerd', 'Orc', 'Rat', 'Imp', 'Dart', 'Hex'];

function commandFor(campaign, { pick, oneIn, below }) {
  const world = campaign.world();
  const { casters, figures, spells } = campaign.ruleSet;
  const one = (kind) => pick(world.all(kind))?.name;
  const act = (action, input, more?) => ({ type: 'act', action, input, ...more });
  const cast = {
    caster: one(casters),
    spell: pick(world.all(spells).slice(0, 2)).name,
    dice: 2,
    targets: [one(figures)],
  };
  const kind = pick([casters, figures, spells]);
  const entry = Math.max(1, campaign.store.head() - below(8));
  return pick([
    ...Array(3).fill(act('rename', { kind: kind.id, name: one(kind), to: pick(NAMES) })),
    act('edit-figure', { name: one(figures), data: { name: pick(NAMES), wounds: below(20) } }),
    act('cast', cast),
    act('cast', cast, { rolled: [6, 4] }),
    act('add-figures', { name: pick(NAMES) }),
    act('place', { figure: one(figures), at: [below(9), below(9)] }),
    act(...(oneIn(2) ? ['remove-figure', { name: one(figures) }] : ['next-round', {}])),
    { type: 'resume', pending: pick(campaign.waiting())?.id },
    ...Array(2).fill({ type: 'undo', entry, cascade: oneIn(2) }),
    ...Array(2).fill({ type: 'redo', entry }),
    { type: 'correct', entry },
  ]);
}

const stateOf = (campaign) => campaign.ruleSet.kinds.map(({ id }) => campaign.source().list(id));

async function playInOddOrders(choosers, note) {
  const { campaign } = await fight({ seed: choosers[0]?.below(1e6) ?? 1 });
  const start = stateOf(campaign);
  const send = (command) => {
    note(command);
    return unlessBadInput(() => campaign.send(command));
  };
  for (const random of choosers) {
    const command = commandFor(campaign, random);
    const waiting = campaign.waiting().map(({ id }) => id);
    send(command);
    const world = campaign.world();
    const missing = campaign.ruleSet.kinds.flatMap((kind) =>
      world.all(kind).flatMap((record) => missingReferences(world, kind, record)),
    );
    const dropped = waiting.filter(
      (id) => id !== command.pending && !campaign.waiting().some((each) => each.id === id),
    );
    expect([missing, dropped]).toEqual([[], []]);
  }
  verify(campaign.ruleSet, campaign.store.dump());
  while (send({ type: 'undo' }).status === 'done');
  expect([campaign.log({ status: 'live' }).length, stateOf(campaign)]).toEqual([0, start]);
}

test('renames, undos, redos and corrections in any order leave a sound campaign', () =>
  forAnyGame({ seed: 1, games: GAMES, turns: 80 }, playInOddOrders));
