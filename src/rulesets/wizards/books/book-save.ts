import { defineAction, field, labelOf, person, phrase, sameName, successEvent } from '../../../engine/index.ts';
import { D20_WITH, edgeField } from '../d20.ts';
import { casterField, spellList } from '../mage.ts';
import { MAGES } from '../records.ts';
import { abandonTasks } from '../tasks.ts';
import { bookField, chosenBook, kindOf, ruleOfBook } from './pages.ts';

const ROLL = 'book-save';

export const bookSave = defineAction({
  id: 'book-save',
  title: 'Roll a save for a book',
  summary: 'Finds out whether a spell book survives fire, water or a blade.',
  group: 'belongings',
  gmOnly: true,
  keepsActivity: true,
  fields: {
    caster: casterField,
    book: bookField("Left out, it is the mage's first book."),
    dc: field.number('DC', { max: 100, default: 10 }),
    protection: field.number('Special protection', { help: 'A bonus from wards or a case.', max: 100, default: 0 }),
    destroys: field.toggle('A failure destroys it', { default: true }),
    edge: edgeField('Roll with'),
  },
  mainRoll: ROLL,
  events: { success: successEvent('Saved') },
  plan(input, desk) {
    const book = chosenBook(input.caster, input.book, desk);
    const rule = ruleOfBook(book.kind);
    const { saveBonus, saveNote } = kindOf(book.kind, desk);
    const modifiers = [
      { label: `${labelOf(book.kind)} binding${saveNote ? ` (${saveNote})` : ''}`, value: saveBonus, rule },
      ...(input.protection > 0 ? [{ label: 'Special protection', value: input.protection, rule }] : []),
    ];
    desk.sum('bonus', { label: 'Bonus', rule }, modifiers);
    return { ...input, book, rule, modifiers };
  },
  resolve({ caster: { name: who }, book, dc, destroys, edge, rule, modifiers }, table) {
    const success = table
      .roll(D20_WITH[edge], { id: ROLL, label: "Book's save", rule, who, modifiers, needs: dc })
      .atLeast(dc);
    if (success) table.say(rule, `${book.name} comes through unharmed.`, { who, tone: 'good' });
    else if (!destroys) table.say(rule, `${book.name} fails its save.`, { who, tone: 'bad' });
    else {
      const contents = book.spells.length > 0 ? phrase`, and with it the copies of ${spellList(book.spells)}` : '';
      table.say(rule, phrase`${book.name} is destroyed${contents}.`, { who, tone: 'bad' });
      table.update(MAGES, who, ({ books }) => ({ books: books.filter(({ name }) => name !== book.name) }));
      abandonTasks(table, who, (task) => task?.kind === 'copy' && sameName(task.book, book.name));
    }
    return { success };
  },
  headline: ({ caster, book }, { success }) =>
    phrase`${book ?? phrase`${person(caster)}'s book`} ${success ? 'makes' : 'fails'} its save`,
});
