import { expect, test } from 'vitest';
import { actsByItself } from '../../src/effects/index.ts';
import { parseWith } from '../../src/engine/index.ts';
import { PACK } from '../../src/rulesets/wfrp1e/shared/pack/index.ts';
import { STATS } from '../../src/rulesets/wfrp1e/shared/profile.ts';
import { SPELLS } from '../../src/rulesets/wfrp1e/shared/spells/spell.ts';
import { stepsOf } from '../../src/rulesets/wfrp1e/shared/spells/steps.ts';
import { ROWS } from './pack-rows.ts';
import { names, wizard } from './support.ts';

const signed = (by) => (by > 0 ? `+${by}` : `${by}`);

const BORNE = {
  ...Object.fromEntries(['cursed', 'on-fire', 'poisoned', 'diseased', 'maimed'].map((id) => [id, { tags: [id] }])),
  aura: { spell: 'Aura of Protection' },
  illusion: { group: 'illusion', running: { numbers: { level: 1 } } },
};

function changesOf(modifiers = {}) {
  const steps = modifiers.s;
  const isAll = STATS.every((stat) => modifiers[stat] === steps * (/^[mstwa]$/.test(stat) ? 1 : 10));
  return isAll ? [`all${signed(steps)}`] : Object.entries(modifiers).map(([stat, by]) => stat + signed(by));
}

function inBrief({ tags = [], modifiers, traits = [], area, absorbs, weapon, uses, running, upkeep, endsAt }, now) {
  const time = upkeep ? `${upkeep.cost}/${upkeep.everySeconds}` : endsAt ? endsAt - now : 'open';
  const parts = [area && (area.yards ? `r${area.yards}` : 'area'), absorbs && `absorbs${absorbs}`, weapon && 'weapon'];
  const later = [uses && `uses${uses.left ?? ''}`, running?.eachRound && 'repeats'];
  return [...tags, ...changesOf(modifiers), ...traits, ...parts, ...later, time].filter(Boolean).join(' ');
}

function stateOf({ world }, name, wounds) {
  if (!world.kindOfCreature(name)) return 'gone';
  const { wounds: left, magicPoints = 50, effects } = world.creature(name);
  const meters = [left !== wounds && `${signed(left - wounds)}W`, magicPoints !== 50 && `+${magicPoints - 50}MP`];
  return [...meters, ...effects.map((effect) => inBrief(effect, world.now))].filter(Boolean).join(', ');
}

function arrivals({ world }) {
  const kinds = world
    .creatures()
    .filter(({ name }) => name !== 'Ada' && name !== 'Foe')
    .map(({ name, side }) => `${side === 'party' ? '' : 'hostile '}${name.replace(/ \d+$/, '')}`)
    .sort();
  return [...new Set(kinds)].map((kind) => `${kinds.filter((each) => each === kind).length} ${kind}`).join(', ');
}

test.each(ROWS)('%s', async (spell, target, dice = '', ...expected) => {
  const words = target.split(' ');
  const foe = {
    name: 'Foe',
    wounds: 20,
    profile: { w: 30 },
    flammable: words.includes('flammable'),
    traits: words.filter((word) => word !== '-' && !BORNE[word]).map((word) => word.replace('-by-nature', '')),
    effects: words.flatMap((word) => (BORNE[word] ? { name: word, ...BORNE[word] } : [])),
  };
  const ada = { careers: { wizard: 1 }, powerLevel: 80, magicPoints: 50, wounds: 4, gifts: [{ spell, free: true }] };
  const game = await wizard(ada, { figures: [foe] });
  const rolled = dice.split(' ').filter(Boolean).map(Number);
  const entersLater = words.includes('inside');
  const targets = target === '-' || entersLater ? [] : ['Foe'];
  expect(
    game.cast(spell, {
      targets,
      rolled: entersLater ? [] : rolled,
      answers: spell === 'Confound Foe' ? { amount: 2 } : undefined,
    }).status,
  ).toBe('done');
  if (entersLater) game.do('set-inside', { who: 'Ada', effect: spell, inside: ['Ada', 'Foe'], rolled });
  const [onCaster = '', onTarget = '', arrived = ''] = expected;
  expect([stateOf(game, 'Ada', 4), stateOf(game, 'Foe', 20), arrivals(game)]).toEqual([onCaster, onTarget, arrived]);
});

test('every spell of the pack has a row, and 127 do more than test and leave a note', () => {
  expect(ROWS.map(([spell]) => spell).sort()).toEqual(names(PACK).sort());
  const beyondTests = (steps) =>
    steps.flatMap((step) => (step.step === 'test' ? beyondTests([...(step.pass ?? []), ...(step.fail ?? [])]) : step));
  const acting = PACK.filter((spell) => actsByItself(beyondTests(stepsOf(parseWith(SPELLS.schema, spell)))));
  expect(acting.length).toBe(127);
});
