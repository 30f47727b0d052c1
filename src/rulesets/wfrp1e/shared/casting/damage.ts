import {
  counted,
  D100,
  type Dice,
  dice,
  effectModifiers,
  labelOf,
  type Modifier,
  namesOf,
  person,
  phrase,
  spellName,
  sumOf,
  type Table,
} from '../../../../engine/index.ts';
import { BODIES, bodyOf } from '../adept.ts';
import { HIT_LOCATIONS, isEven } from '../armour.ts';
import { type Body, statOf } from '../body.ts';
import { endOnWound } from '../changes.ts';
import type { Spell } from '../spells/spell.ts';
import { readDamage, readHits } from '../spells/wording.ts';
import type { System } from '../system.ts';
import type { Casting } from './plan.ts';

const RULE = 'wfrp1e.base.missile';

interface Blow {
  readonly spell: Spell;
  readonly caster?: { readonly name: string } | undefined;
}

/** Takes wounds off a creature, and gives the number that it lost. */
export function loseWounds(table: Table, name: string, amount: number, rule: string, reasons?: Modifier[]): number {
  const before = bodyOf(table, name).wounds;
  const lost = Math.min(before, Math.max(0, amount));
  if (amount <= 0) {
    table.say(rule, phrase`${person(name)} is unhurt.`, {
      who: name,
      told: phrase`${person(name)} is unhurt.`,
      reasons,
    });
    return 0;
  }
  const left = before - lost;
  table.updateCreature(name, () => ({ wounds: left }), BODIES);
  const text = phrase`${person(name)} takes ${counted(amount, 'wound')} and ${left === 0 ? 'is down' : `has ${left} left`}.`;
  table.say(rule, text, { who: name, told: phrase`${person(name)} is ${left === 0 ? 'down' : 'hurt'}.`, reasons });
  endOnWound(table, name);
  return lost;
}

/** Wounds a spell's target. */
export function wound(table: Table, name: string, amount: number, rule: string, reasons?: Modifier[]): void {
  const lost = loseWounds(table, name, amount, rule, reasons);
  table.tally('Wounds dealt', lost);
  table.tally('Targets down', Number(lost > 0 && bodyOf(table, name).wounds === 0));
}

/** How many times each victim is struck. A missile strikes so many of a group, from the first named on. */
export function rollStrikes(table: Table, casting: Casting): number[] {
  const { spell, victims, count, level } = casting;
  const hits = spell.hits && victims.length > 1 ? readHits(spell.hits) : undefined;
  if (!hits) return victims.map(() => count);
  const each = hits.perLevel ? dice(Array(level).fill(hits.dice.notation).join('+')) : hits.dice;
  const struck = rollReaches(table, casting, each, count);
  return victims.map((_, place) => struck.filter((reached) => reached > place).length);
}

/** How far into the group each missile reaches. The list is sorted, so that the odds merge the orders it can come in. */
function rollReaches(table: Table, casting: Casting, each: Dice, missiles: number): number[] {
  if (missiles === 0) return [];
  return table.subRule(casting, `${missiles} missiles`, (inner) => {
    const earlier = rollReaches(inner, casting, each, missiles - 1);
    // It is rolled only because there are others besides the first, who may all be hidden.
    const about = namesOf(casting.victims.slice(1));
    const roll = inner.roll(each, {
      id: 'creatures-struck',
      label: 'Creatures struck',
      rule: RULE,
      who: casting.caster.name,
      about,
    });
    return [...earlier, roll.clamp(0, casting.victims.length)].sort((a, b) => a - b);
  });
}

