import { prepare } from '../../engine/prepare.ts';
import type { Ending } from '../../odds/course/course.ts';
import type { Effort } from '../../odds/effort.ts';
import { type Forecast, forecast } from '../../odds/forecast.ts';
import type { Finding, NamedChance } from '../answer.ts';
import type { QuestionOf } from '../question.ts';
import type { Subject } from '../trial.ts';
import { planned } from './shared.ts';

export function findForecast({ ruleSet, source }: Subject, question: QuestionOf<'forecast'>, effort: Effort): Finding {
  const result = forecast(ruleSet, source, question, question.times, effort);
  const { amounts, notes } = planned(prepare(ruleSet, source, question));
  const finding = forecastFinding(result);
  return { ...finding, amounts, notes: [...notes, ...finding.notes] };
}

export function forecastFinding({ measures, endings, unfinished, horizon, samples }: Forecast): Finding {
  const chances = endings.map(({ probability, fraction, interval, ...ending }): NamedChance => {
    const lastsOn = unfinished ? `Still going after ${horizon} attempts` : `Makes all ${horizon} attempts`;
    return {
      label: ending.why === 'times' ? lastsOn : `Stops: ${endingText(ending)}`,
      probability,
      fraction,
      interval,
    };
  });
  const reasons = endings.flatMap((ending) =>
    ending.why === 'refused' ? [`One refusal reads: ${ending.refusal.reason}`] : [],
  );
  const cutOff = unfinished?.probability ? [`The counts cover only the first ${horizon} attempts.`] : [];
  return { chances, measures, leading: measures.length, notes: [...reasons, ...cutOff], samples };
}

export function endingText(ending: Ending): string {
  if (ending.why === 'halts') return `the next could bring ${ending.label.toLowerCase()}`;
  return ending.why === 'refused' ? `refused (${ending.label})` : 'done';
}
