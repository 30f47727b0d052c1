import { addEffect, dice, endEffects, listed, type Table } from '../../../engine/index.ts';
import { shakeCaster } from '../casting/concentration.ts';
import { characteristic, isHelpless } from '../characteristics.ts';
import type { Figure } from '../records/creatures.ts';
import { STAT_LABELS } from '../records/schemas.ts';
import type { Mark } from './area.ts';
import { type Blow, DAMAGE, rollHits } from './damage.ts';
import type { Payload } from './payload.ts';
import { regainWounds, takeWounds, woundsOf } from './wounds.ts';

const PARTIAL = 'wfrp2e.partial';
const EFFECTS = 'wfrp2e.effects';
const MOST_HITS = 100;
const TOPIC = 'target';

export const TARGET_MEASURES = {
  'Targets affected': TOPIC,
  'Targets down': TOPIC,
  'Wounds dealt': TOPIC,
  'Wounds healed': TOPIC,
};

/** A payload with the dice that all its targets share already rolled. */
interface Strike {
  readonly payload: Payload;
  readonly endsAt: number | undefined;
  readonly table: Table;
}

function leapsClear(body: Figure, table: Table): boolean {
  const who = body.name;
  if (isHelpless(body)) {
    table.say(PARTIAL, `${who} is helpless, and cannot leap clear.`, { who });
    return false;
  }
  const clear = table.test({ label: 'Agility test', rule: PARTIAL, who, target: characteristic(body, 'ag', PARTIAL) });
  if (clear) table.say(PARTIAL, `${who} leaps clear.`, { who, told: `${who} leaps clear.` });
  return clear;
}

function resists(body: Figure, { payload: { spell }, table }: Strike): boolean {
  if (!spell.resist) return false;
  const who = body.name;
  const target = characteristic(body, spell.resist, EFFECTS);
  const passed = table.test({ label: `${STAT_LABELS[spell.resist]} test to resist`, rule: EFFECTS, who, target });
  if (passed) table.say(EFFECTS, `${who} resists.`, { who, told: `${who} resists.` });
  return passed;
}

/** A curse and its spell strike at the same moment, so the tallies count from the Wounds held before both. */
function hurt(body: Figure, blow: Blow, hits: number, { payload, table }: Strike): void {
  const had = woundsOf(body.name, table);
  const atStake = Math.max(body.wounds, had);
  const lost = rollHits(blow, { body, atStake, had }, hits, table);
  takeWounds(table, body.name, lost);
  table.tally('Wounds dealt', lost);
  if (lost > 0 && lost === atStake) table.tally('Targets down');
  if (lost > 0 && payload.spell.drainsLife) regainWounds(table, payload.caster.name, lost, EFFECTS);
  shakeCaster(table, body.name, lost > 0);
}

function heal(body: Figure, notation: string, { payload, table }: Strike): void {
  const roll = table.roll(dice(notation), { label: 'Healing', rule: EFFECTS, who: payload.caster.name });
  const healed = roll.clamp(0, Math.max(0, body.maxWounds - body.wounds));
  table.tally('Wounds healed', healed);
  regainWounds(table, body.name, healed, EFFECTS);
}

function wither({ name: who }: Figure, notation: string, { payload: { caster, spell }, table }: Strike): void {
  const { lowers = [] } = spell;
  const by = Math.max(0, table.roll(dice(notation), { label: 'Points lost', rule: EFFECTS, who: caster.name }).value());
  table.updateCreature<Figure>(who, ({ profile }) => ({
    profile: { ...profile, ...Object.fromEntries(lowers.map((id) => [id, Math.max(0, profile[id] - by)])) },
  }));
  const text = `${who} loses ${by} from ${listed(lowers.map((id) => STAT_LABELS[id]))}, for good.`;
  table.say(EFFECTS, text, { who, tone: 'bad', told: `${who} withers.` });
}

/** With no target, a lasting spell is tracked on its caster, by name alone. */
function track(who: string, targeted: boolean, { payload: { caster, spell, term }, endsAt, table }: Strike): void {
  const { name, modifiers, condition } = spell;
  endEffects(table, who, (effect) => effect.name === name, 'gives way to the new casting');
  const grip = targeted && { modifiers, tags: condition && [condition] };
  addEffect(table, who, { name, rule: EFFECTS, by: caster.name, endsAt, until: term?.until, ...grip });
  shakeCaster(table, who, false);
}

function strikeOne({ body, partial }: Mark, hits: number, strike: Strike): boolean {
  const { payload, table } = strike;
  const { spell, baneBlow, healing, lowersBy } = payload;
  if (partial && leapsClear(body, table)) return false;
  const resisted = resists(body, strike);
  const fullBlow = baneBlow && spell.bane?.some((trait) => body.traits.includes(trait)) ? baneBlow : payload.blow;
  const blow = resisted ? payload.resistedBlow : fullBlow;
  if (resisted && !blow) return false;
  const who = body.name;
  table.tally('Targets affected');
  table.tally(`Affected: ${who}`);
  if (blow) hurt(body, blow, hits, strike);
  if (resisted) return true;
  if (healing) heal(body, healing, strike);
  if (lowersBy && spell.lowers?.length) wither(body, lowersBy, strike);
  if (payload.term) track(who, true, strike);
  else if (!blow && !healing && !lowersBy) {
    const text = `${spell.name} ${baneBlow ? 'does no damage to' : 'takes effect on'} ${who}.`;
    table.say(EFFECTS, text, { who, told: `The spell falls on ${who}.` });
  }
  return true;
}

/** Each target once, with its number of hits. Missiles go round the targets in the order that they were named. */
function shareOut({ caster, marks, hits, shared, blow, baneBlow }: Payload, table: Table): Iterable<[Mark, number]> {
  const request = { label: 'Hits', rule: DAMAGE, who: caster.name };
  const total =
    blow || baneBlow ? table.roll(dice(hits.count), request).clamp(Math.min(hits.least, MOST_HITS), MOST_HITS) : 1;
  const shares = new Map<string, [Mark, number]>();
  for (const [place, mark] of marks.entries()) {
    const dealt = shared && (blow || baneBlow);
    const share = dealt ? Math.ceil((total - place) / marks.length) + (shares.get(mark.body.name)?.[1] ?? 0) : total;
    if (share > 0) shares.set(mark.body.name, [mark, share]);
  }
  return shares.values();
}

function rollEnd({ caster, term }: Payload, table: Table): number | undefined {
  if (!term?.span) return undefined;
  if (table.onlyRepeats) return table.now + 1;
  const count = table.roll(dice(term.span.count), { label: 'Duration', rule: EFFECTS, who: caster.name }).value();
  return table.now + Math.max(1, count * term.span.unitSeconds);
}

/** Applies a spell to everyone it falls on, and returns those whom it affects. */
export function strikeAll(payload: Payload, table: Table): string[] {
  const strike = { payload, endsAt: rollEnd(payload, table), table };
  if (payload.marks.length === 0) {
    if (payload.term) track(payload.caster.name, false, strike);
    return [];
  }
  const affected: string[] = [];
  for (const [mark, hits] of shareOut(payload, table)) {
    const { name } = mark.body;
    if (table.onlyRepeats && name !== payload.caster.name) continue;
    if (table.aftermath(TOPIC, () => strikeOne(mark, hits, strike), `${hits} on ${name}`)) affected.push(name);
  }
  return affected;
}
