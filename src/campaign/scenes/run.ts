import * as z from 'zod';
import { within } from '../../dice/index.ts';
import { parseWith } from '../../engine/parse.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import { Campaign } from '../campaign.ts';
import { MemoryStore } from '../memory-store.ts';
import type { CampaignData } from '../store.ts';
import { unmet } from './expectations.ts';
import { readScene, type Scene, setUpScene } from './setup.ts';
import { playStep, type StepResult } from './steps.ts';

const expectation = z.object({ expect: z.record(z.string(), z.unknown()).optional() });

/** A scene gives the same result each time that it is played. */
const USUAL_SEED = 1;

export interface SceneRun {
  readonly campaign: Campaign;
  readonly steps: readonly StepResult[];
  /** Whether every `expect` was met. */
  readonly passed: boolean;
}

export function playScene({ ruleSet, start, steps }: Scene): SceneRun {
  const campaign = new Campaign(ruleSet, new MemoryStore({ ...start, seed: start.seed ?? USUAL_SEED }));
  const results = steps.map((step, index) =>
    within(['steps', index], () => {
      const { expect } = parseWith(expectation, step);
      const result = playStep(campaign, step);
      return expect ? { ...result, unmet: unmet(expect, result) } : result;
    }),
  );
  return { campaign, steps: results, passed: results.every((result) => !result.unmet?.length) };
}

/** Plays every step of a scene in memory. */
export async function runScene(data: unknown): Promise<SceneRun> {
  return playScene(await readScene(data));
}

/** A rule set's sample campaign. Its journal is always the same. Later dice are random, unless a seed is given. */
export function sampleCampaign(ruleSet: RuleSet, seed?: number): CampaignData {
  const { campaign } = playScene(setUpScene(ruleSet, { ruleset: ruleSet.id, ...ruleSet.sample }));
  return { ...campaign.store.dump(), seed };
}
