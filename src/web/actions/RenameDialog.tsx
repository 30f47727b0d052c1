import { type FormEvent, useState } from 'react';
import { useChange } from '../setup/use-change.ts';
import common from '../styles/common.module.css';
import { Button, ButtonBar, Dialog, ErrorNotice, TextField } from '../ui/index.ts';

export function RenameDialog({ kind, name, onClose }: { kind: string; name: string; onClose(): void }) {
  const [to, setTo] = useState(name);
  const { change, error } = useChange();
  function submit(event: FormEvent) {
    event.preventDefault();
    if (to.trim() === name) onClose();
    else change('rename', { kind, name, to });
  }
  return (
    <Dialog
      title={`Rename ${name}`}
      summary="Everything that uses the name follows. The log keeps the old one."
      onClose={onClose}
    >
      <form className={common.stack} onSubmit={submit}>
        <TextField label="New name" value={to} onChange={setTo} autoFocus onFocus={(event) => event.target.select()} />
        {error && <ErrorNotice error={error} />}
        <ButtonBar>
          <Button type="submit" variant="primary" isDisabled={to.trim() === ''}>
            Rename
          </Button>
        </ButtonBar>
      </form>
    </Dialog>
  );
}
