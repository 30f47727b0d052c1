import { expect, test } from 'vitest';
import { ilse, refusedBy, textOf } from './support.ts';

const KNOWN = ['Glow', 'Tug', 'Shove', 'Ward', 'Dart', 'Blast'];
const holding = (spells, changes = {}, scene = {}) => ilse({ spells: KNOWN, focus: { spells }, ...changes }, scene);

test.each([
  [{ kind: 'Gem' }, 'done'],
  [{ kind: 'quarterstaff', weapon: true }, 'done'],
  [{ kind: 'bowl', material: 'ironwood' }, 'done'],
  [{ kind: 'ring', material: 'iron and gold' }, 'refused'],
  [{ kind: 'steel ring' }, 'refused'],
  [{ kind: 'staff', iron: true }, 'refused'],
  [{ kind: 'Bronze Longsword' }, 'refused'],
  [{ kind: 'boomerang', weapon: true }, 'refused'],
  [{ kind: 'none' }, 'refused'],
])('wizards.focus: taking up %o is %s', async (input, status) => {
  const game = await ilse({ focus: 'none' });
  const result = game.act('take-focus', input);
  expect(result.status).toBe(status);
  expect(result).toCite('wizards.focus');
  expect(game.her().focus === null).toBe(status === 'refused');
});

test('wizards.focus: one that holds spells is not simply swapped, and one set down is no use', async () => {
  const game = await holding(['Glow']);
  expect(game.price('take-focus', { kind: 'ring' })).toMatchObject(refusedBy('wizards.focus'));
  game.act('carry', { item: 'focus', carried: false });
  expect(game.price('cast', { spell: 'Glow', from: 'focus' })).toMatchObject(refusedBy('wizards.staff-cast'));
  expect(game.price('download-spell', { spell: 'Tug' })).toMatchObject(refusedBy('wizards.focus'));
  game.act('carry', { item: 'focus' });
  expect(game.price('cast', { spell: 'Glow', from: 'focus' }).status).toBe('done');
});

test('wizards.download: the points are paid once, and the spell takes after an hour for each', async () => {
  const game = await holding(['Glow'], { focus: { kind: 'gem', spells: ['Glow'] } });
  expect(game.price('download-spell', { spell: 'Shove' }).plan).toMatchObject({ cost: 3, hours: 3, stored: 4 });
  game.act('download-spell', { spell: 'Shove', rolled: [] });
  expect(game.price('download-spell', { spell: 'Shove' })).toMatchObject(refusedBy('wizards.download'));
  game.wait({ minutes: 179 });
  expect(game.her().focus.spells).toEqual(['Glow']);
  expect(game.wait({ minutes: 1 })).toCite('wizards.download');
  expect(game.her()).toMatchObject({ powerPoints: 12, focus: { spells: ['Glow', 'Shove'] }, projects: [] });
});

test('wizards.download: the spell must be remembered and paid for, and a free one takes at once', async () => {
  const spells = [{ name: 'Trifle', category: 'force', cost: 0 }];
  const game = await holding([], { spells: ['Tug', 'Shove', 'Trifle'], powerPoints: 2 }, { spells });
  expect(game.price('download-spell', { spell: 'Tug' }).status).toBe('done');
  for (const spell of ['Shove', 'Glow']) {
    expect(game.price('download-spell', { spell })).toMatchObject(refusedBy('wizards.download'));
  }
  game.act('download-spell', { spell: 'Trifle' });
  expect(game.her().focus.spells).toEqual(['Trifle']);
});

test('wizards.staff-cast: a stored spell is free every round, even when forgotten', async () => {
  const game = await holding(['Shove'], { spells: ['Tug'], powerPoints: 0 });
  for (const round of [1, 2, 3]) {
    expect(game.act('cast', { spell: 'Shove' }), `round ${round}`).toCite('wizards.staff-cast');
    game.do('next-round');
  }
  expect(game.her()).toMatchObject({ powerPoints: 0, focus: { spells: ['Shove'] } });
  for (const input of [{ spell: 'Tug' }, { spell: 'Shove', bareHanded: true }]) {
    expect(game.price('cast', { ...input, from: 'focus' })).toMatchObject(refusedBy('wizards.staff-cast'));
  }
});

test('wizards.staff-cast: a light kept up outlasts its duration, and takes the action in a fight', async () => {
  const game = await holding(['Glow']);
  expect(game.price('cast', { spell: 'Glow', keepUp: true })).toMatchObject(refusedBy('wizards.staff-cast'));
  game.act('cast', { spell: 'Glow', from: 'focus', keepUp: true });
  game.wait({ days: 1 });
  game.do('start-fight');
  expect(game.price('cast', { spell: 'Tug' }).refusals[0].fix).toBe('End Glow, which takes the action each round.');
  game.do('set-option', { option: 'keepingTakesAction', value: false });
  expect(game.price('cast', { spell: 'Tug' }).status).toBe('done');
  expect(game.her().effects).toHaveLength(1);
  game.act('carry', { item: 'focus', carried: false });
  expect(game.her().effects).toEqual([]);
});

