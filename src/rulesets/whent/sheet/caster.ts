import {
  type Item,
  type Meter,
  type Section,
  type SheetView,
  type Stat,
  signed,
  sumOf,
  type World,
} from '../../../engine/index.ts';
import { findRace, hasDivineGrant, isArcanist, religionCalled, statBonus } from '../background.ts';
import { gearText } from '../casting/gear.ts';
import { pointsPerLevel } from '../development/budget.ts';
import { ARCHMAGE, drawingSkill, idOf, nameOf, planeName, SOURCES, STATS } from '../ids.ts';
import { DRAWING_RULES, ranksIn, usableRanks } from '../limits/ranks.ts';
import { largestPool, type Power, powerOf } from '../power.ts';
import type { Caster } from '../records/caster.ts';
import { recoveryRates } from '../recovery.ts';
import { missingFor, missingLabel } from '../references.ts';
import { isRitualSkill } from '../rituals/skills.ts';
import { levelSections, slotsSection } from './arts.ts';
import { bodyBadges, hitsMeters, itemSections } from './others.ts';
import { patternSections } from './patterns.ts';
import { ritualSections } from './rituals.ts';

function metersOf(caster: Caster, power: Power): Meter[] {
  const { corruption, developmentPoints: left } = caster;
  const { reasons } = largestPool(power);
  const meters: Meter[] = [
    {
      id: 'power',
      label: 'Power points',
      value: power.current,
      max: power.max,
      rule: 'whent.draw.pool',
      reasons,
      path: 'powerPoints',
    },
    ...hitsMeters(caster),
  ];
  if (corruption > 0) {
    const rule = 'whent.base.corruption';
    meters.push({
      id: 'corruption',
      label: 'Corruption',
      value: corruption,
      max: 100,
      burden: true,
      rule,
      path: 'corruption',
    });
  }
  if (left !== undefined) {
    const max = Math.max(left, pointsPerLevel(caster));
    meters.push({
      id: 'developmentPoints',
      label: 'Development points',
      value: left,
      max,
      rule: 'whent.base.development',
      path: 'developmentPoints',
    });
  }
  return meters;
}

function badgesOf(caster: Caster, power: Power, world: World): Item[] {
  const badges = bodyBadges(caster);
  for (const each of missingFor(caster, world)) {
    // The engine has its own badge for a name that must be a record's.
    if (each.kind === 'profession' || (each.kind === 'religion' && caster.religion !== undefined)) continue;
    const id = `unknown-${each.kind}-${idOf(each.name)}`;
    badges.push({ id, label: missingLabel(each), detail: each.detail, tone: 'warning', rule: each.rule });
  }
  if (caster.drawing.divine > 0 && !hasDivineGrant(caster)) {
    const detail = 'Divine Drawing gives no power without a god or a pact.';
    badges.push({ id: 'godless', label: 'Serves no god', detail, tone: 'warning', rule: 'whent.draw.divine' });
  }
  if (power.current < 0.75 * power.max) {
    const detail = 'Over a quarter of the power is used, so nothing is automatic.';
    badges.push({ id: 'drained', label: 'Drained', detail, tone: 'warning', rule: 'whent.base.automatic' });
  }
  if (caster.owedPoints > 0)
    badges.push({ id: 'in-debt', label: `Owes ${caster.owedPoints} DP`, rule: 'whent.tome-learning' });
  return badges;
}

function powerSection(caster: Caster, power: Power, world: World): Section {
  const drawn = SOURCES.filter((source) => caster.drawing[source] > 0);
  const rows = drawn.map((source) => {
    const { max, usable, reasons } = power.pools[source];
    const used = {
      label: 'Used, or gone from the shared total',
      value: usable - sumOf(reasons),
      rule: 'whent.draw.pool',
    };
    const drawable = usable < max ? [...reasons, used] : reasons;
    const counts = usableRanks(drawingSkill(source), { caster, world });
    const note = counts < caster.drawing[source] ? `Only ${counts} count, for want of a limiting skill.` : undefined;
    const cells: Stat[] = [
      { label: 'Source', value: nameOf(source), rule: DRAWING_RULES[source] },
      {
        label: 'Ranks',
        value: caster.drawing[source],
        path: `drawing.${source}`,
        note,
        tone: note ? 'warning' : undefined,
      },
      { label: 'Used', value: caster.spent[source], path: `spent.${source}` },
      { label: 'Can draw', value: usable, base: max, rule: 'whent.draw.pool', reasons: drawable },
    ];
    const input = { caster: caster.name, source };
    const offered = drawn.length > 1 && caster.recoverFirst !== source;
    return { cells, shortcuts: offered ? [{ label: 'Refill first', action: 'recover-first', input }] : [] };
  });
  const { hourOfRest, fullSleep } = recoveryRates(caster, power, world);
  const note = `Regains ${hourOfRest} an hour at rest, and ${fullSleep} for 3 hours of sleep.`;
  return {
    kind: 'grid',
    title: 'Power',
    rule: 'whent.draw.pool',
    rows,
    note: rows.length > 0 ? note : 'No Drawing yet.',
  };
}

