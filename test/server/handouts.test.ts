import { expect, test } from 'vitest';
import { SKIRMISH, startServer } from './support.ts';

async function table() {
  const casters = [{ name: 'Ada', notes: 'Is the heir' }, { name: 'Odo' }];
  const figures = [{ name: 'Goblin' }, { name: 'Lurker', hidden: true }];
  const gm = await (await startServer()).restore({ ...SKIRMISH, casters, figures });
  return { gm, sam: await gm.invite('Sam', ['Ada']) };
}

test("`seenBy` gives the GM what that player gets, and gives a player nobody else's view", async () => {
  const { gm, sam } = await table();
  expect(await gm.get('/sheets/Ada?seenBy=Ada')).toEqual(await sam.get('/sheets/Ada'));
  expect(await gm.get('/spells?seenBy=Ada')).toEqual(await sam.get('/spells'));
  expect((await gm.call('GET', '/spells?seenBy=Nobody')).status).toBe(400);
  expect((await sam.call('GET', '/sheets/Odo?seenBy=Odo')).status).toBe(403);
  expect((await sam.call('POST', '/preview?seenBy=Odo', { action: 'cast', input: { caster: 'Odo' } })).status).toBe(
    403,
  );
});

test('the recap holds secrets only for a GM who asks', async () => {
  const { gm, sam } = await table();
  await gm.act('add-effect', { name: 'Wet', targets: ['Lurker'] });
  const recaps = await Promise.all([gm.get('/recap'), gm.get('/recap?secrets=true'), sam.get('/recap?secrets=true')]);
  expect(recaps.map(({ markdown }) => markdown.includes('Lurker'))).toEqual([false, true, false]);
});

test('a player is given only the renames of which they knew both names', async () => {
  const { gm, sam } = await table();
  await gm.act('rename', { name: 'Goblin', to: 'Grub' });
  await gm.act('edit-figure', { name: 'Lurker', data: { name: 'Stranger', hidden: false } });
  const renamesFor = async (viewer) => (await viewer.get('/table')).log.flatMap(({ renames = [] }) => renames);
  expect(await renamesFor(gm)).toHaveLength(2);
  expect(await renamesFor(sam)).toEqual([{ kind: 'creature', from: 'Goblin', to: 'Grub' }]);
  expect(JSON.stringify(await sam.get('/table'))).not.toContain('Lurker');
});
