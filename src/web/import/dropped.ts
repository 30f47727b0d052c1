import { useSyncExternalStore } from 'react';

/** A file that waits to be imported. The same file chosen twice has two numbers, as it may have changed. */
export interface Dropped {
  readonly number: number;
  readonly file: File;
}

const listeners = new Set<() => void>();
let queue: readonly Dropped[] = [];
let count = 0;

function setQueue(next: readonly Dropped[]): void {
  queue = next;
  for (const listener of listeners) listener();
}

/** Hands files to the import screen, from anywhere, in place of any that were waiting. */
export function offerFiles(files: Iterable<File>): void {
  setQueue([...files].map((file) => ({ number: ++count, file })));
}

export function finishWith(done: Dropped): void {
  setQueue(queue.filter((each) => each !== done));
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useDropped(): readonly Dropped[] {
  return useSyncExternalStore(subscribe, () => queue);
}
