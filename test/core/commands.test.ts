import { expect, test } from 'vitest';
import runes from '../../examples/runes/index.js';
import { D6, defineAction, defineRuleSet } from '../../src/engine/index.ts';
import { seat } from '../viewers/support.ts';
import { breathOf, FROST, runeGame } from './support.ts';

const castFrost = (more) => ({ type: 'act', action: 'cast', input: FROST, ...more });
const SAM = { role: 'player', name: 'Sam', creatures: ['Sigrun'] };

test('an action that lacks a die waits, changing nothing, and goes on from the dice so far', () => {
  const game = runeGame();
  const { status, need, pending } = game.send(castFrost({ rolled: [1] }));
  expect({ status, need }).toMatchObject({ status: 'needs', need: { sides: [6], faces: [1] } });
  expect([breathOf(game), game.campaign.log()]).toEqual([10, []]);
  expect(game.send({ type: 'resume', pending, rolled: [2] }).need).toMatchObject({ label: 'Backlash' });
  expect(game.send({ type: 'resume', pending, rolled: [4] }).status).toBe('done');
  expect([game.campaign.log()[0].faces, game.campaign.waiting()]).toEqual([[1, 2, 4], []]);
});

test('a command sent again with its id gets its result again and changes nothing more', () => {
  const game = runeGame();
  const first = game.send(castFrost({ id: 'once' }));
  expect(game.send(castFrost({ id: 'once' }))).toEqual(first);
  expect(breathOf(game)).toBe(8);
});

test('core.stale: a command is refused if a record that its sender saw has changed', () => {
  const game = runeGame();
  const gm = seat(game.campaign);
  const saw = [gm.sheet('Sigrun').stamp];
  game.do('adjust', { target: 'Wight', field: 'wounds', to: 3 });
  expect(gm.send(castFrost({ rolled: [6, 6], saw })).status).toBe('done');
  expect(gm.send(castFrost({ rolled: [6, 6], saw }))).toMatchObject({ status: 'refused', rule: 'core.stale' });
});

test('core.permission: players act for their own casters, undo their own entries and cannot override', () => {
  const game = runeGame();
  const sam = seat(game.campaign, SAM);
  const others = castFrost({ input: { caster: 'Ketil', spell: 'Glimmer' } });
  for (const command of [others, castFrost({ override: 'please' }), { type: 'act', action: 'next-round' }]) {
    expect(sam.send(command).rule).toBe('core.permission');
  }
  game.send(others);
  expect(sam.send({ type: 'undo', entry: 1 }).rule).toBe('core.permission');
  sam.send(castFrost({ rolled: [6, 6] }));
  expect(sam.send({ type: 'undo' }).status).toBe('done');
  expect(game.campaign.log().map(({ actor }) => actor)).toEqual(['gm', 'player:Sam', 'player:Sam']);
});

test('a question takes its default unless it is answered or asked', () => {
  const strike = { input: { ...FROST, targets: ['Wight'] }, rolled: [6, 6, 5] };
  const woundsAfter = (more, answer) => {
    const game = runeGame();
    const { pending } = game.send(castFrost({ ...strike, ...more }));
    if (pending) game.send({ type: 'resume', pending, answer });
    return game.world.creature('Wight').wounds;
  };
  expect(woundsAfter({})).toBe(7);
  expect(woundsAfter({ answers: { drop: { wight: true } } })).toBe(10);
  expect(woundsAfter({ ask: true }, true)).toBe(10);
});

test('core.override: the GM pushes a refused action through, and the note is logged', () => {
  const game = runeGame();
  const thunder = { caster: 'Sigrun', spell: 'Thunder', rolled: [6, 6] };
  expect(game.do('cast', thunder)).toMatchObject({ status: 'refused', rule: 'runes.cast' });
  const pushed = game.do('cast', { ...thunder, override: 'a gift of the barrow' });
  expect(pushed.outcome.success).toBe(true);
  expect(pushed.lines.find(({ rule }) => rule === 'core.override').text).toContain('a gift of the barrow');
});

test('core.one-off: a modifier with a reason is in the odds and in the roll', () => {
  const game = runeGame();
  // 2d6 + 2 − 3 reaches 9 on a 10 or more: 6 ways of 36.
  expect(game.odds('cast', { ...FROST, modifier: '-3, drunk' }).odds.success).toBe('1/6');
  const result = game.do('cast', { ...FROST, modifier: '-3, drunk', rolled: [4, 5] });
  expect(result.outcome).toMatchObject({ success: false, total: 8 });
  expect(result).toCite('core.one-off');
});

test.each([
  [{ ...FROST, stnes: 2 }, 'stnes: There is no such field. Did you mean "stones"?'],
  [{ ...FROST, caster: 'Sigurn' }, 'caster: There is no caster called "Sigurn". Did you mean "Sigrun"?'],
  [{ ...FROST, rolled: [3, 7] }, 'rolled[1]: A d6 cannot show 7'],
  [{ ...FROST, rolled: [3, 4, 5] }, 'rolled: 3 faces were given, but this takes 2.'],
  [{ ...FROST, stones: 5 }, 'stones: 5 is too high: the most is 4.'],
  [{ ...FROST, answers: { dorp: true } }, 'Did you mean "drop"?'],
])('bad input names the place and the cause, and changes nothing: %j', (fields, message) => {
  const game = runeGame();
  const before = game.campaign.store.dump();
  expect(() => game.do('cast', fields)).toThrow(message);
  expect(game.campaign.store.dump()).toEqual(before);
});

test('a try/catch in a rule cannot swallow a suspension', () => {
  const careless = defineAction({
    id: 'careless',
    title: 'Careless',
    fields: {},
    plan: () => {},
    headline: () => 'Careless',
    resolve(_, table) {
      try {
        return { face: table.roll(D6, { label: 'Die', rule: 'runes.cast' }).value() };
      } catch {
        return { face: 0 };
      }
    },
  });
  const game = runeGame({}, defineRuleSet({ ...runes, actions: [careless] }));
  expect(game.step({ do: 'careless', rolled: [] }).status).toBe('needs');
});

test('a one-off modifier may have a per cent sign, but no fraction', () => {
  const cast = (modifier) => runeGame().do('cast', { ...FROST, modifier, rolled: [6, 6] });
  const { roll } = cast('-2%, drunk').lines.find((line) => line.roll);
  expect(roll.modifiers.at(-1)).toMatchObject({ label: 'drunk', value: -2 });
  expect(() => cast('-2.5, drunk')).toThrow('is not a modifier');
});
