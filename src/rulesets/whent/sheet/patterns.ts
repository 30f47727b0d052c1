import { counted, type Item, type Section, type Shortcut, type World } from '../../../engine/index.ts';
import { powerCost, readiness } from '../casting/way.ts';
import { artsFor, bestLevel } from '../fuel.ts';
import { nameOf } from '../ids.ts';
import {
  homeArt,
  namesIn,
  patternsOfArt,
  slotsInAll,
  slotsInArt,
  TIER_IDS,
  TIERS,
  type Tier,
} from '../memory/tiers.ts';
import type { Caster } from '../records/caster.ts';
import { SPELLS } from '../records/spell.ts';

function shortcutsFor(spell: string, tier: Tier, caster: Caster): Shortcut[] {
  const to = (label: string, action: string) => ({ label, action, input: { caster: caster.name, spell } });
  if (readiness(caster, spell)) return [to('Cast', 'cast')];
  return tier === 'recallable' ? [to('Recall', 'recall'), to('Make Known', 'promote')] : [to('Study', 'study')];
}

function patternItem(name: string, tier: Tier, caster: Caster, world: World): Item {
  const spell = world.find(SPELLS, name);
  if (!spell) return { label: name, detail: 'Not in the spell library', tone: 'warning' };
  const { ecl } = bestLevel(artsFor(spell, caster, world), { caster, world, spell });
  const over = spell.level - ecl;
  return {
    label: spell.name,
    detail: `${nameOf(homeArt(spell, caster, world))} ${spell.level}, cast at level ${ecl}`,
    tags: [`${powerCost(spell)} PP`, ...(over > 0 ? [`over-cast by ${over}`] : [])],
    tone: over > 0 ? 'warning' : undefined,
    shortcuts: shortcutsFor(spell.name, tier, caster),
  };
}

function tierSection(tier: Tier, caster: Caster, world: World): Section {
  const names = namesIn(caster, tier);
  const { label, rule } = TIERS[tier];
  const input = { caster: caster.name };
  const items = names.map((name) => patternItem(name, tier, caster, world));
  const section = { kind: 'list', title: `${label} patterns`, rule, items, empty: 'None.' } as const;
  if (tier === 'studiable') return section;
  const byArt = caster.forming
    .filter(({ ranks }) => ranks > 0)
    .map(({ art }) => {
      const used = patternsOfArt(names, art, caster, world).length;
      return `${nameOf(art)} ${used} of ${counted(slotsInArt(art, tier, caster, world), 'slot')}`;
    });
  return {
    ...section,
    note: byArt.join(', ') || undefined,
    capacity: { used: names.length, max: slotsInAll(tier, caster, world), unit: 'slots' },
    shortcuts:
      tier === 'known'
        ? [
            { label: 'Learn', action: 'learn', input },
            { label: 'Read a tome', action: 'study-tome', input },
          ]
        : [{ label: 'Meditate', action: 'meditate', input }],
  };
}

export function patternSections(caster: Caster, world: World): Section[] {
  const shown = TIER_IDS.filter((tier) => tier === 'known' || namesIn(caster, tier).length > 0);
  return shown.map((tier) => tierSection(tier, caster, world));
}
