import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { Campaign } from '../../src/campaign/campaign.ts';
import { MemoryStore } from '../../src/campaign/memory-store.ts';
import { sampleCampaign } from '../../src/campaign/scenes/run.ts';
import { creatureView, sheetsIn } from '../../src/campaign/sheets.ts';
import { verify } from '../../src/campaign/verify.ts';
import { describeForm } from '../../src/engine/fields/form.ts';
import { prepare } from '../../src/engine/prepare.ts';
import { createCampaignFile, openCampaignFile } from '../../src/storage/index.ts';
import { scratchFolder } from '../support/scratch.ts';
import { allowedIntent, chooser, forAnyGame, randomCommand, randomIntent, unlessBadInput } from './generate.ts';
import { playWithRenames } from './renaming.ts';
import { atMost, fraction, plus, walkEveryFace } from './walk.ts';

/** CONFORMANCE_SEED=n plays other games than the usual ones. */
const SEED = Number(process.env.CONFORMANCE_SEED ?? 1);

/** What every rule set must do, whatever its rules, shown on generated commands in its sample campaign. */
export function conformance(ruleSet) {
  const start = sampleCampaign(ruleSet, SEED);
  const inMemory = (data = start) => new Campaign(ruleSet, new MemoryStore(data));

  /** Plays games of generated commands, and lets `look` see the campaign before each. */
  const wander = (salt, { games, turns = 50 }, look) =>
    forAnyGame({ seed: SEED * 100 + salt, games, turns }, (choosers, note) => {
      const campaign = inMemory({ ...start, seed: choosers[0]?.below(1e6) ?? SEED });
      for (const random of choosers) {
        const command = randomCommand(campaign, random);
        note(command);
        const send = () => unlessBadInput(() => campaign.send(command));
        if (look({ campaign, command, random, send }) !== SENT) send();
      }
    });

  describe(`${ruleSet.id} conforms`, () => {
    test('a campaign reloaded from its file after every command stays the twin of one in memory', async () => {
      let written = 0;
      await forAnyGame({ seed: SEED, games: 1, turns: 60 }, async (choosers, note) => {
        const path = join(scratchFolder(), 'twin.spellwright');
        createCampaignFile(path, start);
        const twin = inMemory();
        for (const random of choosers) {
          const command = randomCommand(twin, random);
          note(command);
          const reloaded = new Campaign(ruleSet, await openCampaignFile(path));
          const [fromFile, fromMemory] = [reloaded, twin].map((each) => unlessBadInput(() => each.send(command)));
          expect(fromFile).toEqual(fromMemory);
          expectSameState(stateOf(reloaded), stateOf(twin));
          reloaded.close();
        }
        verify(ruleSet, twin.store.dump());
        written = twin.store.head() - start.entries.length;
      });
      expect(written).toBeGreaterThan(15);
    });

    test('undo restores, redo brings back, and a refusal or bad input changes nothing', async () => {
      const seen = { done: 0, refused: 0 };
      await wander(1, { games: 5 }, ({ campaign, command, send }) => {
        const [before, head] = [stateOf(campaign), campaign.store.head()];
        const result = send();
        const after = stateOf(campaign);
        if (result?.status !== 'done') {
          expectSameState(after, before);
          expect(campaign.store.head()).toBe(head);
          seen.refused++;
        } else if (command.type === 'act') {
          expect(campaign.send({ type: 'undo' }).status).toBe('done');
          expectSameState(stateOf(campaign), before);
          expect(campaign.send({ type: 'redo' }).status).toBe('done');
          expectSameState(stateOf(campaign), after);
          seen.done++;
        }
        return SENT;
      });
      expect(Math.min(seen.done, seen.refused)).toBeGreaterThan(10);
    });

    test('correcting one roll to another leaves what rolling the other would have', async () => {
      let corrected = 0;
      await wander(2, { games: 4 }, ({ campaign, command }) => {
        if (command.type !== 'act') return;
        const data = campaign.store.dump();
        const [a, b] = [1, 2].map((salt) => inMemory({ ...data, seed: data.seed + salt }));
        const [first, second] = [a, b].map((each) => unlessBadInput(() => each.send(command)));
        // A hit may wait for the GM's result, where a fumble does not.
        if (first?.status !== 'done' || second?.status === 'needs') return;
        if (a.store.entry(first.entry).faces.length === 0) return;
        const correction = a.send({ type: 'correct', rolled: b.store.entry(second.entry).faces });
        expect(correction.outcome).toEqual(second.outcome);
        expectSameState(stateOf(a), stateOf(b));
        a.send({ type: 'undo' });
        expectSameState(stateOf(a), stateOf(campaign));
        corrected++;
      });
      expect(corrected).toBeGreaterThan(5);
    });

    test('renaming records at random changes no number', async () => {
      let renames = 0;
      await forAnyGame({ seed: SEED * 100 + 5, games: 1, turns: 50 }, (choosers, note) => {
        renames = playWithRenames(inMemory(), inMemory(), choosers, note);
      });
      expect(renames).toBeGreaterThan(10);
    });

    test('odds sum to 1, and equal or are bracketed by a walk through every typed-in face', () => {
      const random = chooser(SEED);
      const campaign = inMemory();
      const rolling = ruleSet.actions.filter(({ events }) => events);
      const actions = [...Array(8).fill(ruleSet.action('cast')), ...rolling, ...rolling];
      let longWalks = 1;
      let tight = 0;
      for (const intent of actions.flatMap((action) => allowedIntent(campaign, random, action) ?? [])) {
        const odds = saying(intent, () => campaign.odds(intent, { consequences: true }));
        const prepared = prepare(ruleSet, campaign.source(), intent);
        let walked = walkEveryFace(ruleSet, prepared, 2_500);
        if (walked.unwalked[0] > 0n && longWalks-- > 0) walked = walkEveryFace(ruleSet, prepared, 100_000);
        // Open-ended dice never end, so a walk through them can only come close.
        if (atMost(walked.unwalked, [1n, 20n])) tight++;
        checkOdds(odds, walked, JSON.stringify(intent));
      }
      expect(tight).toBeGreaterThan(0);
    });

    test('every report, plan and sheet cites registered rules, and none shows NaN or undefined', async () => {
      await wander(3, { games: 5 }, ({ campaign, command, send }) => {
        const plan = command.type === 'act' ? unlessBadInput(() => campaign.plan(command)) : {};
        const result = send();
        const world = campaign.world();
        const views = world.creatures().map(({ name }) => creatureView(world, name));
        expect(flawsIn([plan, result, views, sheetsIn(world)], ruleSet)).toEqual([]);
        return SENT;
      });
      const world = inMemory().world();
      const spells = world.all(ruleSet.spells).map((spell) => ruleSet.viewSpell(spell, world));
      const houseRules = [...ruleSet.options, ...ruleSet.tables].map(({ rule }) => ({ rule }));
      expect(flawsIn([spells, houseRules], ruleSet)).toEqual([]);
    });

    test("a button on a sheet opens an action's form with no fault, and every entry has a headline", async () => {
      let buttons = 0;
      await wander(4, { games: 2, turns: 30 }, ({ campaign, random }) => {
        const world = campaign.world();
        const all = shortcutsIn(world.creatures().map(({ name }) => creatureView(world, name)));
        for (const shortcut of all.filter(() => random.oneIn(Math.ceil(all.length / 15)))) {
          const { label, action, input } = shortcut;
          const { fields } = saying(shortcut, () => describeForm(ruleSet.action(action).fields, input, world));
          expect([typeof label, fields.flatMap(({ error }) => error ?? [])], JSON.stringify(shortcut)).toEqual([
            'string',
            [],
          ]);
          buttons++;
        }
        expect(campaign.log({ limit: 1 }).filter(({ headline }) => !headline)).toEqual([]);
      });
      expect(buttons).toBeGreaterThan(0);
    });

    test('a wild value in any field is bad input, refused or played, and never a crash or NaN', () => {
      const random = chooser(SEED);
      let rejected = 0;
      for (const action of ruleSet.actions) {
        const campaign = inMemory();
        for (const name of Object.keys(action.fields)) {
          const intent = randomIntent(campaign, random, action);
          for (const wild of [random.pick(WILD), random.pick(WILD)]) {
            const command = { type: 'act', ...intent, input: { ...intent.input, [name]: wild } };
            const result = saying(command, () => unlessBadInput(() => campaign.send(command)));
            expect(flawsIn(result, ruleSet), JSON.stringify(command)).toEqual([]);
            if (!result) rejected++;
          }
        }
      }
      expect(rejected).toBeGreaterThan(ruleSet.actions.length);
    });
  });
}

