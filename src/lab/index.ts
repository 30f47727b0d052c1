export type { Answer } from './answer.ts';
export { askLab, type Watch } from './ask.ts';
export { answerCsv } from './csv.ts';
export { knobsFor } from './knobs/index.ts';
export type { QuestionInput } from './question.ts';
export { rollDice } from './roll.ts';
export { forgetQuestion, savedQuestions, saveQuestion } from './saved.ts';
