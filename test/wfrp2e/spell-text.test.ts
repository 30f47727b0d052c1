import { describe, expect, test } from 'vitest';
import { spellLibrary } from '../../src/viewers/reference.ts';
import { lineOf, stating, textsUnder } from '../support/reading.ts';
import { seat } from '../viewers/support.ts';
import { CLEAN, gerd } from './support.ts';

const orc = { figures: [{ name: 'Orc', wounds: 1, maxWounds: 500 }] };

/** Flare as the spell library lists it. */
async function entryOf(spell) {
  const { world } = await gerd({ spell });
  const { spells, viewSpell, importing } = world.ruleSet;
  const flare = world.get(spells, 'Flare');
  return { ...viewSpell(flare, world), warnings: importing.spellWarnings(flare, world) };
}

const factsOf = async (spell) =>
  Object.fromEntries((await entryOf(spell)).facts.map((fact) => [fact.label, fact.value]));

describe('wfrp2e.format: what a spell may say', () => {
  test.each([
    [48, '48 yards'],
    ['1 yard', '1 yard'],
    ['12.25 Yards', '12.25 yards'],
    ['6yds.', '6 yards'],
    ['6 yd', '6 yards'],
    ['6y', '6 yards'],
    ['1 square', '2 yards'],
    ['12   sq', '24 yards'],
    ['48 yards (24 squares)', '48 yards'],
    ['2 yards(1 square)', '2 yards'],
    ['1 mile', '1760 yards'],
    ['2 miles', '3520 yards'],
    ['You', 'self'],
    ['Personal', 'self'],
    ['Touched', 'touch'],
    ['Line of Sight', 'sight'],
    ['Sight', 'sight'],
  ])('a range of %j is %s', async (range, shown) => {
    expect(await factsOf({ range })).toMatchObject({ Range: shown });
  });

  test.each([
    ['Half', 'half action'],
    ['H', 'half action'],
    ['1/2 action', 'half action'],
    ['½', 'half action'],
    ['a half-action', 'half action'],
    ['One Full Action', 'full action'],
    ['2F', '2 full actions'],
    ['2F + H', '2 full actions and a half'],
    ['full action, half action', 'full action and a half'],
    ['F & F & H', '2 full actions and a half'],
    ['11 half actions', '55 seconds'],
    ['120 full actions', '20 minutes'],
    ['2 rounds', '2 full actions'],
    ['1 second', 'half action'],
    ['6 seconds', 'full action'],
    ['-', 'half action'],
    [undefined, 'half action'],
  ])('a casting time of %j is %s', async (castingTime, shown) => {
    expect((await entryOf({ castingTime })).brief).toBe(`CN 15, ${shown}`);
  });

  test.each([
    ['1-3 full actions', 2, 6],
    ['10 to 12 half actions', 10, 12],
    ['2 to 2 half actions', 2, 2],
    ['2–4 H', 2, 4],
    ['full action per corpse', 2, 200],
    ['1 minute per corpse', 12, 200],
    ['F+H per corpse', 3, 200],
  ])('a casting time of %s lets the caster spend from %i to %i half actions', async (castingTime, min, max) => {
    expect((await gerd({ spell: { castingTime } })).castForm().halfActions).toMatchObject({ min, max });
  });

  test.each([
    [{ damage: 0 }, '1d10'],
    [{ damage: 'Damage 4' }, '1d10+4'],
    [{ damage: -1 }, '1d10−1'],
    [{ damage: 'Magic' }, '1d10+3'],
    [{ damage: '2d10 + Mag' }, '2d10+3'],
    [{ damage: 'd6' }, '1d6'],
    [{ damage: '12xMagic' }, '3 hits of 1d10+12'],
    [{ damage: '4 * Mag' }, '3 hits of 1d10+4'],
    [{ damage: 'Mag x D4' }, '3 hits of 1d10+4'],
    [{ damage: 'Magic×12' }, '3 hits of 1d10+12'],
    [{ damage: '4 x Mag', hits: 2 }, '2 hits of 1d10+4'],
    [{ damage: 4, hits: '2d10 (minimum 3)' }, '2d10 hits of 1d10+4'],
    [{ bane: ['undead'], baneDamage: '5 x Mag' }, '3 hits of 1d10+5'],
  ])('%j deals %s', async (spell, damage) => {
    expect((await gerd({ spell })).planCast().plan.damage).toBe(damage);
  });

  test.each([
    ['1d10', '1d10'],
    ['2d10', '2d10'],
    ['Mag', '3'],
    ['12 per half action', '24'],
  ])('healing of %s over a full action is %s', async (healing, shown) => {
    expect((await gerd({ spell: { healing, castingTime: 'full action' } })).planCast().plan.healing).toBe(shown);
  });

  test.each([
    ['2 rounds/Mag', [], 60],
    ['1 minute x Magic point', [], 180],
    ['1d10 minutes per Mag', [2], 360],
    ['1d10 + Mag rounds', [2], 50],
    ['1 hour 30 minutes', [], 5400],
    ['1d10 - 5 rounds', [2], 1],
  ])('a duration of %s with %j lasts %i seconds', async (duration, rolled, seconds) => {
    const game = await gerd({ spell: { duration }, ...orc });
    game.cast([...CLEAN, ...rolled], { targets: ['Orc'] });
    expect(game.body('Orc').effects[0].endsAt - game.world.now).toBe(seconds);
  });

  test.each([
    [3, '+3'],
    ['12', '+12'],
    [' +3 ', '+3'],
    ['a feather', 'a feather (+1)'],
    ['a feather +3', 'a feather (+3)'],
    ['a feather (3) ', 'a feather (+3)'],
    ['3 feathers', '3 feathers (+1)'],
    ['a die showing 6', 'a die showing 6 (+1)'],
    [{ name: ' a feather ', bonus: 0 }, 'a feather (+0)'],
    ['None', undefined],
    ['-', undefined],
    ['', undefined],
  ])('an ingredient of %j is %s', async (ingredient, shown) => {
    expect((await factsOf({ ingredient })).Ingredient).toBe(shown);
  });

  test.each(['Instantaneous', 'instant', 'Immediate', 'Permanent', 'n/a', 'No', '—'])(
    'a duration of %s leaves nothing to track, and no warning',
    async (duration) => {
      const game = await gerd({ spell: { duration }, ...orc });
      expect(textsUnder(game.cast(CLEAN, { targets: ['Orc'] }), 'wfrp2e.format')).toEqual([]);
      expect(game.body('Orc').effects).toEqual([]);
    },
  );
});

