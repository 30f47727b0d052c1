import type { FormEvent } from 'react';
import { ApiFault, useNamedDraft } from '../api/index.ts';
import { useChange } from '../setup/use-change.ts';
import common from '../styles/common.module.css';
import { Button, ButtonBar, Dialog, messageOf, TextField } from '../ui/index.ts';

export function RenameDialog({ kind, name, onClose }: { kind: string; name: string; onClose(): void }) {
  const [to, setTo, kept] = useNamedDraft(`rename ${kind} ${name}`, name);
  const { change, override, error, forgetError } = useChange(kept.forget);
  function type(text: string) {
    forgetError();
    setTo(text);
  }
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
        <TextField
          label="New name"
          value={to}
          onChange={type}
          error={error && (error instanceof ApiFault ? error.reason : messageOf(error))}
          autoFocus
          onFocus={(event) => event.target.select()}
        />
        <ButtonBar>
          {override && <Button onPress={override}>Override</Button>}
          <Button type="submit" variant="primary" isDisabled={to.trim() === ''}>
            Rename
          </Button>
        </ButtonBar>
      </form>
    </Dialog>
  );
}
