import { standForHost } from './election.ts';
import { LOBBY, type LobbyMessage, whenGone } from './messages.ts';

const PATIENCE_MS = 20_000;
const ASLEEP =
  'Another Spellwright tab holds your campaigns and does not answer. Switch to that tab or close it, then try again.';

export interface FoundHost {
  readonly channel: BroadcastChannel;
  readonly gone: AbortSignal;
}

/** Gives the host that is running, waiting while one starts, or else the reason why there is none. */
export function hostFinder(): () => Promise<FoundHost | string> {
  const lobby = new BroadcastChannel(LOBBY);
  const hosts = new Map<string, FoundHost>();
  const waiting = new Set<(found: FoundHost | string) => void>();
  let current: FoundHost | string | undefined;

  function meet(name: string): FoundHost {
    const life = new AbortController();
    const host = { channel: new BroadcastChannel(name), gone: life.signal };
    hosts.set(name, host);
    whenGone(name, () => {
      if (current === host) current = undefined;
      life.abort();
    });
    return host;
  }
  function hear(news: LobbyMessage) {
    if (news.type === 'hello') return;
    const found = news.type === 'failed' ? news.message : (hosts.get(news.host) ?? meet(news.host));
    if (typeof found !== 'string' && found.gone.aborted) return;
    current = found;
    for (const tell of waiting) tell(found);
    waiting.clear();
  }

  const isOurs = standForHost(hear);
  lobby.onmessage = ({ data }) => hear(data);
  // A phone may have put the host's tab to sleep meanwhile.
  document.addEventListener('visibilitychange', () => {
    if (!isOurs()) current = undefined;
  });
  return async () =>
    current ??
    new Promise((tell) => {
      waiting.add(tell);
      lobby.postMessage({ type: 'hello' } satisfies LobbyMessage);
      setTimeout(() => isOurs() || tell(ASLEEP), PATIENCE_MS);
    });
}
