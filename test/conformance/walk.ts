import { PlayTable, Suspension } from '../../src/engine/play-table.ts';
import { eventsIn } from '../../src/odds/event-list.ts';

// The fractions here are the test's own, so that they share no arithmetic with the odds.
const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));

export function plus([a, b], [c, d]) {
  const common = (b / gcd(b, d)) * d;
  return [a * (common / b) + c * (common / d), common];
}

export const atMost = ([a, b], [c, d]) => a * d <= c * b;

export function fraction(text) {
  const [over, under = '1'] = text.split('/');
  return [BigInt(over), BigInt(under)];
}

/**
 * Types in every face of every die that an action asks for, fewest dice first, until `mostPaths` have been tried.
 * Gives the chance of each event and of each tally's amounts among the paths that ended, and the chance left over.
 */
export function walkEveryFace(ruleSet, prepared, mostPaths) {
  const chances = new Map();
  const add = (key, ways) => chances.set(key, plus(chances.get(key) ?? [0n, 1n], [1n, ways]));
  const queue = [{ rolled: [], ways: 1n }];
  for (const { rolled, ways } of queue) {
    const table = new PlayTable(ruleSet, prepared.source, { ...prepared.declared, rolled });
    try {
      const outcome = table.run(prepared.resolve);
      for (const event of eventsIn(prepared.action, outcome)) add(event, ways);
      for (const [measure, amount] of table.tallies) add(`${measure}=${amount}`, ways);
    } catch (signal) {
      if (!(signal instanceof Suspension)) throw signal;
      // No face leads past a question that only the GM can answer.
      const [sides] = signal.need.kind === 'dice' ? signal.need.sides : [Infinity];
      if (queue.length + sides > mostPaths) add('unwalked', ways);
      else
        for (let face = 1; face <= sides; face++) queue.push({ rolled: [...rolled, face], ways: ways * BigInt(sides) });
    }
  }
  const chanceOf = (key) => chances.get(key) ?? [0n, 1n];
  return { chanceOf, keys: [...chances.keys()].filter((key) => key !== 'unwalked'), unwalked: chanceOf('unwalked') };
}
