import { describe, expect, test } from 'vitest';
import { verify } from '../../src/campaign/verify.ts';
import { savedQuestions, saveQuestion } from '../../src/lab/saved.ts';
import { DART, FIGHT, fight, HEX } from './fight.ts';

const namesIn = (campaign) =>
  campaign
    .world()
    .creatures()
    .map(({ name }) => name);

describe('core.names: renames and undo', () => {
  test('a cast is undone and redone from under a rename, and the new names stay', async () => {
    const { gm, must, creature } = await fight();
    const entry = must('cast', DART, [6, 4, 5]);
    expect(gm.act('rename', { name: 'Orc', to: 'Grom' })).toCite('core.names');
    must('rename', { name: 'Dart', to: 'Needle' });
    gm.send({ type: 'undo', entry });
    expect([creature('Grom').wounds, creature('Gerd').spells[0]]).toEqual([11, 'Needle']);
    gm.send({ type: 'redo', entry });
    expect([creature('Grom').wounds, creature('Gerd').spells[0]]).toEqual([6, 'Needle']);
  });

  test('a rename is undone from under a cast, which keeps its work', async () => {
    const { gm, must, creature } = await fight();
    const renames = [must('rename', { name: 'Gerd', to: 'Gert' }), must('rename', { name: 'Hex', to: 'Jinx' })];
    const cast = must('cast', { ...HEX, caster: 'Gert', spell: 'Jinx' }, [6, 4, 90]);
    for (const entry of renames) expect(gm.send({ type: 'undo', entry }).status).toBe('done');
    expect(creature('Orc').effects).toMatchObject([{ name: 'Hex', spell: 'Hex', by: 'Gerd' }]);
    expect(gm.send({ type: 'correct', entry: cast, faces: [6, 4, 1] }).status).toBe('done');
    expect(creature('Orc').effects).toEqual([]);
  });

  test('the old name is free at once, and whoever takes it stands in the way of the undo', async () => {
    const { gm, must, campaign } = await fight();
    const entry = must('rename', { name: 'Orc', to: 'Grom' });
    const added = must('add-figures', { name: 'Orc' });
    expect(gm.send({ type: 'undo', entry }).conflicts).toMatchObject([{ seq: added }]);
    gm.send({ type: 'undo', entry, cascade: true });
    expect(namesIn(campaign)).toEqual(['Gerd', 'Ada', 'Orc', 'Rat']);
    expect(gm.send({ type: 'redo', entry: added }).status).toBe('refused');
  });

  test('two swap their names, and all is undone and redone', async () => {
    const { gm, must, creature, campaign } = await fight();
    for (const [name, to] of Object.entries({ Orc: 'Spare', Rat: 'Orc', Spare: 'Rat' })) must('rename', { name, to });
    must('cast', DART, [6, 4, 5]);
    const wounds = () => ['Orc', 'Rat'].map((name) => creature(name).wounds);
    for (const [type, expected] of Object.entries({ undo: [11, 20], redo: [15, 11] })) {
      for (let step = 0; step < 4; step++) gm.send({ type });
      expect(wounds()).toEqual(expected);
    }
    verify(campaign.ruleSet, campaign.store.dump());
  });

  test('someone who was removed comes back with the present names of their spells', async () => {
    const { gm, must, creature } = await fight();
    const entry = must('remove-caster', { name: 'Ada' });
    must('rename', { name: 'Dart', to: 'Needle' });
    gm.send({ type: 'undo', entry });
    expect(creature('Ada').spells[0]).toBe('Needle');
  });

  test('a name in an edit form is a rename, and a taken name is refused', async () => {
    const { gm, must, creature } = await fight();
    must('edit-spell', { name: 'Dart', data: { name: 'Needle', damage: 4 } });
    expect(creature('Gerd').spells[0]).toBe('Needle');
    gm.send({ type: 'undo' });
    expect(creature('Gerd').spells[0]).toBe('Dart');
    expect(gm.act('rename', { name: 'Orc', to: 'gerd' }).status).toBe('refused');
  });
});