describe('wfrp2e.format: what is not understood is never guessed at', () => {
  const puzzling = {
    range: [
      ...['around you', 'your weapon', 'by touch', 'touch or 6 yards', 'out of sight', 'sight or hearing'],
      ...[
        'about 6 yards',
        '6 yards each',
        '6 days',
        '6 years',
        '6 headsquares',
        '6 squads',
        '6 smiles',
        '6 milestones',
      ],
    ],
    castingTime: [
      ...['full actions', 'some half actions', 'half action or more', 'half an action', '0 full actions'],
      ...['more than one full action', 'another full action', 'up to 3 full actions', '3 or more full actions'],
      ...['5 to 2 half actions', 'about 1 to 3 full actions', '1 to 3 or 4 full actions', 'Mag full actions'],
      ...['2 + 1d10 full actions', '1d10-1 full actions', '1d0 full actions', '5-1d4 full actions'],
      ...['F + a prayer', 'F + 1 to 3 half actions', 'F + 1d10 half actions'],
      ...['1d10 full actions per corpse', '1 hour per corpse', '100 full actions per corpse', 'a prayer per corpse'],
    ],
    damage: ['up to 4 x Mag', '4 x Mag or less', 'twice Mag x 4', 'Mag x 4 or less', '4 damage 4', 'magical'],
    baneDamage: ['double'],
    resistedDamage: ['half'],
    hits: ['several', '1d10, at least some', '1d10, at least 1d4'],
    healing: ['up to 1 per half action', '1 per half action spent'],
    lowersBy: ['a little'],
    duration: ['1d10 heartbeats', 'a few rounds', 'rounds', 'not permanent', 'permanent or 1 day', 'lasts until dawn'],
  };

  describe.each(Object.entries(puzzling))('%s', (name, texts) => {
    test.each(texts)('"%s"', async (text) => {
      expect((await entryOf({ [name]: text })).warnings).toEqual([
        expect.stringContaining(`"${text}" is not understood`),
      ]);
    });
  });

  test('the library and the plan both warn of it, and show it as it was written', async () => {
    const { facts } = await entryOf({ range: 'Far away' });
    expect(facts.slice(-2)).toMatchObject([
      { label: 'Range', value: 'Far away' },
      { label: 'Warning', tone: 'warning', value: expect.stringContaining('Far away') },
    ]);
    const plan = (await gerd({ spell: { range: 'Far away' } })).planCast();
    expect(lineOf(plan, 'Far away')).toMatchObject({ who: 'Gerd', tone: 'warning' });
  });

  test('a plan names the fields that no source confirms', async () => {
    const doubts = async (unchecked) => lineOf((await gerd({ spell: { unchecked } })).planCast(), 'Check in your book');
    expect(await doubts(['range', 'baneDamage'])).toMatchObject({
      text: stating('range', 'bane damage'),
      who: 'Gerd',
    });
    expect(await doubts([])).toBeUndefined();
  });
});

