import {
  addEffect,
  type Creature,
  counted,
  D100,
  dice,
  type Effect,
  exploding,
  type Modifier,
  person,
  phrase,
  type Roll,
  spellName,
  type Table,
  unitSeconds,
} from '../../../engine/index.ts';
import { breakConcentration } from '../concentration.ts';
import { DYING, HELPLESS, NO_CASTING } from '../conditions.ts';
import type { Source } from '../ids.ts';
import { withPatternIn } from '../memory/tiers.ts';
import { CORRUPTION } from '../options.ts';
import { spendPower } from '../power.ts';
import { CASTERS } from '../records/caster.ts';
import type { SpellType } from '../records/spell.ts';
import { CORRUPTION_POINTS } from '../tables/corruption.ts';
import {
  ELEMENTAL_FAILURE,
  type Failure,
  FORCE_FAILURE,
  INFORMATIONAL_FAILURE,
  OTHER_FAILURE,
} from '../tables/failures.ts';
import { takeHits } from './hits.ts';
import { resists } from './resistance.ts';

const RULE = 'whent.base.failure';
const HIGH_OPEN_D100 = exploding(100, 96);

const COLUMNS = {
  BE: [ELEMENTAL_FAILURE, 'attack'],
  DE: [ELEMENTAL_FAILURE, 'attack'],
  F: [FORCE_FAILURE, 'force'],
  E: [OTHER_FAILURE, 'force'],
  P: [OTHER_FAILURE, 'passive'],
  U: [OTHER_FAILURE, 'utility'],
  I: [INFORMATIONAL_FAILURE, 'informational'],
} as const;

/** A spell or ritual that has gone wrong. */
interface Backfire {
  readonly who: string;
  readonly spell: string | undefined;
  readonly type: SpellType;
  readonly level: number;
  readonly source: Source;
  readonly art?: string;
  readonly cost: number;
  readonly modifiers: readonly Modifier[];
  /** How many times the chart's corruption points are at stake: none for a pure purpose, two for raw Arcane power. */
  readonly taint: 0 | 1 | 2;
}

/** Lays an effect for a span such as `d10 weeks`. In a fight it runs from the next round, as this one is spent. */
export function afflict(table: Table, who: string, span: string, effect: Effect & { id: string }, from?: number): void {
  if (table.onlyTallies) return;
  if (effect.tags?.includes(HELPLESS)) breakConcentration(table, who);
  const [count = '', unit = ''] = span.split(' ');
  const { time } = table.ruleSet;
  const units = table
    .roll(dice(count), { id: `${effect.id}-length`, label: `${effect.name} (${unit})`, rule: effect.rule, who })
    .value();
  const start = from ?? table.now + (table.round === undefined ? 0 : time.roundSeconds);
  addEffect(table, who, { ...effect, endsAt: start + units * (unitSeconds(unit, time) ?? 0) });
}

function die(who: string, table: Table): void {
  breakConcentration(table, who);
  addEffect(table, who, { id: 'dead', name: 'Dead', rule: RULE, until: 'brought back', tags: [HELPLESS] });
}

/** Whoever is still dying when the time runs out dies. Ending the effect sooner is the cure. */
export function effectEnded({ name }: Creature, { tags, endsAt = Infinity }: Effect, table: Table): void {
  if (tags?.includes(DYING) && endsAt <= table.now) die(name, table);
}

function losePower({ who, source, art, cost }: Backfire, { power }: Failure, table: Table): void {
  const shares = { none: 0, one: Math.min(1, cost), half: Math.floor(cost / 2), all: cost, double: 2 * cost };
  const lost = spendPower(table, who, source, shares[power], art);
  if (cost > 0)
    table.say(RULE, phrase`${person(who)} loses ${lost ? counted(lost, 'power point') : 'no power'}.`, { who });
}

