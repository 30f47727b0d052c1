import { expect, test } from 'vitest';
import { DART, fight, HEX } from './fight.ts';

test("a correction's result and the recap show the corrected cast's own change", async () => {
  const { gm, must } = await fight();
  must('cast', DART, [6, 4, 5]);
  const { entry } = gm.send({ type: 'correct', rolled: [6, 4, 2] });
  expect(entry.moves).toMatchObject([{ who: 'Orc', from: 11, to: 9 }]);
  expect(gm.recap().match(/\d+ → \d+/g)).toEqual(['11 → 9']);
});

test('later dice that are still called for are kept', async () => {
  const { gm, must, lastFaces, creature } = await fight();
  must('cast', DART, [6, 4, 5]);
  expect(gm.send({ type: 'correct', rolled: [7, 2] }).status).toBe('done');
  expect([lastFaces(), creature('Orc').wounds]).toEqual([[7, 2, 5], 6]);
});

test.each([{ rolled: [4, 4] }, { faces: [4, 4, 5] }])('a new curse asks for its own die alone: %j', async (given) => {
  const { gm, must, creature, lastFaces } = await fight();
  must('cast', DART, [6, 4, 5]);
  expect(gm.send({ type: 'correct', ...given }).waiting.need.sides).toEqual([100]);
  expect(gm.reply({ rolled: [1] }).status).toBe('done');
  expect([lastFaces().toSorted(), creature('Orc').wounds]).toEqual([[1, 4, 4, 5], 6]);
});

test('a curse that is no longer drawn does not hand its die to the damage', async () => {
  const { gm, must, creature, lastFaces } = await fight();
  must('cast', DART, [6, 4, 5]);
  gm.send({ type: 'correct', rolled: [4, 4] });
  gm.reply({ rolled: [1] });
  gm.send({ type: 'correct', faces: lastFaces().with(0, 6) });
  expect([lastFaces(), creature('Orc').wounds]).toEqual([[6, 4, 5], 6]);
});

test('each die stays with its target when another target needs one more', async () => {
  const { gm, must, creature } = await fight();
  must('cast', { ...DART, targets: ['Orc', 'Rat'] }, [6, 4, 5, 7]);
  // A 10 for damage calls for a test to confirm Ulric's Fury.
  expect(gm.send({ type: 'correct', faces: [6, 4, 10, 7] }).waiting.need.sides).toEqual([100]);
  gm.reply({ rolled: [100] });
  expect([creature('Orc').wounds, creature('Rat').wounds]).toEqual([1, 13]);
});

test('an answer stands while its question does, and a question that has changed is asked again', async () => {
  const { gm, campaign } = await fight();
  const cast = { caster: 'Gerd', spell: 'Shadow Cloak', dice: 2 };
  gm.act('adjust', { target: 'Gerd', field: 'magic', to: 3 });
  // On 95, the GM picks the curse from its table.
  const asked = gm.act('cast', { ...cast, dice: 3 }, { rolled: [4, 4, 5, 95] }).waiting.need;
  expect(asked.id).toBe('curse');
  gm.reply({ answer: asked.default });
  expect(gm.send({ type: 'correct', faces: [4, 4, 6, 95] }).status).toBe('done');
  const again = gm.send({ type: 'correct', rolled: [4, 4, 4, 95] }).waiting.need;
  expect([again.id, again.field.choices]).toEqual(['curse', expect.not.arrayContaining(asked.field.choices)]);
  expect(gm.reply({ answer: again.default }).status).toBe('done');
  expect(campaign.log().at(-1)).toMatchObject({ kind: 'correction', faces: [4, 4, 4, 95] });
});

test("a player corrects their own dice, and never the foe's", async () => {
  const { gm, sam, lastFaces } = await fight();
  sam.act('cast', HEX, { rolled: [6, 4] });
  gm.reply({ rolled: [7] });
  expect(sam.log().entries[0].faces).toEqual([6, 4]);
  sam.send({ type: 'correct', faces: [6, 5] });
  expect(lastFaces()).toEqual([6, 5, 7]);
  sam.send({ type: 'correct', rolled: [6, 3] });
  expect(lastFaces()).toEqual([6, 3, 7]);
  expect(() => sam.send({ type: 'correct', rolled: [6, 2, 100] })).toThrow('takes 2');
  expect(() => sam.send({ type: 'correct', faces: [6, 2, 100] })).toThrow('one face for each');
  expect(lastFaces()).toEqual([6, 3, 7]);
});

test("nor another player's, though they see them", async () => {
  const { sam, kim } = await fight();
  sam.act('cast', { ...HEX, targets: ['Ada'] }, { rolled: [6, 4] });
  kim.reply({ rolled: [7] });
  expect(sam.send({ type: 'correct', faces: [6, 4, 100] }).rule).toBe('core.permission');
});

test('a cast is corrected after its caster, target and spell have been renamed', async () => {
  const { gm, must, creature } = await fight();
  const entry = must('cast', DART, [6, 4, 5]);
  for (const [name, to] of Object.entries({ Orc: 'Grom', Rat: 'Orc', Gerd: 'Gert', Dart: 'Needle' })) {
    must('rename', { name, to });
  }
  expect(gm.send({ type: 'correct', entry, faces: [6, 4, 2] }).entry.moves).toMatchObject([{ who: 'Grom', to: 9 }]);
  expect([creature('Orc').wounds, creature('Gert').spells[0]]).toEqual([20, 'Needle']);
});
