// What the spell editor asks while a GM writes. None of it changes the campaign.
import { askOdds } from '../campaign/asking.ts';
import { InputError } from '../dice/index.ts';
import { checkedSteps, type EffectRules, LEFT_TO_THE_GM, summaryOf } from '../effects/index.ts';
import { sameName } from '../engine/names.ts';
import { faultsIn, parseWith } from '../engine/parse.ts';
import { bestiaryOf } from '../engine/prep/bestiary.ts';
import type { BaseSpell } from '../engine/records.ts';
import { allSteps, type Step } from '../engine/steps.ts';
import { namesOf, withChanges } from '../engine/world.ts';
import type { KnownCampaign } from './known-campaign.ts';
import type { CheckedSteps, SpellTrial, StepsToCheck, StepWords, TrialRequest } from './types.ts';

export function stepWords({ world }: KnownCampaign, { vocabulary, shortFields }: EffectRules): StepWords {
  return { vocabulary, shortFields, bestiary: namesOf(bestiaryOf(world)) };
}

export function checkSteps({ vocabulary }: EffectRules, { steps, duration }: StepsToCheck): CheckedSteps {
  const schema = checkedSteps(vocabulary);
  const faults = faultsIn(schema, steps).map(({ place, reason }) => ({ place, reason }));
  return { faults, summary: faults.length > 0 ? undefined : summaryOf(vocabulary, schema.parse(steps), duration) };
}

/** The odds of casting a spell that has not been saved. What the GM could override, such as not knowing it, is set aside. */
export function trySpell(known: KnownCampaign, rules: EffectRules, request: TrialRequest): SpellTrial {
  const { ruleSet, world } = known;
  const faults = faultsIn(ruleSet.spells.schema, request.spell).map(({ place, reason }) => ({ place, reason }));
  if (faults.length > 0) return { faults };
  const spell = parseWith(ruleSet.spells.schema, request.spell);
  const steps = rules.stepsOf(spell, world).filter((step) => step !== LEFT_TO_THE_GM);
  if (request.odds === false) return { faults, steps };
  const caster = request.caster ?? likelyCaster(known, spell);
  if (caster === undefined) return { faults, steps, obstacle: 'Add a caster to the campaign to see the odds.' };
  const target = request.target ?? likelyTarget(known, steps, caster);
  return { faults, steps, caster, target, ...oddsOf(known, spell, caster, target) };
}

function oddsOf({ ruleSet, source }: KnownCampaign, spell: BaseSpell, caster: string, target: string) {
  const withSpell = withChanges(source, new Map([[ruleSet.spells.keyOf(spell.name), spell]]), ruleSet);
  const intent = { action: 'cast', input: { caster, spell: spell.name, targets: [target] }, override: '' };
  try {
    const { refusals, chances, measures, samples } = askOdds(ruleSet, withSpell, intent, { consequences: true });
    return { obstacle: refusals.at(-1)?.reason, chances, measures, samples };
  } catch (error) {
    if (error instanceof InputError) return { obstacle: error.reason };
    throw error;
  }
}

function likelyCaster({ world, ruleSet }: KnownCampaign, spell: BaseSpell): string | undefined {
  const casters = world.all(ruleSet.casters);
  const knowing = casters.find((each) => ruleSet.importing?.spellsOf?.(each).some((own) => sameName(own, spell.name)));
  return (knowing ?? casters.find(({ side }) => side === 'party') ?? casters[0])?.name;
}

/** Someone of the other side for a spell that is resisted or does harm, and otherwise the caster. */
function likelyTarget({ world, ruleSet }: KnownCampaign, steps: readonly Step[], caster: string): string {
  const isHostile = allSteps(steps).some(
    (step) => step.step === 'test' || step.step === 'harm' || (step.step === 'effect' && step.conditions),
  );
  const { side } = world.creature(caster);
  const foe = world.creatures().find((each) => each.side !== side && !ruleSet.isDown?.(each));
  return isHostile && foe ? foe.name : caster;
}
