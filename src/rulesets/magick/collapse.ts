import { applySteps } from '../../effects/index.ts';
import { dice, person, phrase, type Table } from '../../engine/index.ts';
import { plainHarm } from '../wfrp1e/shared/blows.ts';
import { statOf } from '../wfrp1e/shared/body.ts';
import { effectRules } from '../wfrp1e/shared/effect-rules.ts';
import { addInsanity, testSanity } from '../wfrp1e/shared/insanity.ts';
import { CASTERS } from './caster.ts';
import { DRAIN } from './drain.ts';

const RULE = 'magick.collapse';

/** The two tests of a caster who has been drained to the floor. */
export function collapse(table: Table, name: string): void {
  table.say(RULE, phrase`It is more than ${person(name)} can bear: WP gives out, and the spell with it.`, {
    who: name,
    tone: 'bad',
    told: phrase`${person(name)} collapses.`,
  });
  table.tally('Mishap: Collapse');
  table.aftermath('collapse', () => {
    const caster = table.get(CASTERS, name);
    const by = { rule: RULE, who: name };
    const calm = table.test({ id: 'cool-test', label: 'Cool test', ...by, target: DRAIN.statReasons(caster, 'cl') });
    if (!calm)
      addInsanity(
        table,
        name,
        table.roll(dice('d3'), { id: 'insanity-points', label: 'Insanity Points', ...by }).value(),
        RULE,
      );
    const target = [{ label: 'T × 10', value: statOf(caster, 't') * 10, rule: RULE }];
    if (!table.test({ id: 'toughness-test', label: 'Toughness test', ...by, target })) {
      applySteps(effectRules(DRAIN), table, {
        name: 'Collapse',
        caster,
        rule: RULE,
        steps: [{ step: 'harm', amount: 'D6' }],
        numbers: {},
        marks: [{ body: caster }],
        mishap: true,
        untallied: true,
        overrides: { blow: plainHarm('wounds', 'Wounds') },
      });
      table.tally('Wounds taken', caster.wounds - table.get(CASTERS, name).wounds);
    }
    if (!calm) testSanity(DRAIN, table, name);
  });
}
