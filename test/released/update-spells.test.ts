import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Campaign } from '../../src/campaign/campaign.ts';
import { MemoryStore } from '../../src/campaign/memory-store.ts';
import { packOf } from '../../src/engine/pack.ts';
import { beastNamed } from '../../src/engine/prep/bestiary.ts';
import { allSteps } from '../../src/engine/steps.ts';
import { isBuiltIn, loadRuleSet, ruleSetIds } from '../../src/rulesets/index.ts';
import { openCampaignFile } from '../../src/storage/index.ts';
import { gameOf, play } from '../support/play.ts';
import { scratchFolder } from '../support/scratch.ts';

const dumps = new Map();

/** The campaign that the release made, under today's rules or under those with another pack. */
async function released(id, changePack?) {
  if (!dumps.has(id)) {
    const path = join(scratchFolder(), 'copy');
    copyFileSync(`test/released/format-1/${id}.spellwright`, path);
    const store = await openCampaignFile(path);
    dumps.set(id, store.dump());
    store.close();
  }
  const rules = await loadRuleSet(id);
  const ruleSet = changePack ? { ...rules, pack: changePack(rules.pack) } : rules;
  const game = gameOf(new Campaign(ruleSet, new MemoryStore(dumps.get(id))));
  return Object.assign(game, {
    spells: () => game.world.all(ruleSet.spells),
    spell: (name) => game.world.find(ruleSet.spells, name),
    edit: (name, data) => expect(game.do('edit-spell', { name, data }).status).toBe('done'),
    isOffered: () => ruleSet.action('update-spells').offered(game.world),
  });
}

const withSpell = (name, changes) => (pack) =>
  pack.map((spell) => (spell.name === name ? { ...spell, ...changes } : spell));

test.each(ruleSetIds().filter(isBuiltIn))(
  "core.update-spells: a released %s campaign gets today's pack, in one step that is undone",
  async (id) => {
    const game = await released(id);
    const pack = [...packOf(game.campaign.ruleSet).values()];
    const before = game.spells();
    expect(game.isOffered()).toBe(true);
    const { lines, plan } = game.plan('update-spells');
    expect(lines.filter(({ rule }) => rule === 'core.update-spells')).toHaveLength(plan.updated);
    expect(game.do('update-spells')).toCite('core.update-spells');
    expect(pack.map(({ name }) => game.spell(name))).toEqual(pack);
    expect([game.isOffered(), game.do('update-spells').status]).toEqual([false, 'refused']);
    game.send({ type: 'undo' });
    expect([game.spells(), game.isOffered()]).toEqual([before, true]);
  },
);

test("core.update-spells: it keeps the GM's fields and names, and brings back nothing", async () => {
  const game = await released('wizards');
  game.edit('Bonfire', { damage: '9d9', notes: 'Mine.' });
  game.edit('Salt Statue', { range: 'touch' });
  game.do('rename', { kind: 'spell', name: 'Salt Statue', to: 'Pillar' });
  game.do('rename', { kind: 'spell', name: 'Clay Door', to: 'Salt Statue' });
  game.do('remove-spell', { name: ['Unpick'] });
  const count = game.spells().length;
  game.do('update-spells');
  expect(game.spell('Bonfire')).toMatchObject({ damage: '9d9', notes: 'Mine.', damageKind: 'fire' });
  expect(game.spell('Pillar')).toMatchObject({ range: 'touch', steps: [{ conditions: ['petrified'] }] });
  expect(game.spell('Salt Statue').steps).toMatchObject([{ step: 'note' }]);
  expect([game.spell('Unpick'), game.spells().length]).toEqual([undefined, count]);
});

const AS_STEPS = { damage: undefined, steps: [{ step: 'harm', amount: '2d6' }] };

test.each([
  ['changed damage that is now a step', 'Jolt', { damage: '9d9' }],
  ['added damage that is now a step', 'Unpick', { damage: '9d9' }],
  ['took out damage that is now a step', 'Jolt', { damage: null }],
  ['wrote steps', 'Jolt', { steps: [{ step: 'heal', amount: 1 }] }],
])('core.update-spells: a spell stays whole if the GM %s', async (_, name, edit) => {
  const game = await released('wizards', withSpell(name, AS_STEPS));
  game.edit(name, edit);
  const before = game.spell(name);
  const warnings = game.plan('update-spells').lines.filter(({ tone }) => tone === 'warning');
  expect(warnings.map(({ text }) => text.startsWith(name))).toEqual([true]);
  game.do('update-spells');
  expect(game.spell(name)).toEqual(before);
});

test('core.update-spells: damage that has become a step leaves its field, and a new spell is added', async () => {
  const game = await released('wizards', (pack) => [...withSpell('Jolt', AS_STEPS)(pack), { name: 'Novelty' }]);
  game.do('update-spells');
  expect([game.spell('Jolt').damage, game.spell('Jolt').steps]).toEqual([undefined, AS_STEPS.steps]);
  expect(game.spell('Novelty')).toBeDefined();
});

test('core.update-spells: a new campaign is not offered it, even with a spell as the release had it', async () => {
  const { world } = await play({ ruleset: 'wizards', spells: [(await released('wizards')).spell('Truce')] });
  expect(world.ruleSet.action('update-spells').offered(world)).toBe(false);
});

test.each(['wfrp1e', 'magick', 'wfrp2e', 'wizards'])(
  'core.update-spells: %s has each creature that it then summons',
  async (id) => {
    const game = await released(id);
    game.do('update-spells');
    const summoned = allSteps(game.spells().flatMap(({ steps = [] }) => steps)).flatMap(
      ({ creatures = [] }) => creatures,
    );
    expect(summoned.length).toBeGreaterThan(0);
    expect(summoned.filter((name) => !beastNamed(game.world, name))).toEqual([]);
  },
);

test("core.update-spells: an old campaign's summons find the bestiary", async () => {
  const game = await released('wizards');
  game.do('update-spells');
  const { figures } = game.do('cast', { caster: 'Pell', spell: 'Smoke Hound', override: true });
  expect(figures['Hound of smoke']).toMatchObject({ hitPoints: 12, side: 'party' });
});