test('wizards.staff-limits: the stored spells, with those on their way, total at most the maximum points', async () => {
  const game = await holding(['Ward'], { maxPowerPoints: 10 });
  game.act('download-spell', { spell: 'Shove' });
  expect(game.price('download-spell', { spell: 'Glow' }).status).toBe('done');
  expect(game.price('download-spell', { spell: 'Tug' })).toMatchObject(refusedBy('wizards.staff-limits'));
  game.do('set-option', { option: 'focusCapacity', value: 115 });
  expect(game.price('download-spell', { spell: 'Tug' })).toMatchObject({ status: 'done', plan: { capacity: 11 } });
});

test('wizards.staff-limits: no cantrip, and no spell that the GM bars', async () => {
  const game = await holding([], { spells: ['Knit Flesh'] });
  for (const spell of ['Knit Flesh', 'Nudge']) {
    expect(game.price('download-spell', { spell })).toMatchObject(refusedBy('wizards.staff-limits'));
  }
});

test('wizards.staff-replace: example 6, spells of 1, 2 and 3 points take 8 hours, stage by stage', async () => {
  const game = await holding(['Ward', 'Glow']);
  const refill = { spells: ['Glow', 'Tug', 'Shove'] };
  expect(game.price('refill-focus', refill).plan).toMatchObject({ hours: 8, cost: 6 });
  expect(game.act('refill-focus', refill)).toCite('wizards.staff-replace');
  const after = (minutes) => game.wait({ minutes }).sheets.Ilse.focus.spells.join();
  expect([59, 1, 119, 1, 120, 179, 1].map(after)).toEqual([
    'Ward,Glow',
    '',
    '',
    'Glow',
    'Glow,Tug',
    'Glow,Tug',
    'Glow,Tug,Shove',
  ]);
  expect(game.her()).toMatchObject({ powerPoints: 9, projects: [] });
});

test('wizards.staff-replace: keeping every old spell is only adding', async () => {
  const game = await holding(['Glow']);
  expect(game.price('refill-focus', { spells: ['Shove', 'Glow'] }).plan).toMatchObject({ hours: 3, cost: 3 });
  expect(game.price('refill-focus', { spells: [] }).plan).toMatchObject({ hours: 2, cost: 0 });
  expect(game.price('refill-focus', { spells: ['Glow'] })).toMatchObject(refusedBy('wizards.staff-replace'));
});

test('wizards.staff-replace: spells typed with commas name no option that was not used', async () => {
  const game = await holding(['Ward']);
  const plan = game.price('refill-focus', { spells: 'Glow, Tug' });
  expect(plan.plan.hours).toBe(5);
  expect(textOf(plan)).not.toContain('Standard range');
});

test('wizards.staff-replace: work given up leaves the staff wiped, and it must still rest', async () => {
  const game = await holding(['Glow']);
  game.act('refill-focus', { spells: ['Shove'] });
  expect(game.price('download-spell', { spell: 'Tug' })).toMatchObject(refusedBy('wizards.staff-replace'));
  game.wait({ minutes: 90 });
  game.act('drop-project', { project: 'Refill the staff (Shove)' });
  expect(game.her().focus.spells).toEqual([]);
  expect(game.price('download-spell', { spell: 'Tug' }).plan.hours).toBe(2.5);
  game.wait({ minutes: 30 });
  expect(game.price('download-spell', { spell: 'Tug' }).plan.hours).toBe(2);
});

test.each([
  [15, 12, 9, 9],
  [15, 4, 9, 4],
  [5, 5, 0, 0],
])('wizards.staff-destroy: example 6, losing 6 from %i and %i', async (max, now, maxPowerPoints, powerPoints) => {
  const game = await holding(['Glow', 'Tug', 'Shove'], { maxPowerPoints: max, powerPoints: now });
  const result = game.act('destroy-focus', { rolled: [1, 4, 8] });
  expect(result).toCite('wizards.staff-destroy');
  expect(result.outcome).toEqual({ powerPointsLost: 6, directions: ['north', 'south-east', 'north-west'] });
  expect(game.her()).toMatchObject({ maxPowerPoints, powerPoints, focus: null, spells: KNOWN });
  expect(game.price('destroy-focus')).toMatchObject(refusedBy('wizards.focus'));
});

test('wizards.staff-destroy: the freed spells strike whoever the GM names, and work on the staff is lost', async () => {
  const game = await holding(['Dart', 'Blast']);
  game.act('download-spell', { spell: 'Tug' });
  const answers = { struck: { Dart: ['Rat'], Blast: ['Orc'] } };
  const result = game.act('destroy-focus', { answers, rolled: [3, 5, 7, 1, 11, 3, 3] });
  expect([result.figures.Rat.hitPoints, result.figures.Orc.hitPoints]).toEqual([1, 2]);
  expect(textOf(result)).toContain('The work is lost: Add to the staff (Tug).');
  expect(game.her()).toMatchObject({ maxPowerPoints: 11, projects: [] });
});
