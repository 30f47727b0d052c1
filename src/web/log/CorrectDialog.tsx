import type { FormEvent } from 'react';
import type { EntryView, ResultView } from '../../host/api-types.ts';
import { readFaces } from '../actions/dice-mode.ts';
import { Refusals } from '../actions/Refusals.tsx';
import { useCommand, useNamedDraft } from '../api/index.ts';
import { Restored } from '../forms/Restored.tsx';
import { rollTitle } from '../reports/Report.tsx';
import common from '../styles/common.module.css';
import { Button, ButtonBar, Dialog, ErrorNotice, FieldGroup, TextField } from '../ui/index.ts';
import styles from './CorrectDialog.module.css';
import { rollsOf } from './correction.ts';

interface CorrectDialogProps {
  entry: EntryView;
  onResult(result: ResultView): void;
  onClose(): void;
}

function faceIn(text: string, sides: number): number | undefined {
  const [face = 0, ...more] = readFaces(text, [sides]) ?? [];
  return face >= 1 && face <= sides && more.length === 0 ? face : undefined;
}

export default function CorrectDialog({ entry, onResult, onClose }: CorrectDialogProps) {
  const [typed, setTyped, kept] = useNamedDraft(`correct ${entry.seq}`, entry.faces.map(String));
  const faces = typed.map((text, index) => faceIn(text, entry.sides[index] ?? 0));
  const { mutate, data, error, isPending } = useCommand((result) => {
    if (result.status === 'refused') return;
    kept.forget();
    onResult(result);
  });
  function submit(event: FormEvent) {
    event.preventDefault();
    if (faces.every((face) => face !== undefined)) mutate({ type: 'correct', entry: entry.seq, faces, ask: true });
  }
  return (
    <Dialog
      title="Correct the dice"
      summary={`${entry.headline}. It is worked out again as if these had been rolled.`}
      onClose={onClose}
    >
      <form className={common.stack} onSubmit={submit}>
        <Restored kept={kept} />
        <div className={styles.pastRolls}>
          {rollsOf(entry).map(({ label = 'Another roll', who, dice }) => (
            <FieldGroup key={dice[0]?.index} label={rollTitle(label, who, entry.caster)}>
              <div className={styles.faceBoxes}>
                {dice.map(({ index, sides }) => (
                  <TextField
                    key={index}
                    label={`d${sides}`}
                    inputMode="numeric"
                    autoFocus={index === 0}
                    onFocus={(event) => event.target.select()}
                    value={typed[index] ?? ''}
                    onChange={(text) => setTyped(typed.with(index, text))}
                    error={faces[index] === undefined ? `1 to ${sides}` : undefined}
                  />
                ))}
              </div>
            </FieldGroup>
          ))}
        </div>
        {data?.refusals && <Refusals refusals={data.refusals} />}
        {data?.conflicts && (
          <p className={common.small}>In the way: {data.conflicts.map(({ headline }) => headline).join('; ')}.</p>
        )}
        {error && <ErrorNotice error={error} />}
        <ButtonBar>
          <Button type="submit" variant="primary" isPending={isPending}>
            Correct
          </Button>
        </ButtonBar>
      </form>
    </Dialog>
  );
}
