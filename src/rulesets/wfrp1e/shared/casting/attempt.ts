import { counted, type Desk, dice, listed, namesOf, passTime, sameName, type Table } from '../../../../engine/index.ts';
import { updateAdept } from '../adept.ts';
import { UNITS } from '../spells/wording.ts';
import { wound } from './damage.ts';
import type { CastingInput } from './fields.ts';
import { type Casting, PRONE } from './plan.ts';
import { stockFor } from './sources.ts';

export function checkStock({ caster, spell }: Casting, desk: Desk, fix = 'Find more.'): void {
  if (stockFor(caster, spell)?.left === 0) {
    desk.refuse('wfrp1e.ingredients', `${caster.name} is out of the ingredient: ${spell.ingredient}.`, fix);
  }
}

export function useIngredient(table: Table, { caster, spell }: Casting): void {
  const stock = stockFor(caster, spell);
  if (!stock || stock.left === 0) return;
  updateAdept(table, caster.name, ({ ingredients }) => ({
    ingredients: { ...ingredients, [stock.name]: stock.left - 1 },
  }));
  const text = `The ${stock.name} is used up: ${stock.left - 1} left.`;
  table.say('wfrp1e.ingredients', text, { who: caster.name, audience: [caster.name] });
}

/** What any attempt takes, however it turns out: the round, and the scroll or gift. */
export function beginCasting(table: Table, casting: Casting): void {
  const { name } = casting.caster;
  if (table.round !== undefined) leaveOpen(table, name, casting.aimed ? 2 : 1);
  if (casting.from === 'scroll') useScroll(table, casting);
  if (casting.from === 'gift') useGift(table, casting);
  if (casting.aimed) aim(table, name);
  if (casting.interrupted)
    table.say('wfrp1e.interrupt', `${name} is interrupted.`, {
      who: name,
      tone: 'bad',
      told: `${name} is interrupted.`,
    });
}

/** In a fight the round of aiming is added to the caster's mark. Outside one, the clock moves. */
function aim(table: Table, name: string): void {
  table.say('wfrp1e.single-out', `Aiming takes ${name} an extra round.`, { who: name });
  if (table.round === undefined) passTime(table, UNITS.roundSeconds, new Map([[name, 'active']]));
}

function leaveOpen(table: Table, name: string, rounds: number): void {
  const rule = 'wfrp1e.cast-time';
  const note = 'Blows hit automatically, for double damage.';
  const prone = { name: 'Casting', rule, tags: [PRONE], endsAt: table.now + rounds * UNITS.roundSeconds, note };
  updateAdept(table, name, ({ effects }) => ({
    effects: [...effects.filter(({ tags }) => !tags?.includes(PRONE)), prone],
  }));
  const text = `${name} does nothing else this round${rounds > 1 ? ' or the next' : ''}, and counts as prone.`;
  table.say(rule, text, { who: name, told: text });
}

function useScroll(table: Table, { caster, spell }: Casting): void {
  const place = caster.scrolls.findIndex((each) => sameName(each, spell.name));
  if (place >= 0) updateAdept(table, caster.name, ({ scrolls }) => ({ scrolls: scrolls.toSpliced(place, 1) }));
  table.say('wfrp1e.base.scroll', `${caster.name} reads from a scroll, and the words fade.`);
}

function useGift(table: Table, { caster, gift }: Casting): void {
  if (!gift) return;
  const place = caster.gifts.indexOf(gift);
  const uses = gift.uses === undefined ? undefined : gift.uses - 1;
  const kept = uses === 0 ? [] : [{ ...gift, uses }];
  updateAdept(table, caster.name, ({ gifts }) => ({ gifts: gifts.toSpliced(place, 1, ...kept) }));
  const left = uses === undefined ? '' : `, with ${counted(uses, 'use')} left`;
  table.say('wfrp1e.gifts', `The spell comes from ${gift.from}${left}.`, { who: caster.name, audience: [caster.name] });
}

/** Reports a failed casting, and deals the harm that some spells then do. */
export function misfire(table: Table, { caster, spell, victims, interrupted }: Casting, rule: string): void {
  table.say(rule, `${spell.name} fails.`, { who: caster.name, tone: 'bad', told: 'The spell fails.' });
  const { failureDamage } = spell;
  if (!failureDamage || interrupted) return;
  for (const { name } of victims) {
    table.aftermath('target', () => {
      const harm = table.roll(dice(failureDamage), { label: 'Harm', rule: 'wfrp1e.cost', who: caster.name });
      wound(table, name, harm.value(), 'wfrp1e.cost');
    });
  }
}

export function castHeadline({ caster, spell, targets }: CastingInput, { success }: { success: boolean }): string {
  const names = targets.length > 3 ? `${targets.length} targets` : listed(namesOf(targets));
  return `${caster.name} ${success ? 'casts' : 'fails to cast'} ${spell.name}${names && ` on ${names}`}`;
}
