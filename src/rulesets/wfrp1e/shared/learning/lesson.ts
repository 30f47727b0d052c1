import { counted, hasName, labelOf, type Modifier, sameName, sumOf, type World } from '../../../../engine/index.ts';
import type { Adept } from '../adept.ts';
import { statOf } from '../body.ts';
import { careerNamed } from '../careers/careers.ts';
import { shortOfExperience } from '../purse.ts';
import type { Spell } from '../spells/spell.ts';
import type { Obstacle, System, Way } from '../system.ts';
import { barTo, knownSpells, type Limit, limitOf, WAY_STATS } from './limits.ts';

export const HIGHEST_PASS = 95;
const PETTY_PRICE = 50;
const PRICE_PER_LEVEL = 200;
export const TEST_RULES = { study: 'wfrp1e.learn-test', prayer: 'wfrp1e.pray' } as const;

/** What it would take for one caster to gain one spell. */
interface Lesson {
  readonly price: readonly Modifier[];
  readonly target: readonly Modifier[];
  readonly obstacles: readonly Obstacle[];
}

export function chanceOf(target: readonly Modifier[]): number {
  return Math.max(0, Math.min(HIGHEST_PASS, sumOf(target)));
}

export function lessonOf(system: System, caster: Adept, spell: Spell, way: Way, world: World, limit?: Limit): Lesson {
  const training = system.training(world);
  const price = priceOf(caster, spell);
  const bar = barTo(system, caster, spell, way, world);
  const own = training.lessonOf(caster, spell, way, world);
  const obstacles = [
    bar,
    formBar(caster, spell),
    ...own.obstacles,
    ...(way === 'prayer' ? prayerBars(system, caster, spell, world) : []),
    limitBar(spell, limit ?? limitOf(system, caster, way, world), training.limitRule),
    shortOfExperience(caster, sumOf(price), 'wfrp1e.learn-ep'),
  ];
  const target = [...testOf(system, caster, spell, way), ...own.modifiers];
  return { price, target, obstacles: obstacles.filter((obstacle) => obstacle !== undefined) };
}

function priceOf({ currentCareer }: Adept, { level }: Spell): Modifier[] {
  const rule = 'wfrp1e.learn-ep';
  const value = level === 0 ? PETTY_PRICE : PRICE_PER_LEVEL * level;
  const usual = { label: level === 0 ? 'Petty spell' : `Level ${level} spell`, value, rule };
  const lapsed = currentCareer !== undefined && !careerNamed(currentCareer);
  return lapsed ? [usual, { label: `Doubled for a career as ${labelOf(currentCareer)}`, value, rule }] : [usual];
}

function testOf(system: System, caster: Adept, spell: Spell, way: Way): Modifier[] {
  const rule = TEST_RULES[way];
  const target = system.statReasons(caster, WAY_STATS[way]);
  if (spell.level === 0) target.push({ label: 'Doubled for Petty Magic', value: sumOf(target), rule });
  if (spell.level > 1) target.push({ label: `Level ${spell.level} spell`, value: -10 * (spell.level - 1), rule });
  if (hasName(caster.forgotten, spell.name)) target.push({ label: 'Known before', value: 10, rule: 'wfrp1e.relearn' });
  return target;
}

function formBar({ race }: Adept, { form }: Spell): Obstacle | undefined {
  if (form !== 'high' || race === 'high-elf') return undefined;
  return { rule: 'wfrp1e.forms', reason: 'Only High Elves can weave High Magic.' };
}

function limitBar(spell: Spell, { most, counted: known, working }: Limit, rule: string): Obstacle | undefined {
  if (spell.level === 0 || known.length < most) return undefined;
  return {
    rule,
    reason: `The limit is ${counted(most, 'spell')} (${working}).`,
    fix: 'Raise the characteristic or the level.',
  };
}

function prayerBars(system: System, caster: Adept, spell: Spell, world: World): Obstacle[] {
  const bars: Obstacle[] = [];
  if (hasName(caster.deniedSpells, spell.name)) {
    bars.push({ rule: 'wfrp1e.deity', reason: `The deity withholds ${spell.name}.`, fix: 'Make amends.' });
  }
  const rationed = spell.type === 'battle' || spell.type === 'elemental';
  if (rationed && system.training(world).careers(caster).includes('druidic-priest')) {
    const alike = (other: Spell) => other.type === spell.type && other.level === spell.level;
    const reason = `The Old Faith grants one ${labelOf(spell.type)} spell of each level.`;
    const granted = knownSpells(caster, world).filter(({ name }) => isGranted(system, caster, name, world));
    if (granted.some(alike)) bars.push({ rule: 'wfrp1e.base.deities', reason });
  }
  const failure = caster.failures.find((each) => each.source === undefined && sameName(each.spell, spell.name));
  const owed = (failure?.untilEarned ?? 0) - caster.experienceEarned;
  if (failure && owed > 0 && caster.profile.wp <= failure.score) {
    const fix = `Earn ${owed} more EP, or advance WP.`;
    bars.push({ rule: 'wfrp1e.pray-retry', reason: `The last prayer for ${spell.name} went unanswered.`, fix });
  }
  return bars;
}

function isGranted(system: System, caster: Adept, spell: string, world: World): boolean {
  return system.training(world).careers(caster).length === 1 || hasName(caster.prayedFor, spell);
}

/** The sources that have defeated a magician, and will again until Int rises. */
export function failedSources(caster: Adept, spell: Spell): string[] {
  const score = statOf(caster, 'int');
  return caster.failures
    .filter((failure) => sameName(failure.spell, spell.name))
    .filter((failure) => failure.score >= score && (failure.plainScore ?? failure.score) >= caster.profile.int)
    .flatMap(({ source }) => source ?? []);
}
