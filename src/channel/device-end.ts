import { type OpenSocket, openWebSocket } from './line.ts';
import { refusal, withHead } from './messages.ts';
import { type Ending, LARGEST_FRAME, socketAddress } from './protocol.ts';
import { Visit } from './visit.ts';

/** Leaves room in a frame for the packet's head and the seal. */
const LARGEST_REQUEST = LARGEST_FRAME - 64;

const UNREACHABLE = [503, 'offline', 'The relay does not answer. Check your connection.'] as const;
const REFUSALS: Record<Ending, Readonly<Parameters<typeof refusal>>> = {
  away: [503, 'away', "The GM's Spellwright is closed or asleep. The table will open when it is back."],
  full: [503, 'offline', 'The relay has no room for another device just now.'],
  tooFast: [429, 'too-many-requests', 'This device sent more than the relay allows.'],
  unknownLink: [401, 'no-key', 'That link is wrong, or has been revoked.'],
  lost: UNREACHABLE,
  broken: UNREACHABLE,
  replaced: UNREACHABLE,
};

export interface DeviceEnd {
  /** Carries a request's method, path and body. A connection that fails gives an error in the API's shape. */
  fetch(request: Request): Promise<Response>;
  close(): void;
}

/** Reaches a host through a relay, by a link's key. It connects when first asked, and when next asked after a break. */
export function deviceEnd(relay: string, key: string, openSocket: OpenSocket = openWebSocket): DeviceEnd {
  const [table = '', secret = ''] = key.split('.');
  const address = socketAddress(relay, `tables/${encodeURIComponent(table)}`);
  let visit: Visit | undefined;
  return {
    async fetch(request) {
      const { pathname, search } = new URL(request.url);
      const body = new Uint8Array(await request.arrayBuffer());
      const message = withHead({ method: request.method, path: pathname + search }, body);
      if (message.length > LARGEST_REQUEST)
        return refusal(413, 'too-large', 'That is too large to send through a relay.');
      if (request.signal.aborted) throw request.signal.reason;
      if (!visit || visit.ended) visit = new Visit(openSocket(address), { table, secret });
      const outcome = await visit.ask(message, request.signal);
      if (typeof outcome === 'string') return refusal(...REFUSALS[outcome]);
      // A request's signal follows its maker's only while the request itself is kept.
      return Object.assign(outcome, { request });
    },
    close: () => visit?.close(),
  };
}
