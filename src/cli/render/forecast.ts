import { forecastFinding } from '../../lab/findings/forecast.ts';
import { unseenText } from '../../lab/show/words.ts';
import type { Forecast } from '../../odds/forecast.ts';
import { dim } from '../output.ts';
import { blocks } from './layout.ts';
import { chanceLines, measureLines } from './odds.ts';

export function forecastLines(result: Forecast): string[] {
  const { measures, chances, notes, samples } = forecastFinding(result);
  return blocks(
    ...measures.map(measureLines),
    chanceLines(chances),
    [...notes, ...(samples === undefined ? [] : [unseenText(samples)])].map(dim),
  );
}
