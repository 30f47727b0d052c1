import { forecastFinding } from '../../campaign/lab/findings/forecast.ts';
import { unseenText } from '../../campaign/lab/tables.ts';
import type { Forecast } from '../../odds/forecast.ts';
import { dim } from '../output.ts';
import { blocks, columns } from './layout.ts';
import { chanceCells, measureLines } from './odds.ts';

export function forecastLines(result: Forecast): string[] {
  const { measures, chances, notes, samples } = forecastFinding(result);
  return blocks(
    ...measures.map(measureLines),
    columns(chances.map((chance) => [chance.label, ...chanceCells(chance)])),
    [...notes, ...(samples === undefined ? [] : [unseenText(samples)])].map(dim),
  );
}
