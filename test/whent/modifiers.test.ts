import { describe, expect, test } from 'vitest';
import { textOf } from '../support/reading.ts';
import { ARCHMAGE, arts, EVERY_SOURCE, PACT, planOf, share, table } from './support.ts';

const BASE = 'whent.base.modifiers';
const at = (ecl, spell = {}) =>
  table({
    spell,
    caster: { drawing: { mundane: 40 }, forming: arts({ apotropaism: 40 }) },
    skills: { meditation: ecl },
  });

test('whent.cast.scsm: the worked example comes to +22, with no +50 unless scsmBonus gives it', async () => {
  const setup = {
    spell: { level: 12 },
    caster: { stats: { me: 85, pr: 92, in: 80 }, forming: arts({ apotropaism: 12 }) },
  };
  const result = await planOf(setup, { fetish: false });
  expect([result.plan.modifier, share(result, 'whent.cast.slot'), share(result, 'whent.fetish')]).toEqual([
    22, 25, -50,
  ]);
  expect((await planOf({ ...setup, options: { scsmBonus: 50 } }, { fetish: false })).plan.modifier).toBe(72);
});

// The margin, then the instantaneous column and those for 0, 1, 2, 3, 5, 7 and 9 rounds.
test.each([
  [
    [9, 15],
    [15, 5, 10, 15, 20, 25, 30, 35],
  ],
  [
    [6, 8],
    [10, 0, 5, 10, 15, 20, 25, 30],
  ],
  [[5], [5, -10, 0, 5, 10, 15, 20, 25]],
  [[4], [5, -20, 0, 5, 10, 15, 20, 25]],
  [[3], [5, -30, 0, 5, 10, 15, 20, 25]],
  [[2], [0, -35, -10, 0, 5, 10, 15, 20]],
  [[1], [0, -45, -20, 0, 5, 10, 15, 20]],
  [[0], [0, -55, -30, 0, 5, 10, 15, 20]],
  ...[
    [[-1], -30],
    [[-2], -35],
    [[-3], -40],
    [[-4], -45],
    [[-5], -50],
    [[-6, -7], -70],
    [[-8, -10], -95],
    [[-11, -15], -120],
    [[-16, -20], -170],
    [[-21], -220],
  ].map(([margins, penalty]) => [margins, [0, -55, -30, 0, 5, 10, 15, 20].map((value) => value + penalty)]),
])('whent.base.modifiers, whent.ecl.overcast: a margin of %j', async (margins, expected) => {
  for (const margin of margins) {
    const [instant, slow] = [
      await at(25 + margin, { level: 25, instantaneous: true }),
      await at(25 + margin, { level: 25 }),
    ];
    const plans = [
      instant.plan('cast', { preparation: 9 }),
      ...[0, 1, 2, 3, 5, 7, 9].map((preparation) => slow.plan('cast', { preparation })),
    ];
    expect(plans.map((plan) => share(plan, margin < 0 ? 'whent.ecl.overcast' : BASE))).toEqual(expected);
  }
});

test('a column of preparation covers two lengths, and the chooser offers each column', async () => {
  const t = await at(5);
  expect([4, 6, 8, 30].map((preparation) => share(t.plan('cast', { preparation }), BASE))).toEqual([5, 10, 15, 20]);
  const [{ candidates }] = t.odds('cast', { compare: true }).comparisons;
  expect(candidates.map(({ value }) => value)).toEqual([0, 1, 2, 3, 5, 7, 9]);
  expect(candidates[2].chances[0].fraction).toBe('49/50');
});

test.each([
  [4, undefined],
  [5, 2],
  [7, 2],
  [8, 1],
  [10, 1],
  [11, 0],
  [14, 0],
])('whent.base.automatic: at level %i, a level 5 spell is automatic after %s rounds', async (ecl, rounds) => {
  const t = await at(ecl);
  expect([0, 1, 2, 9].find((preparation) => t.plan('cast', { preparation }).plan.automatic)).toBe(rounds);
  expect(t.plan('cast').plan).toMatchObject({
    automatic: ecl > 4,
    castingTime: `${(rounds ?? 2) + 1} round${rounds === 0 ? '' : 's'}`,
  });
  expect((await at(ecl, { instantaneous: true })).plan('cast', { snap: true }).plan.automatic).toBe(ecl > 4);
});