describe('the spell library', () => {
  test('a bare spell lists only its casting', async () => {
    expect(await factsOf({ ingredient: undefined })).toEqual({ 'Casting Number': 15, 'Casting time': 'half action' });
    expect(await entryOf({ castingNumber: undefined })).toMatchObject({ brief: 'CN ?, half action' });
  });

  test('a spell names the casters who have learnt it singly', async () => {
    const library = spellLibrary(seat((await gerd()).campaign).look());
    expect(library.filter(({ knownBy }) => knownBy.includes('Gerd'))).toMatchObject([{ name: 'Flare' }]);
  });

  test.each([
    [{ template: 'Small Template' }, { Area: 'Small template, 6 yards across' }],
    [{ template: 'cone' }, { Area: 'Cone template, 16 yards long' }],
    [{ damage: 0 }, { Damage: '0' }],
    [{ damage: 3, magicMissile: false }, { Damage: '3' }],
    [
      { damage: 3, magicMissile: true, ignores: 'toughness-and-armour', hitLocation: 'head', hits: ' Mag ' },
      { Damage: '3, magic missile, ignores toughness and armour, to the head', Hits: 'Mag' },
    ],
    [{ damage: 'None', magicMissile: true }, {}],
    [{ bane: ['undead', 'daemon'], baneDamage: 5 }, { 'Damage to undead and daemon': 5 }],
    [
      { resist: 'wp', resistedDamage: 4 },
      { 'Resisted by': 'Will Power', 'Damage if resisted': 4 },
    ],
    [{ healing: '1d10' }, { Heals: '1d10' }],
    [{ lowers: ['s', 't'], lowersBy: '1d10' }, { 'Lowers Strength and Toughness': '1d10' }],
    [
      { duration: '1 minute', modifiers: { ws: -10, armour: 2 }, condition: 'stunned' },
      { Duration: '1 minute', Effect: 'Weapon Skill −10, Armour points +2 and stunned' },
    ],
    [
      { ritual: true, ingredient: 'a coal', minimumMagic: 2, conditions: 'By night.', consequences: 'Frost.' },
      { Ingredient: 'a coal (compulsory)', 'Least Magic': 2, Conditions: 'By night.', Consequences: 'Frost.' },
    ],
  ])('%j is listed as %j', async (spell, facts) => {
    const casting = { 'Casting Number': 15, 'Casting time': 'half action' };
    const { 'What it does': _, ...listed } = await factsOf({ ingredient: undefined, ...spell });
    expect(listed).toEqual({ ...casting, ...facts });
  });

  test.each([
    ['touch', 'wfrp2e.touch'],
    [12, 'wfrp2e.format'],
  ])('a range of %s leads to the rule %s', async (range, rule) => {
    expect((await entryOf({ range })).facts.at(-1)).toMatchObject({ label: 'Range', rule });
  });

  test.each([
    [{}, 'Other spells'],
    [{ lore: 'fire', ritual: true }, 'Rituals'],
    [{ lore: 'The Lore of the Heavens' }, 'Arcane Lore (Heavens)'],
    [{ lore: 'Lore of Shadows' }, 'Arcane Lore (Shadow)'],
    [{ lore: 'Lesser Magic' }, 'Lesser Magic'],
    [{ lore: 'Petty Magic (Hedge)' }, 'Petty Magic (Hedge)'],
    [{ lore: 'Petty Magic (Ice)' }, 'Petty Magic (Ice)'],
    [{ lore: 'Taal & Rhya' }, 'Divine Lore (Taal and Rhya)'],
    [{ lore: 'necromancy' }, 'Dark Lore (Necromancy)'],
    [{ lore: 'Dark Lore (Nurgle)' }, 'Dark Lore (Nurgle)'],
    [{ lore: 'Divine Lore (Ursun)' }, 'Divine Lore (Ursun)'],
    [{ lore: 'deep shadows' }, 'Arcane Lore (Deep Shadows)'],
    [{ lore: 'shadows of night' }, 'Arcane Lore (Shadows Of Night)'],
    [{ lore: 'old lore keepers' }, 'Arcane Lore (Old Lore Keepers)'],
    [{ lore: 'very petty magic' }, 'Arcane Lore (Very Petty Magic)'],
  ])('%j is filed under %s', async (spell, group) => {
    expect((await entryOf(spell)).group).toBe(group);
  });
});
