import { play } from '../support/play.ts';
import { amountOf, byLabel, formIn } from '../support/reading.ts';

export const ARCHMAGE = { talents: ['archmage-ability'] };
export const ARCANE = { caster: { ...ARCHMAGE, drawing: { arcane: 20 } }, skills: { 'plane-lore-fire': 20 } };
export const PACT = { pact: { patron: 'Old Soot' } };
export const EVERY_SOURCE = {
  caster: { ...ARCHMAGE, religion: 'Sun', drawing: { mundane: 20, divine: 20, arcane: 20 } },
  skills: { religion: 20, 'plane-lore-fire': 20, 'power-perception': 20 },
};

/**
 * A game with Ada, a Pure caster of the Common Men whose only stat bonus is her race's +2 Self Discipline,
 * and one Known spell, Charm. Unless a test says otherwise she has 20 ranks in its art, Mundane Drawing and Meditation,
 * which makes 132 power points and a Forming bonus of 50 + 25. If she draws Divine power, she serves the Sun.
 */
export async function table({ spell = {}, caster = {}, skills = {}, spells = [], casters = [], ...scene } = {}) {
  const charm = { name: 'Charm', art: 'apotropaism', level: 5, ...spell };
  const ada = {
    name: 'Ada',
    drawing: { mundane: 20 },
    forming: [{ art: charm.art, ranks: 20 }],
    spells: ['Charm'],
    skills: { meditation: 20, ...skills },
    ...(caster.drawing?.divine && !caster.pact && { religion: 'Sun' }),
    ...caster,
  };
  const religions = ada.religion === 'Sun' ? [{ name: 'Sun' }] : [];
  const game = await play({
    ruleset: 'whent',
    religions,
    spells: [charm, ...spells],
    casters: [ada, ...casters],
    ...scene,
  });
  const own = (action, fields) => ({
    caster: 'Ada',
    ...(NEEDS_SPELL.includes(action) && { spell: 'Charm' }),
    ...fields,
  });
  return {
    game,
    do: (action, fields = {}) => game.do(action, own(action, fields)),
    plan: (action, fields = {}) => game.plan(action, own(action, fields)),
    odds: (action, fields = {}) => game.odds(action, own(action, fields)),
    /** The fields that an action's form shows, by name. */
    form: (action, fields = {}) => formIn(game.world, action, own(action, fields)),
    pass: (fields) => game.do('pass-time', fields),
    sheet: () => game.sheet('Ada'),
    effects: (name = 'Ada') => game.world.creature(name).effects.map((effect) => effect.name),
    /** Seconds left of an effect. */
    left: (effect, name = 'Ada') =>
      game.world.creature(name).effects.find((e) => e.name === effect).endsAt - game.world.now,
  };
}

const NEEDS_SPELL = ['cast', 'learn', 'recall', 'study', 'promote', 'study-tome', 'answer-prayer'];

export const planOf = async (setup, fields = {}, action = 'cast') => (await table(setup)).plan(action, fields);
export const sheetOf = async (setup) => (await table(setup)).sheet();

/** Arts in slot order, from `{ healing: 20 }`. */
export const arts = (ranks) => Object.entries(ranks).map(([art, count]) => ({ art, ranks: count }));

export const rollCalled = (result, label) => result.lines.find(({ text, roll }) => roll && text === label).roll;

/** What one rule adds to a number of the plan. */
export function share(result, rule, id = 'modifier') {
  const { reasons } = amountOf(result, id);
  return reasons.filter((each) => each.rule === rule && !each.skipped).reduce((sum, { value }) => sum + value, 0);
}

/** The reasons for a number of the plan, as `{ label: value }`. */
export const reasonsOf = (result, id = 'modifier') => byLabel(amountOf(result, id).reasons);
