// What a pattern costs, and what stands in the way of learning it.
import { counted, listOf, type Modifier, person, phrase, spellName, type World } from '../../../engine/index.ts';
import { isArcanist } from '../background.ts';
import { artObjection, bestLevel, type Objection } from '../fuel.ts';
import { nameOf, UNFOCUSED } from '../ids.ts';
import { artCalled } from '../limits/arts.ts';
import { limitsOn, measure, ranksIn, usableRanks } from '../limits/ranks.ts';
import { formulaText } from '../limits/wording.ts';
import type { Caster } from '../records/caster.ts';
import { SPELLS, type Spell, seriesOf } from '../records/spell.ts';
import { placementOf } from '../slots.ts';
import { firstFreeTier, type Tier, tierOf, withPatternIn } from './tiers.ts';

/** A spell, and the art with which a caster would form it. */
export interface Pattern {
  readonly spell: Spell;
  readonly art: string;
}

export function patternCost({ spell, art }: Pattern, caster: Caster, world: World): Modifier[] {
  const { ecl } = bestLevel([art], { caster, world, spell });
  const above = spell.level - ecl;
  const rank = placementOf(art, caster, world).costReasons.map((reason) => ({
    ...reason,
    label: `${nameOf(art)}: ${reason.label}`,
  }));
  if (above <= 0) return rank;
  const value = above <= 5 ? 1 : 2 + Math.max(0, above - 10);
  const label = `${spell.name} is ${counted(above, 'level')} above casting level ${ecl}`;
  return [...rank, { label, value, rule: 'whent.pattern.cost' }];
}

/** What stops a caster from either learning or casting a pattern. */
export function useObjections({ spell, art }: Pattern, caster: Caster, world: World): Objection[] {
  const objections: Objection[] = [];
  const barred = artObjection(art, caster, world);
  if (barred) objections.push(barred);
  if (spell.tags.includes('arcanist-only') && !isArcanist(caster, world)) {
    objections.push(['whent.arcanist-only', phrase`${spellName(spell)} is for those with Archmage Ability.`]);
  }
  for (const [skill, ranks] of Object.entries(spell.requires)) {
    const has = usableRanks(skill, { caster, world });
    if (has >= ranks) continue;
    const reason = phrase`${spellName(spell)} needs ${counted(ranks, 'rank')} in ${nameOf(skill)}, and ${person(caster)} has ${has}.`;
    objections.push([artCalled(art, caster, world).rule, reason, `Develop ${nameOf(skill)}.`]);
  }
  return objections;
}

export function learningObjections(pattern: Pattern, caster: Caster, world: World): Objection[] {
  const { spell, art } = pattern;
  const objections = useObjections(pattern, caster, world);
  if (ranksIn(caster, art) === 0) {
    const needed = spell.art === UNFOCUSED ? 'any path' : nameOf(art);
    objections.push([
      'whent.pattern.learn',
      phrase`${person(caster)} is not trained in ${needed}.`,
      'Buy a rank in it first.',
    ]);
  }
  const scope = { caster, world, spell };
  for (const { kind, formula, rule } of limitsOn(art, scope)) {
    const highest = kind === 'gate' ? Math.max(0, measure(formula, scope)) : Infinity;
    if (spell.level <= highest) continue;
    const reason = phrase`${person(caster)} can learn ${nameOf(art)} only up to level ${highest}.`;
    objections.push([rule, reason, `Raise ${formulaText(formula, scope)} to ${spell.level}.`]);
  }
  return objections;
}

/** The lower spells of a series that a caster has yet to learn, lowest first. */
export function missingLinks(spell: Spell, caster: Caster, world: World): Spell[] {
  const { art, level } = spell;
  const series = seriesOf(spell);
  const isLower = (other: Spell) => other.art === art && other.level < level && seriesOf(other) === series;
  const missing = world.all(SPELLS).filter((other) => isLower(other) && !tierOf(caster, other.name));
  return missing.sort((a, b) => a.level - b.level);
}

export function chainObjection(spell: Spell, missing: readonly Spell[]): Objection {
  const reason = phrase`${listOf(missing.map(spellName))} must be learned before ${spellName(spell)}.`;
  return ['whent.pattern.chain', reason, 'Learn the series in order, or all at once from a treatise.'];
}

export function withPatternLearned({ spell, art }: Pattern, caster: Caster, world: World, tier?: Tier): Caster {
  const homed = art === spell.art ? caster : { ...caster, learnedUnder: { ...caster.learnedUnder, [spell.name]: art } };
  return withPatternIn(homed, spell.name, tier ?? firstFreeTier(spell, homed, world));
}
