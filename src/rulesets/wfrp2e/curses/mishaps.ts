import { counted, D100, dice, field, namesOf, people, person, phrase, rowFor } from '../../../engine/index.ts';
import { lineBetween, readMap, tokenNamed } from '../../../map/index.ts';
import { shakeCaster } from '../casting/concentration.ts';
import { magicOf } from '../characteristics.ts';
import { CASTERS, FIGURES } from '../records/creatures.ts';
import type { Written } from '../records/schemas.ts';
import { readAmount } from '../spell-text.ts';
import { HIT_LOCATIONS } from '../tables/hit-locations.ts';
import type { Mishap } from '../tables/mishap-row.ts';
import { loseWounds } from '../targets/wounds.ts';
import { afflict, burnOut, loseSoul, type Victim } from './afflictions.ts';
import { gainInsanity } from './insanity.ts';

export const LAST_RUNE = 13;
const MOST_SUMMONED = 50;
const BYSTANDERS = field.list('Also caught', field.creature('Who'), { repeats: false });
const SPEND = field.toggle('Spend a Fate Point', { default: true });

function rollFor(id: string, label: string, written: Written, { caster, rule, table }: Victim) {
  return table.roll(dice(readAmount(written, magicOf(caster)) ?? '0'), { id, label, rule, who: caster.name });
}

function bystanders(yards: number, { caster, rule, table }: Victim): string[] {
  const map = readMap(table);
  const from = tokenNamed(map, caster.name);
  if (from) return namesOf(map.tokens.filter((token) => lineBetween(map, from, token).yards <= yards));
  const text = phrase`Who else is within ${yards} yards of ${person(caster)}?`;
  return namesOf(table.ask({ id: 'bystanders', rule, text, field: BYSTANDERS, default: [] }));
}

function wound(written: Written, withinYards: number | undefined, victim: Victim): void {
  const { caster, rule, table } = victim;
  const wounds = Math.max(0, rollFor('wounds-lost', 'Wounds lost', written, victim).value());
  table.tally('Wounds to the caster', wounds);
  const others = withinYards ? bystanders(withinYards, victim).filter((name) => name !== caster.name) : [];
  for (const name of [caster.name, ...others]) {
    loseWounds(table, name, wounds, rule);
    shakeCaster(table, name, wounds > 0);
  }
}

function takeCritical(written: Written, victim: Victim): void {
  const { caster, rule, table } = victim;
  const who = caster.name;
  const where = table.roll(D100, { id: 'hit-location', label: 'Hit location', rule, who }).seen;
  const value = rollFor('critical-value', 'Critical value', written, victim).seen;
  const { name } = rowFor(table.rows(HIT_LOCATIONS), where ?? 1);
  const text = phrase`${person(who)} takes a critical hit of value ${value ?? 0} to the ${name}, for the GM to look up.`;
  table.say(rule, text, { who, tone: 'bad' });
}

const DAEMON = FIGURES.schema.parse({
  name: 'Daemon',
  traits: ['daemon'],
  notes: 'Called up by a curse. Its numbers are the defaults: give it its own.',
});

function summon({ name: stem, count }: NonNullable<Mishap['summons']>, victim: Victim): void {
  const { rule, table } = victim;
  const wanted = rollFor('number-summoned', 'Number summoned', count, victim).clamp(0, MOST_SUMMONED);
  const names: string[] = [];
  for (let number = 1; names.length < wanted; number++) {
    const name = `${stem.slice(0, 60)} ${number}`;
    if (table.kindOfCreature(name)) continue;
    table.put(FIGURES, { ...DAEMON, name });
    names.push(name);
  }
  if (wanted > 0 && table.reporting)
    table.say(rule, phrase`${people(names)} ${wanted === 1 ? 'joins' : 'join'} the foes.`, { tone: 'bad' });
}

function offerDarkLore(price: number, { caster, rule, table }: Victim): void {
  const who = caster.name;
  table.update(CASTERS, who, ({ darkLorePrice = price }) => ({ darkLorePrice: Math.min(darkLorePrice, price) }));
  table.say(rule, phrase`${person(who)} may from now on learn the Lore of Chaos for ${price} experience.`, {
    who,
    audience: [who],
  });
}

function brand(victim: Victim): void {
  const { caster, rule, table } = victim;
  const who = caster.name;
  const { runes } = table.update(CASTERS, who, (before) => ({ runes: before.runes + 1 }));
  table.say(rule, phrase`${person(who)} now bears ${counted(runes, 'rune')} of the fatal ${LAST_RUNE}.`, {
    who,
    tone: 'bad',
  });
  if (runes >= LAST_RUNE) loseSoul('Soul forfeit', victim);
}

function faceDoom(name: string, victim: Victim): void {
  const { caster, rule, table } = victim;
  const who = caster.name;
  const { fatePoints } = table.get(CASTERS, who);
  const text = phrase`${person(who)} is about to be lost for good. Spend a Fate Point, of ${fatePoints}?`;
  if (fatePoints > 0 && table.ask({ id: 'fate', to: who, rule, text, field: SPEND, default: true })) {
    table.update(CASTERS, who, () => ({ fatePoints: fatePoints - 1 }));
    table.say(rule, phrase`${person(who)} spends a Fate Point, and is spared.`, { who, tone: 'warning' });
  } else {
    loseSoul(name, victim);
  }
}

/** The harm that has no bearing on a later Casting Roll. */
function harm(mishap: Mishap, victim: Victim): void {
  const { caster, rule, table } = victim;
  if (mishap.wounds !== undefined) wound(mishap.wounds, mishap.withinYards, victim);
  if (mishap.insanity !== undefined) {
    gainInsanity(
      table,
      caster.name,
      rollFor('insanity-points', 'Insanity Points', mishap.insanity, victim).value(),
      rule,
    );
  }
  if (mishap.darkLorePrice !== undefined) offerDarkLore(mishap.darkLorePrice, victim);
  if (mishap.critical !== undefined) takeCritical(mishap.critical, victim);
  if (mishap.summons) summon(mishap.summons, victim);
}

/** Applies all that a row of a curse table calls for. */
export function applyMishap(mishap: Mishap, victim: Victim): void {
  afflict(mishap, victim);
  if (!victim.table.onlyRepeats) harm(mishap, victim);
  if (mishap.burnsOut) burnOut(mishap.name, victim);
  if (mishap.rune) brand(victim);
  if (mishap.fatal) faceDoom(mishap.name, victim);
}
