import {
  addEffect,
  dice,
  type Effect,
  endEffects,
  HOUR,
  type NewEffect,
  nextTimeOfDay,
  phrase,
  spellName,
  type Table,
} from '../../../../engine/index.ts';
import { ADEPTS, BODIES, bodyOf } from '../adept.ts';
import { type Body, EFFECT_STATS, statOf } from '../body.ts';
import { afterChange, UNTIL_WOUNDED } from '../changes.ts';
import { entriesOf } from '../ids.ts';
import { everyStat, HIGHEST_STAT, totalOf } from '../profile.ts';
import { periodSeconds, readDuration, type Term, UNITS } from '../spells/wording.ts';
import type { System } from '../system.ts';
import type { Casting } from './plan.ts';
import { ZONE } from './targets.ts';

const DAWN = 6 * HOUR;
const AURA = 'aura';
/** Marks a caster's note of a harmful spell that works on others. */
export const ON_OTHERS = 'on-others';
export const BACKLASH = 'backlash';
export const WHILE_KEPT = 'its caster stops keeping it up';
/** Marks an effect whose damage or points come again each round. */
export const RECURRING = 'recurring';

type Span = Pick<Effect, 'endsAt' | 'until' | 'tags'>;

function rollSpan(system: System, table: Table, { caster, level }: Casting, term: Term): Span {
  if (term.kind === 'dawn') return { endsAt: nextTimeOfDay(table.now, DAWN) };
  if (term.kind === 'instant') return {};
  if (term.kind === 'until') return { until: term.until, tags: term.until === 'wounded' ? [UNTIL_WOUNDED] : undefined };
  const count =
    term.count === 'wp'
      ? totalOf(system.statReasons(caster, 'wp'))
      : table.roll(term.count, { id: 'duration', label: 'Duration', rule: 'core.effects', who: caster.name }).value();
  const seconds = Math.max(0, count) * term.unitSeconds * (term.perLevel ? level : 1);
  return { endsAt: table.now + seconds, tags: term.untilWounded ? [UNTIL_WOUNDED] : undefined };
}

/** Lays a spell that lasts on those that it affected. Its caster holds it if it is kept up or has no target. */
export function layEffects(system: System, table: Table, casting: Casting, affected: readonly string[]): void {
  const { caster, spell, victims } = casting;
  const period = periodSeconds(spell);
  const term: Term | undefined = period ? { kind: 'instant' } : readDuration(spell.duration);
  const held = period !== undefined || spell.zone === true;
  if (!term || (term.kind === 'instant' && !held && !spell.changes && !spell.aura)) return;
  if (victims.length > 0 && affected.length === 0) return;
  const link = held ? newLink(table, casting) : undefined;
  const rule = spell.aura || spell.zone ? 'wfrp1e.base.aura-zone' : period ? 'wfrp1e.base.upkeep' : 'core.effects';
  const effect = {
    name: spellName(spell),
    spell: spell.name,
    rule,
    by: caster.name,
    link,
    ...rollSpan(system, table, casting, term),
    ...(period && casting.keepFor ? { endsAt: table.now + casting.keepFor } : {}),
  };
  const holding = {
    ...effect,
    upkeep: period ? { cost: spell.upkeep ?? spell.cost, everySeconds: period, dueAt: table.now + period } : undefined,
    ...(spell.zone && { tags: [...(effect.tags ?? []), ZONE], note: 'It ends if the caster moves.', noteShown: true }),
  };
  if (!affected.includes(caster.name) && (held || victims.length === 0)) {
    hold(table, casting, holding);
  }
  for (const name of affected) {
    const kept = held ? { until: effect.until ?? WHILE_KEPT } : {};
    layOn(system, table, casting, name, name === caster.name ? holding : { ...effect, ...kept });
  }
}

/** A link that none of the caster's other spells has, though several may be cast while the clock stands still. */
function newLink(table: Table, casting: Casting, serial = casting.caster.effects.length): string {
  const { caster } = casting;
  const link = `${table.keyOf(ADEPTS, caster.name)}/${table.now}/${serial}`;
  return caster.effects.some((effect) => effect.link === link) ? newLink(table, casting, serial + 1) : link;
}

