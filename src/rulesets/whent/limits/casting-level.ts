import type { Modifier } from '../../../engine/index.ts';
import { drawingSkill, nameOf, type Source } from '../ids.ts';
import { artCalled, CRAFTS, easedByPrimeLore } from './arts.ts';
import { cap, type Formula, type Scope } from './formula.ts';
import { DRAWING_RULES, limitsOn, measure, type RuledLimit, ranksIn } from './ranks.ts';
import { formulaText } from './wording.ts';

/** One thing that a casting level cannot pass. */
export interface Bound {
  readonly formula: Formula;
  readonly value: number;
  readonly rule: string;
  /** Set when it holds only for spells above this level. */
  readonly above?: number | undefined;
}

export interface CastingLevel {
  readonly art: string;
  readonly source: Source;
  readonly ecl: number;
  readonly bounds: readonly Bound[];
}

function boundOf({ formula, rule, above: threshold }: RuledLimit, scope: Scope): Bound | undefined {
  if (threshold === undefined) return { formula, rule, value: Math.max(0, Math.floor(measure(formula, scope))) };
  if (!scope.spell) return undefined;
  const above = typeof threshold === 'number' ? threshold : scope.world.option(threshold);
  if (scope.spell.level <= above) return undefined;
  return { formula, rule, above, value: Math.max(above, Math.floor(measure(formula, scope))) };
}

/** The caps that a spell brings. Its fitting skill is one, if the art has no place for it. */
function spellCaps(art: string, scope: Scope): readonly Formula[] {
  const { skill, caps = [] } = scope.spell ?? {};
  const skills = skill && fittingSkills(art, scope).length === 0 ? [skill, ...caps] : caps;
  return art === 'prime' ? skills.map((each) => easedByPrimeLore(each)) : skills;
}

/** The Effective Casting Level of an art on one source: for a spell if the scope has one, or else for the art. */
export function castingLevel(art: string, source: Source, scope: Scope): CastingLevel {
  const { caster, world } = scope;
  const drawing = drawingSkill(source);
  const { rule } = artCalled(art, caster, world);
  const limits = [...limitsOn(drawing, { ...scope, art }), ...limitsOn(art, scope)];
  if (CRAFTS.when?.(scope)) limits.push({ ...CRAFTS, rule });
  for (const formula of spellCaps(art, scope)) limits.push({ ...cap(formula), rule });

  const bounds: Bound[] = [
    { formula: art, value: ranksIn(caster, art), rule },
    { formula: drawing, value: caster.drawing[source], rule: DRAWING_RULES[source] },
  ];
  for (const limit of limits) {
    const bound = limit.kind === 'gate' ? undefined : boundOf(limit, scope);
    if (bound && !bounds.some(({ formula }) => formula === bound.formula)) bounds.push(bound);
  }
  return { art, source, bounds, ecl: Math.min(...bounds.map(({ value }) => value)) };
}

export function boundText({ formula, above }: Bound, scope: Scope): string {
  return above === undefined ? formulaText(formula, scope) : `${formulaText(formula, scope)}, above level ${above}`;
}

/** The bounds that the level stands at. */
export function holding({ bounds, ecl }: CastingLevel): Bound[] {
  return bounds.filter(({ value }) => value === ecl);
}

/** The art's ranks, less what the lowest bound takes away. The other bounds say how high they would allow. */
export function levelReasons(level: CastingLevel, scope: Scope): Modifier[] {
  const [lowest] = holding(level);
  const ranks = ranksIn(scope.caster, level.art);
  return level.bounds.map((bound) => {
    const { formula, value, rule } = bound;
    if (formula === level.art) return { label: `Ranks in ${nameOf(level.art)}`, value, rule };
    const text = boundText(bound, scope);
    if (bound === lowest) return { label: `Held to ${value} by ${text}`, value: value - ranks, rule };
    return { label: `Up to ${value} by ${text}`, value: 0, rule };
  });
}

function choicesIn(formula: Formula, scope: Scope): readonly string[] {
  if (typeof formula === 'string' || formula.kind === 'stat') return [];
  if (formula.kind === 'open') return formula.choices?.(scope.caster) ?? choicesIn(formula.settle(scope), scope);
  return 'parts' in formula ? formula.parts.flatMap((part) => choicesIn(part, scope)) : choicesIn(formula.part, scope);
}

/** The skills that a caster of this art may pick between, where the spell does not say. */
export function fittingSkills(art: string, scope: Scope): string[] {
  return [...new Set(limitsOn(art, scope).flatMap(({ formula }) => choicesIn(formula, scope)))];
}
