import { BEAT_MS, type Bytes, type Ending, endingOf } from './protocol.ts';

const LONGEST_WAIT_MS = 10_000;
const LONGEST_SILENCE_MS = 3 * BEAT_MS;

/** As much of a WebSocket as a browser's and the `ws` package's share. */
export interface Socket {
  binaryType: string;
  send(frame: Bytes): void;
  close(): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'close', listener: (event: { code: number }) => void): void;
  addEventListener(type: 'error', listener: () => void): void;
}

export type OpenSocket = (address: string) => Socket;

export const openWebSocket: OpenSocket = (address) => new WebSocket(address);

export interface Line {
  send(frame: Bytes): void;
  end(why: Ending): void;
}

interface Listeners {
  /** If it throws, the line ends as `broken`. */
  onFrame(frame: Uint8Array): void;
  /** Called once, and nothing is called after it. */
  onEnd(why: Ending): void;
}

/** A connection to a relay, which always speaks first. A long silence counts as a break. */
export function lineOver(socket: Socket, { onFrame, onEnd }: Listeners): Line {
  let ended = false;
  let silence = setTimeout(() => end('lost'), LONGEST_WAIT_MS);
  function end(why: Ending) {
    if (ended) return;
    ended = true;
    clearTimeout(silence);
    socket.close();
    onEnd(why);
  }
  socket.binaryType = 'arraybuffer';
  socket.addEventListener('error', () => end('lost'));
  socket.addEventListener('close', ({ code }) => end(endingOf(code)));
  socket.addEventListener('message', ({ data }) => {
    if (ended) return;
    clearTimeout(silence);
    silence = setTimeout(() => end('lost'), LONGEST_SILENCE_MS);
    if (!(data instanceof ArrayBuffer)) return end('broken');
    try {
      onFrame(new Uint8Array(data));
    } catch {
      end('broken');
    }
  });
  return { send: (frame) => ended || socket.send(frame), end };
}
