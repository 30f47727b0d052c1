// What is typed outlasts its form: Escape, Back and a reload all leave it in the tab's storage.
import { useState } from 'react';

function read<T>(key: string): { value: T } | undefined {
  return JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? undefined;
}

function write(key: string, value: unknown): void {
  try {
    sessionStorage.setItem(key, JSON.stringify({ value }));
  } catch {
    // It is too large to store, and an older version must not come back in its place.
    sessionStorage.removeItem(key);
  }
}

/** State that outlives a reload of this tab. Each key has a value of its own. */
export function useTabState<T>(key: string, initial: T): [T, (value: T) => void] {
  const stored = () => ({ key, value: read<T>(key)?.value ?? initial });
  const [held, hold] = useState(stored);
  const current = held.key === key ? held : stored();
  if (current !== held) hold(current);
  function keep(value: T) {
    write(key, value);
    hold({ key, value });
  }
  return [current.value, keep];
}

export interface Kept {
  /** Whether the form opened with what was typed in it earlier. */
  readonly restored: boolean;
  /** Call it once the form is saved. What is on the screen stays. */
  forget(): void;
  /** Puts the form back as it would open with no draft. */
  discard(): void;
}

export type DraftState<T> = [T, (value: T) => void, Kept];

/** A form's state, kept until it is saved or discarded. As with `useState`, only the first render's arguments count. */
export function useDraftState<T>(name: string, initial: T): DraftState<T> {
  const [held, hold] = useState(() => {
    const key = `draft ${name}`;
    const found = read<T>(key);
    return { key, initial, value: found ? found.value : initial, restored: found !== undefined };
  });
  function set(value: T) {
    write(held.key, value);
    hold((now) => ({ ...now, value }));
  }
  function forget() {
    sessionStorage.removeItem(held.key);
    hold((now) => ({ ...now, restored: false }));
  }
  function discard() {
    forget();
    hold((now) => ({ ...now, value: now.initial }));
  }
  return [held.value, set, { restored: held.restored, forget, discard }];
}
