import { expect, test } from 'vitest';
import { seat, startScene } from './support.ts';

test('an action with no odds takes a modifier only if it calls for dice', async () => {
  const campaign = await startScene({ ruleset: 'wfrp2e', casters: [{ name: 'Ada', magic: 1 }] });
  const gm = seat(campaign);
  const bought = gm.preview('raise-magic', { caster: 'Ada' }, { override: 'a test' });
  const [fixed, rolled] = ['9', '1d10'].map((damage) => gm.preview('take-blow', { who: 'Ada', damage }));
  expect([bought, fixed, rolled].map(({ result, mayRoll }) => [result.status, mayRoll])).toEqual([
    ['done', undefined],
    ['done', undefined],
    ['done', true],
  ]);
  expect(campaign.world().creatures()).toMatchObject([{ name: 'Ada', magic: 1 }]);
});
