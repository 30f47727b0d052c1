import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { sampleCampaign } from '../../src/campaign/scenes/run.ts';
import { answerLookup } from '../../src/campaign/scenes/steps.ts';
import { handWrittenKinds } from '../../src/engine/rule-set.ts';
import { mapView } from '../../src/map/index.ts';
import { loadRuleSet, ruleSetIds } from '../../src/rulesets/index.ts';
import { houseRules, spellLibrary } from '../../src/viewers/reference.ts';
import { allowedIntent, chooser, randomInput } from '../conformance/generate.ts';
import { campaignOf, DISPLAY, player, seat, told } from './support.ts';

beforeAll(() => vi.useFakeTimers({ toFake: ['Date'] }));
afterAll(() => vi.useRealTimers());

/** SECRETS_SEED=n plays another game around the hidden caster. */
const SEED = Number(process.env.SECRETS_SEED ?? 3);

/** These questions have no default. */
const REQUIRED_ANSWERS = { hits: 5, criticalResult: 'none' };

/** A sample campaign with one more foe in plain sight: a caster as able as the player's own. */
function setUp(ruleSet, seed) {
  const campaign = campaignOf(ruleSet, sampleCampaign(ruleSet, seed));
  const gm = seat(campaign);
  const must = (action, input, more?) => {
    const result = gm.act(action, input, { ask: false, ...more });
    expect(result.status, `${action}: ${result.headline}`).toBe('done');
  };
  const hero = campaign
    .world()
    .all(ruleSet.casters)
    .find(({ side }) => side === 'party');
  const addFoe = (name, hidden) => {
    must('add-caster', { data: { ...hero, name, side: 'foe', hidden, effects: [], projects: [] } });
  };
  addFoe('Rival', false);
  return { campaign, gm, must, addFoe, hero: hero.name, sam: seat(campaign, player('Sam', hero.name)) };
}

/** The path of each number in a record. */
function numbersIn(value, path = []) {
  if (typeof value === 'number') return [path.join('.')];
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => numbersIn(inner, [...path, key]));
}

function castsBy(campaign, caster) {
  const offered = seat(campaign)
    .preview('cast', { caster })
    .form.fields.find(({ name }) => name === 'spell');
  return offered.choices.map(({ value }) => ({ caster, spell: value }));
}

const SECRETS = {
  'the seed': () => {},
  "the foes' numbers and notes"({ campaign, gm, must }) {
    for (const foe of campaign.world().creatures()) {
      if (foe.side === 'party') continue;
      must('adjust', { target: foe.name, field: 'notes', to: 'Fears cats.' });
      for (const field of numbersIn(foe)) told(() => gm.act('adjust', { target: foe.name, field, by: 1 }));
    }
  },
  "the GM's notes on the party": ({ campaign, hero, must }) => {
    const other = campaign
      .world()
      .creatures()
      .find(({ side, name }) => side === 'party' && name !== hero);
    must('adjust', { target: other.name, field: 'notes', to: 'A cultist.' });
  },
  'the notes on every kind of record, and a spell that nobody has'({ campaign, must }) {
    const { ruleSet } = campaign;
    const world = campaign.world();
    const known = spellLibrary(seat(campaign, DISPLAY).look()).map(({ name }) => name);
    for (const kind of handWrittenKinds(ruleSet)) {
      const records = world.all(kind).filter(({ name }) => kind !== ruleSet.spells || known.includes(name));
      for (const { name } of records.slice(0, 5))
        told(() => must(`edit-${kind.id}`, { name, data: { notes: 'Cursed.' } }));
    }
    // Whoever has a lore knows every spell in it.
    const { lore: _, ...spell } = world.get(ruleSet.spells, known[0]);
    must('add-spell', { data: { ...spell, name: 'Lurking Doom' } });
  },
  'an effect on a foe': ({ must }) => must('add-effect', { name: 'Warded', targets: ['Rival'], duration: '1 minute' }),
  'a hidden caster, and all that they do'({ campaign, gm, must, addFoe }) {
    addFoe('Lurker', true);
    if (campaign.ruleSet.map) must('place', { figure: 'Lurker', at: [0, 0] });
    must('add-effect', { name: 'Veiled', targets: ['Lurker'], duration: '2 rounds' });
    // A ritual from a book moves the clock, which everyone sees.
    const casts = castsBy(campaign, 'Lurker').filter(
      (cast) => !gm.preview('cast', cast, { odds: false }).form.fields.some((field) => field.default === 'book'),
    );
    const results = casts.map((cast) => told(() => gm.act('cast', cast, { ask: false })));
    expect(results.map(({ status }) => status)).toContain('done');
    for (const type of ['undo', 'redo']) expect(gm.send({ type }).status).toBe('done');
    for (const cast of casts) told(() => gm.act('cast', cast, { rolled: [] }));
    for (const { id } of campaign.waiting()) gm.send({ type: 'cancel', pending: id });
  },
};

