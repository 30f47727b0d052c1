import { counted, field, person, phrase, spellName, sumOf, type Table } from '../../../engine/index.ts';
import {
  chainObjection,
  learningObjections,
  missingLinks,
  patternCost,
  withPatternLearned,
} from '../memory/patterns.ts';
import { tierOf } from '../memory/tiers.ts';
import { CASTERS } from '../records/caster.ts';
import type { Way } from './way.ts';

const rule = 'whent.tome-learning';
const KEEP = field.toggle('Keep the pattern');

/** After a successful cast from a tome, the caster may keep the pattern and pay for it at the next level. */
export function offerPattern(way: Way, table: Table): void {
  const { caster, spell } = way;
  const who = caster.name;
  if (tierOf(caster, spell.name)) return;
  const missing = missingLinks(spell, caster, table);
  const [objection] = missing.length > 0 ? [chainObjection(spell, missing)] : learningObjections(way, caster, table);
  if (objection) {
    table.say(rule, phrase`The pattern cannot be kept. ${objection[1]}`, { who });
    return;
  }
  const reasons = patternCost(way, caster, table);
  const cost = sumOf(reasons);
  const price = counted(cost, 'development point');
  const text = phrase`Keep ${spellName(spell)} as a Studiable pattern, for ${price} at the next level?`;
  if (!table.ask({ id: 'keepPattern', to: who, rule, text, field: KEEP, default: false })) return;
  table.update(CASTERS, who, (now) => ({
    ...withPatternLearned(way, now, table, 'studiable'),
    owedPoints: now.owedPoints + cost,
  }));
  table.say(rule, phrase`${person(who)} keeps ${spellName(spell)}, and owes ${price}.`, { who, reasons, tone: 'good' });
}
