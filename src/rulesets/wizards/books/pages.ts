import { type Choice, type Desk, field, hasName, sameName, type World } from '../../../engine/index.ts';
import { totalCost, type WithCaster } from '../mage.ts';
import type { Book, Mage } from '../records.ts';
import { BOOK_KINDS, type BookKind } from '../tables/books.ts';
import { tasksOf } from '../tasks.ts';

export const ruleOfBook = (kind: string) => (kind === 'notebook' ? 'wizards.book-note' : 'wizards.book-standard');

export function findKind(kind: string, world: World): BookKind | undefined {
  return world.rows(BOOK_KINDS).find((row) => row.kind === kind);
}

export function kindOf(kind: string, desk: Desk): BookKind {
  const fix = "Correct the book's kind, or add a row to the table.";
  return findKind(kind, desk) ?? desk.forbid(ruleOfBook(kind), `The table of books has no "${kind}".`, fix);
}

/** The pages that are written on, or set aside for a copy in progress. */
export function pagesUsed(mage: Mage, book: Book, kind: BookKind, world: World): number {
  const promised = tasksOf(mage, 'copy').filter((task) => sameName(task.book, book.name));
  const spells = [...book.spells, ...book.meaningless, ...promised.map(({ spell }) => spell)];
  return totalCost(spells, world) * kind.pagesPerPoint;
}

export function bookAtHandWith({ books }: Mage, spell: string): Book | undefined {
  return books.find((book) => book.carried && hasName(book.spells, spell));
}

const bookChoices = ({ caster }: WithCaster): Choice[] =>
  caster.books.map(({ name }) => ({ value: name, label: name }));

export const bookField = (help: string) => field.optional(field.choice('Book', bookChoices, { help }));

export function chosenBook(mage: Mage, name: string | undefined, desk: Desk): Book {
  const book = mage.books.find((each) => name === undefined || each.name === name);
  return book ?? desk.forbid('wizards.book-start', `${mage.name} has no spell book.`, 'Make one first.');
}

export function withBook({ books }: Mage, name: string, change: (book: Book) => Partial<Book>): Pick<Mage, 'books'> {
  const place = books.findIndex((book) => sameName(book.name, name));
  return { books: books.map((book, index) => (index === place ? { ...book, ...change(book) } : book)) };
}

export function newBook(name: string, kind: string, spells: readonly string[] = []): Book {
  return { name, kind, spells: [...spells], meaningless: [], carried: true };
}
