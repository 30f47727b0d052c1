import type { FormEvent } from 'react';
import { useLocation } from 'wouter';
import { useNamedDraft } from '../api/index.ts';
import { useChange } from '../setup/use-change.ts';
import common from '../styles/common.module.css';
import { Button, ButtonBar, Dialog, ErrorNotice, TextField } from '../ui/index.ts';
import { encounterPath, mapPath } from './paths.ts';

/** Makes an empty encounter or map, and opens it. */
export function NameDialog({ kind, onClose }: { kind: 'encounter' | 'map'; onClose(): void }) {
  const [typed, setTyped, kept] = useNamedDraft(`name of ${kind}`, '');
  const [, navigate] = useLocation();
  const name = typed.trim();
  const { change, error } = useChange(() => {
    kept.forget();
    navigate(kind === 'map' ? mapPath(name) : encounterPath(name));
  });
  function submit(event: FormEvent) {
    event.preventDefault();
    change(`add-${kind}`, { data: { name } });
  }
  return (
    <Dialog title={`New ${kind}`} summary="The players never see its name." onClose={onClose}>
      <form className={common.stack} onSubmit={submit}>
        <TextField label="Name" value={typed} onChange={setTyped} autoFocus />
        {error && <ErrorNotice error={error} />}
        <ButtonBar>
          <Button type="submit" variant="primary" isDisabled={name === ''}>
            Make it
          </Button>
        </ButtonBar>
      </form>
    </Dialog>
  );
}
