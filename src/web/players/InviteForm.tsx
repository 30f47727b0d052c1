import { clsx } from 'clsx';
import { type FormEvent, useState } from 'react';
import type { Link, NewLink } from '../../host/api-types.ts';
import { useCampaign, useNamedDraft } from '../api/index.ts';
import common from '../styles/common.module.css';
import { Button, MultiChips, TextField } from '../ui/index.ts';

interface InviteFormProps {
  links: readonly Link[];
  busy: boolean;
  onInvite(link: NewLink, onMade: () => void): void;
}

export function InviteForm({ links, busy, onInvite }: InviteFormProps) {
  const party = useCampaign().table.creatures.filter(({ side }) => side === 'party');
  const [name, setName] = useNamedDraft('invited', '');
  const [creatures, setCreatures] = useNamedDraft<string[]>('invited as', [], 'creature');
  const [lacking, setLacking] = useState(false);
  const taken = links.flatMap((link) => (link.role === 'player' ? link.creatures : []));

  function submit(event: FormEvent) {
    event.preventDefault();
    const [first] = creatures;
    setLacking(first === undefined);
    if (first === undefined) return;
    onInvite({ role: 'player', name: name.trim() || first, creatures }, () => {
      setName('');
      setCreatures([]);
    });
  }
  return (
    <form className={clsx(common.card, common.stack)} aria-labelledby="invite" onSubmit={submit}>
      <h2 id="invite">Invite a player</h2>
      <MultiChips
        label="Who they play"
        help="Someone who casts nothing is a figure on the party's side. Add them at the table."
        error={lacking && creatures.length === 0 ? 'Pick at least one.' : undefined}
        options={party.map(({ name: value }) => ({
          value,
          label: taken.includes(value) ? `${value} (has a link)` : value,
        }))}
        values={creatures}
        onChange={setCreatures}
      />
      <TextField label="Player's name" help="For the log. It can be left out." value={name} onChange={setName} />
      <div className={common.row}>
        <Button type="submit" variant="primary" icon="plus" isPending={busy}>
          Make the link
        </Button>
      </div>
    </form>
  );
}
