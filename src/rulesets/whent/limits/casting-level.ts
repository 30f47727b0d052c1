import type { Modifier } from '../../../engine/index.ts';
import { drawingSkill, nameOf, type Source } from '../ids.ts';
import { artCalled, CRAFTS } from './arts.ts';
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

/** The Effective Casting Level of an art on one source: for a spell if the scope has one, or else for the art. */
export function castingLevel(art: string, source: Source, scope: Scope): CastingLevel {
  const { caster, spell, world } = scope;
  const drawing = drawingSkill(source);
  const { rule } = artCalled(art, caster, world);
  const limits = [...limitsOn(drawing, scope), ...limitsOn(art, scope)];
  if (CRAFTS.when?.(scope)) limits.push({ ...CRAFTS, rule });
  for (const skill of spell?.caps ?? []) limits.push({ ...cap(skill), rule });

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

/** Every bound as a reason. Only the lowest counts, so the reasons still add up to the level. */
export function levelReasons(level: CastingLevel, scope: Scope): Modifier[] {
  const [lowest] = holding(level);
  return level.bounds.map((bound) => ({
    label: bound.formula === level.art ? `Ranks in ${nameOf(level.art)}` : boundText(bound, scope),
    value: bound.value,
    rule: bound.rule,
    skipped: bound === lowest ? undefined : bound.value === level.ecl ? 'just as low' : 'not the lowest',
  }));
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
