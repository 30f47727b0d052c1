// What lasts, and what falls on an area, must not give away someone unseen.
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { sampleCampaign } from '../../src/campaign/scenes/run.ts';
import { effectRulesOf } from '../../src/effects/index.ts';
import { loadRuleSet, ruleSetIds } from '../../src/rulesets/index.ts';
import { areasOnMap } from '../../src/viewers/areas.ts';
import { gameWith } from '../effects/support.ts';
import { campaignOf, DISPLAY, player, seat, startScene } from './support.ts';

beforeAll(() => vi.useFakeTimers({ toFake: ['Date'] }));
afterAll(() => vi.useRealTimers());

/** Every step for which the caster rolls, or is told something. */
const stepsWith = (test) => [
  { step: 'test', test, by: 'caster', modifier: 'd4', pass: [], fail: [] },
  { step: 'test', test, opposedBy: test, draw: [], fail: [] },
  { step: 'harm', amount: '1d2', hits: 'd2' },
  { step: 'heal', amount: '1d4' },
  { step: 'effect', name: 'Chill', duration: '1d4 rounds', absorbs: 'd4' },
  { step: 'table', dice: 'd2', rows: [{ upTo: 2, name: 'Frost', steps: [] }] },
  { step: 'note', text: 'yards back', roll: 'd6', duration: '1 round' },
];

/** Plays with real dice, and keeps all that Ada's player and the display get after each command. */
function watched(campaign, hero = 'Ada') {
  const [gm, sam, display] = [seat(campaign), seat(campaign, player('Sam', hero)), seat(campaign, DISPLAY)];
  const seen = [];
  const look = () => [sam.table(), sam.sheet(hero), display.recap(), areasOnMap(sam.look())];
  const asked = [];
  function act(action, input = {}) {
    let result = gm.act(action, input, { rolled: [], override: 'a test' });
    for (let need = result.waiting?.need; need; need = result.waiting?.need) {
      asked.push(...sam.table().waiting.flatMap((each) => each.need?.id ?? []));
      result = gm.reply(need.kind === 'dice' ? { rolled: need.sides.map((sides) => Math.ceil(sides / 2)) } : {});
    }
    expect(result.status, result.headline).toBe('done');
    seen.push(look());
  }
  return { act, gm, sam, bytes: () => JSON.stringify([asked, seen], null, 1) };
}

const LURKER = { name: 'Lurker', side: 'foe', hidden: true };

describe("a hidden creature leaves a player's bytes the same", () => {
  const STEPS = stepsWith('will');
  const SPELLS = {
    'a zone that acts each round': {
      duration: '1d6 rounds',
      steps: [{ step: 'area', radius: 4, follows: true, eachRound: STEPS }],
    },
    'a zone that acts on entering': {
      duration: '1 hour',
      steps: [{ step: 'area', radius: 4, follows: true, inside: STEPS }],
    },
    'a spell on all around': { around: 4, steps: STEPS },
    'a spell on all enemies around': { around: 4, steps: STEPS.map((step) => ({ ...step, only: ['enemies'] })) },
    'a spell whose targets share a duration': {
      around: 4,
      duration: '1d6 rounds',
      steps: [
        { step: 'effect', traits: ['undead'] },
        { step: 'heal', amount: 1 },
      ],
    },
  };
  const cases = Object.keys(SPELLS).flatMap((spell) => [
    [spell, 'alone'],
    [spell, 'beside a foe'],
  ]);
  test.each(cases)('in %s, %s', (spell, company) => {
    const bytes = (at) => {
      const { campaign } = gameWith(SPELLS[spell], { figures: [LURKER, { name: 'Orc' }] });
      const { act, gm, bytes } = watched(campaign);
      act('place', { figure: 'Ada', at: [2, 2] });
      act('place', { figure: 'Orc', at: company === 'alone' ? [12, 2] : [3, 2] });
      act('place', { figure: 'Lurker', at });
      act('start-fight');
      act('cast', { caster: 'Ada', spell: 'Spell' });
      for (const at of [
        [2, 10],
        [2, 2],
      ])
        act('place', { figure: 'Ada', at });
      act('next-round');
      return [bytes(), gm.log({ who: 'Lurker' }).entries.length];
    };
    const [near, far] = [bytes([2, 3]), bytes([12, 12])];
    expect(near[1]).toBeGreaterThan(far[1]);
    expect(near[0]).toBe(far[0]);
  });
});

for (const ruleSet of await Promise.all(ruleSetIds().map(loadRuleSet))) {
  test(`${ruleSet.id}: a party's area does not tell of its later rounds on someone hidden`, () => {
    const [test] = Object.keys(effectRulesOf(ruleSet).vocabulary.tests);
    const start = sampleCampaign(ruleSet, 1);
    const bytes = (inside) => {
      const campaign = campaignOf(ruleSet, start);
      const hero = campaign.world().all(ruleSet.casters)[0];
      const running = { numbers: {}, eachRound: stepsWith(test), inside, nextAt: campaign.world().now + 1 };
      const effects = [{ name: 'Storm', by: hero.name, link: 'storm', area: {}, running }];
      const { act, gm, bytes } = watched(campaign, hero.name);
      act('add-figures', { name: 'Lurker', data: { side: 'foe', hidden: true } });
      act('edit-caster', { name: hero.name, data: { effects } });
      act('pass-time', { rounds: 1 });
      return [bytes(), gm.log({ search: 'Frost' }).entries.length];
    };
    const [caught, empty] = [bytes(['Lurker']), bytes([])];
    expect([caught[1], empty[1]]).toEqual([1, 0]);
    expect(caught[0]).toBe(empty[0]);
  });
}

