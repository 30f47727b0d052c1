import { isInstant, readTerm } from '../../effects/terms.ts';
import type { Step } from '../../engine/steps.ts';
import type { StepWords } from '../../host/api-types.ts';
import type { Kind } from './titles.ts';
import { usualChange } from './word-lists.ts';

const RESISTING = ['magic', 'resistance', 'will', 'wp'];

/** The test by which this game's creatures usually shrug a spell off. */
function resisting({ vocabulary }: StepWords): string {
  const tests = Object.keys(vocabulary.tests);
  return RESISTING.find((id) => tests.includes(id)) ?? tests[0] ?? '';
}

/** A new step, with enough filled in to work where that is possible. */
export function blankStep(kind: Kind, words: StepWords): Step {
  const blanks: { [K in Kind]: Extract<Step, { step: K }> } = {
    test: { step: 'test', test: resisting(words) },
    harm: { step: 'harm', amount: '1d10' },
    heal: { step: 'heal', amount: '1d10' },
    effect: { step: 'effect' },
    remove: { step: 'remove', what: 'effects' },
    summon: { step: 'summon', creatures: [] },
    area: { step: 'area', radius: 3 },
    table: { step: 'table', dice: '1d10', rows: [{ upTo: 5, steps: [] }, { steps: [] }] },
    note: { step: 'note', text: '' },
  };
  return blanks[kind];
}

/** The commonest spells. They take the spell's own duration, if it has one. */
export function patternsOf(words: StepWords, duration: string | undefined): { label: string; steps: Step[] }[] {
  const term = readTerm(duration, { level: 1 }, words.vocabulary.units);
  const lasts = term && isInstant(term) ? { duration: '1 minute' } : {};
  const harm = blankStep('harm', words);
  const unless = (step: Step): Step => ({ step: 'test', test: resisting(words), fail: [step] });
  const [stat = 'tests'] = Object.keys(words.vocabulary.stats);
  return [
    { label: 'Damage', steps: [harm] },
    { label: 'Damage, unless resisted', steps: [unless(harm)] },
    { label: 'A condition, unless resisted', steps: [unless({ step: 'effect', ...lasts })] },
    { label: 'A bonus or penalty', steps: [{ step: 'effect', modifiers: { [stat]: usualChange(words) }, ...lasts }] },
    { label: 'Healing', steps: [blankStep('heal', words)] },
    { label: 'A harmful area', steps: [{ step: 'area', radius: 3, eachRound: [harm], ...lasts }] },
    ...(words.bestiary.length > 0
      ? [{ label: 'A summoning', steps: [{ ...blankStep('summon', words), ...lasts }] }]
      : []),
  ];
}
