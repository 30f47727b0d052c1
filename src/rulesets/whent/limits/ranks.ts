import { drawsOnRival, godOf, hasRivalPact, statBonus } from '../background.ts';
import { entry, isArt, type Source, sourceDrawnBy } from '../ids.ts';
import { MEDITATION_CEILING } from '../options.ts';
import type { Caster } from '../records/caster.ts';
import { artCalled } from './arts.ts';
import {
  best,
  cap,
  ceiling,
  depending,
  type Formula,
  family,
  type Limit,
  type Scope,
  type Settled,
  statBonusOf,
  sum,
} from './formula.ts';

export type RuledLimit = Limit & { readonly rule: string };

const BEST_PLANE_LORE = {
  ...depending(({ caster }) => best(...family(caster, 'plane-lore', 'plane-lore-prime'))),
  label: 'the best Plane Lore',
};

const SKILL_LIMITS: Readonly<Record<string, readonly RuledLimit[]>> = {
  'advanced-math': [{ ...ceiling('basic-math'), rule: 'whent.limit.astrology' }],
  'gating-inter-planar': [{ ...ceiling('gating-intra-planar'), rule: 'whent.ritual.prerequisites' }],
};

/** Ranks as they are written on the sheet, in any skill, art or Drawing. Half a Restricted rank is not yet a rank. */
export function ranksIn(caster: Caster, id: string): number {
  const source = sourceDrawnBy(id);
  if (source) return caster.drawing[source];
  if (isArt(id)) return caster.forming.find(({ art }) => art === id)?.ranks ?? 0;
  return Math.floor(entry(caster.skills, id) ?? 0);
}

/** An art that is new to the caster goes in the next slot. */
export function withMoreRanks(caster: Caster, id: string, more: number): Caster {
  const source = sourceDrawnBy(id);
  if (source) return { ...caster, drawing: { ...caster.drawing, [source]: caster.drawing[source] + more } };
  if (!isArt(id)) return { ...caster, skills: { ...caster.skills, [id]: (entry(caster.skills, id) ?? 0) + more } };
  const listed = caster.forming.some(({ art }) => art === id)
    ? caster.forming
    : [...caster.forming, { art: id, ranks: 0 }];
  return { ...caster, forming: listed.map((each) => (each.art === id ? { art: id, ranks: each.ranks + more } : each)) };
}

const NO_GRANT = { ...depending(() => sum()), label: 'the grant of a god or a pact' };

function divineLimits({ caster, world, art }: Scope): Limit[] {
  const { pact } = caster;
  const god = godOf(caster, world);
  if (!god || drawsOnRival(caster, art)) {
    if (!pact) return [ceiling(NO_GRANT)];
    return pact.religionCeiling ? [ceiling('religion')] : [];
  }
  const caps = god.drawingCaps.map((skill) => cap(skill));
  const held = pact && !hasRivalPact(caster) ? pact.religionCeiling : god.ceiling;
  return held ? [ceiling(god.skill), ...caps] : caps;
}

function drawingLimits(source: Source, scope: Scope): Limit[] {
  const { world } = scope;
  if (source === 'divine') return divineLimits(scope);
  const meditation = world.option(MEDITATION_CEILING) ? ceiling('meditation') : cap('meditation');
  return source === 'mundane' ? [meditation] : [meditation, ceiling(sum(BEST_PLANE_LORE, statBonusOf('in')))];
}

export const DRAWING_RULES = {
  divine: 'whent.draw.divine',
  mundane: 'whent.draw.mundane',
  arcane: 'whent.draw.arcane',
};

/** Every limit on a skill, art or Drawing that holds in this scope. */
export function limitsOn(id: string, scope: Scope): readonly RuledLimit[] {
  const source = sourceDrawnBy(id);
  if (!source && !isArt(id)) return entry(SKILL_LIMITS, id) ?? [];
  const { rule, limits } = source
    ? { rule: DRAWING_RULES[source], limits: drawingLimits(source, scope) }
    : artCalled(id, scope.caster, scope.world);
  return limits.filter(({ when }) => when?.(scope) ?? true).map((limit) => ({ rule, ...limit }));
}

export function ceilingsOn(id: string, scope: Scope): RuledLimit[] {
  return limitsOn(id, scope).filter(({ kind }) => kind === 'ceiling');
}

/** The ranks that count: those above a ceiling do not. */
export function usableRanks(id: string, scope: Scope): number {
  let ranks = ranksIn(scope.caster, id);
  if (ranks === 0) return 0;
  for (const { formula } of ceilingsOn(id, scope)) ranks = Math.min(ranks, measure(formula, scope));
  return Math.max(0, Math.floor(ranks));
}

export function settled(formula: Formula, scope: Scope): Settled {
  return typeof formula !== 'string' && formula.kind === 'open' ? formula.settle(scope) : formula;
}

/** What a formula comes to, unrounded. */
export function measure(open: Formula, scope: Scope): number {
  const formula = settled(open, scope);
  if (typeof formula === 'string') return usableRanks(formula, scope);
  switch (formula.kind) {
    case 'sum':
      return formula.parts.reduce((total: number, part) => total + measure(part, scope), 0);
    case 'best':
      return Math.max(...formula.parts.map((part) => measure(part, scope)));
    case 'least':
      return Math.min(...formula.parts.map((part) => measure(part, scope)));
    case 'times':
      return formula.by * measure(formula.part, scope);
    case 'below':
      return measure(formula.part, scope) - 1;
    case 'stat':
      return statBonus(scope.caster, [formula.stat], scope.world);
  }
}
