import { describe, expect, test } from 'vitest';
import { amountOf, lineOf, refusedBy } from '../support/reading.ts';
import { CLEAN, fraction, gerd } from './support.ts';

const MELEE = { targets: ['Orc'], contact: 'melee' };

async function touching(orc = {}, scene = {}) {
  const figures = [{ name: 'Orc', profile: { ws: 45, ag: 50 }, ...orc }, { name: 'Goblin' }];
  const game = await gerd({ spell: { range: 'Touch' }, figures, ...scene });
  const touch = (further, fields = {}) => game.cast([...CLEAN, ...further], { ...MELEE, ...fields }).outcome;
  return { ...game, touch };
}

describe('wfrp2e.touch', () => {
  test('takes a Weapon Skill test, at +20 with Fast Hands', async () => {
    const game = await touching();
    expect(game.touch([40])).toMatchObject({ touch: 'lands', affected: ['Orc'] });
    expect(game.touch([41])).toMatchObject({ success: true, touch: 'missed', affected: [] });
    const quick = await touching({}, { caster: { talents: ['fast-hands'] } });
    expect([quick.touch([60]).touch, quick.touch([61]).touch]).toEqual(['lands', 'missed']);
  });

  test('the caster, the willing and the helpless need none', async () => {
    const game = await touching();
    expect(game.touch([], { targets: ['Gerd'], contact: 'melee' }).affected).toEqual(['Gerd']);
    expect(game.touch([], { contact: 'willing' }).affected).toEqual(['Orc']);
    expect((await touching({ helpless: true })).touch([]).affected).toEqual(['Orc']);
    expect((await touching({ side: 'party' })).touch([], { contact: undefined }).affected).toEqual(['Orc']);
  });

  test('a friend is not taken to welcome a harmful spell', async () => {
    const game = await touching({ side: 'party' }, { spell: { touch: true, damage: 3 } });
    game.do('start-fight');
    expect(game.touch([41], { contact: undefined }).touch).toBe('missed');
  });

  test('outside combat the GM decides', async () => {
    const game = await touching();
    expect(game.touch([], { contact: 'gm-decides' }).touch).toBe('lands');
    expect(game.touch([], { contact: 'gm-decides', answers: { touched: false } }).touch).toBe('missed');
  });

  test('it reaches one target, in a neighbouring square', async () => {
    const game = await touching({}, { map: { figures: { Gerd: [0, 0], Orc: [1, 1], Goblin: [2, 0] } } });
    expect(game.planCast(MELEE).status).toBe('done');
    expect(game.planCast({ targets: ['Goblin'] })).toMatchObject(refusedBy('wfrp2e.touch'));
    expect((await touching()).planCast({ targets: ['Orc', 'Goblin'] })).toMatchObject(refusedBy('wfrp2e.touch'));
  });
});

test('wfrp2e.touch-order: a failed cast rolls no touch, and a miss no defence', async () => {
  const game = await touching({ canParry: true });
  expect(game.cast([2, 3, 4], MELEE).outcome.touch).toBeUndefined();
  expect(game.cast([...CLEAN, 41], MELEE)).toCite('wfrp2e.touch-order');
});

describe('wfrp2e.touch-defence', () => {
  test('WS 40 rolls 33 and hits; a parry with WS 45 needs 25, and 30 fails', async () => {
    const game = await touching();
    const parry = { answers: { defence: 'parry' } };
    expect(game.touch([33, 30], parry)).toMatchObject({ touch: 'lands', affected: ['Orc'] });
    expect(game.touch([33, 26], parry).touch).toBe('lands');
    expect(game.touch([33, 25], parry)).toMatchObject({ touch: 'avoided', affected: [] });
  });

  test('the odds assume the best defence on the sheet', async () => {
    const game = await touching({ shield: true, skills: ['dodge-blow'] });
    const share = (percent) => fraction(648 * percent, 100_000);
    expect(game.oddsOf(MELEE).odds.touch).toEqual({
      lands: share(28),
      avoided: share(12),
      missed: share(60),
    });
    expect(game.oddsOf({ ...MELEE, answers: { defence: 'none' } }).odds.touch.lands).toBe(share(40));
  });

  test('the question goes to the target', async () => {
    const game = await touching({ skills: [] });
    const input = { caster: 'Gerd', spell: 'Flare', ...MELEE };
    const { need } = game.send({ type: 'act', action: 'cast', input, rolled: [...CLEAN, 33], ask: true });
    expect(need).toMatchObject({ kind: 'answer', id: 'defence', to: 'Orc', default: 'none' });
    expect(need.field.choices.map(({ label }) => label)).toEqual(['Parry (25%)', 'No defence']);
  });

  test('in a fight there is one dodge and one parry a round', async () => {
    const casters = ['Mara', 'Odo'].map((name) => ({ name, magic: 3, spells: ['Flare'] }));
    const game = await touching({ canParry: true, skills: ['dodge-blow'] }, { casters });
    game.do('start-fight');
    expect(game.touch([1, 30]).touch).toBe('avoided');
    expect(game.touch([1, 26], { caster: 'Mara' }).touch).toBe('lands');
    expect(game.touch([1], { caster: 'Odo' }).touch).toBe('lands');
    game.do('next-round');
    expect(game.touch([1, 30]).touch).toBe('avoided');
  });

  test('a stunned target has no defence, but must still be hit', async () => {
    const game = await touching({ canParry: true });
    game.do('add-effect', { name: 'Stunned', targets: ['Orc'] });
    expect(game.touch([40]).touch).toBe('lands');
  });
});

