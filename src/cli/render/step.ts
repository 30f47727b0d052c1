import type { StepResult } from '../../campaign/scenes/steps.ts';
import { labelOf } from '../../engine/words.ts';
import type { Forecast } from '../../odds/forecast.ts';
import { forecastLines } from './forecast.ts';
import { blocks, columns } from './layout.ts';
import { oddsLines } from './odds.ts';
import { resultLines } from './report.ts';

const SHOWN_ELSEWHERE = ['status', 'rule', 'refusals', 'lines', 'amounts', 'unmet'];

/** The result of any kind of step. */
export function stepLines(result: StepResult): string[] {
  if (result.headline !== undefined) return resultLines(result);
  if ('endings' in result) return forecastLines(result as StepResult & Forecast);
  if (result.plan)
    return blocks(oddsLines(result), result.status === 'done' && !result.odds ? ['It can be done.'] : []);
  const answers = Object.entries(result).filter(([name]) => !SHOWN_ELSEWHERE.includes(name));
  return [...oddsLines(result), ...columns(answers.map(([name, value]) => [labelOf(name), plainly(value)]))];
}

function plainly(value: unknown): string {
  if (Array.isArray(value))
    return value.map(plainly).join(value.some((item) => item instanceof Object) ? '\n    ' : ', ') || 'none';
  if (!(value instanceof Object)) return String(value);
  return Object.entries(value)
    .map(([name, inner]) => `${name}: ${plainly(inner)}`)
    .join('; ');
}
