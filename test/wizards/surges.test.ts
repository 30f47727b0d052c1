import { expect, test } from 'vitest';
import { ilse, textOf } from './support.ts';

const MAGE = { spells: ['Shove', 'Tug'], hitPoints: 30, focus: { spells: ['Shove'] } };
const SURGING = { spell: 'Shove', surge: true };

test('wizards.surge: control is 1 harder without a focus, and on one die', async () => {
  const game = await ilse(MAGE);
  expect(game.price('cast', SURGING).plan).toMatchObject({ surgeDc: 13, surgeControl: 3 });
  expect(game.chances('cast', SURGING).surge).toEqual({ controlled: '11/20', wild: '9/20' });
  expect(game.chances('cast', { ...SURGING, bareHanded: true }).surge.wild).toBe('1/2');
  expect(game.price('cast', { spell: 'Shove', surgeDc: 18, bareHanded: true }).plan.surgeDc).toBe(19);
  game.do('set-option', { option: 'surgeDcBase', value: 5 });
  expect(game.price('cast', SURGING).plan.surgeDc).toBe(8);
});

test('wizards.surge: with the table off, the GM says what a loose surge does', async () => {
  const game = await ilse(MAGE);
  expect(game.act('cast', { ...SURGING, rolled: [10] }).outcome).toEqual({ success: true, surge: 'controlled' });
  const loose = game.act('cast', { ...SURGING, rolled: [9] });
  expect(loose.outcome).toEqual({ success: true, surge: 'wild' });
  expect(textOf(loose)).toContain('The GM says what it does.');
});

test.each([
  ['when-called', [false, false, false, false]],
  ['highest-level', [true, false, false, false]],
  ['every-spell', [true, true, false, false]],
])('wizards.surge: the trigger %s', async (surgeTrigger, surges) => {
  const game = await ilse(MAGE, { options: { surgeTrigger } });
  const casts = [{ spell: 'Shove' }, { spell: 'Tug' }, { spell: 'Shove', from: 'focus' }, { spell: 'Nudge' }];
  expect(casts.map((input) => 'surgeDc' in game.price('cast', input).plan)).toEqual(surges);
});

const effect = (name, rounds, modifiers) => ({ effects: [{ name, endsAt: 8 * 3600 + rounds * 6, modifiers }] });

// Each total is the highest of its row, on a spell that costs 3 of 15 points.
test.each([
  [2, [], 'Windfall', true, { powerPoints: 15 }],
  [5, [], 'Guttering', true, { powerPoints: 12, effects: [] }],
  [8, [], 'Echo', true, effect('Echo', 100)],
  [11, [], 'Corposant', true, effect('Corposant', 10, { rangedDefence: -2 })],
  [13, [], 'Numb fingers', true, effect('Numb fingers', 10, { spellAttack: -2 })],
  [15, [4], 'Leak', true, { powerPoints: 8 }],
  [17, [], 'Fizzle', false, { powerPoints: 12 }],
  [19, [6], 'Scorch', true, { hitPoints: 24 }],
  [21, [], 'Open door', true, effect('Open door', 600, { saves: -2, surgeControl: -2 })],
  [23, [], 'Blank', true, { spells: ['Tug'], understood: ['Shove'] }],
  [26, [2, 3], 'Recoil', false, { hitPoints: 25 }],
  [27, [1, 2, 3, 6, 5], 'Burnout', false, { hitPoints: 24, powerPoints: 1, understood: ['Shove'] }],
])('wizards.surge: %i on our table', async (total, faces, name, success, sheet) => {
  const game = await ilse(MAGE, { options: { surgeTable: true } });
  const modifier = { value: total - 13, reason: 'to reach the row', on: 'Wild surge' };
  const result = game.act('cast', { ...SURGING, modifier, rolled: [1, 10, ...faces] });
  expect(textOf(result)).toContain(`from Ilse: ${name}.`);
  expect(textOf(result)).toContain("Our stand-in table, not the text's: Wild surges.");
  expect(result.outcome.success).toBe(success);
  expect(JSON.parse(JSON.stringify(game.her()))).toMatchObject(JSON.parse(JSON.stringify(sheet)));
});

test('wizards.surge: a spoilt spell shows in the odds, by our table or a replaced one', async () => {
  const game = await ilse(MAGE, { options: { surgeTable: true } });
  // It breaks loose 9 times in 20, and only a 13 or 14 then makes the 16 or 17 of a fizzle.
  const { odds, consequences } = game.odds('cast', { caster: 'Ilse', ...SURGING, consequences: true });
  expect(odds.success).toBe('191/200');
  expect(consequences['Mishap: Fizzle'][1]).toBe('9/200');
  game.do('set-table', { table: 'surges', rows: [{ name: 'Nothing doing', spoilsSpell: true }] });
  expect(game.chances('cast', SURGING).success).toBe('11/20');
});
