// What a spell that goes off does to each of its targets.

import { addEffect, counted, dice, field, person, phrase, spellName, type Table } from '../../../engine/index.ts';
import { CONCENTRATION, CRAFTED } from '../conditions.ts';
import type { Source } from '../ids.ts';
import { BODIES } from '../records/bodies.ts';
import type { Body } from '../records/figure.ts';
import { makesAThing, type Spell } from '../records/spell.ts';
import { isHeld, type Lasting, lastingAfter } from './duration.ts';
import { healHits, takeHits } from './hits.ts';
import { dealsHits } from './materials.ts';
import { RESISTED_AS, rollResistance } from './resistance.ts';

/** A spell as it takes effect, whether cast or matched by a ritual. */
export interface Working {
  readonly caster: Body;
  readonly spell: Spell;
  readonly targets: readonly Body[];
  readonly source: Source;
  readonly level: number;
  readonly rule: string;
  readonly lasting: Lasting;
  /** The die on which the GM looks up a bolt or ball. */
  readonly attackRoll?: number | undefined;
  readonly reducedDamage?: boolean;
  readonly willing?: boolean;
  readonly resistanceModifier?: number;
  /** The most hits that a healer takes from each patient. */
  readonly hitsMoved?: number | undefined;
}

const CRITICALS = ['none', 'A', 'B', 'C', 'D', 'E'] as const;
type Critical = (typeof CRITICALS)[number];

const HITS = field.number('Hits', { max: 10_000 });
const CRITICAL = field.choice('Critical', CRITICALS);

function criticalText(critical: Critical, reduced: boolean | undefined): string {
  if (!reduced) return `critical ${critical}`;
  return critical === 'A' ? 'critical A at −20' : `critical ${CRITICALS[CRITICALS.indexOf(critical) - 1]}`;
}

/** The attack tables are the GM's own, so the GM reads off the result and the rules reduce it. */
function strike({ spell, reducedDamage, attackRoll }: Working, name: string, table: Table): boolean {
  const rule = reducedDamage ? 'whent.material.damage' : 'whent.material.paths';
  const rolled = attackRoll === undefined ? '' : `, with a roll of ${attackRoll}`;
  const about = (id: string) => ({
    id,
    about: name,
    rule,
    text: phrase`${spellName(spell)} on ${person(name)}${rolled}: the attack table's ${id}?`,
  });
  const listedHits = table.ask({ ...about('hits'), field: HITS, default: 0 });
  const critical = table.ask({ ...about('critical'), field: CRITICAL, default: 'none' });
  const hits = reducedDamage ? Math.floor(listedHits / 2) : listedHits;
  if (reducedDamage && listedHits > 0)
    table.say(rule, `The table gives ${counted(listedHits, 'hit')}, which is halved.`);
  if (hits > 0) table.tally('Wounds dealt', hits);
  if (takeHits(table, name, hits, rule)) table.tally('Targets down');
  if (critical !== 'none') {
    const text = phrase`${person(name)} suffers ${criticalText(critical, reducedDamage)}.`;
    table.say(rule, text, { who: name, told: text, tone: 'bad' });
  }
  const struck = listedHits > 0 || critical !== 'none';
  if (!struck) table.say(rule, phrase`No hits are entered for ${person(name)}.`);
  return struck;
}

function mend({ caster, spell, rule, hitsMoved }: Working, name: string, table: Table): void {
  if (spell.tags.includes('wound-transfer') && name !== caster.name) {
    const { hits = Infinity, hitsTaken } = table.creature(caster.name, BODIES);
    const moved = healHits(table, name, hitsMoved ?? hits - hitsTaken - 1, 'whent.healing.transfer');
    takeHits(table, caster.name, moved, 'whent.healing.transfer');
  } else if (spell.heals) {
    const roll = table.roll(dice(spell.heals), {
      id: 'healing',
      label: 'Healing',
      rule,
      who: caster.name,
      about: [name],
    });
    table.tally('Hits healed', healHits(table, name, roll.value(), rule));
  }
}

/** A second casting by the same caster renews the first, unless each makes a thing. */
function layOn({ caster, spell, rule, lasting }: Working, name: string, table: Table): void {
  if (lasting.kind !== 'timed' && lasting.kind !== 'until') return;
  table.updateCreature(name, ({ effects }) => ({
    effects: effects.filter((effect) => makesAThing(spell) || effect.spell !== spell.name || effect.by !== caster.name),
  }));
  addEffect(table, name, {
    name: spellName(spell),
    spell: spell.name,
    rule,
    by: caster.name,
    ...(isHeld(lasting) ? { tags: [CONCENTRATION] } : makesAThing(spell) && { tags: [CRAFTED] }),
    ...(lasting.kind === 'timed' ? { endsAt: table.now + lasting.seconds } : { until: lasting.until }),
    ...(Object.keys(spell.grants).length > 0 && { modifiers: spell.grants }),
  });
}

function affect(working: Working, target: Body, table: Table): void {
  const { caster, spell, source, level, willing, resistanceModifier: modifier } = working;
  const { name } = target;
  if (table.onlyRepeats && name !== caster.name && !spell.tags.includes('wound-transfer')) return;
  let failedBy: (() => number) | undefined;
  if (spell.type === 'F' && name !== caster.name) {
    const { resisted, ...roll } = rollResistance(
      target,
      { id: 'resistance-roll', label: 'Resistance roll', level, realm: RESISTED_AS[source], willing, modifier },
      table,
    );
    const text = phrase`${person(name)} ${resisted ? 'resists' : 'fails to resist'}.`;
    table.say('whent.base.resistance', text, { who: name, told: text });
    if (resisted) return;
    // No tally depends on the margin, and an open-ended roll has no end of them.
    if (!table.onlyTallies) failedBy = roll.failedBy;
  }
  if (dealsHits(spell) && !strike(working, name, table)) return;
  table.tally('Targets affected');
  mend(working, name, table);
  layOn({ ...working, lasting: lastingAfter(working.lasting, failedBy) }, name, table);
}

export function takeEffect(working: Working, table: Table): void {
  const { caster, spell, targets } = working;
  for (const target of targets) table.aftermath('target', () => affect(working, target, table), target.name);
  // With no target named, a spell rests on its caster, unless it is an attack.
  if (targets.length > 0 || spell.type === 'F' || dealsHits(spell)) return;
  table.aftermath('target', () => {
    mend(working, caster.name, table);
    layOn(working, caster.name, table);
  });
}
