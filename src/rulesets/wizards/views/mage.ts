import {
  counted,
  type GridSection,
  type Item,
  listed,
  type Meter,
  type SheetView,
  type StatsSection,
  signed,
  sumOf,
  type World,
} from '../../../engine/index.ts';
import { CIRCLE_LEVEL, highestSpellLevel } from '../advancement/circle.ts';
import { heldBackBy, stepCost } from '../advancement/specialise.ts';
import { roundsToWait } from '../casting/long-casts.ts';
import { LONG_CAST } from '../casting/mid-cast.ts';
import { saveDc } from '../casting/rolls.ts';
import { wizardsBonus } from '../casting/saves.ts';
import { cantripsLeft, turnOf } from '../casting/turn.ts';
import { attackBonus } from '../casting/working.ts';
import { capacityOf, focusOf, lackOfFocus } from '../focus/focus.ts';
import { memoryLimit, memoryReasons } from '../learning/memory.ts';
import { knowledgeCap, totalCost } from '../mage.ts';
import type { Mage } from '../records.ts';
import { categoryLabel, HIGHEST_LEVEL } from '../vocabulary.ts';
import { defenceStats, downBadge, hitPointMeter } from './figure.ts';
import { bookSection, focusSection, lesserSections, memorySection, shortcut } from './holdings.ts';

const levelsOf = ({ specialisations }: Mage) =>
  Object.entries(specialisations)
    .filter(([, level]) => level > 0)
    .sort(([, a], [, b]) => b - a);

function meters(mage: Mage, world: World): Meter[] {
  const { powerPoints: value, maxPowerPoints: max } = mage;
  const focus = focusOf(mage);
  const capacity = capacityOf(mage, world);
  return [
    ...(value === undefined || max === undefined
      ? []
      : [{ label: 'Power points', value, max, rule: 'wizards.pp', path: 'powerPoints' }]),
    ...hitPointMeter(mage),
    {
      id: 'memory',
      label: 'Memory',
      value: mage.spells.length,
      max: memoryLimit(mage),
      rule: 'wizards.memory',
      reasons: memoryReasons(mage),
      burden: true,
    },
    ...(focus && capacity !== undefined
      ? [
          {
            id: 'focus',
            label: 'Stored in focus',
            value: totalCost(focus.spells, world),
            max: capacity,
            rule: 'wizards.staff-limits',
            burden: true,
          },
        ]
      : []),
  ];
}

function turnBadge(mage: Mage, world: World): Item[] {
  const turn = turnOf(mage, world);
  if (!turn || cantripsLeft(turn) === 2) return [];
  const label = cantripsLeft(turn) === 1 ? 'One cantrip left' : 'No more magic this round';
  const mayCastSpell = !turn.action && turn.cantrips === 0 && cantripsLeft(turn) === 1;
  return [{ id: 'turn', label: mayCastSpell ? 'Action left' : label, rule: 'wizards.cantrip-action' }];
}

function castingBadge(mage: Mage, world: World): Item[] {
  if (!mage.casting) return [];
  const { spell, from } = mage.casting;
  const wait = roundsToWait(mage.casting, world);
  const shortcuts = [shortcut(mage, 'Finish', 'cast', { spell, from }), shortcut(mage, 'Abandon', 'abandon-cast')];
  const detail = wait > 0 ? `Ready in ${counted(wait, 'round')}` : 'Ready';
  return [{ id: 'casting', label: `Casting ${spell}`, detail, rule: LONG_CAST, tone: 'warning', shortcuts }];
}

function badges(mage: Mage, world: World): Item[] {
  const overCap = mage.arcaneKnowledge > knowledgeCap(mage.int);
  const all: (Item | false)[] = [
    lackOfFocus(mage) !== undefined && {
      id: 'no-focus',
      label: 'No focus',
      detail: 'casts at a disadvantage',
      rule: 'wizards.no-focus',
      tone: 'warning',
    },
    overCap && { id: 'over-cap', label: 'Knowledge above its cap', rule: 'wizards.int-cap', tone: 'warning' },
    mage.inCircle && { id: 'circle', label: 'Circle of mages', rule: 'wizards.circle', tone: 'good' },
  ];
  return [
    ...downBadge(mage),
    ...castingBadge(mage, world),
    ...turnBadge(mage, world),
    ...all.filter((badge) => badge !== false),
  ];
}

