import { withAda } from '../wfrp1e/support.ts';

export { formOf, inView, labels, reasonsFor, said } from '../wfrp1e/progress.ts';
export { fillers, names } from '../wfrp1e/support.ts';

/** Ada is a wizard of rank 3 with WP 55 and Int 50, unless `ada` says otherwise. */
export function mage({ profile = {}, ...ada } = {}, scene = {}) {
  const usual = { career: 'wizard', rank: 3, spells: ['Ember', 'Daze'] };
  return withAda('magick', { ...usual, profile: { wp: 55, int: 50, ...profile }, ...ada }, scene);
}
