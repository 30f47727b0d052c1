// What a GM reads on the screen: forms and sheets.
import { formIn } from '../support/reading.ts';
import { table } from './support.ts';

/** The fields that an action's form shows, by name, with so much filled in. */
export const formOf = ({ game }, action, input = { caster: 'Ada' }) => formIn(game.world, action, input);

/** The names of the fields under "More options". */
export const folded = (form) => Object.keys(form).filter((name) => form[name].advanced);

export const viewOf = async (setup) => (await table(setup)).game.view('Ada');

export const sectionIn = (view, title) => view.sections.find((section) => section.title === title);

export const sectionOf = async (title, setup) => sectionIn(await viewOf(setup), title);

/** A grid's values, row by row. */
export const valuesIn = ({ rows }) => rows.map(({ cells }) => cells.map(({ value }) => value));

export const cellOf = ({ cells }, label) => cells.find((cell) => cell.label === label);

/** Where buttons lead, as `[action, input]`. */
export const buttonsOf = ({ shortcuts = [] }) => shortcuts.map(({ action, input }) => [action, input]);
