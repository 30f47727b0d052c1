import { type Asked, type ToHost, type ToTab, whenGone } from '../messages.ts';
import type { Answer } from './browser-host.ts';

interface Tab {
  readonly channel: BroadcastChannel;
  readonly gone: AbortSignal;
}

/** Answers the requests that tabs send to this name. */
export function serveTabs(name: string, answer: Answer): void {
  const tabs = new Map<string, Tab>();
  const running = new Map<string, AbortController>();

  function meet(tab: string): Tab {
    const life = new AbortController();
    const met = { channel: new BroadcastChannel(tab), gone: life.signal };
    tabs.set(tab, met);
    whenGone(tab, () => {
      life.abort();
      tabs.delete(tab);
      met.channel.close();
    });
    return met;
  }

  new BroadcastChannel(name).onmessage = async ({ data }: MessageEvent<ToHost>) => {
    if (data.type === 'abort') return running.get(data.id)?.abort();
    const { channel, gone } = tabs.get(data.tab) ?? meet(data.tab);
    const call = new AbortController();
    const abort = () => call.abort();
    running.set(data.id, call);
    gone.addEventListener('abort', abort);
    await reply(data, answer, call.signal, (message) => gone.aborted || channel.postMessage(message));
    gone.removeEventListener('abort', abort);
    running.delete(data.id);
  };
}

async function reply(asked: Asked, answer: Answer, signal: AbortSignal, send: (message: ToTab) => void) {
  const { id, url, method, headers, body, tab } = asked;
  try {
    const response = await answer(new Request(url, { method, headers, body, signal }), tab);
    send({ id, type: 'head', status: response.status, headers: [...response.headers] });
    const write = (bytes: Uint8Array) => void send({ id, type: 'chunk', bytes });
    await response.body?.pipeTo(new WritableStream({ write }), { signal });
    send({ id, type: 'end' });
  } catch {
    send({ id, type: 'broken' });
  }
}
