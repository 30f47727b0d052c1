import { expect, test } from 'vitest';
import { player, seat, startScene } from './support.ts';

async function evening() {
  const campaign = await startScene({
    ruleset: 'wfrp2e',
    title: 'Ash & <b>Bone</b>',
    spells: [{ name: '[Flare](x)', castingNumber: 5 }],
    casters: ['Zoë', 'Gerd'].map((name) => ({ name, magic: 1, spells: ['[Flare](x)'] })),
  });
  const gm = seat(campaign);
  gm.act('cast', { caster: 'Zoë', spell: '[Flare](x)' }, { rolled: [7] });
  gm.act('pass-time', { days: 1 });
  gm.act('cast', { caster: 'Gerd', spell: '[Flare](x)' }, { rolled: [2] });
  gm.act('cast', { caster: 'Zoë', spell: '[Flare](x)' }, { rolled: [3] });
  gm.send({ type: 'undo' });
  return { campaign, gm };
}

const numbers = ({ entries }) => entries.map(({ seq }) => seq);

test('the log is filtered and searched', async () => {
  const { gm } = await evening();
  expect(numbers(gm.log({ who: 'zoe' }))).toEqual([1, 4, 5]);
  expect(numbers(gm.log({ search: 'FAILS zoe' }))).toEqual([4, 5]);
  expect(numbers(gm.log({ group: 'time' }))).toEqual([2]);
  expect(numbers(gm.log({ inForce: true }))).toEqual([1, 2, 3]);
  expect(numbers(gm.log({ after: 1, before: 4 }))).toEqual([2, 3]);
  expect([numbers(gm.log({ since: '2000-01-01' })).length, numbers(gm.log({ since: '9999-01-01' }))]).toEqual([5, []]);
});

test("a player's pages cover a long log once, with no gaps for its secrets", async () => {
  const { campaign, gm } = await evening();
  for (let count = 0; count < 150; count++) {
    gm.act('set-winds', { perDie: 1 + (count % 2) });
    gm.act('next-round');
  }
  const sam = seat(campaign, player('Sam', 'Gerd'));
  const pages = [sam.log({ limit: 31 })];
  while (pages[0].older) pages.unshift(sam.log({ limit: 31, before: pages[0].older }));
  expect(pages).toHaveLength(5);
  expect(pages.flatMap(numbers)).toEqual(Array.from({ length: 155 }, (_, index) => index + 1));
});

test('the table offers the last cast in force again, and names what undo and redo would take', async () => {
  const { lastCast, undo, redo, creatures } = (await evening()).gm.table();
  expect(lastCast.intent).toEqual({ action: 'cast', input: { caster: 'Gerd', spell: '[Flare](x)' } });
  expect(creatures[0].lastCast.headline).toBe('Zoë casts [Flare](x)');
  expect([undo.seq, redo.seq]).toEqual([3, 4]);
});

test('a recap goes day by day, leaves out what was undone, and keeps names as text', async () => {
  const recap = (await evening()).gm.recap();
  expect(recap.split('\n').filter((line) => /^[#-]/.test(line))).toEqual([
    '# Ash \\& \\<b\\>Bone\\</b\\>',
    '## Bezahltag 1 Nachexen 2522',
    '- **08:00** Zoë casts \\[Flare\\](x)',
    '## Konistag 2 Nachexen 2522',
    '- **08:00** Time passes: 1 day',
    '- **08:00** Gerd fails to cast \\[Flare\\](x)',
  ]);
});
