import { allSteps, type Step } from '../engine/steps.ts';

const lowers = (by: string | number) => /^(-|−|half|zero)/.test(String(by).trim());

function isHostile(step: Step): boolean {
  if (step.on === 'caster') return false;
  if (step.step === 'effect') return Object.values(step.modifiers ?? {}).some(lowers);
  return step.step === 'harm' || (step.step === 'test' && step.test !== 'mastery');
}

/** Whether steps are meant for foes: they wound, weaken or can be resisted. */
export function isForFoes(steps: readonly Step[]): boolean {
  return allSteps(steps).some(isHostile);
}
