import { nameOf } from '../ids.ts';
import type { Formula, Scope } from './formula.ts';
import { settled } from './ranks.ts';

const JOINS = { sum: ' + ', best: ' or ', least: ' and ' };

/** A formula as a sheet prints it: `2 × Anatomy`, `Second Aid or Surgery`. */
export function formulaText(open: Formula, scope: Scope, nested = false): string {
  if (typeof open !== 'string' && open.kind === 'open' && open.label) return open.label;
  const formula = settled(open, scope);
  if (typeof formula === 'string') return nameOf(formula);
  switch (formula.kind) {
    case 'stat':
      return `${nameOf(formula.stat)} bonus`;
    case 'below':
      return `${formulaText(formula.part, scope)} − 1`;
    case 'times':
      return `${formula.by === 0.5 ? '½' : formula.by} × ${formulaText(formula.part, scope, true)}`;
    default: {
      const several = formula.parts.length > 1;
      const text = formula.parts.map((part) => formulaText(part, scope, several || nested)).join(JOINS[formula.kind]);
      return nested && several ? `(${text})` : text;
    }
  }
}
