import { expect, test } from 'vitest';
import wizards from '../../src/rulesets/wizards/index.ts';
import { expectSameWhenRenamed } from '../support/renamed-twin.ts';
import { ilse, numbered, oldSpells } from './support.ts';

const marit = { caster: 'Marit Holloway' };
const ram = { ...marit, spell: 'Battering Ram', targets: ['Millrace troll'] };

test('core.names: renaming every record of the sample changes no number', () =>
  expectSameWhenRenamed(wizards, [
    { odds: 'cast', ...ram },
    { do: 'cast', ...ram, rolled: [14, 5, 3, 4] },
    { do: 'cast', ...marit, spell: 'Marsh Lamp', from: 'focus', keepUp: true },
    { do: 'relearn', ...marit, spell: 'Porter' },
    { do: 'download-spell', ...marit, spell: 'Jolt' },
    { do: 'pass-time', days: 5 },
    { odds: 'learn', caster: 'Pell', spell: 'Marsh Lamp', teacher: 'Marit Holloway', override: 'For the test' },
  ]));

test('core.names: a project of format 1 gets the spells in its name as parts', () => {
  const task = { kind: 'fill', clears: false, spells: [{ name: 'Glow', at: 0 }] };
  const [project] = wizards.fromFormat1('caster', { projects: [{ name: 'Add to the staff (Glow)', task }] }).projects;
  expect(project.nameParts).toEqual(['Add to the staff', ' (', { of: 'spell', name: 'Glow' }, ')']);
});

test('core.names: training of format 1 follows a trainer who has a sheet', () => {
  const task = { kind: 'train', gain: 'intelligence', amount: 1 };
  const projects = ['Marit under Hill', 'a hermit'].map((who) => ({ name: `Apprenticeship under ${who}`, task }));
  const latest = (kind, name) => (kind === 'caster' && name === 'Marit under Hill' ? { name } : undefined);
  expect(wizards.fromFormat1('caster', { projects }, latest).projects.map(({ nameParts }) => nameParts)).toEqual([
    ['Apprenticeship under ', { of: 'creature', name: 'Marit under Hill' }],
    undefined,
  ]);
});

test('core.names: an answer about a mage and a spell is kept through their renames', async () => {
  const game = await ilse({ spells: numbered(18) }, { spells: oldSpells(18) });
  // A creature has the name of the spell that is let go.
  game.do('add-figures', { name: 'Old 7' });
  const { pending } = game.send({
    type: 'act',
    action: 'learn',
    input: { caster: 'Ilse', spell: 'Shove' },
    rolled: [20],
    ask: true,
  });
  game.do('rename', { name: 'Ilse', to: 'Ilse, for Short' });
  const { entry } = game.send({ type: 'resume', pending, answer: ['Old 7'] });
  game.do('rename', { name: 'Shove', to: 'Push' });
  game.do('rename', { name: 'Ilse, for Short', to: 'Else' });
  game.do('rename', { kind: 'figure', name: 'Old 7', to: 'Rat' });
  expect(game.send({ type: 'correct', entry, faces: [19] }).status).toBe('done');
  expect(game.world.creature('Else').understood).toEqual(['Old 7']);
});

test('core.names: a copy goes on into a book that is renamed, and not into another when its own is gone', async () => {
  const booksAfter = async (...names) => {
    const game = await ilse({ spells: ['Tug'], books: [{ name: 'Red' }, { name: 'Blue' }] });
    game.act('copy-spell', { spell: 'Tug', book: 'Red' });
    game.do('edit-caster', { name: 'Ilse', data: { books: names.map((name) => ({ name })) } });
    game.wait({ days: 30 });
    return game.her().books.map(({ spells }) => spells);
  };
  expect(await booksAfter('Crimson', 'Blue')).toEqual([['Tug'], []]);
  expect(await booksAfter('Blue', 'Green')).toEqual([[], []]);
});
