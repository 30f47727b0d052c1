import { type Modifier, sameName, signed, type Table, type World } from '../../../engine/index.ts';
import { levelBonus, levelIn, understands } from '../mage.ts';
import { LEARN_WITH_AK } from '../options.ts';
import { type KeptRoll, MAGES, type Mage, SPELLS, type Spell } from '../records.ts';
import { categoryLabel } from '../vocabulary.ts';
import { remember } from './memory.ts';

export const BASE_DC = 9;

export function learningBonus(mage: Mage, spell: Spell, world: World): Modifier {
  const rule = 'wizards.learn';
  if (world.option(LEARN_WITH_AK)) return { label: 'Arcane Knowledge', value: mage.arcaneKnowledge, rule };
  return levelBonus(mage, spell.category, rule);
}

export function withinReach(mage: Mage, spell: Spell): boolean {
  return mage.int > 0 && spell.level <= Math.min(mage.arcaneKnowledge, levelIn(mage, spell.category));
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

/** Learns each spell whose kept roll now passes. */
export function recheckKeptRolls(table: Table, name: string): void {
  for (const kept of table.get(MAGES, name).keptRolls) {
    const mage = table.get(MAGES, name);
    const spell = table.find(SPELLS, kept.spell);
    if (understands(mage, kept.spell)) {
      table.update(MAGES, name, ({ keptRolls }) => ({ keptRolls: keptRolls.filter((other) => other !== kept) }));
    } else if (spell && withinReach(mage, spell)) {
      recheck(table, mage, kept, spell);
    }
  }
}

function recheck(table: Table, mage: Mage, kept: KeptRoll, spell: Spell): void {
  const bonus = learningBonus(mage, spell, table);
  if (bonus.value < bonusNeeded(kept, spell)) return;
  const sum = `the kept ${kept.roll}, with ${signed(bonus.value)}, meets DC ${BASE_DC + spell.level + kept.penalty}`;
  table.say('wizards.learn-fail', `${spell.name} makes sense to ${mage.name} at last: ${sum}.`, {
    who: mage.name,
    tone: 'good',
    reasons: [{ label: 'Kept roll', value: kept.roll, rule: 'wizards.learn-fail' }, bonus],
  });
  remember(table, mage.name, spell.name);
}
