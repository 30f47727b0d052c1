import { seededFaces } from '../dice/seeded.ts';
import { PlayTable } from '../engine/play-table.ts';
import type { Prepared } from '../engine/prepare.ts';

const USUAL_SAMPLES = 10_000;
const FEWEST_SAMPLES = 5;
const MOST_FACES = 400_000;

/**
 * Plays an action many times on seeded dice, and returns how many. An action that rolls very many dice gets fewer
 * samples, so that the answer stays quick; its interval is wider for that.
 */
export function sampleOutcomes(prepared: Prepared, visit: (outcome: object, table: PlayTable) => void): number {
  const play = { ...prepared.declared, thenRoll: seededFaces(1) };
  let samples = 0;
  for (let faces = 0; samples < USUAL_SAMPLES && (faces < MOST_FACES || samples < FEWEST_SAMPLES); samples++) {
    const table = new PlayTable(prepared.desk.ruleSet, prepared.source, play);
    visit(table.run(prepared.resolve), table);
    faces += table.faces.length;
  }
  return samples;
}
