import { fold, sameName, suggest } from '../../engine/names.ts';
import { sampleOf } from '../lists/table.ts';
import { BadOption } from './faults.ts';
import type { Finding, ImportQuestion } from './types.ts';

const ALL_OTHERS = '*';

interface Asking {
  /** The answer holds for later imports too, as when it says what a word means. */
  readonly lasts?: boolean;
  /** The id of an answer that serves all questions of this kind. */
  readonly kind?: string;
}

function choiceFor(given: string | undefined, { choices }: ImportQuestion): string | undefined {
  if (choices.length === 0) return given && /^\d{1,7}$/.test(given) ? given : undefined;
  return given ? choices.find((choice) => sameName(choice, given)) : undefined;
}

/** The questions of one import, each with its answer if a person has given one. */
export class Questions {
  private readonly asked = new Map<string, ImportQuestion>();
  private readonly recalled: string[] = [];
  private readonly used = new Set([ALL_OTHERS]);
  private readonly given: ReadonlyMap<string, { readonly id: string; readonly answer: string }>;
  private readonly remembered: Map<string, string>;

  constructor(answers: Readonly<Record<string, string>>, remembered: Map<string, string>) {
    this.given = new Map(Object.entries(answers).map(([id, answer]) => [fold(id), { id, answer }]));
    this.remembered = remembered;
  }

  ask(question: ImportQuestion, { lasts = false, kind }: Asking = {}): string | undefined {
    const key = fold(question.id);
    const earlier = this.asked.get(key);
    if (earlier) return choiceFor(earlier.answer, question);
    const own = this.answerTo(key, question);
    const recalled = lasts && !this.given.has(key) ? choiceFor(this.remembered.get(key), question) : undefined;
    const general = kind === undefined ? undefined : this.answerTo(fold(kind), question);
    const answer = own ?? recalled ?? general ?? choiceFor(this.given.get(ALL_OTHERS)?.answer, question);
    if (recalled) this.recalled.push(`${question.id}: ${recalled}`);
    if (lasts && own) this.remembered.set(key, own);
    this.asked.set(key, { ...question, answer });
    return answer;
  }

  all(): ImportQuestion[] {
    return [...this.asked.values()];
  }

  findings(): Finding[] {
    const ids = this.all().map(({ id }) => id);
    const unused = [...this.given]
      .filter(([key]) => !this.used.has(key))
      .map(
        ([, { id }]): Finding => ({
          code: 'answer-unused',
          text: `The answer for "${id}" fits no question. ${suggest(id, ids)}`,
        }),
      );
    const text = `These are answered as they were last time: ${sampleOf(this.recalled)}.`;
    return this.recalled.length > 0 ? [...unused, { code: 'answers-remembered', text }] : unused;
  }

  private answerTo(key: string, question: ImportQuestion): string | undefined {
    this.used.add(key);
    const given = this.given.get(key)?.answer;
    const answer = choiceFor(given, question);
    if (!given || answer) return answer;
    const { choices, id } = question;
    const why = choices.length > 0 ? `is not a choice. ${suggest(given, choices)}` : 'is not a whole number.';
    throw new BadOption(`"${given}" ${why}`, ['answer', id]);
  }
}