test.each([
  [33, 0],
  [34, -10],
  [66, -10],
  [67, -20],
  [99, -20],
  [100, -30],
])('%i of 132 power points used gives %i', async (mundane, penalty) => {
  const result = await planOf({ caster: { spent: { mundane } } });
  expect([share(result, BASE) - 5, result.plan.automatic]).toEqual([penalty, penalty === 0]);
});

// The field, then the modifier on Divine power, on Mundane power, and for a self-only spell.
test.each([
  [{ hands: 0 }, -20, -30, 0],
  [{ hands: 2 }, 5, 10, 0],
  [{ voice: 'none' }, -10, -5, 0],
  [{ voice: 'normal' }, 5, 0, 0],
  [{ voice: 'Shout' }, 10, 5, 0],
  [{ helmet: 'leather' }, 0, -20, -30],
  [{ helmet: 'leather and metal' }, -10, -30, -40],
  [{ helmet: 'metal' }, -20, -40, -60],
  [{ armourType: 4 }, 0, 0, 0],
  [{ armourType: 5 }, 0, -10, 0],
  [{ armourType: 12 }, 0, -50, 0],
  [{ armourType: 13 }, -30, -40, 0],
  [{ armourType: 16 }, -60, -70, 0],
  [{ armourType: 17 }, -35, -45, 0],
  [{ armourType: 20 }, -75, -90, 0],
  [{ livingPounds: 52.4 }, 0, 0, 0],
  [{ livingPounds: 52.5 }, 0, -1, 0],
  [{ organicPounds: 10.4 }, 0, 0, 0],
  [{ organicPounds: 13 }, 0, -3, 0],
  [{ inorganicPounds: 5.4 }, 0, 0, 0],
  [{ inorganicPounds: 5.5 }, 0, -2, 0],
  [{ inorganicPounds: 10.5 }, -1, -12, 0],
  [{ snap: true }, -20, -20, -20],
])('whent.cast.realm: %j gives %i, %i and %i, and any penalty forces a maneuver', async (fields, ...expected) => {
  const [outward, inward] = [await table(EVERY_SOURCE), await table({ ...EVERY_SOURCE, spell: { selfOnly: true } })];
  const plans = [
    inward.plan('cast', { ...fields, source: 'divine' }),
    outward.plan('cast', { ...fields, source: 'mundane' }),
    inward.plan('cast', { ...fields, source: 'mundane' }),
  ];
  expect(plans.map((plan) => [share(plan, BASE) - 5, plan.plan.automatic])).toEqual(
    expected.map((value) => [value, value >= 0]),
  );
  expect(plans.map(({ plan }) => plan.realm)).toEqual(['Channeling', 'Essence', 'Mentalism']);
});

test.each([
  ['divine', [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 30, 30, 60, 60, 35, 35, 60, 75]],
  ['mundane', [0, 0, 0, 0, 10, 10, 20, 20, 25, 25, 40, 50, 40, 40, 70, 70, 45, 45, 75, 90]],
])('the penalty of each armour type on %s power', async (source, penalties) => {
  const t = await table(EVERY_SOURCE);
  expect(penalties.map((_, index) => 5 - share(t.plan('cast', { source, armourType: index + 1 }), BASE))).toEqual(
    penalties,
  );
});

test('arcaneCompanion gives Arcane power its own column, marked as a stand-in', async () => {
  const setup = { ...EVERY_SOURCE, spell: { selfOnly: true } };
  expect((await planOf(setup, { source: 'arcane' })).plan.realm).toBe('Mentalism');
  const result = await planOf({ ...setup, options: { arcaneCompanion: true } }, { source: 'arcane', hands: 0 });
  expect([result.plan.realm, share(result, BASE)]).toEqual(['Arcane', -25]);
  expect(textOf(result)).toContain('a default table is used');
});

