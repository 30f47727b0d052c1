import './actions.css';
import { type FormEvent, useEffect, useRef, useState } from 'react';
import type { ResumeCommand } from '../../campaign/commands.ts';
import type { AnswerNeeded, DiceNeeded } from '../../engine/play-table.ts';
import type { ResultView, WaitingView } from '../../server/api-types.ts';
import { useCommand } from '../api/index.ts';
import { FieldInput } from '../forms/FieldInput.tsx';
import { Die, Lines, rollTitle } from '../reports/Report.tsx';
import { RuleLink } from '../rules/RuleLink.tsx';
import { Button, ErrorNotice, TextField } from '../ui/index.ts';
import { readFaces } from './dice-mode.ts';
import { Refusals } from './Refusals.tsx';

const MOST_PAD_KEYS = 20;
const MOST_ANSWER_BUTTONS = 6;

type Reply = Pick<ResumeCommand, 'rolled' | 'thenRoll' | 'answer'>;

interface Asking<Need> {
  need: Need;
  busy: boolean;
  reply(reply: Reply, onTaken?: () => void): void;
}

/** An action that has stopped for dice or an answer. It is kept on the server, so a reload loses nothing. */
export function WaitingPanel({ waiting, onResult }: { waiting: WaitingView; onResult?(result: ResultView): void }) {
  const { pending, step, title, caster, lines, need, waitingFor, canCancel } = waiting;
  const { mutate, isPending: busy, error, data } = useCommand(onResult);
  const reply = (given: Reply, onSuccess?: () => void) =>
    mutate({ type: 'resume', pending, step, ...given }, { onSuccess });
  return (
    <section className="waiting" data-step={step} aria-label={`Waiting: ${title}`}>
      <div className="row spread">
        <p className="eyebrow grow">{title}</p>
        {canCancel && (
          <Button variant="quiet" size="small" icon="close" onPress={() => mutate({ type: 'cancel', pending })}>
            Cancel
          </Button>
        )}
      </div>
      <Lines lines={lines.filter(({ planned }) => !planned)} caster={caster} />
      {need?.kind === 'dice' && <DiceEntry caster={caster} need={need} busy={busy} reply={reply} />}
      {need?.kind === 'answer' && <Question key={step} need={need} busy={busy} reply={reply} />}
      {!need && <p role="status">Waiting for {waitingFor}…</p>}
      {error && <ErrorNotice error={'reason' in error ? error.reason : error} />}
      {data?.refusals && <Refusals refusals={data.refusals} />}
    </section>
  );
}

function DiceEntry({ need, busy, reply, caster }: Asking<DiceNeeded> & { caster: string | undefined }) {
  const { label, who, rule, notation, sides, faces } = need;
  const [next = 0] = sides;
  const dice = [...faces.map((face) => ({ face, sides: next })), ...sides.map((each) => ({ sides: each }))].map(
    (die, index) => ({ ...die, index }),
  );
  return (
    <div className="stack asking">
      <h2 aria-live="polite">
        {rollTitle(label, who, caster)} <span className="muted">{notation}</span> <RuleLink rule={rule} />
      </h2>
      <div className="dice-tray">
        {dice.map(({ index, ...die }) => (
          <Die key={index} {...die} next={index === faces.length} />
        ))}
      </div>
      {next <= MOST_PAD_KEYS && (
        <fieldset className="dice-pad" aria-label={`What the d${next} shows`} data-sides={next}>
          {Array.from({ length: next }, (_, index) => index + 1).map((face) => (
            <Button key={face} size="large" isPending={busy} onPress={() => reply({ rolled: [face] })}>
              {face}
            </Button>
          ))}
        </fieldset>
      )}
      <TypedFaces need={need} busy={busy} reply={reply} />
      <div className="row">
        <Button icon="die" isPending={busy} onPress={() => reply({ thenRoll: true })}>
          Roll the rest for me
        </Button>
      </div>
    </div>
  );
}

function TypedFaces({ need: { sides }, busy, reply }: Asking<DiceNeeded>) {
  const [text, setText] = useState('');
  const [unread, setUnread] = useState(false);
  function enter(event: FormEvent) {
    event.preventDefault();
    const rolled = readFaces(text, sides);
    setUnread(!rolled);
    if (rolled && !busy) reply({ rolled }, () => setText(''));
  }
  return (
    <form className="typed-faces" onSubmit={enter}>
      <TextField
        label={sides.length > 1 ? 'Type the faces, with spaces between' : 'Type the face'}
        inputMode="decimal"
        // On a touch screen the keyboard would cover the pad.
        autoFocus={matchMedia('(pointer: fine)').matches}
        value={text}
        onChange={setText}
        error={unread ? 'Type whole numbers, such as 3 4.' : undefined}
      />
      <Button type="submit" variant="primary">
        Enter
      </Button>
    </form>
  );
}

function answersInView({ field }: AnswerNeeded) {
  if (field.kind === 'switch')
    return [true, false].map((value) => ({ value, label: value ? 'Yes' : 'No', detail: undefined }));
  return field.kind === 'choice' && field.choices.length <= MOST_ANSWER_BUTTONS ? field.choices : undefined;
}

function Question({ need, busy, reply }: Asking<AnswerNeeded>) {
  const [answer, setAnswer] = useState<unknown>();
  const usual = useRef<HTMLButtonElement>(null);
  useEffect(() => usual.current?.focus(), []);
  const answers = answersInView(need);
  function submit(event: FormEvent) {
    event.preventDefault();
    reply({ answer });
  }
  return (
    <form className="stack asking" onSubmit={submit}>
      <p className="muted small">A question for {need.to ?? 'the GM'}</p>
      <h2 aria-live="polite">
        {need.text} <RuleLink rule={need.rule} />
      </h2>
      {!answers && <FieldInput field={{ ...need.field, default: need.default }} value={answer} onChange={setAnswer} />}
      <div className="row">
        {answers?.map(({ value, label, detail }) => (
          <Button
            key={label}
            size="large"
            variant={value === need.default ? 'primary' : 'plain'}
            ref={value === need.default ? usual : undefined}
            isPending={busy}
            onPress={() => reply({ answer: value })}
          >
            {label}
            {detail && <small>{detail}</small>}
          </Button>
        )) ?? (
          <Button type="submit" size="large" variant="primary" ref={usual} isPending={busy}>
            Answer
          </Button>
        )}
      </div>
    </form>
  );
}