function suffer({ who, spell }: Backfire, failure: Failure, table: Table): void {
  const { hits, stun, out, outPercent, ban, penalty, lasting } = failure;
  if (hits && !(table.onlyRepeats && table.get(CASTERS, who).hits === undefined)) {
    const taken = table.roll(dice(hits), { id: 'hits', label: 'Hits', rule: RULE, who }).value();
    table.tally('Hits to the caster', taken);
    if (!table.onlyTallies) takeHits(table, who, taken, RULE);
  }
  if (stun) afflict(table, who, stun, { id: 'stunned', name: 'Stunned', rule: RULE, tags: [HELPLESS] });
  const comaRoll = { id: 'coma', label: 'Coma', rule: RULE, who };
  if (out && (outPercent === undefined || table.roll(D100, comaRoll).atMost(outPercent))) {
    table.tally('Mishap: out of action');
    afflict(table, who, out, { id: 'out-of-action', name: 'Out of action', rule: RULE, tags: [HELPLESS] });
  }
  if (failure.diesAfter) {
    const { effects } = table.get(CASTERS, who);
    const wakes = Math.max(
      table.now,
      ...effects.map(({ tags, endsAt = 0 }) => (tags?.includes(HELPLESS) ? endsAt : 0)),
    );
    afflict(
      table,
      who,
      failure.diesAfter,
      { id: 'dying', name: 'Dying, unless cured', rule: RULE, tags: [DYING] },
      wakes,
    );
  }
  if (ban) {
    table.tally('Mishap: magic lost for a time');
    afflict(table, who, ban, { id: 'unable-to-cast', name: 'Unable to cast', rule: RULE, tags: [NO_CASTING] });
  }
  if (penalty)
    afflict(table, who, penalty.lasts, {
      id: 'strained',
      name: 'Strained',
      rule: RULE,
      modifiers: { actions: penalty.value },
    });
  if (lasting) addEffect(table, who, { name: lasting, rule: RULE, until: 'cured' });
  if (failure.losesSpell && spell) {
    table.update(CASTERS, who, (caster) => withPatternIn(caster, spell, undefined));
    table.say(RULE, phrase`${person(who)} has lost ${spellName(spell)} for good.`, { who, tone: 'bad' });
  }
  if (failure.dead) {
    table.tally('Mishap: death');
    die(who, table);
  }
}

function corrupt({ who, type, level, taint }: Backfire, roll: Roll, table: Table): void {
  if (taint === 0 || table.onlyRepeats || !table.option(CORRUPTION)) return;
  const atStake = taint * roll.row(table.rows(CORRUPTION_POINTS))[COLUMNS[type][1]];
  if (atStake === 0) return;
  const attack = {
    id: 'resistance-to-corruption',
    label: 'Resistance to corruption',
    level,
    realm: taint === 2 ? 'arcane' : 'essence',
  } as const;
  const resisted = resists(table.get(CASTERS, who), attack, table);
  const points = resisted ? Math.floor(atStake / 2) : atStake;
  table.tally('Corruption points', points);
  if (table.onlyTallies) return;
  table.update(CASTERS, who, ({ corruption }) => ({ corruption: corruption + points }));
  const how = [...(taint === 2 ? ['doubled for Arcane power'] : []), ...(resisted ? ['halved by resisting'] : [])];
  const text = phrase`${person(who)} gains ${counted(points, 'corruption point')}${how.map((each) => `, ${each}`).join('')}.`;
  table.say('whent.base.corruption', text, { who, tone: 'bad' });
  if (taint === 2)
    afflict(table, who, `${points} days`, {
      id: 'detects-as-evil',
      name: 'Detects as evil',
      rule: 'whent.base.corruption',
    });
}

const stopsCasting = ({ stun, out, outPercent, ban, dead }: Failure) => stun || ban || dead || (out && !outPercent);

/** Rolls on the failure table, and applies the result and any corruption. */
export function backfire(failed: Backfire, table: Table): void {
  const { who, type, modifiers } = failed;
  const roll = table.roll(HIGH_OPEN_D100, { id: 'failure-roll', label: 'Failure roll', rule: RULE, who, modifiers });
  const failure = roll.row(table.rows(COLUMNS[type][0]));
  if (table.onlyRepeats && stopsCasting(failure)) {
    // A forecast ends here however long it lasts, and rolling each length would put exact odds out of reach.
    addEffect(table, who, { id: 'unable-to-cast', name: 'Unable to cast', rule: RULE, tags: [NO_CASTING] });
    return;
  }
  table.say(RULE, failure.text, { who, told: phrase`${person(who)}'s magic goes wrong.`, tone: 'bad' });
  if (!table.onlyTallies) losePower(failed, failure, table);
  suffer(failed, failure, table);
  corrupt(failed, roll, table);
}
