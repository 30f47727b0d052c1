import * as z from 'zod';
import {
  CHUNK_BYTES,
  FROM_DEVICE,
  FROM_HOST,
  headAndBody,
  REQUESTS_AT_ONCE,
  WINDOW_BYTES,
  withHead,
} from './messages.ts';
import { type Bytes, pack, unpack } from './protocol.ts';
import type { Seal } from './sealing.ts';

const headSchema = z.object({
  method: z.enum(['GET', 'POST', 'PUT', 'PATCH', 'DELETE']),
  path: z.string().startsWith('/api/'),
});

export interface GuestOptions {
  /** The secret of the link that the device has proved to hold. */
  readonly secret: string;
  readonly seal: Seal;
  send(frame: Bytes): void;
  fetch(request: Request): Promise<Response>;
}

/** One relayed device, as its host serves it. */
export class Guest {
  /** Whether it has sealed anything. Until then it may be a replay of someone else's hello. */
  proven = false;
  readonly secret: string;
  private readonly options: GuestOptions;
  private readonly requests = new Map<number, AbortController>();
  private readonly queue: { readonly message: Bytes; readonly sent: () => void }[] = [];
  private unreceived = 0;
  private closed = false;

  constructor(options: GuestOptions) {
    this.options = options;
    this.secret = options.secret;
  }

  /** Throws at a frame that the device's own code would not have sent. */
  receive(frame: Uint8Array): void {
    const { kind, id, body } = unpack(this.options.seal.open(frame));
    this.proven = true;
    if (kind === FROM_DEVICE.request) this.start(id, body);
    else if (kind === FROM_DEVICE.cancel) this.requests.get(id)?.abort();
    else if (kind === FROM_DEVICE.received && id <= this.unreceived) {
      this.unreceived -= id;
      this.flush();
    } else throw new Error('The message is of no known kind.');
  }

  close(): void {
    this.closed = true;
    for (const request of this.requests.values()) request.abort();
    for (const { sent } of this.queue.splice(0)) sent();
  }

  private start(id: number, bytes: Uint8Array): void {
    if (this.requests.has(id) || this.requests.size >= REQUESTS_AT_ONCE) throw new Error('Too many requests are open.');
    const { head, body } = headAndBody(bytes);
    const { method, path } = headSchema.parse(head);
    const stopping = new AbortController();
    // No header comes from the device, so it has its link's rights and no others.
    const headers = { authorization: `Bearer ${this.secret}` };
    const init = { method, headers, body: method === 'GET' ? null : body, signal: stopping.signal };
    const request = new Request(`http://relayed${path}`, init);
    this.requests.set(id, stopping);
    this.answer(id, request, stopping.signal)
      .then(
        () => FROM_HOST.end,
        () => FROM_HOST.failed,
      )
      .then((kind) => this.send(pack(kind, id), () => this.requests.delete(id)));
  }

  private async answer(id: number, request: Request, signal: AbortSignal): Promise<void> {
    const { status, headers, body } = await this.options.fetch(request);
    const sending = (kind: number, bytes: Uint8Array) =>
      new Promise<void>((sent) => this.send(pack(kind, id, bytes), sent));
    await sending(FROM_HOST.head, withHead({ status, type: headers.get('content-type') ?? '' }));
    const write = async (bytes: Uint8Array) => {
      for (let at = 0; at < bytes.length && !signal.aborted; at += CHUNK_BYTES) {
        await sending(FROM_HOST.chunk, bytes.subarray(at, at + CHUNK_BYTES));
      }
    };
    await body?.pipeTo(new WritableStream({ write }), { signal });
  }

  /** Replies take turns, a chunk each, so a picture does not hold up the table. */
  private send(message: Bytes, sent: () => void): void {
    if (this.closed) sent();
    else this.queue.push({ message, sent });
    this.flush();
  }

  private flush(): void {
    while (this.unreceived < WINDOW_BYTES) {
      const next = this.queue.shift();
      if (!next) return;
      const frame = this.options.seal.close(next.message);
      this.unreceived += frame.length;
      this.options.send(frame);
      next.sent();
    }
  }
}
