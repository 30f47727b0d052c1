import { namesOf, type World } from '../../../engine/index.ts';
import { findKind, pagesUsed } from '../books/pages.ts';
import { wizardsBonus } from '../casting/saves.ts';
import { capacityOf, focusOf } from '../focus/focus.ts';
import { memoryLimit } from '../learning/memory.ts';
import { cantripsOf, categoryChoices, knowledgeCap, totalCost } from '../mage.ts';
import type { Book, Mage } from '../records.ts';

function bookData(mage: Mage, book: Book, world: World) {
  const kind = findKind(book.kind, world);
  if (!kind) return book;
  const used = pagesUsed(mage, book, kind, world);
  return { ...book, pages: kind.pages, pagesUsed: used, pagesFree: kind.pages - used, saveBonus: kind.saveBonus };
}

export function sheet(mage: Mage, world: World): object {
  const focus = focusOf(mage);
  const saveBonuses = categoryChoices(world).map(({ value }) => [value, wizardsBonus(mage, value, world).value]);
  return {
    ...mage,
    knowledgeCap: knowledgeCap(mage.int),
    memoryLimit: memoryLimit(mage),
    cantrips: namesOf(cantripsOf(mage, world)),
    saveBonuses: Object.fromEntries(saveBonuses),
    focus: focus ? { ...focus, stored: totalCost(focus.spells, world), capacity: capacityOf(mage, world) } : null,
    books: mage.books.map((book) => bookData(mage, book, world)),
  };
}
