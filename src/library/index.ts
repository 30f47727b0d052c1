// The package's main entry. It runs in Node and in a browser.
import { Campaign } from '../campaign/campaign.ts';
import { MemoryStore } from '../campaign/memory-store.ts';
import { runScene as runSceneData, sampleCampaign } from '../campaign/scenes/run.ts';
import type { StepResult } from '../campaign/scenes/steps.ts';
import type { Rule } from '../engine/report.ts';
import { type Answer, askLab } from '../lab/index.ts';
import { loadRuleSet } from '../rulesets/index.ts';
import { type Game, gameOf } from './game.ts';
import { startFrom, withSource } from './source.ts';

export type { Entry } from '../campaign/journal.ts';
export { InputError } from '../dice/index.ts';
export type { Line, Refusal, Rule } from '../engine/report.ts';
export { type Answer, answerCsv, type QuestionInput, rollDice } from '../lab/index.ts';
export { ruleSetIds } from '../rulesets/index.ts';
export type { StepFields } from './game.ts';
export type { Game, StepResult };

/** A campaign in memory, from a scene (whose steps are left out) or an export: as data, or as YAML or JSON text. */
export async function newGame(source: string | object): Promise<Game> {
  return gameOf(await Campaign.open(new MemoryStore(await startFrom(source))));
}

/** A rule set's sample campaign, in memory. */
export async function sampleGame(ruleset: string): Promise<Game> {
  return gameOf(await Campaign.open(new MemoryStore(sampleCampaign(await loadRuleSet(ruleset)))));
}

/** Plays every step of a scene. `passed` says whether every `expect` was met. */
export async function runScene(scene: string | object): Promise<{ steps: readonly StepResult[]; passed: boolean }> {
  const { steps, passed } = await withSource(scene, runSceneData);
  return { steps, passed };
}

/** A rule set's reference: every id that its reports cite. */
export async function rules(ruleset: string): Promise<(Rule & { readonly id: string })[]> {
  return Object.entries((await loadRuleSet(ruleset)).rules).map(([id, rule]) => ({ id, ...rule }));
}

/** The odds of plain dice, such as `3d10-6`, and of a total within some bounds. */
export function diceOdds(notation: string, bounds: { atLeast?: number; atMost?: number } = {}): Promise<Answer> {
  return askLab(undefined, { ask: 'dice', notation, ...bounds });
}
