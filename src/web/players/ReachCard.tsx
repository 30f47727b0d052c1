import { useMutation, useQuery } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { type FormEvent, useState } from 'react';
import type { ReachChange, ReachView } from '../../host/api-types.ts';
import { ApiFault, api } from '../api/index.ts';
import common from '../styles/common.module.css';
import { Button, ErrorNotice, Notice, Switch, Tag, TextField } from '../ui/index.ts';

type Relay = NonNullable<ReachView['relay']>;

const LAST_RELAY = 'spellwright-relay';
const TROUBLE: Partial<Record<Relay['state'], string>> = {
  unreachable: 'The relay does not answer. Spellwright keeps trying. If the address is wrong, switch this off and on.',
  full: 'The relay has no room for another table. Spellwright keeps trying.',
  replaced: 'Another copy of Spellwright now shares these campaigns. To take them back, switch this off and on.',
};

/** This site's address, if a relay serves it. */
async function ownRelay(): Promise<string | null> {
  const site = new URL('.', location.href);
  const about = await fetch(new URL('relay/about', site))
    .then((reply) => reply.json())
    .catch(() => undefined);
  return about?.relay ? site.href : null;
}

/** The switches that let players' devices in. */
export function ReachCard({ reach, onChanged }: { reach: ReachView; onChanged(): Promise<unknown> }) {
  const { localNetwork, publicUrl, relay } = reach;
  const [asking, setAsking] = useState(false);
  const offered = useQuery({ queryKey: ['own-relay'], queryFn: ownRelay, enabled: localNetwork === undefined }).data;
  const { mutate, reset, error, isPending, variables } = useMutation({
    mutationFn: (body: ReachChange) => api('PATCH /api/reach', { body }),
    async onSuccess(now) {
      if (now.relay) localStorage.setItem(LAST_RELAY, now.relay.url);
      await onChanged();
      setAsking(false);
    },
  });
  const wanted = isPending ? variables : {};
  const badAddress = error instanceof ApiFault && error.place[0] === 'relay' ? error.reason : undefined;
  function switchRelay(on: boolean) {
    reset();
    setAsking(on && !offered);
    if (on ? offered : relay) mutate({ relay: on ? offered : null });
  }
  return (
    <section className={clsx(common.card, common.stack)} aria-labelledby="reach">
      <h2 id="reach">Sharing</h2>
      {publicUrl && <p>Players can connect at {publicUrl}</p>}
      {localNetwork !== undefined && (
        <Switch
          label="On this network"
          help="For phones on a Wi-Fi that you trust, until Spellwright stops."
          value={wanted.localNetwork ?? localNetwork}
          onChange={(on) => mutate({ localNetwork: on })}
        />
      )}
      <Switch
        label="Anywhere, through a relay"
        help={`A relay passes on sealed messages, and stores nothing.${localNetwork === undefined ? ' Keep this tab open.' : ''}`}
        value={wanted.relay === undefined ? asking || relay !== undefined : wanted.relay !== null}
        onChange={switchRelay}
      />
      {asking && !relay && (
        <AddressForm error={badAddress} busy={isPending} onSubmit={(url) => mutate({ relay: url })} />
      )}
      {relay && <RelayStatus {...relay} />}
      {error && !badAddress && <ErrorNotice error={error} />}
    </section>
  );
}

function AddressForm({
  error,
  busy,
  onSubmit,
}: {
  error: string | undefined;
  busy: boolean;
  onSubmit(url: string): void;
}) {
  const [address, setAddress] = useState(() => localStorage.getItem(LAST_RELAY) ?? '');
  function submit(event: FormEvent) {
    event.preventDefault();
    onSubmit(address);
  }
  return (
    <form className={common.stack} onSubmit={submit}>
      <TextField
        label="The relay's address"
        help="Ask whoever runs it. Choose someone you trust, because your players' app comes from there."
        error={error}
        value={address}
        onChange={setAddress}
      />
      <div className={common.row}>
        <Button type="submit" isPending={busy}>
          Connect
        </Button>
      </div>
    </form>
  );
}

function RelayStatus({ url, state }: Relay) {
  const trouble = TROUBLE[state];
  return (
    <div role="status" className={common.stack}>
      <p className={common.small}>
        {state === 'open' ? <Tag tone="good">Sharing</Tag> : <Tag>{trouble ? 'Not sharing' : 'Connecting…'}</Tag>}{' '}
        through {url}
      </p>
      {trouble && <Notice tone="warning">{trouble}</Notice>}
    </div>
  );
}