test('Transcend Armor offsets armour and load but not hands, and the maneuver is still rolled', async () => {
  const t = await table({ caster: { skillBonuses: { 'transcend-armor': 30 } } });
  expect(share(t.plan('cast', { armourType: 11 }), BASE)).toBe(5 - 10);
  expect(t.plan('cast', { armourType: 5 }).plan).toMatchObject({ modifier: 80, automatic: false });
  expect(t.plan('cast', { armourType: 5, hands: 0 }).plan.modifier).toBe(50);
});

test('what is worn and held is remembered, and one cast can differ from it', async () => {
  const t = await table();
  expect(textOf(t.do('equip', { helmet: 'leather', hands: 2 }))).toContain('2 free hands, a whisper, a leather helmet');
  t.do('equip', { armourType: 5 });
  expect([t.plan('cast').plan.modifier, t.plan('cast', { helmet: 'none' }).plan.modifier]).toEqual([60, 80]);
});

describe('whent.fetish', () => {
  const lacking = async (setup, fields) =>
    share(await planOf({ ...EVERY_SOURCE, ...setup }, { fetish: false, ...fields }), 'whent.fetish');

  test('is wanted on Mundane power, except by a healer or an exempt spell', async () => {
    expect(await lacking({}, { source: 'mundane' })).toBe(-50);
    expect(await lacking({}, { source: 'mundane', fetishModifier: -20 })).toBe(-70);
    expect(await lacking({}, { source: 'mundane', fetishModifier: 20 })).toBe(-50);
    expect(await lacking({}, { source: 'divine' })).toBe(0);
    expect(await lacking({ spell: { art: 'healing' } }, { source: 'mundane' })).toBe(0);
    expect(await lacking({ spell: { tags: ['no-fetish'] } }, { source: 'mundane' })).toBe(0);
  });

  test('goes by the art under fetishByArt', async () => {
    const options = { fetishByArt: true };
    expect(await lacking({ options }, { source: 'divine' })).toBe(-50);
    expect(await lacking({ options, spell: { art: 'elements' } }, {})).toBe(0);
  });

  test('whent.fetish.fit modifies the maneuver, and only a poor one forces it', async () => {
    const t = await table();
    const [apt, poor] = [10, -10].map((fetishModifier) => t.plan('cast', { fetishModifier }));
    expect([apt, poor].map((plan) => [share(plan, 'whent.fetish.fit'), plan.plan.automatic])).toEqual([
      [10, true],
      [-10, false],
    ]);
  });
});

test.each(['alchemy', 'magic-crafting'])(
  'whent.limit.%s doubles over-casting that comes of a lacking craft',
  async (art) => {
    const extra = async (chemistry, meditation, preparation = 2, spellArt = art) =>
      share(
        await planOf(
          { spell: { art: spellArt, crafts: ['chemistry'] }, skills: { chemistry, meditation } },
          { preparation },
        ),
        `whent.limit.${spellArt}`,
      );
    expect([await extra(4, 20), await extra(4, 20, 0), await extra(5, 3), await extra(4, 3)]).toEqual([
      -30, -30, 0, -35,
    ]);
    expect(await extra(4, 20, 2, 'exorcism')).toBe(0);
  },
);

test.each([
  ['fire', undefined, 0],
  ['light', undefined, -10],
  ['lightning', 'fire', -10],
  ['fire', 'fire', 10],
  ['dark', 'dark', 0],
])('whent.elements.modifiers: %s, for a specialist in %s, gives %i', async (plane, specialistPlane, value) => {
  const setup = {
    ...EVERY_SOURCE,
    spell: { art: 'elements', plane },
    caster: { ...EVERY_SOURCE.caster, specialistPlane },
  };
  expect(share(await planOf(setup), 'whent.elements.modifiers')).toBe(value);
});

