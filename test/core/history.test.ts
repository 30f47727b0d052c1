import { expect, test } from 'vitest';
import { readMap } from '../../src/map/index.ts';
import { play } from '../support/play.ts';
import { breathOf, FROST, runeGame } from './support.ts';

const GLIMMER = { caster: 'Ketil', spell: 'Glimmer', rolled: [3, 3] };

test('core.undo: undo and redo are new entries, and the log keeps everything', () => {
  const game = runeGame();
  game.do('cast', { ...FROST, rolled: [3, 4] });
  expect(game.do('undo')).toCite('core.undo');
  expect(breathOf(game)).toBe(10);
  game.do('redo');
  expect(breathOf(game)).toBe(8);
  expect(game.campaign.log().map(({ kind, status }) => `${kind} ${status}`)).toEqual([
    'action replaced',
    'undo final',
    'redo live',
  ]);
});

test('several undos go back in order, several redos forward, and then there is no more of either', () => {
  const game = runeGame();
  for (const stones of [1, 2, 3]) game.do('cast', { ...FROST, stones, rolled: [6, 6, 6].slice(0, stones) });
  const after = (verb) => [game.do(verb).status, breathOf(game)].join(' ');
  expect(['undo', 'undo', 'undo', 'undo'].map(after)).toEqual(['done 7', 'done 9', 'done 10', 'refused 10']);
  expect(['redo', 'redo', 'redo', 'redo'].map(after)).toEqual(['done 9', 'done 7', 'done 4', 'refused 4']);
});

test('doing something new leaves nothing to redo', () => {
  const game = runeGame();
  game.do('cast', { ...FROST, rolled: [3, 4] });
  game.do('undo');
  game.do('cast', GLIMMER);
  expect(game.do('redo').status).toBe('refused');
});

test('an older entry is undone alone if no later one touched its records', () => {
  const game = runeGame();
  game.do('cast', { ...FROST, rolled: [3, 4] });
  game.do('cast', GLIMMER);
  expect(game.do('undo', { entry: 1 }).status).toBe('done');
  expect([breathOf(game), breathOf(game, 'Ketil')]).toEqual([10, 8]);
});

test('later entries that build on it are listed, and can be undone with it', () => {
  const game = runeGame();
  game.do('cast', { ...FROST, targets: ['Wight'], rolled: [3, 4, 5] });
  game.do('cast', GLIMMER);
  game.do('adjust', { target: 'Wight', field: 'wounds', by: -1 });
  expect(game.do('undo', { entry: 1 })).toMatchObject({ status: 'refused', conflicts: [{ seq: 3 }] });
  const { figures } = game.do('undo', { entry: 1, cascade: true });
  expect([figures.Wight.wounds, breathOf(game), breathOf(game, 'Ketil')]).toEqual([12, 10, 8]);
});

test('a correction takes back the side effects of the first roll and pays only once', () => {
  const game = runeGame();
  game.do('cast', { ...FROST, targets: ['Wight'], rolled: [1, 1, 6] });
  expect(game.sheet('Sigrun').effects).toMatchObject([{ name: 'Rune-blind' }]);
  game.do('correct', { rolled: [6, 6, 2] });
  const { sheets, figures } = game.do('correct', { rolled: [6, 1, 3] });
  expect([sheets.Sigrun.breath, sheets.Sigrun.effects, figures.Wight.wounds]).toEqual([8, [], 9]);
});

test('a correction with too few dice, or a bad face, leaves the first roll standing', () => {
  const game = runeGame();
  game.do('cast', { ...FROST, rolled: [3, 4] });
  expect(game.step({ do: 'correct', rolled: [1, 1] }).status).toBe('needs');
  expect(() => game.do('correct', { rolled: [7, 1] })).toThrow('A d6 cannot show 7');
  expect(game.campaign.log()).toMatchObject([{ status: 'live', faces: [3, 4] }]);
});

test('rolling again after an undo uses fresh dice', () => {
  const game = runeGame();
  const throws = new Set();
  for (let again = 0; again < 5; again++) {
    const { entry } = game.do('cast', { ...FROST, stones: 4 });
    throws.add(String(game.campaign.store.entry(entry).faces));
    game.do('undo');
  }
  expect(throws.size).toBeGreaterThan(3);
});

test('an effect that ended is back after an undo, with its last round', () => {
  const game = runeGame();
  game.do('add-effect', { name: 'Dazed', targets: ['Wight'], duration: '2 rounds' });
  game.do('next-round');
  expect(game.do('next-round').figures.Wight.effects).toEqual([]);
  game.do('undo');
  expect(game.view('Wight').effects).toMatchObject([{ label: 'Dazed', detail: 'for 1 round' }]);
});

