import { expect, test } from 'vitest';
import { lineOf, stating, textOf } from '../support/reading.ts';
import { wizard } from './support.ts';

test("wfrp1e.ingredients: the form suggests what is in stock, and what the caster's spells need", async () => {
  const game = await wizard({ spells: ['Ember', 'Fire Ball', 'Sleep'], ingredients: { salt: 1, down: 2 } });
  const form = game.form('stock-ingredient');
  expect(form.ingredient.suggestions).toEqual(['salt', 'down', 'sulphur ball']);
  expect(form.price).toMatchObject({ default: 0, unit: 'GC', advanced: true });
});

test('wfrp1e.ingredients: each stock is kept apart, and may be bought when gold is not tracked', async () => {
  const game = await wizard({ ingredients: { salt: 5, down: 2 } });
  expect(game.act('stock-ingredient', { ingredient: 'down', price: 50 })).toMatchObject({
    headline: 'Ada stocks down',
    outcome: { left: 3 },
    lines: [{ text: stating('Ada', 'down', 3), who: 'Ada' }],
  });
  expect([game.ada().ingredients, game.ada().gold]).toEqual([{ salt: 5, down: 3 }, undefined]);
});

test('wfrp1e.ingredients: a cast uses only its own, and an override takes no stock below none', async () => {
  const game = await wizard({ spells: ['Wisp', 'Fire Ball'], ingredients: { salt: 5, 'sulphur ball': 1 } });
  game.cast('Wisp');
  expect(lineOf(game.cast('Fire Ball'), 'used up')).toMatchObject({
    text: stating('sulphur ball', 0),
    audience: ['Ada'],
  });
  game.cast('Fire Ball', { override: true });
  expect(game.ada().ingredients).toEqual({ salt: 5, 'sulphur ball': 0 });
});

test('wfrp1e.armour-cost: a change of armour keeps the pieces not named, and shows what spells will cost', async () => {
  const game = await wizard({ armour: { body: 2, shield: true } });
  expect(game.form('wear-armour').body).toMatchObject({ default: 2, min: 0, max: 3 });
  const result = game.act('wear-armour', { head: 1 });
  expect(result).toMatchObject({
    headline: 'Ada changes armour',
    outcome: { points: 4 },
    lines: [{ text: 'Added to each spell: 8 MP' }, { text: stating('Ada', '4 armour'), who: 'Ada' }],
  });
});

test.each([
  ['elk', { body: 1 }, stating('leather armour', 'a shield')],
  ['cat', { shield: 1 }, stating('no armour', 'no shield')],
  ['cat', {}, ''],
  [undefined, { body: 1 }, ''],
])('wfrp1e.base.deities: a druid with the familiar %s who puts on %j is told "%s"', async (familiar, armour, note) => {
  const game = await wizard({ careers: { druid: 1 }, familiar });
  expect(textOf(game.ask('wear-armour', armour))).toEqual(note);
});

test('wfrp1e.licence and wfrp1e.colours: the report gives the papers, and the same college can be named again', async () => {
  const game = await wizard({ colour: 'jade' });
  expect(game.act('enrol', { licence: false })).toMatchObject({
    headline: "Ada's papers change",
    lines: [{ text: stating('no licence'), who: 'Ada' }],
  });
  expect(game.act('enrol', { colour: 'jade' }).lines).toMatchObject([
    { text: stating('a licence') },
    { text: stating('Ada', 'Jade'), who: 'Ada' },
  ]);
});

test.each([
  ['stock-ingredient', { ingredient: 'salt' }, 1],
  ['take-scroll', { spell: 'Doom' }, 1],
  ['enrol', {}, 1],
  ['wear-armour', { head: 1 }, 0],
])('%s %j between two half hours of sleep, at Power Level 10, leaves %i MP', async (action, fields, points) => {
  const game = await wizard({ powerLevel: 10, magicPoints: 0 });
  game.pass('sleep', { minutes: 30 });
  game.act(action, fields);
  expect(game.pass('sleep', { minutes: 30 }).sheets.Ada.magicPoints).toBe(points);
});

test('gold can be taken away, down to none, and experience cannot', async () => {
  const game = await wizard({ gold: 30, experience: 10 });
  expect(game.do('award', { gold: -20 }).sheets.Ada.gold).toBe(10);
  expect(game.do('award', { gold: -20 }).sheets.Ada.gold).toBe(0);
  expect(() => game.do('award', { experience: -5 })).toThrow('the least is 0');
});

test.each(['head', 'body', 'leftArm', 'rightArm', 'leftLeg', 'rightLeg', 'shield'])(
  'wfrp1e.armour-cost: a point of armour as %s adds 2 to a spell',
  async (piece) => {
    expect((await wizard({ armour: { [piece]: 1 } })).ask('cast', { spell: 'Ember' }).plan.cost).toBe(7);
  },
);
