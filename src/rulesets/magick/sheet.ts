import {
  type Item,
  labelOf,
  type Meter,
  type Section,
  type SheetView,
  type Stat,
  type World,
} from '../../engine/index.ts';
import { statOf } from '../wfrp1e/shared/body.ts';
import { type Calling, careersInWords, isPriestly, TOP_LEVEL } from '../wfrp1e/shared/careers/careers.ts';
import { recordOf } from '../wfrp1e/shared/ids.ts';
import { INGREDIENTS } from '../wfrp1e/shared/ingredients.ts';
import { knownSpells } from '../wfrp1e/shared/learning/limits.ts';
import { STATS } from '../wfrp1e/shared/profile.ts';
import { levelSection, purchasesLeft, skillsSection } from '../wfrp1e/shared/sheet/career.ts';
import {
  afflictionSections,
  badgesOf,
  ingredientsSection,
  insanityMeter,
  profileSection,
  standingSection,
  subtitleOf,
  woundsMeter,
} from '../wfrp1e/shared/sheet/parts.ts';
import { prospectsSection, sheetOf, spellSections } from '../wfrp1e/shared/sheet/spells.ts';
import type { SpellType } from '../wfrp1e/shared/spells/spell.ts';
import { barsToRising } from './advancement.ts';
import { type Caster, callingsOf } from './caster.ts';
import { DRAIN, powerLevelOf, willPowerOf } from './drain.ts';
import { ALT_CASTING, ALT_LEVELS } from './options.ts';
import { FLOOR } from './power.ts';
import { fieldOf } from './study.ts';

const TITLES: Partial<Record<SpellType, string>> = {
  battle: 'Battle Mage',
  daemonic: 'Daemonologist',
  dark: 'Dark Mage',
  elemental: 'Elementalist',
  illusion: 'Illusionist',
  necromantic: 'Necromancer',
};

export function sheet(caster: Caster, world: World): object {
  return {
    ...sheetOf(DRAIN, caster, world),
    rested: recordOf(STATS, (stat) => statOf(caster, stat)),
    powerLevel: powerLevelOf(caster, world),
    restedPowerLevel: powerLevelOf({ ...caster, drain: 0 }, world),
  };
}

function titleOf(caster: Caster, world: World): string {
  if (world.option(ALT_LEVELS)) return careersInWords(caster.careers, caster.hedge);
  const callings = callingsOf(caster).toSorted((a, b) => Number(isPriestly(a)) - Number(isPriestly(b)));
  return (callings.length > 0 ? callings : [caster.career]).map((career) => titleIn(career, caster, world)).join(', ');
}

function titleIn(career: Calling, caster: Caster, world: World): string {
  if (career !== 'wizard') return career === 'druidic-priest' ? 'Druidic Priest' : labelOf(career);
  return caster.hedge ? 'Hedge Wizard' : (TITLES[fieldOf(caster, world) ?? 'petty'] ?? 'Wizard');
}

function meters(caster: Caster, world: World): Meter[] {
  const { drain } = caster;
  const note = `WP ${willPowerOf(caster)}. More than ${DRAIN.spare(caster)} at once means a collapse.`;
  const max = Math.max(drain, statOf(caster, 'wp') - FLOOR);
  const rested = powerLevelOf({ ...caster, drain: 0 }, world);
  return [
    { label: 'Drain', value: drain, max, burden: true, note, rule: 'magick.drain', path: 'drain' },
    woundsMeter(caster),
    { id: 'powerLevel', label: 'Power level', value: powerLevelOf(caster, world), max: rested, rule: 'magick.power' },
    insanityMeter(caster),
  ];
}

function rankSections(caster: Caster, world: World): Section[] {
  const input = { caster: caster.name };
  const bars = barsToRising(caster, world).map(({ reason }): Item => ({ label: reason }));
  const rising: Section = {
    kind: 'list',
    title: `To rise to power level ${caster.rank + 1}`,
    rule: 'magick.rank',
    items: bars,
    empty: 'Nothing more is needed.',
    shortcuts: [
      { label: 'Rise', action: 'rise', input },
      { label: 'Change career', action: 'change-career', input },
    ],
  };
  const scheme: Section = {
    kind: 'list',
    title: 'Advances and skills on offer',
    catalogue: true,
    rule: 'magick.careers',
    note: "The scheme is the career's old level 4, unless you replace the table under House rules.",
    items: purchasesLeft(DRAIN, caster, world),
    empty: 'Nothing is left to buy.',
  };
  return caster.rank < TOP_LEVEL ? [rising, scheme] : [scheme];
}

export function viewCaster(caster: Caster, world: World): SheetView {
  const levelled = world.option(ALT_LEVELS);
  const type = callingsOf(caster).includes('wizard') && !caster.hedge ? fieldOf(caster, world) : undefined;
  const standing: Stat[] = [
    { label: 'Rank', value: caster.rank, rule: 'magick.rank', path: 'rank' },
    ...(type ? [{ label: 'Field', value: labelOf(type), rule: 'magick.field' }] : []),
  ];
  const spent: Item = {
    id: 'spent',
    label: 'Spent',
    detail: 'Any more drain means a collapse.',
    rule: 'magick.collapse',
    tone: 'bad',
  };
  return {
    subtitle: subtitleOf(caster, titleOf(caster, world), world),
    meters: meters(caster, world),
    badges: [
      ...(DRAIN.spare(caster) === 0 ? [spent] : []),
      ...badgesOf(DRAIN, caster, world),
      ...(world.isSet(ALT_CASTING) ? [] : INGREDIENTS.badges(caster, world)),
    ],
    get sections() {
      return [
        profileSection(DRAIN, caster),
        ...spellSections(DRAIN, caster, world),
        standingSection(caster, world, levelled ? [] : standing),
        ...afflictionSections(caster),
        ...(world.option(ALT_CASTING) ? [] : [ingredientsSection(caster, knownSpells(caster, world), world)]),
        ...(levelled ? [levelSection(DRAIN, caster, world)] : rankSections(caster, world)),
        skillsSection(DRAIN, caster, world),
        prospectsSection(DRAIN, caster, world),
      ];
    },
  };
}
