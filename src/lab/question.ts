import * as z from 'zod';
import { oneOffSchema } from '../campaign/one-offs.ts';
import { InputError, within } from '../dice/index.ts';
import { isPlainObject, nameSchema, parseWith } from '../engine/parse.ts';
import { HORIZON, MOST_ATTEMPTS } from '../odds/forecast.ts';

const MOST_SAMPLES = 10_000_000;
export const MOST_CASES = 400;
const MOST_STEPS = 30;
const MOST_SAMPLED_ATTEMPTS = 100_000_000;
const LONGEST_QUESTION = 100_000;

const word = z.string().trim().min(1, 'This cannot be empty.').max(200);
const values = z.record(z.string(), z.unknown());
const percent = z.number().min(0).max(100);
const attempts = z.int().min(1).max(MOST_ATTEMPTS);

const intent = {
  action: word.default('cast'),
  input: values.default({}),
  answers: values.optional(),
  modifiers: z.array(oneOffSchema).max(20).optional(),
  override: z.string().max(200).optional(),
};

const variation = z.strictObject({
  knob: word,
  values: z
    .union([word, z.array(z.unknown()).min(1)], 'Expected a list of values, or a range such as 3..35.')
    .optional()
    .describe('A list, or a range such as "3..35" or "30..70 by 5". Left out, all that the knob offers.'),
});

const common = {
  set: values.optional().describe('Knobs to turn for this question alone, such as "caster.profile.wp": 50.'),
  vary: z.array(variation).max(2, 'At most two things can vary at once.').optional(),
  simulate: z.boolean().optional().describe('Sample even where the exact answer is in reach.'),
  samples: z.int().min(20).max(MOST_SAMPLES).optional(),
  seed: z.int().min(0).optional(),
};

const actionStep = z.strictObject({
  ...intent,
  times: z.union([attempts, z.literal('all')], `Expected 1 to ${MOST_ATTEMPTS}, or "all".`).default(1),
});
const restStep = z.strictObject({ rest: word, activity: word.optional() });
const steps = z.array(z.union([restStep, actionStep])).max(MOST_STEPS, `There can be at most ${MOST_STEPS} steps.`);

const kind = <Ask extends string, Shape extends z.ZodRawShape>(ask: Ask, shape: Shape) =>
  z.strictObject({ ask: z.literal(ask), ...shape, ...common });

const KINDS = [
  kind('odds', {
    ...intent,
    consequences: z.boolean().default(true),
    together: z.array(word).min(2).max(6).optional(),
  }),
  kind('advice', {
    ...intent,
    choose: word.optional(),
    goal: word.optional(),
    aim: percent.optional(),
    risk: word.optional(),
    limit: percent.optional(),
  }),
  kind('forecast', { ...intent, times: attempts.optional() }),
  kind('risk', { ...intent, times: attempts.default(100) }),
  kind('recovery', {
    caster: nameSchema,
    steps: steps.default([]),
    activity: word.optional(),
    meter: word.optional(),
    every: word.optional(),
  }),
  kind('evening', { caster: nameSchema, steps: steps.min(1, 'An evening needs at least one step.') }),
  kind('dice', { notation: word, atLeast: z.int().optional(), atMost: z.int().optional() }),
] as const;

export const questionSchema = z.discriminatedUnion('ask', KINDS);

/** A question as a person writes it. It is plain data, so it can be saved and sent. */
export type QuestionInput = z.input<typeof questionSchema>;
export type Question = z.output<typeof questionSchema>;
export type Ask = Question['ask'];
export type QuestionOf<Kind extends Ask> = Extract<Question, { ask: Kind }>;
export type CourseStep = z.output<typeof steps>[number];
export type ActionStep = z.output<typeof actionStep>;

const asks = z.object({
  ask: z.enum(KINDS.map(({ shape }) => shape.ask.value)),
  steps: z.array(z.unknown()).optional(),
});

export function readQuestion(given: unknown): Question {
  if ((JSON.stringify(given) ?? '').length > LONGEST_QUESTION) {
    throw new InputError(`A question has at most ${LONGEST_QUESTION} characters.`);
  }
  // Checked apart first, because a union can say only that nothing fits, and not why.
  parseWith(asks, given).steps?.forEach((step, index) => {
    const schema = isPlainObject(step) && 'rest' in step ? restStep : actionStep;
    within(['steps', index], () => parseWith<unknown>(schema, step));
  });
  return parseWith(questionSchema, given);
}

/** Turns away a simulation that would run for hours. */
export function checkSize(question: Question, cases: number): void {
  if (cases > MOST_CASES) throw new InputError(`That makes ${cases} cases: the limit is ${MOST_CASES}.`, ['vary']);
  const work = (question.samples ?? 0) * cases * attemptsIn(question);
  if (work <= MOST_SAMPLED_ATTEMPTS) return;
  const [asked, limit] = [work, MOST_SAMPLED_ATTEMPTS].map((count) => count.toLocaleString('en'));
  throw new InputError(`That could take ${asked} attempts in all: the limit is ${limit}.`, ['samples']);
}

function attemptsIn(question: Question): number {
  if (question.ask === 'forecast') return question.times ?? HORIZON;
  if (!('steps' in question)) return 1;
  const each = question.steps.map((step) => ('rest' in step ? 1 : step.times === 'all' ? HORIZON : step.times));
  return each.reduce((sum, times) => sum + times, question.ask === 'recovery' ? HORIZON : 0);
}
