import { clsx } from 'clsx';
import type { FormEvent } from 'react';
import type { AnswerNeeded } from '../../engine/play-table.ts';
import { useNamedDraft } from '../api/index.ts';
import { FieldInput } from '../forms/FieldInput.tsx';
import { RuleLink } from '../rules/RuleLink.tsx';
import common from '../styles/common.module.css';
import { Button, ErrorNotice } from '../ui/index.ts';
import askingStyles from './asking.module.css';
import type { Asking } from './asking.ts';

const FINISH = 'core.finish';
const MOST_ANSWER_BUTTONS = 6;

function answersInView({ field }: AnswerNeeded) {
  if (field.kind === 'switch')
    return [true, false].map((value) => ({ value, label: value ? 'Yes' : 'No', detail: undefined }));
  return field.kind === 'choice' && field.choices.length <= MOST_ANSWER_BUTTONS ? field.choices : undefined;
}

export function Question({ need, busy, reply, fault, onEdit }: Asking<AnswerNeeded>) {
  const [answer, setAnswer, kept] = useNamedDraft<unknown>(`answer ${need.id} ${need.text}`, undefined);

  const answers = answersInView(need);
  function change(value: unknown) {
    setAnswer(value);
    onEdit?.();
  }
  function submit(event: FormEvent) {
    event.preventDefault();
    reply({ answer }, kept.discard);
  }
  return (
    <form className={clsx(common.stack, askingStyles.asking)} data-part="asking" onSubmit={submit}>
      <p className={clsx(common.muted, common.small)}>
        {need.id === FINISH ? 'Ready to finish' : `A question for ${need.to ?? 'the GM'}`}
      </p>
      <h2 aria-live="polite">
        {need.text} <RuleLink rule={need.rule} />
      </h2>
      {!answers && (
        <FieldInput field={{ ...need.field, default: need.default }} error={fault} value={answer} onChange={change} />
      )}
      {answers && fault && <ErrorNotice error={fault} />}
      <div className={answers ? askingStyles.answers : common.row}>
        {answers?.map(({ value, label, detail }) => (
          <Button
            key={String(value)}
            size="large"
            variant={value === need.default ? 'primary' : 'plain'}
            isPending={busy}
            onPress={() => reply({ answer: value })}
          >
            {label}
            {detail && <small>{detail}</small>}
          </Button>
        )) ?? (
          <Button type="submit" size="large" variant="primary" isPending={busy}>
            Answer
          </Button>
        )}
      </div>
    </form>
  );
}
