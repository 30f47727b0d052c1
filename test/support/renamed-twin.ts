import { expect } from 'vitest';
import { handWrittenKinds } from '../../src/engine/rule-set.ts';
import { play } from './play.ts';

/** Plays steps in a rule set's sample, and in a copy of it with every record renamed, and expects the same of both. */
export async function expectSameWhenRenamed({ id, sample }, steps) {
  const { steps: opening, ...scene } = sample;
  const start = () => play({ ...scene, ruleset: id, seed: 7 });
  const [plain, odd] = [await start(), await start()];
  for (const step of opening) for (const game of [plain, odd]) game.step(step);

  const oddNames = new Map();
  for (const kind of handWrittenKinds(odd.world.ruleSet)) {
    for (const { name } of odd.world.all(kind)) {
      oddNames.set(name, `St. d'Été (旧 ${oddNames.size})`);
      odd.do('rename', { kind: kind.id, name, to: oddNames.get(name) });
    }
  }
  const oldNames = [...oddNames.keys()];
  const renamed = (step) => JSON.parse(JSON.stringify(step), (_, value) => oddNames.get(value) ?? value);
  // An effect's id is made from the name that it had when it was laid.
  const asText = (data) => JSON.stringify(data, (key, value) => (key === 'id' ? undefined : value));
  const restored = (data) =>
    JSON.parse(asText(data).replace(/St\. d'Été \(旧 (\d+)\)/g, (_, place) => oldNames[place]));
  const stateOf = (game) => [
    game.world.creatures(),
    game.world.all(game.world.ruleSet.casters).map(({ name }) => game.sheet(name)),
  ];

  for (const step of steps) {
    const [was, is] = [plain.step(step), odd.step(renamed(step))];
    expect(was.outcome ?? was.odds, JSON.stringify(was)).toBeDefined();
    expect(restored([is.outcome, is.odds, stateOf(odd)])).toEqual(restored([was.outcome, was.odds, stateOf(plain)]));
    expect(oldNames.filter((name) => asText(odd.world.creatures()).includes(`"${name}"`))).toEqual([]);
  }
}
