import type { Meter, SheetView, World } from '../../engine/index.ts';
import type { Caster } from './caster.ts';
import { MAGIC_POINTS } from './points.ts';
import { careersInWords } from './shared/careers/careers.ts';
import { INGREDIENTS } from './shared/ingredients.ts';
import { knownSpells } from './shared/learning/limits.ts';
import { levelSection, skillsSection } from './shared/sheet/career.ts';
import {
  afflictionSections,
  badgesOf,
  ingredientsSection,
  insanityMeter,
  profileSection,
  standingSection,
  subtitleOf,
  woundsMeter,
} from './shared/sheet/parts.ts';
import { prospectsSection, spellSections } from './shared/sheet/spells.ts';

export function viewCaster(caster: Caster, world: World): SheetView {
  const { magicPoints, powerLevel, itemPoints } = caster;
  const items: Meter = {
    label: 'Item points',
    value: itemPoints,
    max: itemPoints,
    rule: 'wfrp1e.mp-items',
    path: 'itemPoints',
  };
  return {
    subtitle: subtitleOf(caster, careersInWords(caster.careers, caster.hedge), world),
    meters: [
      { label: 'Magic points', value: magicPoints, max: powerLevel, rule: 'wfrp1e.cast-roll', path: 'magicPoints' },
      woundsMeter(caster),
      ...(itemPoints > 0 ? [items] : []),
      insanityMeter(caster),
    ],
    badges: [...badgesOf(MAGIC_POINTS, caster, world), ...INGREDIENTS.badges(caster, world)],
    get sections() {
      return [
        profileSection(MAGIC_POINTS, caster),
        ...spellSections(MAGIC_POINTS, caster, world),
        standingSection(caster, world, [
          { label: 'Power Level', value: powerLevel, rule: 'wfrp1e.mp-cap', path: 'powerLevel' },
        ]),
        ...afflictionSections(caster),
        ingredientsSection(caster, knownSpells(caster, world), world),
        levelSection(MAGIC_POINTS, caster, world),
        skillsSection(MAGIC_POINTS, caster, world),
        prospectsSection(MAGIC_POINTS, caster, world),
      ];
    },
  };
}
