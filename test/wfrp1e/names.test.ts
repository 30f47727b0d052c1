import { expect, test } from 'vitest';
import wfrp1e from '../../src/rulesets/wfrp1e/index.ts';
import { DEITIES } from '../../src/rulesets/wfrp1e/shared/careers/deities.ts';
import { KnownCampaign } from '../../src/viewers/known-campaign.ts';
import { beforeAndAfterRenaming } from './renamed.ts';
import { cleric, PAT, wizard } from './support.ts';

const WARD = { name: 'Ward', cost: 1, range: 'self', duration: '1 hour' };

test('renaming every record of the sample changes no number', () => {
  const [before, after] = beforeAndAfterRenaming(wfrp1e);
  expect(after).toEqual(before);
});

test("a second cast ends the first, even after a rename, and never the GM's effect of the same name", async () => {
  const game = await wizard({ spells: ['Ward'], effects: [{ name: 'Shelter' }] }, { spells: [WARD] });
  game.cast('Ward');
  game.do('rename', { name: 'Ward', to: 'Shelter' });
  game.cast('Shelter');
  expect(game.ada().effects.map(({ by, spell }) => [by, spell])).toEqual([
    [undefined, undefined],
    ['Ada', 'Shelter'],
  ]);
});

test('a deity of any name keeps its limits, and one that the table lacks is flagged', async () => {
  const tables = { deities: [{ name: 'St. Cuthbert (Elder)', types: ['illusion'] }] };
  const listed = await cleric({ deity: 'St. Cuthbert (Elder)' }, { tables });
  expect(listed.act('pray', { spell: 'Ember' }).rule).toBe('wfrp1e.priest-types');
  expect(listed.view('Ada').badges).toEqual([]);
  const misspelt = await cleric({ deity: 'St. Cutbert' }, { tables });
  expect(misspelt.view('Ada').badges).toMatchObject([{ id: 'unlisted-deity' }]);
});

test("an effect of format 1 gets its spell, unless it is the GM's", () => {
  const effects = [
    { name: 'Sleep', rule: 'core.effects' },
    { name: 'Sleep', rule: 'core.effects', by: 'Odo', until: 'Odo stops keeping it up' },
    { name: 'Sleep (on others)', rule: 'wfrp1e.base.upkeep', by: 'Ada' },
    { name: 'Backlash', rule: 'wfrp1e.magic-test', by: 'Ada' },
  ];
  const upgraded = wfrp1e.casters.schema.parse(wfrp1e.fromFormat1('caster', { name: 'Ada', effects })).effects;
  expect(upgraded.map(({ spell, group }) => [spell, group])).toEqual([
    [undefined, undefined],
    ['Sleep', undefined],
    ['Sleep', undefined],
    [undefined, 'backlash'],
  ]);
  expect(upgraded[1].until).not.toContain('Odo');
});

test("the GM's note on a deity does not reach the players", async () => {
  const game = await cleric({}, { tables: { deities: [{ name: 'Ulric', note: 'A daemon in disguise.' }] } });
  expect(new KnownCampaign(game.campaign, PAT).world.rows(DEITIES)).toEqual([
    { name: 'Ulric', alignment: 'neutral', also: [], except: [], topElementalLevel: 4 },
  ]);
});
