import { describe, expect, test } from 'vitest';
import { creatureView, sheetsIn } from '../../src/campaign/sheets.ts';
import { describeForm } from '../../src/engine/fields/form.ts';
import { chooser, randomIntent, unlessBadInput } from './generate.ts';
import { flawsIn, gamesOf, SEED, SENT, saying } from './support.ts';

const WILD = [-1, 0, 0.5, 999, 1e6, 1e21, '', ' ', 'constructor', '1e3', true, [], [[]], [null], {}, { toString: 1 }];

/** All that a user reads is well formed, whatever they do. */
export function reportsConform(ruleSet) {
  const { inMemory, wander } = gamesOf(ruleSet);

  describe(`${ruleSet.id}: reports`, () => {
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

function shortcutsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return [...(value.shortcuts ?? []), ...Object.values(value).flatMap(shortcutsIn)];
}