const SENT = Symbol('sent');
const WILD = [-1, 0, 0.5, 999, 1e6, 1e21, '', ' ', 'constructor', '1e3', true, [], [[]], [null], {}, { toString: 1 }];

/** Names the command in any error that it causes. */
function saying(command, work) {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${JSON.stringify(command)} threw ${cause}`, { cause });
  }
}

function shortcutsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return [...(value.shortcuts ?? []), ...Object.values(value).flatMap(shortcutsIn)];
}

export function stateOf(campaign) {
  const source = campaign.source();
  return campaign.ruleSet.kinds.map(({ id }) => source.list(id));
}

/** `toEqual` is slow on a few hundred spells, so it is asked only when they are not plainly the same. */
export function expectSameState(actual, expected) {
  if (!isDeepStrictEqual(actual, expected)) expect(actual).toEqual(expected);
}

export function checkOdds({ chances, measures }, { chanceOf, keys, unwalked }, about) {
  const exact = chances.map(({ event, kind, fraction }) => [kind ? `${event}.${kind}` : event, fraction]);
  for (const { measure, amounts, method } of measures) {
    const possible = amounts.map(({ amount }) => `${measure}=${amount}`);
    if (method !== 'exact') continue;
    const [over, under] = amounts.map((amount) => fraction(amount.fraction)).reduce(plus);
    expect(over, `${measure} of ${about}`).toBe(under);
    expect(possible, about).toEqual(expect.arrayContaining(keys.filter((key) => key.startsWith(`${measure}=`))));
    for (const { amount, fraction } of amounts) if (amount !== 0) exact.push([`${measure}=${amount}`, fraction]);
  }
  for (const [key, text] of exact.filter(([, text]) => text !== undefined)) {
    const [low, claimed] = [chanceOf(key), fraction(text)];
    const bracketed = atMost(low, claimed) && atMost(claimed, plus(low, unwalked));
    expect(bracketed, `${key} is ${text}, but walked ${low.join('/')} (+${unwalked.join('/')}): ${about}`).toBe(true);
  }
}

export function flawsIn(value, ruleSet, place = '') {
  if (typeof value === 'number') return Number.isFinite(value) ? [] : [`${place} is ${value}`];
  if (typeof value === 'string') {
    const unknownRule = place.endsWith('.rule') && !Object.hasOwn(ruleSet.rules, value);
    return unknownRule || /\b(NaN|undefined|Infinity)\b|\[object /.test(value) ? [`${place} is "${value}"`] : [];
  }
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => flawsIn(inner, ruleSet, `${place}.${key}`));
}
