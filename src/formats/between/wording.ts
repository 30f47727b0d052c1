import type { Copied } from './copy.ts';

/** What becomes of each thing that is copied, as a person is told. */
export const FATES: Readonly<Record<Copied['items'][number]['fate'], string>> = {
  added: 'New there',
  replaced: 'Replaces the one there',
  kept: 'Not copied, as the name is in use there',
  unknown: 'Not copied, as those rules have no such thing',
  same: 'There already',
};
