// What a GM reads in any rule set: reports, plans and forms.
import { describeForm } from '../../src/engine/fields/form.ts';

export const textOf = ({ lines }) => lines.map(({ text }) => text).join('\n');

const numbersIn = (text) => String(text.match(/\d+/g) ?? []);

function states(line, facts) {
  let from = 0;
  for (const fact of facts.map(String)) {
    from = line.indexOf(fact, from);
    if (from < 0) return false;
    from += fact.length;
  }
  return numbersIn(line) === numbersIn(facts.join(' '));
}

/**
 * Matches a text in which one line has these names, numbers and key words in this order, and no other number.
 * The words between them are free to change: `stating('Orc', 'loses 3', 2)`.
 */
export const stating = (...facts) => ({
  toString: () => facts.join(' … '),
  $$typeof: Symbol.for('jest.asymmetricMatcher'),
  asymmetricMatch: (text) => typeof text === 'string' && text.split('\n').some((line) => states(line, facts)),
  toAsymmetricMatcher: () => `stating(${facts.join(' … ')})`,
});

/** The first line of a report that holds some words. */
export const lineOf = ({ lines }, words) => lines.find(({ text }) => text.includes(words));

/** The lines of a report that cite a rule, leaving out dice and the plan's numbers. */
export const linesUnder = ({ lines }, id) =>
  lines.filter(({ rule, roll, planned }) => rule === id && !roll && !planned);

export const textsUnder = (result, rule) => linesUnder(result, rule).map(({ text }) => text);

/** Each roll of a report, and whose it is: `Ada: Damage`. */
export const rollsOf = ({ lines }) => lines.filter(({ roll }) => roll).map(({ who, text }) => `${who}: ${text}`);

export const amountOf = ({ amounts }, wanted) => amounts.find(({ id }) => id === wanted);

/** Reasons or stats as `{ label: value }`. */
export const byLabel = (reasons) => Object.fromEntries(reasons.map(({ label, value }) => [label, value]));

/** A number's reasons as `[label, value]`. */
export const itemised = ({ reasons }) => reasons.map(({ label, value }) => [label, value]);

export const refusedBy = (rule) => ({ status: 'refused', rule });

export const choicesOf = ({ choices }) => choices.map(({ value }) => value);

/** What a field offers, or each item of it if it is a list. */
export const offered = (field) => choicesOf(field.item ?? field);

export const byName = ({ fields }) => Object.fromEntries(fields.map((field) => [field.name, field]));

/** The fields that an action's form shows, by name. `caster` is filled in if the action takes one. */
export function formIn(world, action, input, caster?) {
  const { fields } = world.ruleSet.action(action);
  return byName(describeForm(fields, caster && 'caster' in fields ? { caster, ...input } : input, world));
}
