import { expect, test } from 'vitest';
import { startServer } from './support.ts';

const SCENE = {
  ruleset: 'wfrp2e',
  casters: [{ name: 'Ada' }],
  figures: [{ name: 'Innkeeper' }],
  encounters: [{ name: 'Crypt', figures: [{ name: 'Ghast' }], map: { figures: { Ghast: [2, 2] } } }],
  maps: [{ name: 'Crypt', map: { width: 7, height: 7 } }],
};
const names = (some) => some.map(({ name }) => name);

test('the GM reads and changes an encounter with the routes of play, and a player can do neither', async () => {
  const gm = await (await startServer()).restore(SCENE);
  const player = await gm.invite('Sam', ['Ada']);
  const act = (action, input, saw?) => gm.post('/commands?in=crypt', { type: 'act', action, input, saw });
  await act('add-figures', { name: 'Skeleton', count: 2 });
  const { stamp } = await gm.get('/sheets/Ghast?in=Crypt');
  expect((await act('edit-figure', { name: 'Ghast', data: { notes: 'Old' } }, [stamp])).refusals).toBeUndefined();
  expect((await act('edit-figure', { name: 'Ghast', data: { notes: 'New' } }, [stamp])).rule).toBe('core.stale');
  expect((await act('pass-time', { hours: 1 })).rule).toBe('core.encounters');
  expect(names((await gm.get('/table?in=Crypt')).creatures)).toEqual(['Ada', 'Ghast', 'Skeleton 1', 'Skeleton 2']);
  expect(names((await gm.get('/table')).creatures)).toEqual(['Ada', 'Innkeeper']);
  expect(names((await gm.get('/map?in=Crypt')).tokens)).toEqual(['Ghast']);
  expect((await gm.get('/map?in=Crypt&inKind=map')).board.width).toBe(7);
  expect((await gm.call('GET', '/table?in=Nowhere')).status).toBe(400);

  const [real, madeUp] = [await player.call('GET', '/map?in=Crypt'), await player.call('GET', '/map?in=Nowhere')];
  expect([real.status, real.text]).toEqual([403, madeUp.text]);
  await gm.act('start-encounter', { name: 'Crypt' });
  expect([(await gm.get('/table')).encounter, (await player.get('/table')).encounter]).toEqual(['Crypt', undefined]);
});

test.each(['wfrp1e', 'magick', 'wizards', 'wfrp2e', 'whent'])(
  '%s: what is prepared is listed, and outlasts a download and a restore',
  async (ruleset) => {
    const { gmAt, restore } = await startServer();
    const gm = gmAt((await gmAt().post('/api/campaigns', { ruleset, sample: true })).id);
    const [first] = names((await gm.get('/table')).creatures);
    await gm.act('save-to-bestiary', { original: first, name: 'Rival' });
    await gm.act('add-encounter', { data: { name: 'Duel', notes: 'At dawn.' } });
    await gm.post('/commands?in=Duel', { type: 'act', action: 'add-figures', input: { name: 'Rival' } });
    await gm.act('start-encounter', { name: 'Duel' });
    await gm.act('pause-encounter');
    await gm.act('bench', { name: first });
    const prepared = await gm.get('/prepared');
    expect(prepared).toMatchObject({
      encounters: expect.arrayContaining([expect.objectContaining({ state: 'paused', creatures: ['Rival'] })]),
      bench: [{ name: first, side: 'party' }],
    });
    expect(prepared.bestiary[0]).toMatchObject({ name: 'Rival', kind: 'caster', own: true });
    const copy = await restore(await gm.get('/download'));
    expect(await copy.get('/prepared')).toEqual(prepared);
    await copy.act('unbench', { name: first });
    await copy.act('start-encounter', { name: 'Duel' });
    expect(names((await copy.get('/table')).creatures)).toEqual(expect.arrayContaining([first, 'Rival']));
  },
);
