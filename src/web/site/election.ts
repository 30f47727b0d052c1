import { LOBBY, type LobbyMessage } from './messages.ts';

const NOT_LOADED = 'Spellwright could not be loaded in full. Check the connection, then reload.';

/**
 * Queues this tab to run the host. One tab does so at a time, and the next takes over when it closes or is frozen.
 * Returns a way to ask whether it is this one.
 */
export function standForHost(onFault: (news: LobbyMessage) => void): () => boolean {
  let worker: Worker | undefined;
  let term = new AbortController();

  function runHost(signal: AbortSignal): Promise<void> {
    worker = new Worker(new URL('./host/host-worker.ts', import.meta.url), { type: 'module' });
    // A fault in a running worker is an `ErrorEvent`. A script that does not load gives a plain event.
    worker.onerror = (event) => event instanceof ErrorEvent || onFault({ type: 'failed', message: NOT_LOADED });
    worker.postMessage(new URL('.', location.href).href);
    return new Promise((done) => signal.addEventListener('abort', () => done()));
  }
  function stand() {
    if (term.signal.aborted) term = new AbortController();
    const { signal } = term;
    navigator.locks.request(LOBBY, { signal }, () => signal.aborted || runHost(signal)).catch(() => {});
  }
  function standDown() {
    worker?.terminate();
    worker = undefined;
    term.abort();
  }
  const standAgain = () => term.signal.aborted && stand();

  stand();
  addEventListener('pagehide', standDown);
  addEventListener('pageshow', standAgain);
  document.addEventListener('freeze', standDown);
  document.addEventListener('resume', standAgain);
  return () => worker !== undefined;
}
