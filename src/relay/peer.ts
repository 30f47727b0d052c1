import type { WebSocket } from 'ws';
import { ENDINGS, type Ending } from '../channel/protocol.ts';

/** How long a peer has to take its close frame. */
const PARTING_MS = 1000;

/** The bytes that a whole relay has yet to write. */
export interface Backlog {
  bytes: number;
}

/** A host's or a device's connection, at the relay. */
export class Peer {
  /** Whether it has answered since the last beat. */
  answered = true;
  onFrame: (frame: Uint8Array) => void = () => {};
  onBeat = () => {};
  onEnd = () => {};
  readonly socket: WebSocket;
  private readonly backlog: Backlog;
  private ended = false;

  constructor(socket: WebSocket, backlog: Backlog) {
    this.socket = socket;
    this.backlog = backlog;
    socket.on('message', (frame: Buffer) => this.ended || this.onFrame(frame));
    socket.on('error', () => this.end('broken'));
    socket.on('close', () => this.end('lost'));
  }

  send(frame: Uint8Array): void {
    if (this.ended) return;
    this.backlog.bytes += frame.length;
    this.socket.send(frame, () => {
      this.backlog.bytes -= frame.length;
    });
  }

  /** Reads nothing more for a while. */
  pause(ms: number): void {
    if (this.socket.isPaused) return;
    this.socket.pause();
    setTimeout(() => this.socket.resume(), ms).unref();
  }

  end(why: Ending): void {
    if (this.ended) return;
    this.ended = true;
    this.socket.close(ENDINGS[why]);
    setTimeout(() => this.socket.terminate(), PARTING_MS).unref();
    this.onEnd();
  }
}
