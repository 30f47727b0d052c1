import { counted, type Desk, effectTagged, hasName, type Modifier, sameName, sumOf } from '../../../../engine/index.ts';
import type { Adept } from '../adept.ts';
import { armourCost } from '../armour.ts';
import type { Body } from '../body.ts';
import { isPriestly } from '../careers/careers.ts';
import { skillsOf } from '../careers/held.ts';
import { skillLabel } from '../careers/skills.ts';
import { barTo, wayOf } from '../learning/limits.ts';
import { languageOf, type Spell } from '../spells/spell.ts';
import { isCounted, unreadFields } from '../spells/wording.ts';
import { refuseFor, type System } from '../system.ts';
import type { CastingInput } from './fields.ts';
import { planTargets } from './targets.ts';

export const PRONE = 'prone';
export const ZONE = 'zone';

/** All that is settled about a cast before any die is rolled, whatever it is paid in. */
export interface Casting extends Pick<CastingInput, 'caster' | 'spell' | 'from' | 'count' | 'raise' | 'interrupted'> {
  readonly victims: readonly Body[];
  readonly level: number;
  /** What the attempt costs, before any bids. */
  readonly price: readonly Modifier[];
  readonly bids: ReadonlyMap<string, number> | undefined;
  /** Set when the power is not the caster's own, so that there is no casting roll. */
  readonly effortless: boolean;
}

export function planCasting(system: System, input: CastingInput, desk: Desk): Casting {
  const { caster, spell, from, count, raise, interrupted } = input;
  if (from === 'memory') checkKnown(system, caster, spell, desk);
  if (from === 'scroll') checkScroll(system, caster, spell, desk);
  const gift = from === 'gift' ? checkGift(caster, spell, desk) : undefined;
  const zone = effectTagged(caster, ZONE);
  if (zone) desk.refuse('wfrp1e.base.aura-zone', `${caster.name} is keeping up ${zone.name}.`, 'End it first.');
  const level = system.levelOf(caster, desk);
  checkCount(spell, count, level, desk);
  const victims = planTargets(input, desk);
  remind(system, caster, spell, desk);
  if (spell.test && victims.length === 0) {
    desk.note('wfrp1e.magic-test', 'Its victims get a Magic test. Name them as targets to roll it here.');
  }
  const effortless = from === 'scroll' || gift?.free === true;
  const waived = from === 'scroll' ? 'the scroll holds the power' : 'the gift is free';
  const own = spellCost(system, spell, count).map((part) => (effortless ? { ...part, skipped: waived } : part));
  const price = [...own, ...(gift?.free ? [] : armourCost(caster.armour, system.rules.armour))];
  return { caster, spell, from, count, raise, interrupted, victims, level, price, bids: input.enhance, effortless };
}

/** Shows the whole cost, and gives the part of it that is bid. */
export function showCost(system: System, { bids }: Casting, price: readonly Modifier[], desk: Desk): number {
  const bid = [...(bids ?? [])]
    .filter(([, value]) => value > 0)
    .map(([name, value]) => ({ label: `Bid against ${name}, if it is cast`, value, rule: system.rules.enhance }));
  desk.sum('cost', { label: 'Cost', unit: system.unit, rule: system.rules.cost }, [...price, ...bid]);
  return sumOf(bid);
}

function spellCost(system: System, spell: Spell, count: number): Modifier[] {
  const label = count > 1 ? `${spell.name} × ${count}` : spell.name;
  const rule = spell.missile && count > 1 ? 'wfrp1e.base.missile' : system.rules.cost;
  const upkeep = spell.upkeep && {
    label: `First ${spell.per ?? 'round'}`,
    value: spell.upkeep,
    rule: 'wfrp1e.base.upkeep',
  };
  return [{ label, value: spell.cost * count, rule }, ...(upkeep ? [upkeep] : [])];
}

function checkKnown(system: System, caster: Adept, spell: Spell, desk: Desk): void {
  if (!hasName(caster.spells, spell.name)) {
    desk.refuse('wfrp1e.learn', `${caster.name} does not know ${spell.name}.`, 'Learn it, or find a scroll.');
    return;
  }
  refuseFor(desk, barTo(system, caster, spell, wayOf(system, caster, spell, desk), desk));
  const lacking = caster.castSpells && system.training(desk).missingCastSkill(caster, spell, caster.castSpells, desk);
  if (lacking) desk.refuse('wfrp1e.cast-skill', `${caster.name} lacks ${skillLabel(lacking)}.`, 'Buy the skill.');
  if (hasName(caster.deniedSpells, spell.name)) {
    desk.refuse('wfrp1e.deity', `${caster.name}'s deity withholds ${spell.name}.`, 'Make amends.');
  }
}

function checkScroll(system: System, caster: Adept, spell: Spell, desk: Desk): void {
  const rule = 'wfrp1e.base.scroll';
  if (!hasName(caster.scrolls, spell.name)) desk.refuse(rule, `${caster.name} has no scroll of ${spell.name}.`);
  const skills = skillsOf(system, caster, desk);
  for (const skill of ['scroll-lore', languageOf(spell.type)]) {
    if (!skills.includes(skill)) desk.refuse(rule, `Reading the scroll takes ${skillLabel(skill)}.`, 'Buy the skill.');
  }
}

function checkGift(caster: Adept, spell: Spell, desk: Desk) {
  const gift = caster.gifts.find((each) => sameName(each.spell, spell.name));
  if (!gift) desk.refuse('wfrp1e.gifts', `Nothing lends ${spell.name} to ${caster.name}.`);
  return gift;
}

function checkCount(spell: Spell, count: number, level: number, desk: Desk): void {
  const rule = 'wfrp1e.base.missile';
  if (count > 1 && !isCounted(spell)) desk.forbid(rule, `${spell.name} is cast one at a time.`, 'Leave out the count.');
  if (spell.missile && count > level) {
    desk.refuse(rule, `A caster of level ${level} throws at most ${counted(level, 'missile')} a round.`);
  }
}

function remind(system: System, caster: Adept, spell: Spell, desk: Desk): void {
  const warning = { tone: 'warning' } as const;
  if (effectTagged(caster, PRONE)) {
    desk.note('wfrp1e.cast-time', `${caster.name} has already cast this round, and a spell takes all of one.`, warning);
  }
  if (caster.licence === false && !system.training(desk).careers(caster).every(isPriestly)) {
    const text = `${caster.name} has no licence to practise in the Empire.`;
    desk.note('wfrp1e.licence', text, { ...warning, audience: [caster.name] });
  }
  if (spell.reminder) desk.note('core.spell-notes', `${spell.name}: ${spell.reminder}.`);
  for (const part of unreadFields(spell)) {
    desk.note('core.spell-notes', `The ${part} "${spell[part]}" is not understood, so the GM applies it.`, warning);
  }
}
