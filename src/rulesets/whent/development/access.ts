// Who may buy ranks in what.
import type { World } from '../../../engine/index.ts';
import { isArcanist, isOwnGodsArt, isPriest, namesAPatron, variantOf } from '../background.ts';
import { artObjection, type Objection } from '../fuel.ts';
import { entry, isArt, isDivineArt, isVariant, nameOf } from '../ids.ts';
import { ceilingsOn, measure, ranksIn, withMoreRanks } from '../limits/ranks.ts';
import { formulaText } from '../limits/wording.ts';
import type { Caster } from '../records/caster.ts';
import { isRitualSkill, RITUAL_SKILLS } from '../rituals/skills.ts';
import { slotGroups, withSlotsFixed } from '../slots.ts';

const GROUNDWORK_RANKS = 5;

export const needsTeacher = (skill: string) => skill === 'arcane-drawing' || isRitualSkill(skill);

function arcaneObjection(caster: Caster, taught: boolean, world: World): Objection | undefined {
  const rule = 'whent.draw.arcane-access';
  if (!isArcanist(caster, world)) return [rule, `Arcane Drawing needs Archmage Ability, which ${caster.name} lacks.`];
  if (caster.level === 1) return [rule, 'Nobody starts out as an arcanist.', 'Find a teacher in play.'];
  return taught ? undefined : [rule, 'Arcane Drawing cannot be learned alone.', 'Find a teacher.'];
}

function ritualObjection(skill: string, caster: Caster, taught: boolean): Objection | undefined {
  const after = entry(RITUAL_SKILLS, skill)?.after;
  if (after && ranksIn(caster, after) < GROUNDWORK_RANKS) {
    return [
      'whent.ritual.prerequisites',
      `${nameOf(skill)} needs ${GROUNDWORK_RANKS} ranks in ${nameOf(after)} first.`,
    ];
  }
  if (taught) return undefined;
  return [
    'whent.ritual.learn',
    'True ritual is a lost art.',
    'Find a ritualist or a lost tome. Alone, it takes an arcanist centuries.',
  ];
}

function divineObjection(art: string, caster: Caster, world: World): Objection | undefined {
  const rule = 'whent.limit.divine';
  if (caster.religion === undefined || !isOwnGodsArt(art, caster, world)) {
    return [rule, `${nameOf(art)} is taught only to the servants of its god.`, 'Enter that service first.'];
  }
  const twin = caster.forming.find(
    (each) => each.art !== art && each.ranks > 0 && isOwnGodsArt(each.art, caster, world),
  );
  return twin && [rule, `${caster.name} has this art already, as ${nameOf(twin.art)}.`, 'Develop that.'];
}

function variantObjection(art: string, caster: Caster, world: World): Objection | undefined {
  const rule = 'whent.mysticism.variant';
  const variant = variantOf(art, world);
  if (!variant) return [rule, `No order teaches ${nameOf(art)}.`, 'The GM adds it as a variant.'];
  if (variant.casterTypes.includes(caster.casterType)) return undefined;
  return [rule, `${variant.name} does not take ${nameOf(caster.casterType)} casters.`];
}

function formingObjection(art: string, caster: Caster, world: World): Objection | undefined {
  if (isDivineArt(art)) return divineObjection(art, caster, world);
  if (isVariant(art)) return variantObjection(art, caster, world);
  const twin = entry({ witchcraft: 'sorcery', sorcery: 'witchcraft' }, art);
  if (twin && caster.pact?.permitsBothArts === false && ranksIn(caster, twin) > 0 && ranksIn(caster, art) === 0) {
    return ['whent.similar.pairs', `${caster.pact.patron} does not permit ${nameOf(art)} beside ${nameOf(twin)}.`];
  }
  return artObjection(art, caster, world);
}

export function accessObjection(skill: string, caster: Caster, taught: boolean, world: World): Objection | undefined {
  if (isArt(skill)) return formingObjection(skill, caster, world);
  if (isRitualSkill(skill)) return ritualObjection(skill, caster, taught);
  if (skill === 'arcane-drawing') return arcaneObjection(caster, taught, world);
  if (skill === 'divine-drawing' && !namesAPatron(caster)) {
    return ['whent.draw.divine', 'Divine Drawing must be granted.', "Enter a god's service, or make a pact."];
  }
  if (skill.startsWith('spell-mastery') && isPriest(caster)) {
    return ['whent.cleric.mastery', "A priest may not improve on a god's work.", 'Pray for a variation instead.'];
  }
  return undefined;
}

/** Judges a caster as they would be with the ranks bought. */
export function ceilingObjection(skill: string, after: Caster, world: World): Objection | undefined {
  // A rival patron lets a priest buy Divine Drawing past what the god will count.
  const scope = { caster: after, world, art: 'witchcraft' };
  const ranks = Math.ceil(entry(after.skills, skill) ?? ranksIn(after, skill));
  const passed = ceilingsOn(skill, scope).find(({ formula }) => measure(formula, scope) < ranks);
  if (!passed) return undefined;
  const limit = formulaText(passed.formula, scope);
  const reason = `${nameOf(skill)} cannot pass ${limit}, which is ${measure(passed.formula, scope)}.`;
  return [passed.rule, reason, `Raise that to ${ranks} first.`];
}

/** A new art takes the next slot, and brings its similar arts at once. */
export function withRanksGained(caster: Caster, skill: string, ranks: number, world: World): Caster {
  if (!isArt(skill)) return withMoreRanks(caster, skill, ranks);
  const raised = withMoreRanks(withSlotsFixed(caster, slotGroups(caster, world)), skill, ranks);
  return withSlotsFixed(raised, slotGroups(raised, world));
}
