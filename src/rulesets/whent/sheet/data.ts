import { sumOf, type World } from '../../../engine/index.ts';
import { isArcanist } from '../background.ts';
import { formingBonus } from '../casting/modifiers.ts';
import { pointsPerLevel } from '../development/budget.ts';
import { bestLevel } from '../fuel.ts';
import { SOURCES } from '../ids.ts';
import { cheapestRaise } from '../limits/advice.ts';
import { boundText, holding } from '../limits/casting-level.ts';
import { ranksIn } from '../limits/ranks.ts';
import { slotsInAll, slotsInArt } from '../memory/tiers.ts';
import { powerOf } from '../power.ts';
import type { Caster } from '../records/caster.ts';
import { missingFor } from '../references.ts';
import { type Placement, placements } from '../slots.ts';

function artSheet({ art, slot, similarTo, costs, bonusReasons }: Placement, caster: Caster, world: World) {
  const scope = { caster, world };
  const level = bestLevel([art], scope);
  return {
    ranks: ranksIn(caster, art),
    ecl: level.ecl,
    source: level.source,
    heldBy: holding(level).map((bound) => boundText(bound, scope)),
    raise: cheapestRaise(level, scope),
    slot,
    similarTo,
    rankCost: costs.join('/'),
    skillBonus: sumOf(formingBonus(art, scope)),
    slotBonus: sumOf(bonusReasons),
    knownSlots: slotsInArt(art, 'known', caster, world),
    recallableSlots: slotsInArt(art, 'recallable', caster, world),
  };
}

export function sheetOf(caster: Caster, world: World) {
  const { max, current, pools } = powerOf(caster, world);
  const sources = SOURCES.map((source) => [source, { max: pools[source].max, current: pools[source].usable }]);
  return {
    ...caster,
    missing: missingFor(caster, world).map(({ kind, name }) => ({ kind, name })),
    arcanist: isArcanist(caster, world),
    powerPoints: { max, current, ...Object.fromEntries(sources) },
    arts: Object.fromEntries(placements(caster, world).map((placed) => [placed.art, artSheet(placed, caster, world)])),
    knownSlots: slotsInAll('known', caster, world),
    recallableSlots: slotsInAll('recallable', caster, world),
    developmentPointsPerLevel: pointsPerLevel(caster),
  };
}
