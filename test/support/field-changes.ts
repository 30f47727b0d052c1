import { expect, test } from 'vitest';
import { play } from './play.ts';

/** What an action does, apart from its wording: the records that it leaves, and its odds. */
async function effectOf(scene, before, action, input) {
  const game = await play({ seed: 1, ...scene });
  for (const step of before) expect(game.step(step).status).toBe('done');
  const { odds } = game.odds(action, input);
  const { status } = game.do(action, input);
  const { world } = game;
  return { status, odds, records: world.ruleSet.kinds.map((kind) => world.all(kind)) };
}

/**
 * Tests that each field of some actions can change the result. A case has a `base` input and, in `vary`, another value
 * for some fields. An action may have several cases, which between them must vary all its fields.
 */
export function testEachField(scene, cases, isOurs) {
  const changes = cases.flatMap(({ vary, ...rest }) =>
    Object.entries(vary).map(([name, value]) => ({ ...rest, name, value })),
  );
  test.each(changes)('$action: $name changes the result', async ({ action, base, before = [], name, value }) => {
    const usual = await effectOf(scene, before, action, base);
    const other = await effectOf(scene, before, action, { ...base, [name]: value });
    expect([usual.status, other.status]).toContain('done');
    expect(other).not.toEqual(usual);
  });
  test('no field is left out', async () => {
    const { actions } = (await play(scene)).world.ruleSet;
    const tried = changes.map(({ action, name }) => `${action}.${name}`);
    const all = actions.filter(isOurs).flatMap(({ id, fields }) => Object.keys(fields).map((name) => `${id}.${name}`));
    expect(all.filter((each) => !tried.includes(each))).toEqual([]);
  });
}

/** A rule set's actions, which include the engine's own. */
export async function actionsOf(ruleset) {
  return (await play({ ruleset })).world.ruleSet.actions;
}
