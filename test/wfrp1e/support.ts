import { KnownCampaign } from '../../src/viewers/known-campaign.ts';
import { actionsOffered } from '../../src/viewers/offers.ts';
import { play } from '../support/play.ts';
import { formIn } from '../support/reading.ts';

const SPELLS = [
  { name: 'Wisp', type: 'petty', cost: 1 },
  { name: 'Ember', level: 1, cost: 5 },
  { name: 'Thunder', level: 2, cost: 4 },
  { name: 'Quake', level: 3, cost: 6 },
  { name: 'Doom', level: 4, cost: 8 },
  { name: 'Daze', level: 1, cost: 3, test: true },
];

/** Plain spells of one type and level, called `battle 1.1`, `battle 1.2` and so on. */
export function fillers(count, type = 'battle', level = 1) {
  return Array.from({ length: count }, (_, index) => ({ name: `${type} ${level}.${index + 1}`, type, level }));
}

export const names = (records) => records.map(({ name }) => name);

/** Ada's player. */
export const PAT = { role: 'player', name: 'Pat', creatures: ['Ada'] };

/** The ids of the actions that a viewer is offered. */
export const offeredIn = (game, viewer: object = { role: 'gm' }) =>
  actionsOffered(new KnownCampaign(game.campaign, viewer)).map(({ id }) => id);

/** A game around one caster, Ada, who is the caster of every action that `act`, `cast` and their kin take. */
export async function withAda(ruleset, ada, { casters = [], spells = [], ...scene } = {}) {
  const game = await play({
    ruleset,
    spells: [...SPELLS, ...spells],
    casters: [{ name: 'Ada', ...ada }, ...casters],
    ...scene,
  });
  const caster = 'Ada';
  return Object.assign(game, {
    act: (action, fields = {}) => game.do(action, { caster, rolled: [], ...fields }),
    cast: (spell, fields = {}) => game.do('cast', { caster, spell, rolled: [], ...fields }),
    ask: (action, fields = {}) => game.odds(action, { caster, ...fields }),
    lesson: (spell, fields = {}) => game.odds('learn', { caster, spell, ...fields }),
    /** The fields that an action's form shows, by name. */
    form: (action, input = {}) => formIn(game.world, action, input, caster),
    /** The first question that an action stops for. */
    question: (action, input, more = {}) =>
      game.send({ type: 'act', action, input, ask: true, wait: false, ...more }).need,
    pass: (activity, fields) => game.do('pass-time', { activity: { Ada: activity }, rolled: [], ...fields }),
    set: (field, to, rolled = []) => game.do('adjust', { target: caster, field, to, rolled }),
    ada: () => game.sheet(caster),
    creature: (name) => game.world.creature(name),
    section: (title) => game.view(caster).sections.find((each) => each.title.startsWith(title)),
  });
}

/** Ada is a level 2 wizard with 20 points, unless `ada` says otherwise. */
export const wizard = (ada = {}, scene = {}) =>
  withAda('wfrp1e', { careers: { wizard: 2 }, powerLevel: 20, spells: ['Ember', 'Daze'], ...ada }, scene);

export const cleric = (ada = {}, scene = {}) =>
  withAda('wfrp1e', { careers: { cleric: 2 }, deity: 'ulric', powerLevel: 20, ...ada }, scene);
