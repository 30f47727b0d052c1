import {
  aboutTwo,
  field,
  hasName,
  type Modifier,
  person,
  phrase,
  sameName,
  signed,
  spellName,
  type Table,
  type World,
} from '../../../engine/index.ts';
import { knowledgeOf, levelBonus, reachIn, understands } from '../mage.ts';
import { LEARN_WITH_AK } from '../options.ts';
import { type KeptRoll, MAGES, type Mage, SPELLS, type Spell } from '../records.ts';
import { categoryLabel } from '../vocabulary.ts';
import { isFull, remember } from './memory.ts';

export const BASE_DC = 9;

export function learningBonus(mage: Mage, spell: Spell, world: World): Modifier {
  const rule = 'wizards.learn';
  if (world.option(LEARN_WITH_AK)) return { label: 'Arcane Knowledge', value: knowledgeOf(mage), rule };
  return levelBonus(mage, spell.category, rule);
}

export function withinReach(mage: Mage, spell: Spell): boolean {
  return spell.level <= reachIn(mage, spell.category);
}

export function keptRollFor(mage: Mage, spell: Spell): KeptRoll | undefined {
  return mage.keptRolls.find((kept) => sameName(kept.spell, spell.name));
}

/** The bonus at which a kept roll passes. */
export function bonusNeeded({ roll, penalty }: KeptRoll, spell: Spell): number {
  return BASE_DC + spell.level + penalty - roll;
}

/** What would turn a kept roll into a pass: `Force 5`. */
export function whatWouldPass(kept: KeptRoll, spell: Spell, world: World): string {
  const skill = world.option(LEARN_WITH_AK) ? 'Arcane Knowledge' : categoryLabel(spell.category);
  return `${skill} ${bonusNeeded(kept, spell)}`;
}

export function passesNow(mage: Mage, kept: KeptRoll, spell: Spell, world: World): boolean {
  return withinReach(mage, spell) && learningBonus(mage, spell, world).value >= bonusNeeded(kept, spell);
}

/** Offers each spell whose kept roll now passes. `forget` is a spell that the player has agreed to let go. */
export function recheckKeptRolls(table: Table, name: string, forget?: string): void {
  for (const kept of table.get(MAGES, name).keptRolls) {
    const mage = table.get(MAGES, name);
    const spell = table.find(SPELLS, kept.spell);
    if (understands(mage, kept.spell)) {
      table.update(MAGES, name, ({ keptRolls }) => ({ keptRolls: keptRolls.filter((other) => other !== kept) }));
    } else if (spell && !kept.putOff && passesNow(mage, kept, spell, table)) {
      offer(table, mage, kept, spell, forget);
    }
  }
}

function offer(table: Table, mage: Mage, kept: KeptRoll, spell: Spell, forget: string | undefined): void {
  const bonus = learningBonus(mage, spell, table);
  const sum = `the kept ${kept.roll}, with ${signed(bonus.value)}, meets DC ${BASE_DC + spell.level + kept.penalty}`;
  table.say('wizards.learn-fail', phrase`${spellName(spell)} makes sense to ${person(mage)} at last: ${sum}.`, {
    who: mage.name,
    tone: 'good',
    reasons: [{ label: 'Kept roll', value: kept.roll, rule: 'wizards.learn-fail' }, bonus],
  });
  if (wantsItNow(table, mage, spell, forget)) {
    remember(table, mage.name, spell.name, forget);
    return;
  }
  table.update(MAGES, mage.name, ({ keptRolls }) => ({
    keptRolls: keptRolls.map((other) => (other === kept ? { ...kept, putOff: true } : other)),
  }));
  table.say('wizards.learn-fail', phrase`${person(mage)} can learn it at any time, with no roll.`, { who: mage.name });
}

/** Unanswered, nothing is pushed out of memory for it. */
function wantsItNow(table: Table, mage: Mage, spell: Spell, forget: string | undefined): boolean {
  const full = isFull(mage);
  return table.ask({
    id: 'learn-now',
    to: mage.name,
    about: aboutTwo(mage.name, spell.name),
    rule: 'wizards.learn-fail',
    text: phrase`Does ${person(mage)} learn ${spellName(spell)} now?${full ? ' Another spell would have to go.' : ''}`,
    field: field.toggle('Learn it now'),
    default: !full || (forget !== undefined && hasName(mage.spells, forget)),
  });
}