describe('the report of a touch', () => {
  test.each([
    [[40, 26], 'Gerd touches Orc.', 'good', 'wfrp2e.touch-order', ''],
    [[41], 'Gerd misses Orc', 'bad', 'wfrp2e.touch-order', ', but the touch does not land'],
    [[40, 25], 'Orc fends off the touch', 'bad', 'wfrp2e.touch-defence', ', but the touch does not land'],
  ])('%j: %s', async (further, words, tone, rule, rider) => {
    const result = (await touching({ canParry: true })).cast([...CLEAN, ...further], MELEE);
    expect(result.headline).toBe(`Gerd casts Flare on Orc${rider}`);
    expect(lineOf(result, words)).toMatchObject({ tone, rule, told: expect.stringContaining(words) });
  });

  test('the plan shows the test, or why there is none', async () => {
    const plan = async (orc, contact) => (await touching(orc)).planCast({ targets: ['Orc'], contact });
    expect(amountOf(await plan({}, 'melee'), 'touch')).toMatchObject({ value: 40, unit: '%' });
    expect(lineOf(await plan({}, 'willing'), 'Orc is willing').who).toBe('Orc');
    expect(lineOf(await plan({ helpless: true }, 'melee'), 'Orc is helpless').who).toBe('Orc');
  });

  test.each(['Helpless', 'Unconscious'])('a target that is %s for a time needs no test', async (name) => {
    const game = await touching();
    game.do('add-effect', { name, targets: ['Orc'] });
    expect(game.touch([]).affected).toEqual(['Orc']);
  });

  test('outside combat the question goes to the GM', async () => {
    const need = (await touching()).asked(CLEAN, { targets: ['Orc'], contact: 'gm-decides' });
    expect(need).toMatchObject({ id: 'touched', to: undefined, field: { default: true } });
  });
});

describe('wfrp2e.touch-defence: the choice', () => {
  const asked = (game) => game.asked([...CLEAN, 1], MELEE);

  test.each([
    [{}, ['Dodge (30%)', 'Parry (25%)'], 'none'],
    [{ shield: true }, ['Dodge (30%)', 'Parry (25%)'], 'parry'],
    [{ skills: ['dodge-blow', 'dodge-blow'], canParry: true }, ['Dodge (40%)', 'Parry (25%)'], 'dodge'],
    [{ skills: ['dodge-blow'], canParry: true, profile: { ws: 60, ag: 15 } }, ['Dodge (0%)', 'Parry (40%)'], 'parry'],
  ])('%j is offered %j, and starts at %s', async (orc, labels, best) => {
    const need = asked(await touching(orc));
    expect(need.field.choices.map(({ label }) => label)).toEqual([...labels, 'No defence']);
    expect(need.default).toBe(best);
  });

  test('Aethyric Attunement is no help to a dodge', async () => {
    const casters = [{ name: 'Mara', skills: ['dodge-blow'], talents: ['aethyric-attunement'] }];
    const need = (await touching({}, { casters })).asked([...CLEAN, 1], { targets: ['Mara'], contact: 'melee' });
    expect(need.field.choices[0].label).toBe('Dodge (10%)');
  });

  test('a stunned target is not asked', async () => {
    const game = await touching({ canParry: true });
    game.do('add-effect', { name: 'Stunned', targets: ['Orc'] });
    expect(asked(game)).toBeUndefined();
  });

  test('a defence used outside a fight is still there when one starts, and one used in a fight when it ends', async () => {
    const game = await touching({ canParry: true });
    expect(game.touch([1, 1]).touch).toBe('avoided');
    game.do('start-fight');
    expect(game.touch([1, 1]).touch).toBe('avoided');
    game.do('end-fight');
    expect(game.touch([1, 1]).touch).toBe('avoided');
  });
});
