import { type Section, type Stat, signed, sumOf, type World } from '../../../engine/index.ts';
import { nameOf } from '../ids.ts';
import { ranksIn } from '../limits/ranks.ts';
import type { Caster } from '../records/caster.ts';
import { ritualBonus, ritualRanks } from '../rituals/ranks.ts';
import { isRitualSkill } from '../rituals/skills.ts';

function skillRow(skill: string, caster: Caster, world: World) {
  const usable = ritualRanks(skill, {}, { caster, world });
  const bonus = ritualBonus(usable, caster, world);
  const cells: Stat[] = [
    { label: 'Skill', value: nameOf(skill), rule: 'whent.ritual.tree' },
    { label: 'Ranks', value: ranksIn(caster, skill), path: `skills.${skill}` },
    { label: 'Usable', value: usable.ranks, rule: 'whent.ritual.ranks', reasons: usable.reasons },
    { label: 'Bonus', value: signed(sumOf(bonus)), rule: 'whent.base.ritual', reasons: bonus },
  ];
  return {
    cells,
    shortcuts: [{ label: 'Perform', action: 'ritual', input: { caster: caster.name, skills: [skill] } }],
  };
}

export function ritualSections(caster: Caster, world: World): Section[] {
  const skills = Object.keys(caster.skills).filter(isRitualSkill);
  if (skills.length === 0) return [];
  const input = { caster: caster.name };
  const kept = caster.rituals.map(({ name, level, skills: used, recipe }) => ({
    label: name,
    detail: `Level ${level}: ${used.map(nameOf).join(', ')}`,
    tags: recipe ? ['recipe'] : [],
    shortcuts: [{ label: 'Perform', action: 'ritual', input: { ...input, name } }],
  }));
  const grid: Section = {
    kind: 'grid',
    title: 'Ritual skills',
    rule: 'whent.ritual.tree',
    rows: skills.map((skill) => skillRow(skill, caster, world)),
    shortcuts: [
      { label: 'Scry', action: 'scry', input },
      { label: 'Create', action: 'create-item', input },
      { label: 'Devise a spell', action: 'devise-spell', input },
    ],
  };
  return kept.length > 0 ? [grid, { kind: 'list', title: 'Rituals', rule: 'whent.base.ritual', items: kept }] : [grid];
}
