// What a platform can do without holding up play. One that cannot leaves it out, and the host then works in memory.

import type { FileStore } from './platform.ts';
import type { Reading } from './readings.ts';

export interface LongWork {
  /** The campaign as it stands now, as one JSON text. */
  download(id: string): { readonly body: ReadableStream<Uint8Array>; readonly roughBytes: number };
  /** Checks a download, a scene or a campaign file, of any size. */
  receive(upload: ReadableStream<Uint8Array>, signal: AbortSignal): Promise<UnlistedCampaign>;
  /** The copy has no seed. */
  copy(id: string, signal: AbortSignal): Promise<UnlistedCampaign>;
  /** The files that are being upgraded from an older format. A request for one waits until that is done. */
  upgrading(): string[];
  /** Runs `doReading` on the campaign as it stands. */
  read(id: string, reading: Reading, signal: AbortSignal): Promise<unknown>;
}

/** A campaign that is not yet in the folder. Discard it in the end, even if it was kept. */
export interface UnlistedCampaign {
  open(): Promise<FileStore>;
  /** Close its store first. */
  keepAs(id: string): void;
  discard(): void;
}
