import type { Intent } from '../../engine/prepare.ts';
import type { Catalogue } from '../../lab/catalogue.ts';
import type { Ask, Question } from '../../lab/question.ts';
import type { Values } from '../forms/values.ts';

export interface CastStep extends Intent {
  readonly input: Values;
  readonly times: number | 'all' | undefined;
}

export interface RestStep {
  readonly rest: string;
  readonly activity?: string | undefined;
}

export interface Variation {
  readonly knob: string;
  readonly values?: string | readonly unknown[] | undefined;
}

/** All that the form holds. Each kind of question takes its part, so switching kinds loses nothing. */
export interface QuestionDraft extends Intent {
  readonly ask: Ask;
  readonly input: Values;
  readonly times?: number | undefined;
  readonly consequences?: boolean | undefined;
  readonly together?: readonly string[] | undefined;
  readonly choose?: string | undefined;
  readonly goal?: string | undefined;
  readonly aim?: number | undefined;
  readonly risk?: string | undefined;
  readonly limit?: number | undefined;
  readonly steps: readonly (CastStep | RestStep)[];
  readonly activity?: string | undefined;
  readonly meter?: string | undefined;
  readonly every?: string | undefined;
  readonly notation: string;
  readonly atLeast?: number | undefined;
  readonly atMost?: number | undefined;
  readonly set: Values;
  readonly vary: readonly Variation[];
  readonly simulate?: boolean | undefined;
  readonly samples?: number | undefined;
  readonly seed?: number | undefined;
}

/** What each part of the form is given. */
export interface FormProps {
  draft: QuestionDraft;
  change(change: Partial<QuestionDraft>): void;
  catalogue: Catalogue;
}

export const FIRST_DRAFT: QuestionDraft = {
  ask: 'odds',
  action: 'cast',
  input: {},
  steps: [{ action: 'cast', input: {}, times: 3 }],
  notation: '2d6',
  set: {},
  vary: [],
};

const INTENT = ['action', 'input', 'answers', 'modifiers', 'override'] as const;

const PARTS: Readonly<Record<Ask, readonly (keyof QuestionDraft)[]>> = {
  odds: [...INTENT, 'consequences'],
  advice: [...INTENT, 'choose', 'goal', 'aim', 'risk', 'limit'],
  forecast: [...INTENT, 'times'],
  risk: [...INTENT, 'times'],
  evening: ['steps'],
  recovery: ['steps', 'activity', 'meter', 'every'],
  dice: ['notation', 'atLeast', 'atMost'],
};

export const hasSteps = (ask: Ask) => PARTS[ask].includes('steps');

/** The question without its knobs, which is what decides the knobs on offer. */
export function bareQuestion(draft: QuestionDraft): Values {
  const parts = Object.fromEntries(PARTS[draft.ask].map((part) => [part, draft[part]]));
  return { ask: draft.ask, ...(hasSteps(draft.ask) && { caster: draft.input.caster }), ...parts };
}

export function questionOf(draft: QuestionDraft): Values {
  const { ask, set, vary, simulate, samples, seed } = draft;
  const together = draft.together?.filter((name) => name.trim() !== '') ?? [];
  return {
    ...bareQuestion(draft),
    ...(ask === 'odds' && together.length > 1 && { together }),
    ...(ask !== 'dice' && { set, vary }),
    ...{ simulate, samples, seed },
  };
}

export function draftOf(question: Question): QuestionDraft {
  const { caster, set = {}, vary = [], ...parts } = { caster: undefined, ...question };
  return { ...FIRST_DRAFT, ...(caster && { input: { caster } }), ...parts, set, vary };
}
