import { expect } from 'vitest';
import { Campaign } from '../../src/campaign/campaign.ts';
import { MemoryStore } from '../../src/campaign/memory-store.ts';
import { sampleCampaign } from '../../src/campaign/scenes/run.ts';
import { handWrittenKinds } from '../../src/engine/rule-set.ts';
import { gameOf } from '../support/play.ts';

const ODD = ["St. O'Néill (the 2nd)", '魔法 [x]', 'Тень, *?', 'someone $&'];

/** Every number in a value, in order. */
function numbersIn(value) {
  if (typeof value === 'number' || typeof value === 'boolean') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(numbersIn) : [];
}

/** The sample, and what each record is called in it. */
function sample(ruleSet, renamed) {
  const game = gameOf(new Campaign(ruleSet, new MemoryStore(sampleCampaign(ruleSet, 7))));
  const called = new Map();
  for (const kind of handWrittenKinds(ruleSet)) {
    for (const { name } of game.world.all(kind)) {
      const to = renamed ? `${ODD[called.size % ODD.length]} ${called.size}` : name;
      if (renamed) expect(game.do('rename', { kind: kind.id, name, to }).status).toBe('done');
      called.set(name, to);
    }
  }
  return { game, named: (name) => called.get(name) };
}

function numbersOf({ game, named }) {
  const [ilse, matthias, mummy] = ['Ilse Brandt', 'Brother Matthias', 'Mummy'].map(named);
  const results = [];
  const sheets = () =>
    game.world.all(game.world.ruleSet.casters).map(({ name }) => [game.sheet(name), game.view(name)]);
  const act = (action, fields) => {
    const { status, outcome, lines } = game.do(action, fields);
    expect(status).toBe('done');
    results.push(numbersIn([outcome, lines, sheets()]));
  };
  // The deity's list of spells, and the order in which spells are best learnt, know them by name.
  for (const [caster, spell] of [
    [matthias, 'Cure Severe Wound'],
    [matthias, 'Fire Ball'],
    [ilse, 'Blast'],
    [ilse, 'Cure Severe Wound'],
  ]) {
    const { rule, odds } = game.odds('learn', { caster, spell: named(spell) });
    results.push([rule, odds, numbersIn(game.plan('learn', { caster, spell: named(spell) }).plan)]);
  }
  const bolt = { caster: ilse, spell: named('Lightning Bolt'), targets: [mummy], override: true };
  results.push(game.odds('cast', bolt).odds);
  act('cast', { caster: ilse, spell: named('Aura of Resistance'), rolled: [] });
  // Ones fit every die, and the seeded dice of the two games are out of step.
  act('cast', { ...bolt, rolled: Array(game.world.ruleSet.id === 'wfrp1e' ? 5 : 3).fill(1) });
  act('pass-time', { hours: 2, rolled: [] });
  return results;
}

/** The numbers from the sample's sheets, odds and play: as it is, and with every record renamed. */
export const beforeAndAfterRenaming = (ruleSet) => [false, true].map((renamed) => numbersOf(sample(ruleSet, renamed)));
