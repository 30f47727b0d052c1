import { expect, test } from 'vitest';
import { play } from '../support/play.ts';

const SPELLS = ['Fog', 'Open', 'Fire Ball', 'Steal Mind', 'Strength of Combat', 'Glowing Light'];
const PURSE = { experience: 2000, gold: 2000, advances: {} };
const GIFTS = [{ spell: 'Blast' }, { spell: 'Vanish' }];

/** Ada and Ben are wizards, Odo and Una priests on trial, Ivo an Initiate and Lea an apprentice. A and B stand together. */
const SCENE = {
  seed: 1,
  spells: [{ name: 'Fog', steps: [{ step: 'area', radius: 3, duration: '1 turn' }] }],
  casters: [
    ...['Ada', 'Ben'].map((name) => ({
      name,
      careers: { wizard: 2 },
      spells: SPELLS,
      gifts: GIFTS,
      scrolls: ['Open'],
    })),
    ...['Odo', 'Una'].map((name) => ({ name, careers: { cleric: 2 }, deity: 'ulric', onTrial: true })),
  ]
    .map((caster): object => ({ ...caster, ...PURSE, profile: { wp: 55 } }))
    .concat(
      { name: 'Ivo', careers: { cleric: 0 }, deity: 'ulric' },
      { name: 'Tam', careers: { wizard: 2 }, skills: [] },
      { name: 'Dru', careers: { druid: 1 }, onTrial: true },
      { name: 'Lea', careers: { alchemist: 0 } },
      { name: 'Kit', careers: { wizard: 2 }, armour: { head: 1 }, spells: SPELLS, ingredients: { moss: 1, down: 2 } },
    ),
  figures: [{ name: 'A' }, { name: 'B' }, { name: 'C' }],
  map: { figures: { A: [5, 5], B: [6, 5] } },
};

const ada = { caster: 'Ada' };
const ball = { ...ada, spell: 'Fire Ball', targets: ['C'] };
const open = { ...ada, spell: 'Open' };

/** By action: an input, and then changes to it. A pair is a change and the input that it is made to. */
export const COMMON_CASES = {
  'rename-ingredient': [
    { name: 'moss', to: 'lichen' },
    { name: 'down', to: 'fern' },
  ],
  cast: [
    ball,
    { caster: 'Ben', spell: 'Steal Mind', targets: ['A'], count: 2, inGroup: true, aimed: true, interrupted: true },
    [{ wholeGroup: false }, { ...ball, targets: ['A'] }],
    [{ raise: 'bs' }, { ...ada, spell: 'Strength of Combat' }],
    [{ enhance: 2 }, { ...ball, spell: 'Steal Mind' }],
    [{ keepFor: '1 hour' }, { ...ada, spell: 'Glowing Light' }],
    [{ from: 'scroll' }, open],
    [{ centre: [9, 9] }, { caster: 'Ben', spell: 'Fog' }],
  ],
  'take-aim': [
    { ...ada, target: 'A' },
    [
      { caster: 'Ben', target: 'B' },
      { ...ada, target: 'A', inFight: true },
    ],
  ],
  learn: [
    { ...ada, spell: 'Flight' },
    { caster: 'Ben', spell: 'Smash', from: 'grimoire', source: 'Ben', tuition: 1 },
  ],
  pray: [
    { caster: 'Odo', spell: 'Flight', conduct: 100 },
    { caster: 'Una', spell: 'Smash', conduct: -100 },
  ],
  'buy-advance': [
    { ...ada, stat: 'int' },
    { caster: 'Ben', stat: 'wp' },
  ],
  'buy-skill': [
    { caster: 'Tam', skill: 'Meditation' },
    { caster: 'Ada', skill: 'Evaluate' },
  ],
  'advance-career': [
    { caster: 'Lea', career: 'wizard' },
    { caster: 'Ivo', career: 'alchemist', spells: ['Sleep'] },
    [{ deity: 'Ulric' }, { caster: 'Lea', career: 'cleric' }],
    [{ conduct: -100 }, { caster: 'Ivo', rolled: [50] }],
  ],
  'change-career': [
    { ...ada, career: 'Thief' },
    { caster: 'Ben', career: 'Sailor' },
  ],
  'end-trial': [{ caster: 'Dru' }, { caster: 'Una', passed: false }],
  'change-alignment': [
    { caster: 'Odo', alignment: 'evil' },
    { caster: 'Una', alignment: 'good', willing: false },
  ],
  'renounce-faith': [{ caster: 'Odo' }, { caster: 'Una' }],
  enrol: [ada, { caster: 'Ben', licence: false, colour: 'jade' }],
  'stock-ingredient': [
    { ...ada, ingredient: 'lint' },
    { caster: 'Ben', ingredient: 'glue', count: 2, price: 3 },
  ],
  restock: [
    { ...ada, spells: ['Flight'] },
    { caster: 'Ben', spells: ['Fire Ball'], upTo: 9, price: 3 },
  ],
  'take-scroll': [open, { caster: 'Ben', spell: 'Sleep' }],
  'wear-armour': [
    { caster: 'Kit', body: 3 },
    {
      ...ada,
      strip: true,
      head: 2,
      body: 1,
      leftArm: 1,
      rightArm: 1,
      leftLeg: 1,
      rightLeg: 1,
      shield: 1,
      leather: true,
    },
  ],
  'set-favour': [
    { caster: 'Odo', share: 50 },
    { caster: 'Una', share: 10, denied: ['Open'] },
  ],
  'grant-spell': [
    open,
    { caster: 'Ben', spell: 'Sleep', from: 'a ring', giver: 'deity', once: true, uses: 2, lasts: '1 day', free: true },
  ],
  'withdraw-gift': [
    { ...ada, spell: 'Blast' },
    { caster: 'Ben', spell: 'Vanish' },
  ],
  'gain-insanity': [ada, { caster: 'Ben', points: 2 }],
  'create-caster': [
    { name: 'New', profile: { wp: 55 } },
    { name: 'Other', race: 'Elf', career: 'alchemist', firstCareer: false, spells: ['Sleep'], hedge: true },
    { profile: { wp: 60 }, alignment: 'good', experience: 10, gold: 10, side: 'foe' },
    [{ deity: 'Ulric' }, { name: 'New', career: 'cleric' }],
  ],
};

/** Tests that each field of each action changes a number, a refusal or a record. Words alone do not count. */
export function testFields(ruleset, actions, cases, { casters = [], optionsFor = (_action, _field) => ({}) } = {}) {
  const resultOf = async (action, { inFight = false, ...input }, options) => {
    const game = await play({ ruleset, ...SCENE, casters: [...SCENE.casters, ...casters], options });
    if (inFight) game.do('start-fight');
    const { status, rule, plan } = game.step({ do: action, ...input });
    return { status, rule, plan, now: game.world.now, creatures: game.world.creatures() };
  };
  test.each(actions.map(({ id, fields }) => [id, fields]))(
    'every field of %s matters',
    async (action, fields) => {
      const [usual, ...changes] = cases[action];
      const trials = changes.flatMap((each) => {
        const [change, input] = Array.isArray(each) ? each : [each, usual];
        return Object.entries(change).map(([field, value]) => ({ field, value, input }));
      });
      const effective = new Set();
      for (const { field, value, input } of trials) {
        const options = optionsFor(action, field);
        const [before, after] = [input, { ...input, [field]: value }].map((each) => resultOf(action, each, options));
        if (JSON.stringify(await before) !== JSON.stringify(await after)) effective.add(field);
      }
      expect(Object.keys(fields).filter((field) => !effective.has(field))).toEqual([]);
    },
    30_000,
  );
}
