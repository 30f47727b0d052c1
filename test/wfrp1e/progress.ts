import { describeForm } from '../../src/engine/fields/form.ts';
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
export const pairs = (stats) => Object.fromEntries(stats.map(({ label, value }) => [label, value]));

/** What a report or plan says in words, as `Ada, good: text`: whom each line is about, and its tone. */
export const said = ({ lines }) =>
  lines
    .filter(({ roll, planned }) => !roll && !planned)
    .map(({ who, tone, text }) => `${[who, tone].filter(Boolean).join(', ')}: ${text}`);

/** The dice in a report, as `Ada: label`. */
export const thrown = ({ lines }) => lines.filter(({ roll }) => roll).map(({ who, text }) => `${who}: ${text}`);

/** The reasons for one of a plan's numbers, by label. */
export const reasonsFor = ({ amounts }, id) => pairs(amounts.find((amount) => amount.id === id).reasons);

/** The fields that an action's form shows for Ada, by name. */
export function formOf(game, action, input = {}) {
  const { fields } = game.campaign.ruleSet.action(action);
  const form = describeForm(fields, 'caster' in fields ? { caster: 'Ada', ...input } : input, game.world);
  return Object.fromEntries(form.fields.map((field) => [field.name, field]));
}

export const inView = (form) => Object.keys(form).filter((name) => !form[name].advanced);
export const choicesOf = ({ choices }) => choices.map(({ value }) => value);
