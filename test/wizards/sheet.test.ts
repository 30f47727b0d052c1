import { expect, test } from 'vitest';
import { Campaign } from '../../src/campaign/campaign.ts';
import { MemoryStore } from '../../src/campaign/memory-store.ts';
import { sampleCampaign } from '../../src/campaign/scenes/run.ts';
import wizards from '../../src/rulesets/wizards/index.ts';
import { gameOf, play } from '../support/play.ts';
import { ilse } from './support.ts';

const sample = () => gameOf(new Campaign(wizards, new MemoryStore(sampleCampaign(wizards, 1))));

test('the sheet shows what is in head, staff and books, and how full each is', async () => {
  const game = await ilse({
    spells: ['Glow', 'Shove', 'Lost Word'],
    understood: ['Tug'],
    keptRolls: [{ spell: 'Blast', roll: 9, penalty: 2 }],
    focus: { material: 'oak', spells: ['Glow', 'Ward'] },
    books: [{ name: 'Jotter', kind: 'notebook', spells: ['Shove', 'Dart'], meaningless: ['Ward'] }],
  });
  const { sections, meters, subtitle } = game.view('Ilse');
  const [head, staff, book, , understood, kept, levels] = sections;
  expect(subtitle).toBe('Mage: Force 3, Emotion 1 and Electro-magnetism 1');
  expect(meters.map(({ label, value, max }) => `${label} ${value}/${max}`)).toEqual([
    'Power points 15/15',
    'Memory 3/18',
    'Stored in focus 7/15',
  ]);
  expect(head).toMatchObject({
    capacity: { used: 3, max: 18 },
    items: [{ tags: ['in staff'] }, { detail: 'Force 3, 3 PP', tags: ['written'] }, { tone: 'warning' }],
  });
  expect(staff).toMatchObject({ title: 'In the oak staff', capacity: { used: 7, max: 15 } });
  expect(staff.note).toContain('house rule');
  expect(book).toMatchObject({
    capacity: { used: 20, max: 80 },
    items: [{ label: 'Shove' }, { tags: ['not understood'] }, { tags: ['meaningless'] }],
  });
  expect(understood.items).toMatchObject([{ label: 'Tug' }]);
  expect(kept.items[0].detail).toBe('Kept roll 9: passes at Force 5');
  expect(levels.rows[0].cells.map(({ value }) => value)).toEqual(['Force', 3, '+3', 13, '+3', '8 hero points']);
  expect(new Set(wizards.importing.spellsOf(game.world.get(wizards.casters, 'Ilse'))).size).toBe(7);
});

test('a mage with only a name and a spell can cast it, with nothing to pay', async () => {
  const game = await play({
    ruleset: 'wizards',
    casters: [{ name: 'Bare', spells: ['Jolt'] }],
    figures: [{ name: 'Post' }],
  });
  const result = game.do('cast', { caster: 'Bare', spell: 'Jolt', targets: 'Post', rolled: [10, 3, 3] });
  expect(result.outcome).toEqual({ success: true, tookHold: true, attack: 'hit' });
  expect(game.sheet('Bare')).toMatchObject({ int: 1, arcaneKnowledge: 1, focus: { kind: 'staff' } });
});

test('the starter pack covers every discipline and level, and the rules can read all of it', async () => {
  const { world } = await play({ ruleset: 'wizards' });
  const all = world.all(wizards.spells);
  const spells = all.filter(({ level }) => level > 0);
  const distinct = (list, key) => new Set(list.map((spell) => spell[key])).size;
  expect([spells.length, distinct(spells, 'level'), distinct(spells, 'category')]).toEqual([40, 9, 7]);
  expect(
    distinct(
      spells.filter(({ fundamental }) => fundamental),
      'category',
    ),
  ).toBe(7);
  expect(all.flatMap((spell) => wizards.importing.spellWarnings(spell, world))).toEqual([]);
  expect(all.filter(({ description, source }) => !description || !source?.startsWith('Spellwright'))).toEqual([]);
});

test('every step of the sample is played, and leaves a story half told', () => {
  const game = sample();
  expect(game.campaign.log()).toHaveLength(wizards.sample.steps.length);
  expect(game.sheet('Marit Holloway').projects).toHaveLength(1);
  expect(game.sheet('Oswin Tarn').keptRolls).toHaveLength(1);
});

test('every shortcut on the sample sheets fills in fields that its action has', () => {
  const game = sample();
  const sections = game.world.all(wizards.casters).flatMap(({ name }) => game.view(name).sections);
  const shortcuts = sections
    .flatMap((section) => [section, ...(section.items ?? section.rows ?? [])])
    .flatMap(({ shortcuts = [] }) => shortcuts);
  expect(shortcuts.length).toBeGreaterThan(50);
  for (const { action, input } of shortcuts) {
    expect(Object.keys(wizards.action(action).fields)).toEqual(expect.arrayContaining(Object.keys(input)));
  }
});
