import { useState } from 'react';
import type { EncounterView } from '../../host/api-types.ts';
import { useNamedDraft } from '../api/index.ts';
import { useAct } from '../map/tools/act.ts';
import { TextField } from '../ui/index.ts';

/** They are saved on leaving the box. */
export function Notes({ encounter: { name, notes = '' } }: { encounter: EncounterView }) {
  const act = useAct();
  const [typed, setTyped, kept] = useNamedDraft<{ over: string; text: string } | undefined>(`notes ${name}`, undefined);
  const [saved, setSaved] = useState(false);
  // What was typed gives way only once it is stored, so that a slow or failed save loses nothing.
  const text = typed && !(saved && typed.over !== notes) ? typed.text : notes;
  function type(next: string) {
    setSaved(false);
    setTyped({ over: notes, text: next });
  }
  async function save() {
    if (text === notes) return kept.forget();
    const isStored = await act('edit-encounter', { name, data: { notes: text || null } });
    if (isStored) kept.forget();
    setSaved(isStored);
  }
  if (typed && saved && typed.over !== notes) setTyped(undefined);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the box inside it lose the focus.
    <div onBlur={save}>
      <TextField label="Notes" long placeholder="Tactics, treasure, what to read out…" value={text} onChange={type} />
    </div>
  );
}
