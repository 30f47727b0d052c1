import { expect, it } from 'vitest';
import { sampleCampaign } from '../../src/campaign/scenes/run.ts';
import { effectRulesOf } from '../../src/effects/index.ts';
import { jsonSchemaOf } from '../../src/engine/parse.ts';
import { loadRuleSet, ruleSetIds } from '../../src/rulesets/index.ts';
import { checkSteps, trySpell } from '../../src/viewers/spell-writing.ts';
import { gameWith } from '../effects/support.ts';
import { campaignOf, seat } from './support.ts';

const { campaign } = gameWith({});
const rules = effectRulesOf(campaign.ruleSet);

it('marks a list of steps for the editor', () => {
  expect(jsonSchemaOf(campaign.ruleSet.spells.schema).properties.steps).toMatchObject({ editor: 'steps' });
});

it('gives every fault of some steps at its field', () => {
  const fail = [{ step: 'effect', duration: 'a bit', modifiers: { speed: 'lots' } }];
  const { faults, summary } = checkSteps(rules, { steps: [{ step: 'test', test: 'luck', fail }] });
  expect(summary).toBeUndefined();
  expect(faults.map(({ place }) => place.join('.'))).toEqual([
    '0.test',
    '0.fail.0.duration',
    '0.fail.0.modifiers.speed',
  ]);
});

it('gives the odds of a spell that is not saved, and saves nothing', () => {
  const steps = [{ step: 'test', test: 'speed', modifier: -10, fail: [{ step: 'harm', amount: '1d10 + 2' }] }];
  const before = campaign.store.head();
  const { caster, target, chances, measures } = trySpell(seat(campaign).look(), rules, {
    spell: { name: 'New', steps },
  });
  expect([caster, target]).toEqual(['Ada', 'Orc']);
  // The Orc fails on 41 or more, and has 10 Wounds: 8, 9 or 10 on the die fell it.
  expect(chances[0].fraction).toBe('3/5');
  expect(measures.find(({ measure }) => measure === 'Targets down').amounts.at(-1).fraction).toBe('9/50');
  expect(campaign.store.head()).toBe(before);
});

it.each(ruleSetIds())(
  '%s: a spell does the same once the editor has turned its short fields into steps',
  async (id) => {
    const ruleSet = await loadRuleSet(id);
    const own = effectRulesOf(ruleSet);
    const known = seat(campaignOf(ruleSet, await sampleCampaign(ruleSet, 1))).look();
    const stepsOf = (spell) => trySpell(known, own, { spell, odds: false }).steps;
    for (const spell of known.world.all(ruleSet.spells)) {
      const steps = stepsOf(spell);
      const facts = Object.entries(spell).filter(([name]) => !own.shortFields.includes(name));
      expect.soft(stepsOf({ ...Object.fromEntries(facts), steps }), spell.name).toEqual(steps);
    }
  },
);
