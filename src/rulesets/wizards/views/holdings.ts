import {
  hasName,
  type Item,
  type ListSection,
  labelOf,
  type Shortcut,
  signed,
  type World,
} from '../../../engine/index.ts';
import { findKind, pagesUsed, ruleOfBook } from '../books/pages.ts';
import { capacityOf, flawIn, focusOf, nameOfFocus } from '../focus/focus.ts';
import { passesNow, whatWouldPass } from '../learning/kept-rolls.ts';
import { memoryLimit } from '../learning/memory.ts';
import { cantripsOf, costOf, totalCost, understands } from '../mage.ts';
import { FOCUS_CAPACITY } from '../options.ts';
import { type Book, type Mage, SPELLS } from '../records.ts';
import { categoryLabel } from '../vocabulary.ts';

// Where a mage's spells are: head, focus and books.

export function shortcut({ name }: Mage, label: string, action: string, input: object = {}): Shortcut {
  return { label, action, input: { caster: name, ...input } };
}

function spellItem(name: string, world: World, more: Omit<Item, 'label'>): Item {
  const spell = world.find(SPELLS, name);
  if (!spell) return { label: name, detail: 'Not in the spell library', tone: 'warning' };
  const detail = `${categoryLabel(spell.category)} ${spell.level}, ${costOf(spell, world)} PP`;
  return { label: spell.name, detail, ...more };
}

export function memorySection(mage: Mage, world: World): ListSection {
  const item = (spell: string) =>
    spellItem(spell, world, {
      tags: [
        ...(hasName(focusOf(mage)?.spells ?? [], spell) ? [`in ${nameOfFocus(mage.focus)}`] : []),
        ...(mage.books.some((book) => hasName(book.spells, spell)) ? ['written'] : []),
      ],
      shortcuts: [shortcut(mage, 'Cast', 'cast', { spell })],
    });
  return {
    kind: 'list',
    title: 'In memory',
    rule: 'wizards.memory',
    capacity: { used: mage.spells.length, max: memoryLimit(mage), unit: 'spells' },
    items: mage.spells.map(item),
    empty: 'No spells yet.',
    shortcuts: [shortcut(mage, 'Learn', 'learn')],
  };
}

export function focusSection(mage: Mage, world: World): ListSection {
  const focus = focusOf(mage);
  if (!focus) {
    const shortcuts = [shortcut(mage, 'Take one up', 'take-focus')];
    return {
      kind: 'list',
      title: 'Focus',
      rule: 'wizards.no-focus',
      items: [],
      empty: 'None. Bare hands cast at a disadvantage.',
      shortcuts,
    };
  }
  const max = capacityOf(mage, world);
  const flaw = flawIn(focus);
  const limit =
    max === undefined
      ? ''
      : `The limit is ${world.isSet(FOCUS_CAPACITY) ? 'a house rule' : 'a default, which a house rule can change'}.`;
  const item = (spell: string) =>
    spellItem(spell, world, { shortcuts: [shortcut(mage, 'Cast', 'cast', { spell, from: 'focus' })] });
  return {
    kind: 'list',
    title: `In the ${[focus.material, nameOfFocus(focus)].filter(Boolean).join(' ')}`,
    rule: 'wizards.staff-cast',
    note: flaw ? `No use: ${flaw}.` : `${focus.carried ? 'Free to cast.' : 'Out of reach.'} ${limit}`.trim(),
    capacity: max === undefined ? undefined : { used: totalCost(focus.spells, world), max, unit: 'PP' },
    items: focus.spells.map(item),
    empty: 'Nothing is stored.',
    shortcuts: [
      shortcut(mage, 'Download', 'download-spell'),
      shortcut(mage, 'Refill', 'refill-focus', { spells: focus.spells }),
      shortcut(mage, focus.carried ? 'Set down' : 'Pick up', 'carry', { item: 'focus', carried: !focus.carried }),
    ],
  };
}

export function bookSection(mage: Mage, book: Book, world: World): ListSection {
  const kind = findKind(book.kind, world);
  const item = (spell: string) =>
    understands(mage, spell)
      ? spellItem(spell, world, { shortcuts: [shortcut(mage, 'Ritual', 'cast', { spell, from: 'book' })] })
      : spellItem(spell, world, { tags: ['not understood'], shortcuts: [shortcut(mage, 'Learn', 'learn', { spell })] });
  const spoilt = (spell: string) =>
    spellItem(spell, world, { tags: ['meaningless'], tone: 'bad', rule: 'wizards.write-unknown' });
  const about = kind
    ? `${labelOf(book.kind)}, saves at ${signed(kind.saveBonus)}${kind.saveNote ? ` (${kind.saveNote})` : ''}.`
    : `The table of books has no "${book.kind}".`;
  return {
    kind: 'list',
    title: book.name,
    rule: ruleOfBook(book.kind),
    note: book.carried ? about : `${about} Out of reach.`,
    capacity: kind && { used: pagesUsed(mage, book, kind, world), max: kind.pages, unit: 'pages' },
    items: [...book.spells.map(item), ...book.meaningless.map(spoilt)],
    empty: 'Blank.',
    shortcuts: [
      shortcut(mage, 'Copy a spell', 'copy-spell', { book: book.name }),
      shortcut(mage, book.carried ? 'Set down' : 'Pick up', 'carry', { item: book.name, carried: !book.carried }),
    ],
  };
}

/** The lists that are shown only when there is something in them. */
export function lesserSections(mage: Mage, world: World): ListSection[] {
  const cantrips = cantripsOf(mage, world).map(({ name: spell, category, attackCantrip }) => ({
    label: spell,
    detail: categoryLabel(category),
    tags: attackCantrip ? ['attack'] : [],
    shortcuts: [shortcut(mage, 'Cast', 'cast', { spell })],
  }));
  const understood = mage.understood.map((spell) =>
    spellItem(spell, world, { shortcuts: [shortcut(mage, 'Relearn', 'relearn', { spell })] }),
  );
  const kept = mage.keptRolls.map((roll) => {
    const spell = world.find(SPELLS, roll.spell);
    const ready = spell && passesNow(mage, roll, spell, world);
    const detail =
      spell && `Kept roll ${roll.roll}: passes ${ready ? 'now' : `at ${whatWouldPass(roll, spell, world)}`}`;
    return spellItem(roll.spell, world, {
      detail,
      shortcuts: [shortcut(mage, ready ? 'Learn' : 'Study again', 'learn', { spell: roll.spell })],
    });
  });
  const sections: ListSection[] = [
    { kind: 'list', title: 'Cantrips', rule: 'wizards.cantrips', items: cantrips },
    { kind: 'list', title: 'Understood, but out of memory', rule: 'wizards.relearn', items: understood },
    { kind: 'list', title: 'Not yet understood', rule: 'wizards.learn-fail', items: kept },
  ];
  return sections.filter(({ items }) => items.length > 0);
}