/** All that a player or the display can get, in one list. */
function everythingSeenBy({ campaign, sam, hero }) {
  const { ruleSet } = campaign;
  const random = chooser(1);
  const display = seat(campaign, DISPLAY);
  const { world, source, knowledge } = sam.look();
  const names = ['Rival', 'Lurker', 'Lurkr', 'Nobody at all'];
  const aimed = castsBy(campaign, hero).flatMap((cast) => names.map((name) => ({ ...cast, targets: [name] })));
  const filledIn = (action) => told(() => ({ ...randomInput(action, world, random), caster: hero }));
  return [
    ...[sam, display].flatMap((each) => [each.table(), each.log({ limit: 1000 }), each.recap()]),
    ...[sam, display].map((each) => mapView(each.look().world, (name) => knowledge.owns(name))),
    sam.log({ search: 'lurker' }),
    sam.log({ who: 'Rival' }),
    spellLibrary(sam.look()),
    houseRules(sam.look()),
    ...[hero, ...names].map((name) => told(() => sam.sheet(name))),
    ...aimed.map((input, index) => told(() => sam.preview('cast', input, { consequences: index === 0 }))),
    ...ruleSet.actions.map((action) => told(() => sam.preview(action.id, filledIn(action), { odds: false }))),
    ...aimed.slice(1, 4).map((input) => told(() => sam.act('cast', input))),
    ...[1, 2, 999].map((entry) => told(() => sam.send({ type: 'undo', entry }))),
    ...(ruleSet.lookups ?? []).map((lookup) =>
      told(() => answerLookup(ruleSet, source, lookup, randomInput(lookup, world, random))),
    ),
  ];
}

/** Play goes on in the open. The player gives every die, so that the program's own play no part. */
function playOn({ campaign, must, sam, hero }) {
  for (const { id } of campaign.waiting()) campaign.send({ type: 'cancel', pending: id });
  must('next-round');
  must('pass-time', { minutes: 5 });
  const cast = castsBy(campaign, hero).find((input) => sam.preview('cast', input).result?.status === 'done');
  const replies = [sam.act('cast', cast, { rolled: [], id: 'cast' })];
  for (let need = replies[0].waiting?.need; need; need = replies.at(-1).waiting?.need) {
    const given = need.kind === 'dice' ? { rolled: need.sides.map((sides) => Math.ceil(sides / 2)) } : {};
    replies.push(sam.reply({ ...given, id: `reply ${replies.length}` }));
  }
  expect(replies.at(-1).status).toBe('done');
  return [...replies, sam.table(), sam.send({ type: 'undo' }), sam.send({ type: 'redo' })];
}

for (const ruleSet of await Promise.all(ruleSetIds().map(loadRuleSet))) {
  describe.runIf(ruleSet.sample)(`${ruleSet.id}: a player's bytes stay the same`, () => {
    const seenAfter = (seed, keepSecret) => {
      const game = setUp(ruleSet, seed);
      keepSecret(game);
      return JSON.stringify([everythingSeenBy(game), playOn(game)], null, 1);
    };
    let plain = '';
    beforeAll(() => {
      plain = seenAfter(1, () => {});
    });

    test.for(Object.keys(SECRETS))('whatever %s', (secret) => expect(seenAfter(2, SECRETS[secret])).toBe(plain));

    test('but not when something is no secret', () => {
      expect(seenAfter(1, ({ addFoe }) => addFoe('Lurker', false))).not.toBe(plain);
    });

    test('and no name of a hidden caster reaches them, whatever the GM does', () => {
      const { campaign, gm, sam, addFoe } = setUp(ruleSet, SEED);
      addFoe('Lurker', true);
      const random = chooser(SEED);
      const kept = ruleSet.actions.filter(({ id }) => !/^(copy|adjust|edit-|remove-|show$|rename$)/.test(id));
      for (let turn = 0; turn < 60; turn++) {
        const intent = allowedIntent(campaign, random, random.oneIn(2) ? ruleSet.action('cast') : random.pick(kept));
        if (intent) told(() => gm.send({ type: 'act', ...intent }));
        while (campaign.waiting().length > 0) {
          expect(JSON.stringify(sam.table().waiting)).not.toMatch(/lurker/i);
          gm.reply({ answer: REQUIRED_ANSWERS[campaign.waiting()[0].need.id] });
        }
      }
      expect(JSON.stringify(gm.log({ limit: 1000 })).match(/Lurker/g).length).toBeGreaterThan(5);
      expect(JSON.stringify([sam.table(), sam.log({ limit: 1000 }), sam.recap()], null, 1)).not.toMatch(/lurker/i);
    });
  });
}