describe('what follows a rename', () => {
  async function renamed() {
    const game = await fight();
    saveQuestion(game.campaign, 'Usual', { ask: 'odds', input: DART, set: { 'Orc.profile.t': 40 } });
    game.sam.act('cast', DART, { rolled: [6, 4, 5] });
    game.must('cast', { ...DART, caster: 'Ada', targets: ['Rat'] }, [6, 4, 5]);
    for (const [name, to] of Object.entries({ Gerd: 'Gert', Dart: 'Needle', Orc: 'St. Grom', Rat: 'Orc' })) {
      game.must('rename', { name, to });
    }
    return game;
  }
  const TODAY = { caster: 'Gert', spell: 'Needle', targets: ['St. Grom'] };

  test('saved questions', async () => {
    const [{ question }] = savedQuestions((await renamed()).campaign);
    expect(question).toMatchObject({ input: TODAY, set: { 'St. Grom.profile.t': 40 } });
  });

  test('a saved question keeps to a field, and to the creature that shares a name with a spell', async () => {
    const { campaign, must } = await fight({ figures: [...FIGHT.figures, { name: 'Caster' }, { name: 'Hex' }] });
    const set = { 'caster.magic': 3, 'Hex.wounds': 2 };
    saveQuestion(campaign, 'Usual', { ask: 'odds', input: DART, set, vary: [{ knob: 'spell', values: ['Hex'] }] });
    must('rename', { name: 'Caster', to: 'Priest' });
    must('rename', { kind: 'spell', name: 'Hex', to: 'Jinx' });
    expect(savedQuestions(campaign)[0].question).toMatchObject({ set, vary: [{ values: ['Jinx'] }] });
  });

  test('Again', async () => {
    const { gm, sam } = await renamed();
    for (const { intent } of [sam.table().lastCast, gm.table().creatures[0].lastCast]) {
      expect(intent.input).toMatchObject(TODAY);
    }
  });

  test('the Who filter, which finds targets too', async () => {
    const { gm, sam } = await renamed();
    for (const viewer of [gm, sam]) {
      const found = (who) => viewer.log({ who, group: 'casting' }).entries.map(({ seq }) => seq);
      expect(['Gert', 'St. Grom', 'Orc', 'Ada'].map(found)).toEqual([[1], [1], [2], [2]]);
    }
  });
});

test('End takes the effect that was pressed, and a cast leaves the GM its namesake', async () => {
  const { gm, must, creature } = await fight();
  for (const duration of ['5 rounds', '9 rounds']) must('add-effect', { name: 'Hex', targets: ['Orc'], duration });
  for (let again = 0; again < 2; again++) must('cast', HEX, [6, 4, 90]);
  const roundsLeft = () => creature('Orc').effects.map(({ endsAt }) => (endsAt - gm.table().clock.seconds) / 10);
  expect(roundsLeft()).toEqual([5, 9, 3]);
  const { action, input } = gm.sheet('Orc').effects[1].shortcuts.at(-1);
  must(action, input);
  expect(roundsLeft()).toEqual([5, 3]);
});

describe("a player's history", () => {
  const figures = [...FIGHT.figures, { name: 'Shadow', hidden: true, wounds: 20 }];

  test('is the same after hiding, revealing, renaming and removing', async () => {
    const { sam, must } = await fight({ figures });
    must('cast', { ...DART, targets: ['Orc', 'Shadow'] }, [6, 4, 5, 5]);
    must('cast', HEX, [6, 4, 90]);
    const history = () => JSON.stringify(sam.log({ before: 3 }).entries);
    const told = history();
    expect([told.includes('Orc'), told.includes('Shadow')]).toEqual([true, false]);
    must('show', { name: 'Orc', hide: true });
    must('show', { name: 'Shadow' });
    for (const name of ['Gerd', 'Orc', 'Dart']) must('rename', { name, to: `Old ${name}` });
    must('remove-figure', { name: 'Old Orc' });
    expect(history()).toBe(told);
  });

  test('calls a Shadow Cloak so, beside a hidden Shadow', async () => {
    const cloakedAmong = async (present) => {
      const { sam } = await fight({ figures: present });
      const { headline, lines } = sam.act('cast', { spell: 'Shadow Cloak', dice: 2 }, { rolled: [6, 4] });
      return { headline, lines, effects: sam.sheet('Gerd').effects };
    };
    const seen = await cloakedAmong(figures);
    expect(seen).toEqual(await cloakedAmong(FIGHT.figures));
    expect(seen).toMatchObject({
      headline: expect.stringContaining('Shadow Cloak'),
      effects: [{ label: 'Shadow Cloak' }],
    });
  });
});
