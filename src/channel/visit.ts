import { type Line, lineOver, type Socket } from './line.ts';
import { CHUNK_BYTES, FROM_DEVICE, FROM_HOST, headAndBody, REQUESTS_AT_ONCE } from './messages.ts';
import { type Ending, pack, unpack } from './protocol.ts';
import { type LinkKey, type Seal, sayHello } from './sealing.ts';

/** A request that has not had the end of its reply. */
interface Call {
  readonly request: Uint8Array;
  settle(outcome: Response | Ending): void;
  body?: ReadableStreamDefaultController<Uint8Array> | undefined;
}

/** One connection of a device to its host. */
export class Visit {
  ended = false;
  private readonly line: Line;
  private readonly greeting: ReturnType<typeof sayHello>;
  private readonly unsent = new Map<number, Call>();
  private readonly calls = new Map<number, Call>();
  private greeted = false;
  private seal: Seal | undefined;
  private lastId = 0;
  private unreported = 0;

  constructor(socket: Socket, link: LinkKey) {
    this.greeting = sayHello(link);
    this.line = lineOver(socket, { onFrame: (frame) => this.receive(frame), onEnd: (why) => this.end(why) });
  }

  /** Gives the host's reply, or why the connection ended before there was one. */
  ask(request: Uint8Array, signal: AbortSignal): Promise<Response | Ending> {
    const id = ++this.lastId;
    return new Promise((settle, reject) => {
      signal.addEventListener('abort', () => {
        reject(signal.reason);
        this.calls.get(id)?.body?.error(signal.reason);
        this.cancel(id);
      });
      this.unsent.set(id, { request, settle });
      this.flush();
    });
  }

  close(): void {
    this.line.end('lost');
  }

  private flush(): void {
    for (const [id, call] of this.unsent) {
      if (!this.seal || this.calls.size >= REQUESTS_AT_ONCE) return;
      this.unsent.delete(id);
      this.calls.set(id, call);
      this.send(FROM_DEVICE.request, id, call.request);
    }
  }

  /** The call keeps its place until the host has ended it, so that both ends count alike. */
  private cancel(id: number): void {
    this.unsent.delete(id);
    const call = this.calls.get(id);
    if (!call) return;
    call.body = undefined;
    this.send(FROM_DEVICE.cancel, id);
  }

  private send(kind: number, id: number, body?: Uint8Array): void {
    if (this.seal) this.line.send(this.seal.close(pack(kind, id, body)));
  }

  private receive(frame: Uint8Array): void {
    if (!this.greeted) this.line.send(this.greeting.hello);
    this.greeted = true;
    if (frame.length === 0) return;
    if (this.seal) {
      this.take(this.seal.open(frame));
      this.report(frame.length);
    } else this.seal = this.greeting.finish(frame);
    this.flush();
  }

  private report(received: number): void {
    this.unreported += received;
    if (this.unreported < CHUNK_BYTES) return;
    this.send(FROM_DEVICE.received, this.unreported);
    this.unreported = 0;
  }

  private take(message: Uint8Array): void {
    const { kind, id, body } = unpack(message);
    const call = this.calls.get(id);
    if (!call) throw new Error('The reply is to no request.');
    if (kind === FROM_HOST.head) call.settle(this.responseTo(id, call, body));
    else if (kind === FROM_HOST.chunk) call.body?.enqueue(body);
    else {
      this.calls.delete(id);
      if (kind === FROM_HOST.end) call.body?.close();
      else fail(call, 'lost');
    }
  }

  private responseTo(id: number, call: Call, bytes: Uint8Array): Response {
    const { status, type } = headAndBody(bytes).head as { status: number; type: string };
    const body = new ReadableStream<Uint8Array>({
      start(controller) {
        call.body = controller;
      },
      cancel: () => this.cancel(id),
    });
    return new Response(body, { status, headers: { 'content-type': type } });
  }

  private end(why: Ending): void {
    this.ended = true;
    for (const call of [...this.unsent.values(), ...this.calls.values()]) fail(call, why);
    this.unsent.clear();
    this.calls.clear();
  }
}

function fail(call: Call, why: Ending): void {
  call.settle(why);
  call.body?.error(new TypeError('The connection broke.'));
}