test('time is not taken back from under an effect that was timed after it', () => {
  const game = runeGame();
  game.do('pass-time', { hours: 8 });
  game.do('add-figures', { name: 'Rat' });
  game.do('add-effect', { name: 'Marked', targets: ['Rat'] });
  game.do('add-effect', { name: 'Dazed', targets: ['Wight'], duration: '2 rounds' });
  expect(game.do('undo', { entry: 1 })).toMatchObject({ status: 'refused', conflicts: [{ seq: 4 }] });
  const { figures } = game.do('undo', { entry: 1, cascade: true });
  expect([figures.Wight.effects, figures.Rat.effects]).toMatchObject([[], [{ name: 'Marked' }]]);
});

test('a timed effect is not redone before the time at which it began', () => {
  const game = runeGame();
  game.do('pass-time', { hours: 8 });
  game.do('add-effect', { name: 'Dazed', targets: ['Wight'], duration: '2 rounds' });
  game.do('undo');
  game.do('undo');
  expect(game.do('redo', { entry: 2 }).status).toBe('refused');
  game.do('redo');
  game.do('redo');
  expect(game.view('Wight').effects).toMatchObject([{ detail: 'for 2 rounds' }]);
});

test('the start of a fight moves no time, so it is undone from under an effect', () => {
  const game = runeGame();
  game.do('start-fight');
  game.do('add-effect', { name: 'Dazed', targets: ['Wight'], duration: '2 rounds' });
  expect(game.do('undo', { entry: 1 }).status).toBe('done');
});

test('neither undo nor redo gives a caster and a figure the same name', () => {
  const game = runeGame();
  game.do('remove-figure', { name: 'Wight' });
  game.do('add-caster', { data: { name: 'wight' } });
  expect(game.do('undo', { entry: 1 })).toMatchObject({ status: 'refused', conflicts: [{ seq: 2 }] });
  game.do('undo', { entry: 2 });
  game.do('undo', { entry: 1 });
  expect(game.do('redo', { entry: 2 }).status).toBe('refused');
  expect([game.do('redo').status, game.do('redo').status]).toEqual(['done', 'done']);
});

test('a figure whose entrance is undone leaves no place on the map for the next of its name', async () => {
  const game = await play({ ruleset: 'wfrp2e' });
  game.do('add-figures', { name: 'Rat' });
  game.do('place', { figure: 'Rat', at: [2, 2] });
  expect(game.do('undo', { entry: 1 }).conflicts).toMatchObject([{ seq: 2 }]);
  game.do('undo', { entry: 1, cascade: true });
  game.do('add-figures', { name: 'Rat' });
  expect(readMap(game.world).tokens).toEqual([]);
});

test("correcting one target's answer keeps the answers of the others", () => {
  const game = runeGame({ figures: [{ name: 'Wight' }, { name: 'Troll' }].map((each) => ({ ...each, wounds: 12 })) });
  const rolled = [6, 6, 4, 4];
  game.do('cast', { ...FROST, targets: ['Wight', 'Troll'], rolled, answers: { drop: { Wight: true, Troll: true } } });
  const { figures } = game.do('correct', { rolled, answers: { drop: { troll: false } } });
  expect([figures.Wight.wounds, figures.Troll.wounds]).toEqual([10, 8]);
});

test('an undo that restores takes back only the correction, and the next takes back the cast', () => {
  const game = runeGame();
  const { campaign } = game;
  const inForce = () => campaign.log({ status: 'live' }).map(({ faces }) => faces);
  game.do('cast', { ...FROST, rolled: [3, 4] });
  const before = campaign.world().creatures();
  game.do('correct', { rolled: [1, 2, 4] });
  expect(campaign.send({ type: 'undo', restore: true }).status).toBe('done');
  expect(inForce()).toEqual([[3, 4]]);
  expect(campaign.world().creatures()).toEqual(before);
  expect(game.do('redo', { entry: 2 }).status).toBe('refused');
  expect(game.do('redo', { entry: 1 }).status).toBe('refused');
  campaign.send({ type: 'undo', restore: true });
  expect([inForce(), breathOf(game)]).toEqual([[], 10]);
});

test('a cascading redo brings back all that one undo took, and nothing that was undone apart', () => {
  const game = runeGame();
  for (const stones of [1, 2, 3]) game.do('cast', { ...FROST, stones, rolled: [6, 6, 6].slice(0, stones) });
  game.do('undo');
  game.do('undo', { entry: 1, cascade: true });
  const redone = () => game.campaign.send({ type: 'redo', cascade: true }) && breathOf(game);
  expect([breathOf(game), redone(), redone()]).toEqual([10, 7, 4]);
});

test('a check says whether an entry can be corrected, and writes nothing', () => {
  const game = runeGame();
  for (let cast = 0; cast < 2; cast++) game.do('cast', { ...FROST, rolled: [3, 4] });
  const check = (entry) => game.campaign.send({ type: 'correct', entry, check: true });
  expect(check(1)).toMatchObject({ status: 'refused', conflicts: [{ seq: 2 }] });
  expect(check(2).status).toBe('done');
  expect([game.campaign.log().length, game.campaign.waiting()]).toEqual([2, []]);
});