function faithItems({ religion, pact, piety, favour, variations }: Caster, world: World): Item[] {
  if (!religion && !pact) return [];
  const { strictures } = religionCalled(religion, world);
  const favoured = favour.multiplier !== 1 || favour.castingBonus !== 0;
  const favours = `Power ×${favour.multiplier}, ${signed(favour.castingBonus)} to cast`;
  return [
    ...(religion ? [{ label: religion, detail: strictures.join(' ') || undefined, rule: 'whent.draw.divine' }] : []),
    ...(pact ? [{ label: `Pact with ${pact.patron}`, detail: pact.terms, rule: 'whent.pact' }] : []),
    { label: `Piety ${signed(piety)}`, rule: 'whent.piety' },
    ...(favoured ? [{ label: 'Favoured', detail: favours, rule: 'whent.piety.favour' }] : []),
    ...variations.map(({ spell, variation }) => ({ label: spell, detail: variation, rule: 'whent.cleric.mastery' })),
  ];
}

function archmageItem({ name, everymanPlane, specialistPlane }: Caster): Item {
  const tags = [
    ...(everymanPlane ? [`${planeName(everymanPlane)} lore is Everyman`] : []),
    ...(specialistPlane ? [`specialist in ${planeName(specialistPlane)}`] : []),
  ];
  const shortcuts =
    tags.length < 2 ? [{ label: 'Choose planes', action: 'choose-planes', input: { caster: name } }] : [];
  return { label: nameOf(ARCHMAGE), tags, rule: 'whent.draw.arcane-access', shortcuts };
}

function aboutSection(caster: Caster, world: World): Section {
  const gear = {
    label: 'Usually casts with',
    detail: gearText(caster.gear),
    rule: 'whent.base.modifiers',
    shortcuts: [{ label: 'Change', action: 'equip', input: { caster: caster.name } }],
  };
  const talents = caster.talents.filter((talent) => talent !== ARCHMAGE).map((talent) => ({ label: nameOf(talent) }));
  const items = [
    gear,
    ...(caster.herbs === undefined ? [] : [{ label: `Doses of herbs: ${caster.herbs}`, rule: 'whent.fetish' }]),
    ...faithItems(caster, world),
    ...(isArcanist(caster, world) ? [archmageItem(caster)] : []),
    ...talents,
  ];
  return { kind: 'list', title: 'Gear, faith and talents', items };
}

function skillsSection(caster: Caster): Section {
  const skills = Object.entries(caster.skills).filter(([skill]) => !isRitualSkill(skill));
  const stats = skills
    .map(([skill, value]) => ({ label: nameOf(skill), value, path: `skills.${skill}` }))
    .sort((a, b) => (a.label < b.label ? -1 : 1));
  const shortcuts = [{ label: 'Buy ranks', action: 'develop', input: { caster: caster.name } }];
  return { kind: 'stats', title: 'Skill ranks', rule: 'whent.ecl.limits', stats, shortcuts };
}

function statsSection(caster: Caster, world: World): Section {
  const stats = STATS.map((stat) => ({
    label: nameOf(stat),
    value: caster.stats[stat],
    note: `Bonus ${signed(statBonus(caster, [stat], world))}`,
    path: `stats.${stat}`,
  }));
  return { kind: 'stats', title: 'Stats', rule: 'whent.base.development', stats };
}

function subtitleOf(caster: Caster, world: World): string {
  const main = caster.forming.find(({ art }) => ranksIn(caster, art) > 0);
  const type = caster.casterType === 'arms' ? 'Arms user' : `${nameOf(caster.casterType)} caster`;
  const calling = caster.profession ?? (main ? `${type} (${nameOf(main.art)})` : type);
  return `${calling}, level ${caster.level}, ${findRace(caster.race, world)?.name ?? caster.race}`;
}

export function viewCaster(caster: Caster, world: World): SheetView {
  const power = powerOf(caster, world);
  return {
    subtitle: subtitleOf(caster, world),
    meters: metersOf(caster, power),
    badges: badgesOf(caster, power, world),
    get sections() {
      return [
        ...levelSections(caster, world),
        ...patternSections(caster, world),
        powerSection(caster, power, world),
        ...ritualSections(caster, world),
        ...itemSections(caster),
        aboutSection(caster, world),
        slotsSection(caster, world),
        skillsSection(caster),
        statsSection(caster, world),
      ];
    },
  };
}
