import { type FormEvent, useState } from 'react';
import type { Answer } from '../../campaign/lab/answer.ts';
import type { Question } from '../../campaign/lab/question.ts';
import type { SavedQuestion } from '../../campaign/lab/saved.ts';
import { api, useCampaign } from '../api/index.ts';
import common from '../styles/common.module.css';
import { Button, IconButton, messageOf, Popover, TextField, toast } from '../ui/index.ts';
import styles from './SavedQuestions.module.css';

interface SavedQuestionsProps {
  saved: readonly SavedQuestion[];
  /** The answer on show, whose question can be saved. */
  answer: Answer | undefined;
  onOpen(question: Question): void;
  onChanged(): void;
}

export function SavedQuestions({ saved, answer, onOpen, onChanged }: SavedQuestionsProps) {
  const { id } = useCampaign();
  async function keep(name: string, question: Question | null) {
    await api('POST /api/campaigns/:id/lab/saved', { params: { id }, body: { name, question } });
    onChanged();
  }
  const forget = (name: string) => keep(name, null).catch((fault) => toast({ text: messageOf(fault), tone: 'bad' }));
  return (
    <div className={common.row}>
      <Popover label="Saved questions" trigger={<Button icon="book">Saved ({saved.length})</Button>}>
        {(close) => (
          <SavedList
            saved={saved}
            onForget={forget}
            onOpen={(question) => {
              onOpen(question);
              close();
            }}
          />
        )}
      </Popover>
      <Popover
        label="Save this question"
        trigger={
          <Button icon="plus" isDisabled={!answer}>
            Save question
          </Button>
        }
      >
        {(close) =>
          answer && <SaveForm title={answer.title} onSave={(name) => keep(name, answer.question).then(close)} />
        }
      </Popover>
    </div>
  );
}

function SavedList({
  saved,
  onOpen,
  onForget,
}: Pick<SavedQuestionsProps, 'saved' | 'onOpen'> & { onForget(name: string): void }) {
  if (saved.length === 0)
    return <p className={common.muted}>None yet. A saved question is asked afresh each time you open it.</p>;
  return (
    <ul className={styles.saved}>
      {saved.map(({ name, question }) => (
        <li key={name}>
          <Button variant="quiet" onPress={() => onOpen(question)}>
            {name}
          </Button>
          <IconButton icon="trash" label={`Forget ${name}`} onPress={() => onForget(name)} />
        </li>
      ))}
    </ul>
  );
}

function SaveForm({ title, onSave }: { title: string; onSave(name: string): Promise<void> }) {
  const [name, setName] = useState(title.slice(0, 100));
  const [error, setError] = useState<string>();
  function save(event: FormEvent) {
    event.preventDefault();
    onSave(name).catch((fault) => setError(messageOf(fault)));
  }
  return (
    <form className={common.stack} onSubmit={save}>
      <TextField
        label="Name"
        help="It replaces any question of the same name."
        value={name}
        onChange={setName}
        error={error}
        autoFocus
      />
      <Button type="submit" variant="primary">
        Save
      </Button>
    </form>
  );
}