/** Notes on its caster a spell that works elsewhere, so that its time and upkeep are tracked. */
function hold(table: Table, { caster, spell }: Casting, effect: NewEffect): void {
  const harmful = spell.test || spell.damage;
  const held = harmful
    ? { ...effect, name: phrase`${spellName(spell)} (on others)`, tags: [...(effect.tags ?? []), ON_OTHERS] }
    : effect;
  if (!held.upkeep) endEarlier(table, caster.name, held, false);
  addEffect(table, caster.name, held);
}

/** Whether two effects come of one caster's spell, or backlash, in the same way. The GM's own have no caster. */
function isRepeat(earlier: Effect, effect: NewEffect): boolean {
  const agreeOn = (tag: string) => !earlier.tags?.includes(tag) === !effect.tags?.includes(tag);
  return earlier.by === effect.by && earlier.spell === effect.spell && [ON_OTHERS, BACKLASH].every(agreeOn);
}

function endEarlier(table: Table, name: string, effect: NewEffect, aura: boolean): void {
  const gives = (other: Effect) => isRepeat(other, effect) || (aura && !!other.tags?.includes(AURA));
  endEffects(table, name, gives, 'gives way to the new spell');
}

function layOn(system: System, table: Table, casting: Casting, name: string, effect: NewEffect): void {
  const { spell } = casting;
  endEarlier(table, name, effect, spell.aura === true);
  const recurs = spell.everyRound && !effect.upkeep;
  const tags = [...(effect.tags ?? []), ...(spell.aura ? [AURA] : []), ...(recurs ? [RECURRING] : [])];
  const eachRound = { cost: 0, everySeconds: UNITS.roundSeconds, dueAt: table.now + UNITS.roundSeconds };
  const modifiers = rollChanges(table, casting, bodyOf(table, name));
  change(system, table, name, { ...effect, tags, modifiers, upkeep: recurs ? eachRound : effect.upkeep });
}

function rollChanges(table: Table, { caster, spell, raise }: Casting, body: Body): Effect['modifiers'] {
  const all = entriesOf(spell.changes ?? {});
  const chosen = spell.chooseOne ? all.filter(([stat]) => stat === (raise ?? all[0]?.[0])) : all;
  if (chosen.length === 0) return undefined;
  return Object.fromEntries(
    chosen.map(([stat, by]) => {
      if (by === 'double') return [stat, stat === 'armour' ? 0 : statOf(body, stat)];
      const label = `Change to ${EFFECT_STATS[stat]}`;
      const request = { id: `change-to-${stat}`, label, rule: 'core.effects', who: caster.name, about: [body.name] };
      return [stat, table.roll(dice(by), request).value()];
    }),
  );
}

function change(system: System, table: Table, name: string, effect: NewEffect): void {
  const before = bodyOf(table, name);
  addEffect(table, name, effect);
  const lent = effect.modifiers?.w ?? 0;
  if (lent > 0) table.updateCreature(name, ({ wounds }) => ({ wounds: Math.min(HIGHEST_STAT, wounds + lent) }), BODIES);
  if (effect.modifiers) afterChange(system, table, before);
}

/** What some spells do to a caster who cannot master them. */
export function layBacklash(system: System, table: Table, casting: Casting): void {
  const { caster, spell } = casting;
  const term = readDuration(spell.backlashDuration);
  if (!spell.backlash || !term) return;
  const effect = {
    name: 'Backlash',
    rule: 'wfrp1e.magic-test',
    by: caster.name,
    tags: [BACKLASH],
    modifiers: everyStat(-spell.backlash),
  };
  endEarlier(table, caster.name, effect, false);
  const span = rollSpan(system, table, casting, term);
  change(system, table, caster.name, { ...effect, ...span, tags: [...effect.tags, ...(span.tags ?? [])] });
}