describe('a hidden caster', () => {
  const ambush = (spell, name = 'Lurker') =>
    gameWith({ duration: '1 minute', ...spell }, { casters: [{ name: 'Ada' }, { ...LURKER, name }] }).campaign;

  test('is not named by the stamp of someone in their area', () => {
    const bytes = (name) => {
      const inside = [{ step: 'effect', modifiers: { will: -10 } }];
      const { act, sam, bytes } = watched(ambush({ steps: [{ step: 'area', inside }] }, name));
      act('cast', { caster: name, spell: 'Spell', targets: ['Ada'] });
      expect(sam.sheet('Ada').effects).toHaveLength(1);
      return bytes();
    };
    expect(bytes('Lurker')).toBe(bytes('Prowler'));
  });

  test("is not named by the stamp of someone in an area of the GM's that they bear", () => {
    const bytes = (name) => {
      const steps = [{ step: 'area', duration: '1 hour', inside: [{ step: 'effect', modifiers: { will: -10 } }] }];
      const { act, sam, bytes } = watched(ambush({}, name));
      act('add-effect', { name: 'Dread', targets: [name, 'Ada'], steps });
      expect(sam.sheet('Ada').effects).toHaveLength(1);
      return bytes();
    };
    expect(bytes('Lurker')).toBe(bytes('Prowler'));
  });

  test('summons creatures that stay hidden until they are shown', () => {
    const { act, sam } = watched(ambush({ steps: [{ step: 'summon', creatures: ['Wolf'] }] }));
    const before = sam.table();
    act('cast', { caster: 'Lurker', spell: 'Spell' });
    expect(sam.table()).toEqual(before);
    act('show', { name: 'Wolf' });
    expect(sam.table().creatures.map(({ name }) => name)).toContain('Wolf');
  });

  test('does not lend their turn to the end of an effect', () => {
    const termAfter = (order) => {
      const { act, sam } = watched(ambush({ duration: '1 round', steps: [{ step: 'effect', traits: ['undead'] }] }));
      act('start-fight', { order });
      act('next-turn');
      act('cast', { caster: 'Ada', spell: 'Spell', targets: ['Ada'] });
      act('next-round');
      return sam.sheet('Ada').effects[0].detail;
    };
    expect(termAfter(['Ada', 'Lurker', 'Orc'])).toBe(termAfter(['Ada', 'Orc']));
    expect(termAfter(['Ada', 'Lurker'])).toContain('Ada');
  });
});

test.each([
  [['A', 'B', 'C'], 'on A, B and C'],
  [['A', 'B', 'C', 'D'], 'on 4 targets'],
])('a headline names or counts only the targets that its reader sees: %j', async (open, words) => {
  const campaign = await startScene({
    ruleset: 'wfrp2e',
    spells: [{ name: 'Flare', castingNumber: 2 }],
    casters: [{ name: 'Ada', magic: 1, spells: ['Flare'] }],
    figures: [...open.map((name) => ({ name })), LURKER],
  });
  const input = { caster: 'Ada', spell: 'Flare', targets: [...open, 'Lurker'] };
  expect(seat(campaign).act('cast', input, { rolled: [5] }).headline).toContain(`on ${open.length + 1} targets`);
  expect(
    seat(campaign, DISPLAY)
      .log()
      .entries.map(({ headline }) => headline),
  ).toEqual([`Ada casts Flare ${words}`]);
});

describe('in wizards', () => {
  const start = (figures) =>
    startScene({
      ruleset: 'wizards',
      spells: [{ name: 'Own', category: 'force', level: 1 }],
      casters: [{ name: 'Ilse', trainer: 'Old Hesk', spells: ['Own'] }],
      figures,
    });

  test("a sheet does not tell that its trainer is hidden nearby, nor give the trainer's later name", async () => {
    const sheetIn = (campaign) => JSON.stringify(seat(campaign, player('Sam', 'Ilse')).sheet('Ilse'));
    const withTrainer = await start([{ ...LURKER, name: 'Old Hesk' }]);
    expect(sheetIn(withTrainer)).toBe(sheetIn(await start([])));
    expect(sheetIn(withTrainer)).toContain('Old Hesk');
    expect(seat(withTrainer).act('rename', { name: 'Old Hesk', to: 'The Lich' }).status).toBe('done');
    expect(sheetIn(withTrainer)).not.toContain('Lich');
  });

  test('a headline does not count a hidden target', async () => {
    const campaign = await start([{ name: 'A' }, { name: 'B' }, { name: 'C' }, LURKER]);
    const input = { caster: 'Ilse', spell: 'Own', targets: ['A', 'B', 'C', 'Lurker'] };
    seat(campaign).act('cast', input, { override: 'a test', ask: false });
    expect(seat(campaign, DISPLAY).log().entries[0].headline).toBe('Ilse casts Own on A, B and C');
  });
});