/** The blows that a spell deals one victim. */
export function strike(system: System, table: Table, blow: Blow, name: string, times = 1): void {
  const { spell } = blow;
  const damage = spell.damage && readDamage(spell.damage);
  const body = bodyOf(table, name);
  if (!damage || body.wounds === 0) return;
  if (spell.flammableOnly && !body.flammable) {
    table.say(RULE, phrase`${person(name)} does not burn.`, { who: name, told: phrase`${person(name)} is unhurt.` });
    return;
  }
  // Only the total is tallied, so the odds merge equal totals. A wound can end an effect, which rules that out.
  const lossAfter = (blows: number, at: Table): number =>
    at.subRule(blow, `${blows} blows on ${name}`, (inner) => {
      const wounds = body.wounds - (blows > 1 ? lossAfter(blows - 1, inner) : 0);
      const harm = wounds > 0 ? rollBlow(system, inner, blow, damage, { ...body, wounds }).amount : 0;
      return body.wounds - Math.max(0, wounds - harm);
    });
  if (times > 1 && table.onlyTallies && body.effects.length === 0) {
    wound(table, name, lossAfter(times, table), RULE);
    return;
  }
  const { amount, reasons } = rollBlow(system, table, blow, damage, body);
  wound(table, name, amount, RULE, reasons);
  if (times > 1) strike(system, table, blow, name, times - 1);
}

/** One blow: the Initiative test, the damage, and what Toughness and armour take off it. */
function rollBlow(system: System, table: Table, { spell, caster }: Blow, damage: Dice, body: Body) {
  const [name, by] = [body.name, caster?.name];
  const dodge = {
    id: 'initiative-test',
    label: 'Initiative test',
    rule: RULE,
    who: name,
    target: system.statReasons(body, 'i'),
  };
  const halved = spell.missile && table.test(dodge);
  const thrown = body.flammable && spell.flammable ? dice(`${damage.notation}+${spell.flammable}`) : damage;
  const roll = table.roll(thrown, { id: 'damage', label: 'Damage', rule: RULE, who: by, about: [name] });
  const soak = soakOf(table, spell, body, by);
  const least = -sumOf(soak);
  const rolled = roll.seen ?? roll.clamp(least, least + body.wounds * (halved ? 2 : 1));
  const full = Math.max(0, rolled - least);
  const spared = halved ? Math.floor(full / 2) : 0;
  const reasons = [{ label: 'Damage', value: rolled, rule: RULE }, ...soak];
  if (halved) reasons.push({ label: 'Halved by the Initiative test', value: -spared, rule: RULE });
  return { amount: full - spared, reasons };
}

function soakOf(table: Table, spell: Spell, body: Body, by: string | undefined): Modifier[] {
  const toughness = spell.ignoresToughness ? [] : [{ label: 'Toughness', value: statOf(body, 't'), rule: RULE }];
  const armour = spell.ignoresArmour ? [] : [armourHit(table, body, by), ...effectModifiers(body, 'armour')];
  return [...toughness, ...armour].filter(({ value }) => value !== 0).map((part) => ({ ...part, value: -part.value }));
}

function armourHit(table: Table, { name, armour }: Body, by: string | undefined): Modifier {
  if (typeof armour === 'number') return { label: 'Armour', value: armour, rule: RULE };
  if (isEven(armour)) return { label: 'Armour', value: armour.body + armour.shield, rule: RULE };
  const request = { id: 'hit-location', label: 'Hit location', rule: RULE, who: by, about: [name] };
  const { location } = table.roll(D100, request).row(HIT_LOCATIONS);
  return { label: `Armour (${labelOf(location).toLowerCase()})`, value: armour[location] + armour.shield, rule: RULE };
}

export function heal(table: Table, { caster, spell, count }: Casting, name: string): void {
  const rule = 'wfrp1e.cost';
  if (!spell.heals) return;
  const body = bodyOf(table, name);
  if (body.wounds < (spell.healsFrom ?? 0)) {
    table.say(rule, phrase`${person(name)} is too badly hurt for ${spellName(spell)} to help.`, {
      who: name,
      tone: 'warning',
      told: phrase`${person(name)} is no better.`,
    });
    return;
  }
  const thrown = dice(Array(count).fill(spell.heals).join('+'));
  const room = Math.max(0, statOf(body, 'w') - body.wounds);
  const request = { id: 'healing', label: 'Healing', rule, who: caster.name, about: [name] };
  const healed = table.roll(thrown, request).clamp(0, room);
  table.updateCreature(name, ({ wounds }) => ({ wounds: wounds + healed }), BODIES);
  table.tally('Wounds healed', healed);
  const text = phrase`${person(name)} regains ${counted(healed, 'wound')} and has ${body.wounds + healed}.`;
  table.say(rule, text, { who: name, tone: 'good', told: phrase`${person(name)} is healed.` });
}
