import { expect, test } from 'vitest';
import { jsonSchemaOf } from '../../src/engine/parse.ts';
import { World } from '../../src/engine/world.ts';
import { carriedInto, loadKin } from '../../src/lab/knobs/kin.ts';
import { wizard } from './support.ts';

async function formOf(kind) {
  const { properties } = jsonSchemaOf((await wizard()).campaign.ruleSet[kind].schema);
  return properties;
}

test('a caster with only a name is a level 1 human wizard with an ordinary profile and nothing else', async () => {
  const odo = (await wizard({}, { casters: [{ name: 'Odo' }] })).sheet('Odo');
  expect(odo).toMatchObject({
    race: 'human',
    careers: { wizard: 1 },
    profile: { m: 4, s: 3, t: 3, w: 6, a: 1, ws: 30 },
  });
  const lists = ['spells', 'scrolls', 'gifts', 'deniedSpells', 'disorders', 'prayedFor', 'forgotten', 'failures'];
  expect(lists.flatMap((list) => odo[list])).toEqual([]);
});

test("the caster's form hides what the rules keep for themselves", async () => {
  const fields = await formOf('casters');
  const kept = ['onTrial', 'experienceEarned', 'prayedFor', 'forgotten', 'failures', 'priestPoints'];
  expect(kept.filter((name) => !fields[name].managed)).toEqual([]);
});

test("the caster's form suggests races, deities, familiars and spells", async () => {
  const { race, deity, familiar, spells } = await formOf('casters');
  expect(race.examples).toContain('Wood Elf');
  expect(deity.examples).toContain('Ulric');
  expect(familiar.examples).toContain('otter');
  expect(spells.items.examples).toContain('Fire Ball');
});

test('characteristics have their usual short names, in the order of the profile', async () => {
  const { profile } = await formOf('figures');
  const titles = Object.values(profile.properties).map(({ title }) => title);
  expect(titles.join(' ')).toBe('M WS BS S T W I A Dex Ld Int Cl WP Fel');
});

test('no effect takes a characteristic under 0', async () => {
  const game = await wizard();
  game.do('add-effect', { name: 'Palsy', targets: ['Ada'], stat: 'dex', by: -40 });
  expect(game.ada().current.dex).toBe(0);
});

test('an export takes along the spells that a caster knows, carries or is granted', async () => {
  const game = await wizard({ scrolls: ['Doom'], gifts: [{ spell: 'Quake' }] });
  expect(game.campaign.ruleSet.importing.spellsOf(game.creature('Ada'))).toEqual(['Ember', 'Daze', 'Doom', 'Quake']);
});

test('a caster tried under Magick keeps their profile and spells, and leaves their points behind', async () => {
  const { campaign } = await wizard({ careers: { cleric: 2 }, profile: { wp: 55 } });
  const magick = await loadKin(campaign.ruleSet, 'magick');
  const { source } = carriedInto(magick, { ruleSet: campaign.ruleSet, source: campaign.source() });
  const ada = new World(magick, source).creature('Ada');
  expect(ada).toMatchObject({ careers: { cleric: 2 }, profile: { wp: 55 }, spells: ['Ember', 'Daze'] });
  expect(ada).not.toHaveProperty('magicPoints');
});
