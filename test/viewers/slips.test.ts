// Slips that a GM can make, and must be told of.
import { expect, it } from 'vitest';
import { sampleCampaign } from '../../src/campaign/scenes/run.ts';
import { readScene } from '../../src/campaign/scenes/setup.ts';
import { oddities } from '../../src/engine/house-rules.ts';
import { PLACEMENT } from '../../src/map/index.ts';
import { loadRuleSet } from '../../src/rulesets/index.ts';
import { spellLibrary } from '../../src/viewers/reference.ts';
import { campaignOf, seat } from './support.ts';

async function gmOf(scene) {
  const { ruleSet, start } = await readScene(scene);
  return seat(campaignOf(ruleSet, start));
}

async function sampleGm(id) {
  const ruleSet = await loadRuleSet(id);
  return seat(campaignOf(ruleSet, sampleCampaign(ruleSet, 1)));
}

const FIELD = {
  ruleset: 'wfrp2e',
  casters: [{ name: 'Ada', magic: 2, wounds: 10, lores: ['fire'], spells: ['Magic Dart'] }],
  figures: [{ name: 'Orc', wounds: 30 }],
  map: { width: 10, height: 10, figures: { Ada: [0, 0], Orc: [5, 2] } },
};
const warnings = ({ lines }) => lines.filter(({ tone }) => tone === 'warning').map(({ text }) => text);

it('a spell that is known through a lore counts as known', async () => {
  const library = spellLibrary((await gmOf(FIELD)).look());
  const knownBy = (spell) => library.find(({ name }) => name === spell).knownBy;
  expect([knownBy('Fire Ball'), knownBy('Magic Dart'), knownBy('Lightning Bolt')]).toEqual([['Ada'], ['Ada'], []]);
});

it('a smaller map says first who will leave it, and takes only them off', async () => {
  const gm = await gmOf(FIELD);
  expect(warnings(gm.preview('resize-map', { width: 6 }).result)).toEqual([]);
  expect(warnings(gm.preview('resize-map', { width: 5 }).result)).toEqual([expect.stringContaining('Orc')]);
  gm.act('resize-map', { width: 5 });
  expect(gm.look().world.all(PLACEMENT)).toMatchObject([{ name: 'Ada' }]);
});

it('a figure cannot stand off the map, and a shared square is pointed out', async () => {
  const gm = await gmOf(FIELD);
  const place = (at) => gm.act('place', { figure: 'Orc', at });
  expect(['10,0', '0,10', '-1,0', '9,9'].map((at) => place(at).status)).toEqual([
    'refused',
    'refused',
    'refused',
    'done',
  ]);
  expect(warnings(place('0,0').entry)).toEqual([expect.stringContaining('Ada')]);
});

it('Again is withdrawn with its target', async () => {
  const gm = await gmOf(FIELD);
  gm.act('cast', { caster: 'Ada', spell: 'Magic Dart', targets: ['Orc'], dice: 1 }, { rolled: [2] });
  expect(gm.table().lastCast).toBeDefined();
  gm.act('remove-figure', { name: ['Orc'] });
  expect(gm.table().lastCast).toBeUndefined();
});

it('a value is adjusted by the words that its form offers', async () => {
  const gm = await gmOf(FIELD);
  const { suggestions } = gm.preview('adjust', { target: 'Ada' }).form.fields.find(({ name }) => name === 'field');
  expect(suggestions.filter((each) => /[a-z][A-Z]|\./.test(each))).toEqual([]);
  gm.act('adjust', { target: 'Ada', field: 'Profile › WP', to: 41 });
  expect(gm.sheet('Ada').record.profile.wp).toBe(41);
});

it('removing a religion says first who follows it', async () => {
  const gm = await sampleGm('whent');
  const { ruleSet } = gm.look();
  const { name, religion } = gm
    .look()
    .world.all(ruleSet.casters)
    .find((caster) => caster.religion);
  expect(warnings(gm.preview('remove-religion', { name: [religion] }).result)).toEqual([expect.stringContaining(name)]);
});

it('a table that stops short or repeats a row is pointed out', () => {
  const rolled = { rows: [{ upTo: 50 }, { upTo: 100 }] };
  expect(oddities(rolled, [{ upTo: 97 }])).toEqual([expect.stringContaining('97')]);
  expect([oddities(rolled, rolled.rows), oddities(rolled, [{ upTo: 9 }, {}])]).toEqual([[], []]);
  const armour = { rows: [{ armour: 'light' }, { armour: 'heavy' }] };
  expect(oddities(armour, [...armour.rows, { armour: 'heavy' }])).toEqual([expect.stringContaining('Heavy')]);
  expect(oddities(armour, armour.rows)).toEqual([]);
});

it('a value above its usual most is allowed, and pointed out', async () => {
  const gm = await sampleGm('wfrp1e');
  const set = (field, to) => warnings(gm.act('adjust', { target: 'Ilse Brandt', field, to }).entry).length;
  expect([1, 99, 98].map((to) => set('magicPoints', to))).toEqual([0, 1, 0]);
  expect([100, 450].map((to) => set('profile.wp', to))).toEqual([0, 1]);
});
