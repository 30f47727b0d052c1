// What a spell that goes off does to each of its targets.
import { addEffect, counted, dice, field, type Table } from '../../../engine/index.ts';
import { artCalled } from '../limits/arts.ts';
import type { Body } from '../records/figure.ts';
import { healHits, takeHits } from './hits.ts';
import { dealsHits } from './materials.ts';
import type { CastPlan } from './plan.ts';
import { RESISTED_AS, resists } from './resistance.ts';

const CRITICALS = ['none', 'A', 'B', 'C', 'D', 'E'] as const;
type Critical = (typeof CRITICALS)[number];

const HITS = field.number('Hits', { max: 10_000 });
const CRITICAL = field.choice('Critical', CRITICALS);

function criticalText(critical: Critical, reduced: boolean): string {
  if (!reduced) return `critical ${critical}`;
  return critical === 'A' ? 'critical A at −20' : `critical ${CRITICALS[CRITICALS.indexOf(critical) - 1]}`;
}

/** The attack tables are the GM's own, so the GM reads off the result and the rules reduce it. */
function strike({ way: { spell }, reducedDamage }: CastPlan, name: string, table: Table): boolean {
  const rule = reducedDamage ? 'whent.material.damage' : 'whent.material.paths';
  const asking = { about: name, rule };
  const what = `${spell.name} against ${name}, before any reduction`;
  const listedHits = table.ask({ ...asking, id: 'hits', text: `The hits of ${what}?`, field: HITS, default: 0 });
  const critical = table.ask({
    ...asking,
    id: 'critical',
    text: `The critical of ${what}?`,
    field: CRITICAL,
    default: 'none',
  });
  const hits = reducedDamage ? Math.floor(listedHits / 2) : listedHits;
  if (reducedDamage && listedHits > 0) table.say(rule, `The ${counted(listedHits, 'hit')} from the table are halved.`);
  if (hits > 0) table.tally('Wounds dealt', hits);
  if (takeHits(table, name, hits, rule)) table.tally('Targets down');
  if (critical !== 'none')
    table.say(rule, `${name} suffers ${criticalText(critical, reducedDamage)}.`, { tone: 'bad' });
  return listedHits > 0 || critical !== 'none';
}

function mend({ way: { art, caster, spell } }: CastPlan, name: string, table: Table): void {
  if (spell.tags.includes('wound-transfer') && name !== caster.name) {
    const moved = healHits(table, name, Infinity, 'whent.healing.transfer');
    takeHits(table, caster.name, moved, 'whent.healing.transfer');
  } else if (spell.heals) {
    const { rule } = artCalled(art, caster, table);
    const roll = table.roll(dice(spell.heals), { label: 'Healing', rule, who: caster.name });
    table.tally('Hits healed', healHits(table, name, roll.value(), rule));
  }
}

/** A second casting by the same caster renews the first. */
function layOn({ way: { caster, spell }, lasting }: CastPlan, name: string, table: Table): void {
  if (lasting.kind !== 'timed' && lasting.kind !== 'until') return;
  table.updateCreature(name, ({ effects }) => ({
    effects: effects.filter((effect) => effect.name !== spell.name || effect.by !== caster.name),
  }));
  addEffect(table, name, {
    name: spell.name,
    rule: 'whent.ecl',
    by: caster.name,
    ...(lasting.kind === 'timed' ? { endsAt: table.now + lasting.seconds } : { until: lasting.until }),
    ...(Object.keys(spell.grants).length > 0 && { modifiers: spell.grants }),
  });
}

function affect(plan: CastPlan, target: Body, table: Table): void {
  const { way, input } = plan;
  const { name } = target;
  if (way.spell.type === 'F' && name !== way.caster.name) {
    const { willing, resistanceModifier: modifier } = input;
    const attack = { label: 'Resistance roll', level: way.ecl, realm: RESISTED_AS[way.source], willing, modifier };
    const resisted = resists(target, attack, table);
    table.say('whent.base.resistance', `${name} ${resisted ? 'resists' : 'fails to resist'}.`);
    if (resisted) return;
  }
  if (dealsHits(way.spell) && !strike(plan, name, table)) return;
  table.tally('Targets affected');
  mend(plan, name, table);
  layOn(plan, name, table);
}

export function takeEffect(plan: CastPlan, table: Table): void {
  for (const target of plan.targets) table.aftermath('target', () => affect(plan, target, table));
  const { caster, spell } = plan.way;
  // With no target named, a spell rests on its caster, unless it is an attack.
  if (plan.targets.length > 0 || spell.type === 'F' || dealsHits(spell)) return;
  table.aftermath('target', () => {
    mend(plan, caster.name, table);
    layOn(plan, caster.name, table);
  });
}
