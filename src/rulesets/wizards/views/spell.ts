import { isForFoes, isGiven, readAmount, readTerm, summaryOf } from '../../../effects/index.ts';
import { labelOf, type SpellView, type Stat, signed, type World } from '../../../engine/index.ts';
import { cantripRow, shortRolls, stepsOf } from '../casting/steps.ts';
import { costOf, isCantrip } from '../mage.ts';
import type { Spell } from '../records.ts';
import { rangeFeet, rangeText } from '../spell-text.ts';
import { CANTRIPS } from '../tables/cantrips.ts';
import { categoryLabel, storedModifiers, VOCABULARY } from '../vocabulary.ts';

const UNREAD = { tone: 'warning', note: 'Kept as written, for the GM to apply.' } as const;

const ANY_LEVEL = { level: 1 };

const isAmount = (written: string | undefined) => !isGiven(written) || readAmount(written, ANY_LEVEL) !== undefined;

function fact(label: string, value: string | undefined, readable = true): Stat[] {
  return value ? [{ label, value, ...(readable ? {} : UNREAD) }] : [];
}

function categoryFact({ category }: Spell, world: World): Stat {
  const listed = world.rows(CANTRIPS).some((row) => row.category === category);
  const unlisted = { tone: 'warning', note: 'Not in the table of disciplines.' } as const;
  return { label: 'Category', value: categoryLabel(category), rule: 'wizards.categories', ...(listed ? {} : unlisted) };
}

function rangeFact(spell: Spell, world: World): Stat[] {
  const written = rangeText(spell);
  const feet = written ? rangeFeet(written, world) : undefined;
  return fact(
    'Range',
    written && /std/i.test(written) && feet ? `${written} (${feet} feet)` : written,
    feet !== undefined,
  );
}

function rollFacts(spell: Spell, world: World): Stat[] {
  const row = cantripRow(spell, world);
  const { attack, save } = shortRolls(spell, world);
  const damage = row?.damage ?? spell.damage;
  const terms = row ? 'with advantage' : spell.halfOnSave ? 'for half' : 'negates';
  const changes = Object.entries(storedModifiers(spell.modifiers) ?? {}).flatMap(([stat, by]) =>
    by ? `${VOCABULARY.stats[stat]} ${signed(by)}` : [],
  );
  return [
    ...fact('Attack', attack ? 'Against ranged defence' : undefined),
    ...fact('Save', save && `${labelOf(save)} ${terms}`),
    ...fact('Damage', damage, isAmount(damage)),
    ...fact('Healing', spell.healing, isAmount(spell.healing)),
    ...fact('Effect', changes.join(', ')),
  ];
}

export function viewSpell(spell: Spell, world: World): SpellView {
  const cantrip = isCantrip(spell);
  const cost = `${costOf(spell, world)} PP`;
  const costNote = cantrip || spell.cost !== undefined ? undefined : 'By default, it follows from the level.';
  const steps = stepsOf(spell, world);
  const does = summaryOf(VOCABULARY, steps, spell.duration);
  return {
    group: categoryLabel(spell.category),
    does,
    forFoes: isForFoes(steps),
    brief: cantrip ? 'Cantrip' : `Level ${spell.level}, ${cost}`,
    facts: [
      categoryFact(spell, world),
      { label: 'Level', value: cantrip ? 'Cantrip' : spell.level, note: spell.fundamental ? 'Fundamental' : undefined },
      { label: 'Cost', value: cost, rule: cantrip ? 'wizards.cantrips' : 'wizards.cast', note: costNote },
      { label: 'Casting time', value: spell.castingTime ?? (cantrip ? 'A manoeuvre' : 'An action') },
      ...rangeFact(spell, world),
      ...fact('Area', spell.area),
      ...fact('Duration', spell.duration, readTerm(spell.duration, ANY_LEVEL, world.units) !== undefined),
      ...rollFacts(spell, world),
      ...fact('Does', does),
      ...fact('Focus', spell.needsFocus ? undefined : 'Not needed to cast it'),
      ...fact('Storing', spell.storable ? undefined : 'Not allowed in a focus'),
      ...fact('Source', spell.source),
    ],
  };
}
