import { useMutation } from '@tanstack/react-query';
import type { Stamp } from '../../host/api-types.ts';
import { merge } from './merge.ts';

interface Stored<T> {
  readonly value: T;
  readonly stamp?: Stamp | undefined;
}

interface Edit<T> {
  /** What the form started from. */
  readonly base: T;
  readonly mine: T;
  /** Asks the server, since a tab with a broken connection may not have heard of a change. */
  latest(): Promise<Stored<T>>;
  /** Moves the form on to what is stored now, with the edits laid over it. */
  rebase(base: T, merged: T): void;
  /** With `saw`, a change that slips in at the last moment gets the command refused. */
  save(merged: T, stored: T, saw: Stamp[]): unknown;
}

/** Saves a form without overwriting what was saved elsewhere. A clash holds back one save, and the next goes through. */
export function useMergedSave<T>() {
  const { mutate, data, error, isPending, reset } = useMutation({
    async mutationFn({ base, mine, latest, rebase, save }: Edit<T>) {
      const { value, stamp } = await latest();
      const { merged, clashes } = merge(base, mine, value);
      rebase(value, merged);
      if (clashes.length === 0) await save(merged, value, stamp ? [stamp] : []);
      return clashes;
    },
  });
  return {
    save(edit: Edit<T>) {
      if (!isPending) mutate(edit);
    },
    clashes: data,
    error,
    isPending,
    reset,
  };
}
