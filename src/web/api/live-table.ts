import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Events } from '../../host/api-types.ts';
import { ApiFault, api, readEvents } from './client.ts';

/** The server pings every 15 seconds. */
const LONGEST_SILENCE_MS = 40_000;
const RETRY_MS = 1500;

export const tableKey = (id: string) => ['table', id];

/** Whether changes made elsewhere can arrive. `away` means that a relay answers, and the GM's host does not. */
export type Connection = 'live' | 'lost' | 'away';

interface Listener {
  table(table: Events['table']): void;
  dropped(cause: unknown): void;
  revoked(): void;
}

/** Follows a campaign's events, connecting again after any break. Returns the way to stop. */
function follow(id: string, listener: Listener): () => void {
  let connection: AbortController;
  let timer: number | undefined;
  function after(ms: number, then: () => void) {
    clearTimeout(timer);
    timer = window.setTimeout(then, ms);
  }
  function drop(cause?: unknown) {
    connection.abort();
    listener.dropped(cause);
    after(RETRY_MS, connect);
  }
  function connect() {
    connection = new AbortController();
    const { signal } = connection;
    const ended = (cause: unknown) => signal.aborted || drop(cause);
    after(LONGEST_SILENCE_MS, drop);
    readEvents(id, signal, ({ event, data }) => {
      after(LONGEST_SILENCE_MS, drop);
      if (event === 'table') listener.table(JSON.parse(data));
      if (event === 'revoked') listener.revoked();
    }).then(ended, ended);
  }
  connect();
  addEventListener('offline', drop);
  return () => {
    removeEventListener('offline', drop);
    clearTimeout(timer);
    connection.abort();
  };
}

function onVisibilityChange(listener: () => void) {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** A campaign's table, kept current by the server's events. */
export function useLiveTable(id: string) {
  const client = useQueryClient();
  const [connection, setConnection] = useState<Connection>('live');
  const query = useQuery({
    queryKey: tableKey(id),
    queryFn: ({ signal }) => api('GET /api/campaigns/:id/table', { params: { id }, signal }),
    gcTime: 0,
  });
  // A browser allows six streams to a host, so a hidden tab gives up its own.
  const following = useSyncExternalStore(onVisibilityChange, () => !document.hidden) && query.data !== undefined;

  useEffect(() => {
    if (!following) return;
    const checkKey = () => client.invalidateQueries({ queryKey: ['me'] });
    return follow(id, {
      table(table) {
        client.setQueryData(tableKey(id), table);
        setConnection('live');
      },
      dropped(cause) {
        setConnection(cause instanceof ApiFault && cause.code === 'away' ? 'away' : 'lost');
        // The key may be the cause.
        checkKey();
      },
      revoked: checkKey,
    });
  }, [id, client, following]);

  return { table: query.data, error: query.error, retry: query.refetch, connection };
}
