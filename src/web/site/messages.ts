// What passes between the tabs and the worker that runs the host. All of them listen on `LOBBY`, and each has a
// channel of its own, under a name on which it also holds a lock. Whoever is granted that lock knows that it has gone.

export const LOBBY = 'spellwright';

export type LobbyMessage =
  | { readonly type: 'hello' }
  | { readonly type: 'ready'; readonly host: string }
  | { readonly type: 'failed'; readonly message: string };

export interface Asked {
  readonly type: 'request';
  readonly tab: string;
  readonly id: string;
  readonly url: string;
  readonly method: string;
  readonly headers: [string, string][];
  readonly body: ArrayBuffer | undefined;
}

export type ToHost = Asked | { readonly type: 'abort'; readonly id: string };

export type ToTab = { readonly id: string } & (
  | { readonly type: 'head'; readonly status: number; readonly headers: [string, string][] }
  | { readonly type: 'chunk'; readonly bytes: Uint8Array }
  | { readonly type: 'end' | 'broken' }
);

/** A campaign's file, as `/api/files` lists it. */
export interface StoredFile {
  readonly id: string;
  readonly file: string;
  /** These two are left out if the campaign is deleted or cannot be read. */
  readonly entries?: number;
  readonly revision?: string;
}

/** A new name, whose lock is held for as long as this tab or worker lives. */
export function claimName(): Promise<string> {
  const name = `${LOBBY} ${crypto.randomUUID()}`;
  return new Promise((claimed, refused) => {
    navigator.locks.request(name, () => new Promise(() => claimed(name))).catch(refused);
  });
}

export function whenGone(name: string, then: () => void): void {
  navigator.locks.request(name, { mode: 'shared' }, then);
}
