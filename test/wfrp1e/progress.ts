import { amountOf, byLabel, formIn } from '../support/reading.ts';
import { fillers, names, wizard } from './support.ts';

const TYPES = ['battle', 'illusion', 'necromantic', 'daemonic', 'elemental'];
const TWO_OF_EACH = [
  ...fillers(2, 'petty', 0),
  ...TYPES.flatMap((type) => [1, 2, 3, 4].flatMap((level) => fillers(2, type, level))),
];

/** A caster who has finished every level held. */
export const veteran = (careers, ada = {}, scene = {}) =>
  wizard({ careers, spells: names(TWO_OF_EACH), profile: { int: 900 }, ...ada }, { spells: TWO_OF_EACH, ...scene });

export const labels = (items) => items.map(({ label }) => label);

/** What a report or plan says in words, as `Ada, good: text`: whom each line is about, and its tone. */
export const said = ({ lines }) =>
  lines
    .filter(({ roll, planned }) => !roll && !planned)
    .map(({ who, tone, text }) => `${[who, tone].filter(Boolean).join(', ')}: ${text}`);

/** The reasons for one of a plan's numbers, by label. */
export const reasonsFor = (result, id) => byLabel(amountOf(result, id).reasons);

/** The fields that an action's form shows for Ada, by name. */
export const formOf = (game, action, input = {}) => formIn(game.world, action, input, 'Ada');

export const inView = (form) => Object.keys(form).filter((name) => !form[name].advanced);
