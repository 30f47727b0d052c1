// What a GM reads on the screen: forms, reports and sheets.
import { describeForm } from '../../src/engine/fields/form.ts';
import { table } from './support.ts';

/** The fields that an action's form shows, by name, with so much filled in. */
export function formOf({ game: { world } }, action, input = { caster: 'Ada' }) {
  const { fields } = describeForm(world.ruleSet.action(action).fields, input, world);
  return Object.fromEntries(fields.map((field) => [field.name, field]));
}

export const offered = (field) => (field.item ?? field).choices.map(({ value }) => value);

/** The names of the fields under "More options". */
export const folded = (form) => Object.keys(form).filter((name) => form[name].advanced);

/** The lines of a report that cite a rule, leaving out dice and the plan's numbers. */
export const said = (result, rule) => result.lines.filter((line) => line.rule === rule && !line.roll && !line.planned);

export const textsOf = (result, rule) => said(result, rule).map(({ text }) => text);

export const amountOf = (result, id) => result.amounts.find((amount) => amount.id === id);

/** Reasons as `[label, value]`. */
export const itemised = ({ reasons }) => reasons.map(({ label, value }) => [label, value]);

export const viewOf = async (setup) => (await table(setup)).game.view('Ada');

export const sectionIn = (view, title) => view.sections.find((section) => section.title === title);

export const sectionOf = async (title, setup) => sectionIn(await viewOf(setup), title);

/** A grid's values, row by row. */
export const valuesIn = ({ rows }) => rows.map(({ cells }) => cells.map(({ value }) => value));

export const cellOf = ({ cells }, label) => cells.find((cell) => cell.label === label);

/** Where buttons lead, as `[action, input]`. */
export const buttonsOf = ({ shortcuts = [] }) => shortcuts.map(({ action, input }) => [action, input]);
