import { Campaign } from '../../src/campaign/campaign.ts';
import { MemoryStore } from '../../src/campaign/memory-store.ts';
import { readScene } from '../../src/campaign/scenes/setup.ts';
import { emptyDiceCaches } from '../../src/dice/cache.ts';
import { median, type Row } from '../row.ts';

/** Chances by name. A name that is left out has none. */
export type Figures = Map<string, number>;

/** One question, answered by the real rules and by a peer. Setting up the campaign is not timed. */
export interface Workload<Ours = unknown, Theirs = unknown> {
  readonly name: string;
  readonly peer: string;
  readonly target: number;
  /** How far the two answers may differ in any figure. */
  readonly tolerance: number;
  ours(): Ours;
  theirs(): Theirs;
  readOurs(answer: Ours): Figures;
  readTheirs(answer: Theirs): Figures;
}

const WARM_UP_MS = 2_500;
const ROUNDS = 21;
const BATCH_MS = 25;

export async function campaignOf(scene: object): Promise<Campaign> {
  const { ruleSet, start } = await readScene(scene);
  return new Campaign(ruleSet, new MemoryStore(start));
}

export const range = (first: number, last: number, step = 1) =>
  Array.from({ length: (last - first) / step + 1 }, (_, index) => first + index * step);

export function addFigure(figures: Figures, name: string, chance: number): void {
  figures.set(name, (figures.get(name) ?? 0) + chance);
}

export function checkAgreement(workload: Workload): void {
  const [ours, theirs] = [workload.readOurs(workload.ours()), workload.readTheirs(workload.theirs())];
  if (ours.size === 0) throw new Error(`${workload.name} has no figures.`);
  for (const name of new Set([...ours.keys(), ...theirs.keys()])) {
    const [a = 0, b = 0] = [ours.get(name), theirs.get(name)];
    if (!(Math.abs(a - b) <= workload.tolerance)) {
      throw new Error(`${workload.name} disagrees on "${name}": we say ${a}, and ${workload.peer} says ${b}.`);
    }
  }
}

/** The processor time of one call, in milliseconds, so that other programs on the machine do not count. */
function timeOf(work: () => unknown, calls: number): number {
  const before = process.cpuUsage();
  for (let call = 0; call < calls; call++) work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1_000 / calls;
}

/** Runs `work` until it is compiled, and returns a timer for a batch of calls. */
function warmedUp(work: () => unknown): () => number {
  let calls = 1;
  for (let spent = 0; spent < WARM_UP_MS; ) {
    const each = timeOf(work, calls);
    spent += each * calls;
    calls = Math.ceil(BATCH_MS / Math.max(each, 0.01));
  }
  return () => timeOf(work, calls);
}

export function race(workload: Workload): Row {
  checkAgreement(workload);
  const timeOurs = warmedUp(() => {
    emptyDiceCaches();
    workload.ours();
  });
  const timeTheirs = warmedUp(workload.theirs);
  const rounds = Array.from({ length: ROUNDS }, () => ({ ours: timeOurs(), theirs: timeTheirs() }));
  const [ours, theirs] = [median(rounds.map((round) => round.ours)), median(rounds.map((round) => round.theirs))];
  const { name, peer, target } = workload;
  return {
    workload: name,
    peer,
    ratio: median(rounds.map((round) => round.theirs / round.ours)),
    target,
    note: `${ours.toFixed(2)} ms against ${theirs.toFixed(2)} ms`,
  };
}
