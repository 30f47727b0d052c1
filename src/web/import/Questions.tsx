import { useState } from 'react';
import type { ImportQuestion } from '../../formats/import/types.ts';
import { optionsOf } from '../forms/schemas.ts';
import common from '../styles/common.module.css';
import { Button, NumberField, Select } from '../ui/index.ts';

const FIRST_SHOWN = 12;
const ALL_OTHERS = '*';

interface QuestionsProps {
  questions: readonly ImportQuestion[];
  answers: Readonly<Record<string, string>>;
  onChange(answers: Readonly<Record<string, string>>): void;
}

export function Questions({ questions, answers, onChange }: QuestionsProps) {
  const [isWhole, setWhole] = useState(false);
  const shown = isWhole ? questions : questions.slice(0, FIRST_SHOWN);
  // A list of many spell lists asks the same of each, and one answer can serve the rest.
  const commonest = questions.find(
    ({ choices }) => questions.filter((each) => each.choices.join() === choices.join()).length > 3,
  );
  const rest = commonest && {
    id: ALL_OTHERS,
    text: 'One answer for all that you leave open',
    choices: commonest.choices,
  };
  if (questions.length === 0) return null;
  return (
    <section className={common.stack} aria-labelledby="questions-title">
      <h3 id="questions-title">What the file does not say</h3>
      {[...(rest ? [rest] : []), ...shown].map((question) => (
        <Question
          key={question.id}
          question={question}
          given={answers[question.id]}
          onAnswer={(answer) => onChange({ ...answers, [question.id]: answer })}
        />
      ))}
      {shown.length < questions.length && (
        <div>
          <Button size="small" onPress={() => setWhole(true)}>
            Show {questions.length - shown.length} more
          </Button>
        </div>
      )}
    </section>
  );
}

interface QuestionProps {
  question: ImportQuestion;
  given: string | undefined;
  onAnswer(answer: string): void;
}

function Question({ question: { text, choices, assumed, answer }, given, onAnswer }: QuestionProps) {
  const value = given || answer;
  if (choices.length === 0) {
    return (
      <NumberField
        label={text}
        min={0}
        value={value ? Number(value) : undefined}
        onChange={(number) => onAnswer(String(number ?? ''))}
      />
    );
  }
  const placeholder = assumed ? `Not answered: ${assumed}` : 'Not answered';
  return (
    <Select label={text} placeholder={placeholder} options={optionsOf(choices)} value={value} onChange={onAnswer} />
  );
}
