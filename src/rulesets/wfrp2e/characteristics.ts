import { type Effect, effectModifiers, type Modifier, sameName, sumOf } from '../../engine/index.ts';
import { type Caster, type Figure, isCaster } from './records/creatures.ts';
import { type Characteristic, CONDITIONS, type Condition, STAT_LABELS, type TALENTS } from './records/schemas.ts';

const SKILLS = {
  channelling: { label: 'Channelling', uses: 'wp' },
  'magical-sense': { label: 'Magical Sense', uses: 'wp' },
  'dodge-blow': { label: 'Dodge Blow', uses: 'ag' },
} as const;
export type Skill = keyof typeof SKILLS;

const ARCANE_LANGUAGE = 'speak-arcane-language';
const MASTERY_STEP = 10;
const MOST_MASTERY = 20;

export function hasTalent({ talents }: Caster, talent: (typeof TALENTS)[number]): boolean {
  return talents.includes(talent) || (talent === 'armoured-casting' && talents.includes('armoured-caster'));
}

/** A characteristic with its effects, as the reasons for a test under `rule`. */
export function characteristic(creature: Figure, id: Characteristic, rule: string): Modifier[] {
  return [{ label: STAT_LABELS[id], value: creature.profile[id], rule }, ...effectModifiers(creature, id)];
}

export function currentValue(creature: Figure, id: Characteristic): number {
  return Math.max(0, creature.profile[id] + sumOf(effectModifiers(creature, id)));
}

export function magicReasons(caster: Caster): Modifier[] {
  return [{ label: 'Magic', value: caster.magic, rule: 'wfrp2e.dice' }, ...effectModifiers(caster, 'magic')];
}

export function magicOf(caster: Caster): number {
  return Math.max(0, Math.floor(sumOf(magicReasons(caster))));
}

/** A sheet that lists no skills has those of its trade. Hedge wizards have no arcane language. */
export function skillsOf(creature: Figure): readonly string[] {
  if (creature.skills || !isCaster(creature) || creature.magic === 0) return creature.skills ?? [];
  return ['channelling', 'magical-sense', ...(hasTalent(creature, 'hedge-magic') ? [] : [ARCANE_LANGUAGE])];
}

export function speaksArcaneLanguage(caster: Caster): boolean {
  return skillsOf(caster).some((skill) => skill.includes('arcane-language'));
}

export function hasSkill(creature: Figure, skill: Skill): boolean {
  return skillsOf(creature).includes(skill);
}

/** The number to roll under for a skill, with its reasons. */
export function skillTarget(creature: Figure, skill: Skill, rule: string): Modifier[] {
  const { label, uses } = SKILLS[skill];
  const reasons = characteristic(creature, uses, rule);
  const mastery = Math.min(MOST_MASTERY, (skillsOf(creature).filter((id) => id === skill).length - 1) * MASTERY_STEP);
  if (mastery > 0) reasons.push({ label: `${label} mastery`, value: mastery, rule });
  if (skill !== 'dodge-blow' && isCaster(creature) && hasTalent(creature, 'aethyric-attunement')) {
    reasons.push({ label: 'Aethyric Attunement', value: 10, rule: 'wfrp2e.base.talents' });
  }
  return reasons;
}

/** The effect that puts a creature in one of these states. The GM can name the state in an effect of their own. */
export function conditionOn(creature: Figure, among: readonly Condition[] = CONDITIONS): Effect | undefined {
  return creature.effects.find(({ name, tags, spell }) =>
    among.some((state) => tags?.includes(state) || (spell === undefined && sameName(name, state))),
  );
}

export function isHelpless(creature: Figure): boolean {
  return creature.helpless || conditionOn(creature, ['helpless', 'unconscious']) !== undefined;
}