function knowledgeSection(mage: Mage): StatsSection {
  const mayBid = !mage.inCircle && highestSpellLevel(mage) >= CIRCLE_LEVEL;
  return {
    kind: 'stats',
    title: 'The mage',
    note: mage.trainer && `Trained by ${mage.trainer}.`,
    stats: [
      { label: 'Intelligence', value: mage.int, rule: 'wizards.int-cap', path: 'int' },
      {
        label: 'Arcane Knowledge',
        value: mage.arcaneKnowledge,
        note: `At most ${knowledgeCap(mage.int)}`,
        rule: 'wizards.arcane',
        path: 'arcaneKnowledge',
      },
      { label: 'Hero points', value: mage.heroPoints ?? '–', rule: 'wizards.spec-cost', path: 'heroPoints' },
      { label: 'Gold marks', value: mage.gold ?? '–', path: 'gold' },
      ...defenceStats(mage),
    ],
    shortcuts: [
      shortcut(mage, 'Train', 'train'),
      shortcut(mage, 'Make a book', 'bind-book'),
      ...(mayBid ? [shortcut(mage, 'Join the circle', 'join-circle')] : []),
    ],
  };
}

function nextLevel(mage: Mage, category: string, level: number, world: World): string {
  if (level >= HIGHEST_LEVEL) return 'None';
  if (level >= mage.arcaneKnowledge) return `Needs Arcane Knowledge ${level + 1}`;
  return heldBackBy(mage, category, world) ? 'After an adventure' : counted(stepCost(level + 1, world), 'hero point');
}

function specialisationSection(mage: Mage, world: World): GridSection {
  const rows = levelsOf(mage).map(([category, level]) => {
    const attack = attackBonus(mage, category, world);
    const dc = saveDc(mage, category, world);
    const save = wizardsBonus(mage, category, world);
    const cells = [
      { label: 'Category', value: categoryLabel(category) },
      { label: 'Level', value: level, path: `specialisations.${category}` },
      { label: 'Attack', value: signed(sumOf(attack)), reasons: attack, rule: 'wizards.cantrip-attack' },
      { label: 'DC', value: sumOf(dc), reasons: dc, rule: 'wizards.cantrip-table' },
      { label: 'Own save', value: signed(save.value), reasons: [save], rule: 'wizards.save' },
      { label: 'Next level', value: nextLevel(mage, category, level, world), rule: 'wizards.spec-cost' },
    ];
    return { cells, shortcuts: level < HIGHEST_LEVEL ? [shortcut(mage, 'Raise', 'specialise', { category })] : [] };
  });
  return {
    kind: 'grid',
    title: 'Specialisations',
    rule: 'wizards.categories',
    note: 'House rules can change how the attack bonus and the DC are worked out.',
    rows,
    shortcuts: [shortcut(mage, 'Take up another', 'specialise')],
  };
}

export function viewMage(mage: Mage, world: World): SheetView {
  const levels = levelsOf(mage).map(([category, level]) => `${categoryLabel(category)} ${level}`);
  const standing = mage.arcaneKnowledge === 0 ? 'Untrained' : 'Mage';
  return {
    subtitle: levels.length > 0 ? `${standing}: ${listed(levels)}` : standing,
    meters: meters(mage, world),
    badges: badges(mage, world),
    get sections() {
      return [
        memorySection(mage, world),
        focusSection(mage, world),
        ...mage.books.map((book) => bookSection(mage, book, world)),
        ...lesserSections(mage, world),
        specialisationSection(mage, world),
        knowledgeSection(mage),
      ];
    },
  };
}
