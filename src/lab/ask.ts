import { InputError } from '../dice/index.ts';
import { type Effort, EXACT, USUAL_SEED } from '../odds/effort.ts';
import type { Answer, Axis, Case, Finding } from './answer.ts';
import { findAdvice } from './findings/advice.ts';
import { findDice } from './findings/dice.ts';
import { findEvening } from './findings/evening.ts';
import { findForecast } from './findings/forecast.ts';
import { findOdds } from './findings/odds.ts';
import { findRecovery } from './findings/recovery.ts';
import { findRisk } from './findings/risk.ts';
import { type Question, readQuestion } from './question.ts';
import { type Point, sweepOf } from './sweep.ts';
import { titleOf } from './title.ts';
import { type Studied, subjectOf, type Trial } from './trial.ts';

export interface Watch {
  /** Told now and then what share of the work is done. */
  readonly onProgress?: ((share: number) => void) | undefined;
  /** Looked at whenever progress is reported. The work holds its thread, so run long questions in a worker. */
  readonly signal?: AbortSignal | undefined;
}

/** Answers a question by running the real rules. Only a question about plain dice can do without a campaign. */
export async function askLab(campaign: Studied | undefined, asked: unknown, watch: Watch = {}): Promise<Answer> {
  const question = readQuestion(asked);
  const effortFor = (index: number, count: number): Effort => ({
    simulate: question.simulate,
    samples: question.samples,
    seed: question.seed,
    onProgress(share) {
      watch.onProgress?.((index + share) / count);
      watch.signal?.throwIfAborted();
    },
  });
  if (question.ask === 'dice') {
    return answerOf(titleOf(question), question, [], [{ ...findDice(question, effortFor(0, 1)), settings: [] }]);
  }
  if (!campaign) throw new InputError('This question needs a campaign.');
  const subject = subjectOf(campaign);
  const { axes, points } = await sweepOf({ ...subject, question });
  const results = points.map((point, index) => tryCase(point, effortFor(index, points.length)));
  if (results.every(({ fault }) => fault)) throw results[0]?.fault;
  return answerOf(
    titleOf(question, subject),
    question,
    axes,
    results.map(({ found }) => found),
  );
}

/** One value that cannot be used does not spoil a sweep: that case says why it has no figures. */
function tryCase({ settings, setUp }: Point, effort: Effort): { found: Case; fault?: InputError } {
  effort.onProgress?.(0);
  try {
    const { trial, leftOut } = setUp();
    return { found: { settings, leftOut, ...find(trial, effort) } };
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault;
    const refusal = { rule: 'core.adjustment', reason: fault.message, overridable: false };
    return { found: { settings, refusal, chances: [], measures: [], notes: [] }, fault };
  }
}

function find({ question, ...subject }: Trial, effort: Effort): Finding {
  switch (question.ask) {
    case 'odds':
      return findOdds(subject, question, effort);
    case 'advice':
      return findAdvice(subject, question, effort);
    case 'risk':
      return findRisk(subject, question, effort);
    case 'forecast':
      return findForecast(subject, question, effort);
    case 'evening':
      return findEvening(subject, question, effort);
    case 'recovery':
      return findRecovery(subject, question, effort);
    case 'dice':
      return findDice(question, effort);
  }
}

function answerOf(title: string, question: Question, axes: readonly Axis[], cases: readonly Case[]): Answer {
  const counts = cases.flatMap(({ samples }) => samples ?? []);
  const status = cases.every(({ refusal }) => refusal) ? 'refused' : 'done';
  const method =
    counts.length === 0
      ? EXACT
      : { method: 'sampled' as const, samples: Math.min(...counts), seed: question.seed ?? USUAL_SEED };
  return { title, question, status, ...method, axes, cases };
}