test('whent.arcanist-only spells need the talent, and some others gain from it', async () => {
  const spell = { tags: ['arcanist-only'] };
  expect([(await planOf({ spell })).rule, (await planOf({ spell, caster: ARCHMAGE })).status]).toEqual([
    'whent.arcanist-only',
    'done',
  ]);
  const gain = async (caster) => share(await planOf({ spell: { arcanistBonus: 10 }, caster }), 'whent.arcanist-only');
  expect([await gain({}), await gain(ARCHMAGE)]).toEqual([0, 10]);
});

test.each([
  ['mundane', 'prime', {}, 'done'],
  ['mundane', 'fire', {}, 'refused'],
  ['divine', 'air', { religion: 'Sky' }, 'done'],
  ['divine', 'fire', { religion: 'Sky' }, 'refused'],
  ['divine', 'nether', PACT, 'done'],
  ['divine', 'nether', {}, 'refused'],
  ['arcane', 'Fire', {}, 'done'],
  ['arcane', 'air', {}, 'refused'],
])('whent.conjuration.reach: %s power from %s, with %j, is %s', async (source, origin, caster, status) => {
  const setup = {
    ...EVERY_SOURCE,
    spell: { art: 'conjuration' },
    caster: { ...EVERY_SOURCE.caster, ...caster },
    religions: [{ name: 'Sky', planes: ['air'] }],
  };
  const result = await planOf(setup, { source, origin, originModifier: -15 });
  expect([result.status, share(result, 'whent.conjuration.reach')]).toEqual([status, -15]);
});

test('whent.conjuration.time is at least a minute and a round a level', async () => {
  const t = await table({ spell: { art: 'conjuration' } });
  expect([0, undefined, 11].map((preparation) => t.plan('cast', { preparation }).plan.castingTime)).toEqual([
    '11 rounds',
    '11 rounds',
    '12 rounds',
  ]);
  expect(t.plan('cast')).toCite('whent.conjuration.time');
});

test('whent.limit.fortune-telling needs its device, and the greatest of whent.limit.necromancy access to a plane', async () => {
  expect((await planOf({ spell: { art: 'fortune-telling' } }, { device: false })).rule).toBe(
    'whent.limit.fortune-telling',
  );
  const binding = async (caster, source) =>
    (
      await planOf(
        {
          ...EVERY_SOURCE,
          spell: { art: 'necromancy', tags: ['plane-access'] },
          caster: { ...EVERY_SOURCE.caster, ...caster },
        },
        { source },
      )
    ).rule;
  expect(await binding({}, 'mundane')).toBe('whent.limit.necromancy');
  expect([
    await binding({}, 'arcane'),
    await binding(PACT, 'mundane'),
    await binding({ talents: ['plane-access'] }, 'mundane'),
  ]).toEqual([undefined, undefined, undefined]);
});

test('whent.limit.apotropaism: a spell may need ranks in a craft', async () => {
  const rule = async (smithing) => (await planOf({ spell: { requires: { smithing: 2 } }, skills: { smithing } })).rule;
  expect([await rule(1), await rule(2)]).toEqual(['whent.limit.apotropaism', undefined]);
});

test('whent.limit.alchemy doubles nothing for a spell that names no craft', async () => {
  const result = await planOf({ spell: { art: 'alchemy', level: 21 } });
  expect([share(result, 'whent.ecl.overcast'), share(result, 'whent.limit.alchemy')]).toEqual([-30, 0]);
});

test.each([
  ['All actions', [7, 7]],
  ['Casting maneuvers', [7, 0]],
  ['Meditation', [0, 7]],
])("a GM's effect on %s adds %j to a cast and to Meditation", async (stat, added) => {
  const t = await table();
  t.game.do('add-effect', { name: 'Incense', targets: ['Ada'], stat, by: 7 });
  expect(['cast', 'meditate'].map((action) => share(t.plan(action), 'core.effects'))).toEqual(added);
});
