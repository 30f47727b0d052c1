import { type Item, inFull, type Section, type Stat, signed, sumOf, type World } from '../../../engine/index.ts';
import { formingBonus } from '../casting/modifiers.ts';
import { artObjection, bestLevel } from '../fuel.ts';
import { nameOf } from '../ids.ts';
import { cheapestRaise, purchasesText } from '../limits/advice.ts';
import { boundText, holding, levelReasons } from '../limits/casting-level.ts';
import { ranksIn } from '../limits/ranks.ts';
import type { Caster } from '../records/caster.ts';
import { type Placement, placements } from '../slots.ts';

function levelRow({ art, bonusReasons }: Placement, caster: Caster, world: World) {
  const scope = { caster, world };
  const level = bestLevel([art], scope);
  const held = holding(level);
  const bonus = [...formingBonus(art, scope), ...bonusReasons];
  const barred = artObjection(art, caster, world);
  const heldBy = held.map((bound) => (bound.formula === art ? 'its own ranks' : boundText(bound, scope)));
  const cells: Stat[] = [
    {
      label: 'Art',
      value: nameOf(art),
      rule: barred?.[0],
      note: barred && inFull(barred[1]),
      tone: barred && 'warning',
    },
    { label: 'Level', value: level.ecl, rule: 'whent.ecl', reasons: levelReasons(level, scope) },
    { label: 'Bonus', value: signed(sumOf(bonus)), rule: 'whent.forming-bonus', reasons: bonus },
    { label: 'Held down by', value: heldBy.join(', '), rule: held.at(-1)?.rule },
  ];
  return { cells };
}

function raiseItems({ art }: Placement, caster: Caster, world: World): Item[] {
  const scope = { caster, world };
  const level = bestLevel([art], scope);
  const { purchases, cost } = cheapestRaise(level, scope);
  if (purchases.length === 0) return [];
  return [
    {
      label: `${nameOf(art)} to level ${level.ecl + 1}`,
      detail: purchasesText(purchases),
      tags: [`${cost} DP`],
      shortcuts: [{ label: 'Buy', action: 'raise-art', input: { caster: caster.name, art } }],
    },
  ];
}

function slotRow({ art, slot, similarTo, costs, costReasons, bonusReasons }: Placement, caster: Caster) {
  const index = caster.forming.findIndex((each) => each.art === art);
  const cells: Stat[] = [
    { label: 'Art', value: nameOf(art) },
    similarTo
      ? { label: 'Slot', value: `with ${nameOf(similarTo)}`, rule: 'whent.similar.pairs' }
      : { label: 'Slot', value: slot, rule: 'whent.cost.forming' },
    { label: 'Ranks', value: ranksIn(caster, art), path: index < 0 ? undefined : `forming.${index}.ranks` },
    { label: 'Cost', value: costs.join('/'), rule: 'whent.cost.forming', reasons: costReasons },
    { label: 'Slot bonus', value: signed(sumOf(bonusReasons)), rule: 'whent.cast.slot', reasons: bonusReasons },
  ];
  return {
    cells,
    shortcuts: [{ label: 'Buy ranks', action: 'develop', input: { caster: caster.name, skill: nameOf(art) } }],
  };
}

export function levelSections(caster: Caster, world: World): Section[] {
  const all = placements(caster, world);
  const trained = all.filter(({ art }) => ranksIn(caster, art) > 0);
  // A new caster has no ranks yet, and is shown how to begin each art.
  const shown = trained.length > 0 ? trained : all;
  return [
    {
      kind: 'grid',
      title: 'Casting levels',
      rule: 'whent.ecl',
      rows: shown.map((each) => levelRow(each, caster, world)),
    },
    {
      kind: 'list',
      title: 'Cheapest ways up',
      rule: 'whent.ecl.limits',
      items: shown.flatMap((each) => raiseItems(each, caster, world)),
      empty: 'Buy a rank in an art first.',
    },
  ];
}

export function slotsSection(caster: Caster, world: World): Section {
  const input = { caster: caster.name };
  return {
    kind: 'grid',
    title: 'Forming slots',
    rule: 'whent.cost.forming',
    rows: placements(caster, world).map((placed) => slotRow(placed, caster)),
    shortcuts: [
      { label: 'Buy ranks', action: 'develop', input },
      { label: 'Training package', action: 'training-package', input },
      { label: 'Go up a level', action: 'level-up', input },
    ],
  };
}
