import type { ApiError } from '../../host/api-types.ts';
import type { Transport } from '../api/transport.ts';
import { type FoundHost, hostFinder } from './host-finder.ts';
import { type Asked, claimName, type ToHost, type ToTab } from './messages.ts';

const INSECURE =
  'A browser stores campaigns only for an address that begins with https://, or for one on this computer. Open Spellwright at such an address.';
const BLOCKED =
  'This browser blocks site data, so Spellwright could keep nothing. Allow it for this site, then reload.';

type Listeners = Map<string, (message: ToTab) => void>;

const refusal = (message: string) =>
  new Response(JSON.stringify({ error: { code: 'failed', message } } satisfies ApiError), { status: 500 });

/** Reaches the host in a worker of this tab, or of whichever tab was opened first. */
export async function workerTransport(): Promise<Transport> {
  if (!isSecureContext) return async () => refusal(INSECURE);
  const tab = await claimName().catch(() => undefined);
  if (!tab) return async () => refusal(BLOCKED);
  const findHost = hostFinder();
  const listeners: Listeners = new Map();
  new BroadcastChannel(tab).onmessage = ({ data }: MessageEvent<ToTab>) => listeners.get(data.id)?.(data);

  return async (request) => {
    const { url, method, headers, signal } = request;
    const body = method === 'GET' ? undefined : await request.arrayBuffer();
    const host = await findHost();
    if (typeof host === 'string') return refusal(host);
    const asked: Asked = { type: 'request', tab, id: crypto.randomUUID(), url, method, headers: [...headers], body };
    return exchange(host, asked, signal, listeners);
  };
}

function exchange(host: FoundHost, asked: Asked, signal: AbortSignal, listeners: Listeners): Promise<Response> {
  const { id } = asked;
  const send = (message: ToHost) => host.channel.postMessage(message);
  return new Promise((resolve, reject) => {
    let stream: ReadableStreamDefaultController<Uint8Array>;
    const body = new ReadableStream({
      start(controller) {
        stream = controller;
      },
      cancel: () => fail(),
    });
    function finish() {
      listeners.delete(id);
      for (const each of [signal, host.gone]) each.removeEventListener('abort', fail);
    }
    function fail() {
      const fault = new TypeError('The request did not reach its end.');
      finish();
      send({ type: 'abort', id });
      stream.error(fault);
      reject(fault);
    }
    if (signal.aborted || host.gone.aborted) return fail();
    for (const each of [signal, host.gone]) each.addEventListener('abort', fail);
    listeners.set(id, (message) => {
      if (message.type === 'head') return resolve(new Response(body, message));
      if (message.type === 'chunk') return stream.enqueue(message.bytes);
      if (message.type === 'broken') return fail();
      finish();
      stream.close();
    });
    send(asked);
  });
}
