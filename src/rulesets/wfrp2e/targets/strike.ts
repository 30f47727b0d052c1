import {
  addEffect,
  dice,
  endEffects,
  listed,
  person,
  phrase,
  sameName,
  spellName,
  type Table,
} from '../../../engine/index.ts';
import { isUnseen } from '../../../map/index.ts';
import { shakeCaster } from '../casting/concentration.ts';
import { characteristic, isHelpless } from '../characteristics.ts';
import { CREATURES, type Figure } from '../records/creatures.ts';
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
    table.say(PARTIAL, phrase`${person(who)} is helpless, and cannot leap clear.`, { who });
    return false;
  }
  const clear = table.test({
    id: 'agility-test',
    label: 'Agility test',
    rule: PARTIAL,
    who,
    target: characteristic(body, 'ag', PARTIAL),
  });
  if (clear)
    table.say(PARTIAL, phrase`${person(who)} leaps clear.`, { who, told: phrase`${person(who)} leaps clear.` });
  return clear;
}

function resists(body: Figure, { payload: { spell }, table }: Strike): boolean {
  if (!spell.resist) return false;
  const who = body.name;
  const target = characteristic(body, spell.resist, EFFECTS);
  const passed = table.test({
    id: 'resist',
    label: `${STAT_LABELS[spell.resist]} test to resist`,
    rule: EFFECTS,
    who,
    target,
  });
  if (passed) table.say(EFFECTS, phrase`${person(who)} resists.`, { who, told: phrase`${person(who)} resists.` });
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
  const roll = table.roll(dice(notation), {
    id: 'healing',
    label: 'Healing',
    rule: EFFECTS,
    who: payload.caster.name,
    about: [body.name],
  });
  const healed = roll.clamp(0, Math.max(0, body.maxWounds - body.wounds));
  table.tally('Wounds healed', healed);
  regainWounds(table, body.name, healed, EFFECTS);
}

function wither({ name: who }: Figure, notation: string, { payload: { caster, spell }, table }: Strike): void {
  const { lowers = [] } = spell;
  const by = Math.max(
    0,
    table
      .roll(dice(notation), { id: 'points-lost', label: 'Points lost', rule: EFFECTS, who: caster.name, about: [who] })
      .value(),
  );
  table.updateCreature(
    who,
    ({ profile }) => ({
      profile: { ...profile, ...Object.fromEntries(lowers.map((id) => [id, Math.max(0, profile[id] - by)])) },
    }),
    CREATURES,
  );
  const text = phrase`${person(who)} loses ${by} from ${listed(lowers.map((id) => STAT_LABELS[id]))}, for good.`;
  table.say(EFFECTS, text, { who, tone: 'bad', told: phrase`${person(who)} withers.` });
}

/** With no target, a lasting spell is tracked on its caster, by name alone. */
function track(who: string, targeted: boolean, { payload: { caster, spell, term }, endsAt, table }: Strike): void {
  const { name, modifiers, condition } = spell;
  endEffects(table, who, (effect) => sameName(effect.spell ?? '', name), 'gives way to the new casting');
  const grip = targeted && { modifiers, tags: condition && [condition] };
  addEffect(table, who, {
    name: spellName(spell),
    spell: name,
    rule: EFFECTS,
    by: caster.name,
    endsAt,
    until: term?.until,
    ...grip,
  });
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
    const text = phrase`${spellName(spell)} ${baneBlow ? 'does no damage to' : 'takes effect on'} ${person(who)}.`;
    table.say(EFFECTS, text, { who, told: phrase`The spell falls on ${person(who)}.` });
  }
  return true;
}

/** Each target once, with its number of hits. Missiles go round the targets in the order that they were named. */
function shareOut({ caster, marks, hits, shared, blow, baneBlow }: Payload, table: Table): Iterable<[Mark, number]> {
  const request = {
    id: 'hits',
    label: 'Hits',
    rule: DAMAGE,
    who: caster.name,
    about: marks.map(({ body }) => body.name),
  };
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
  const count = table
    .roll(dice(term.span.count), { id: 'duration', label: 'Duration', rule: EFFECTS, who: caster.name })
    .value();
  return table.now + Math.max(1, count * term.span.unitSeconds);
}

/** The party's template over nobody but unseen foes must look like one over nobody. */
function seemsToCatchNobody({ caster, spell, marks }: Payload, table: Table): boolean {
  if (!spell.template || caster.side !== 'party' || caster.hidden) return marks.length === 0;
  return marks.every(({ body }) => isUnseen(body, table));
}

/** Applies a spell to everyone it falls on, and returns those whom it affects. */
export function strikeAll(payload: Payload, table: Table): string[] {
  const strike = { payload, endsAt: rollEnd(payload, table), table };
  if (payload.term && seemsToCatchNobody(payload, table)) track(payload.caster.name, false, strike);
  if (payload.marks.length === 0) return [];
  const affected: string[] = [];
  for (const [mark, hits] of shareOut(payload, table)) {
    const { name } = mark.body;
    if (table.onlyRepeats && name !== payload.caster.name) continue;
    if (table.aftermath(TOPIC, () => strikeOne(mark, hits, strike), `${hits} on ${name}`)) affected.push(name);
  }
  return affected;
}
