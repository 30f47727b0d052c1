import {
  eitherOf,
  groupBy,
  type Item,
  labelOf,
  type Section,
  type Shortcut,
  signed,
  type World,
} from '../../../../engine/index.ts';
import type { Adept } from '../adept.ts';
import { activeLevels, careerFollowed, TOP_LEVEL, titleOf } from '../careers/careers.ts';
import { advancesLeft, skillsLeft, spellsLacking } from '../careers/completion.ts';
import { skillsOf } from '../careers/held.ts';
import { skillLabel, skillParts } from '../careers/skills.ts';
import { STAT_LABELS } from '../profile.ts';
import type { System } from '../system.ts';

export function skillsSection(system: System, caster: Adept, world: World): Section {
  const families = groupBy(skillsOf(system, caster, world).map(skillParts), ({ family = 'other' }) => family);
  const items = [...families]
    .sort(([a], [b]) => Number(a === 'other') - Number(b === 'other'))
    .map(([id, skills]) => ({ id, label: labelOf(id), detail: skills.map(({ label }) => label).join(', ') }));
  return { kind: 'list', title: 'Skills', rule: system.training(world).skillsRule, items, empty: 'None yet.' };
}

/** The advances and skills that the career still offers, each with its button. */
export function purchasesLeft(system: System, caster: Adept, world: World): Item[] {
  const buy = (action: string, input: object): Shortcut[] => [
    { label: 'Buy', action, input: { caster: caster.name, ...input } },
  ];
  return [
    ...advancesLeft(system, caster, world).map(([stat, by]) => ({
      label: `${STAT_LABELS[stat]} ${signed(by)}`,
      tags: ['advance'],
      shortcuts: buy('buy-advance', { stat }),
    })),
    ...skillsLeft(system, caster, world).map(({ choices, optional, barred }) => ({
      label: eitherOf(choices.map(skillLabel)),
      detail: barred?.reason,
      tags: [optional ? 'optional skill' : 'skill'],
      shortcuts: barred ? [] : buy('buy-skill', { skill: choices[0] }),
    })),
  ];
}

/** What is left of the level that a caster is on. */
export function levelSection(system: System, caster: Adept, world: World): Section {
  const career = careerFollowed(activeLevels(caster.careers, caster.faithLost), caster.currentCareer);
  const level = career && caster.careers[career];
  const input = { caster: caster.name };
  const change = { label: 'Change career', action: 'change-career', input };
  if (!career || level === undefined) {
    return { kind: 'list', title: 'Career', items: [], empty: 'Not in a magical career now.', shortcuts: [change] };
  }
  const spells = spellsLacking(caster, career, level, world);
  return {
    kind: 'list',
    title: `To finish ${titleOf(career, level)}`,
    rule: 'wfrp1e.complete',
    items: [...purchasesLeft(system, caster, world), ...(spells ? [{ label: spells, tags: ['spells'] }] : [])],
    empty: 'Nothing: this level is complete.',
    shortcuts: [{ label: level < TOP_LEVEL ? 'Next level' : 'New career', action: 'advance-career', input }, change],
  };
}
