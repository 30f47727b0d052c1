import { expect } from 'vitest';

const stateOf = ({ world }) => [world.now, world.creatures()];

/** Passes some spans at once and then one by one, with the same dice, and expects the same end. */
export async function playInParts(start, activity, spans) {
  const [whole, split] = [await start(), await start()];
  const before = stateOf(whole);
  const { entry } = whole.do('pass-time', { seconds: spans.reduce((sum, span) => sum + span), activity });
  const faces = [...whole.campaign.store.entry(entry).faces];
  for (const seconds of spans) {
    const rolled = [];
    while (split.step({ do: 'pass-time', seconds, activity, rolled }).status === 'needs') rolled.push(faces.shift());
  }
  expect([stateOf(split), faces]).toEqual([stateOf(whole), []]);
  whole.do('undo');
  expect(stateOf(whole)).toEqual(before);
}
