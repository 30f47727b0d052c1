import {
  type Chooser,
  field,
  type Modifier,
  person,
  phrase,
  spellName,
  sumOf,
  type Table,
} from '../../../../engine/index.ts';
import { adeptOf, bodyOf, findAdept } from '../adept.ts';
import type { System } from '../system.ts';
import { type CastingInput, testedIn } from './fields.ts';
import type { Casting } from './plan.ts';

const RULE = 'wfrp1e.magic-test';
const WP_PER_POINT = 5;
const MOST_COMPARED = 10;

/** Takes every bid, in secret, before any is shown or any victim rolls. It gives each victim's number to roll under. */
export function takeBids(system: System, table: Table, casting: Casting): Map<string, Modifier[]> {
  const { caster, spell, victims } = casting;
  const tested = spell.test ? victims.filter(({ name }) => name !== caster.name) : [];
  let spare = system.spare(adeptOf(table, caster.name));
  const bids = tested.map(({ name }) => {
    const rival = findAdept(table, name);
    const most = rival && system.mayResist(rival, table) ? system.spare(rival) : 0;
    const enhance = casting.bids?.get(name) ?? (most > 0 ? askBid(system, table, casting, 'enhance', name, spare) : 0);
    spare -= enhance;
    return { name, enhance, resist: askBid(system, table, casting, 'resist', name, most) };
  });
  return new Map(bids.map((bid) => [bid.name, payBids(system, table, caster.name, bid)]));
}

function askBid(
  system: System,
  table: Table,
  casting: Casting,
  id: 'enhance' | 'resist',
  victim: string,
  most: number,
) {
  if (most <= 0) return 0;
  const { caster, spell } = casting;
  const text =
    id === 'enhance'
      ? phrase`How much does ${person(caster)} put behind ${spellName(spell)}? Each point is −5 to ${person(victim)}'s Magic test.`
      : phrase`How much does ${person(victim)} spend to resist a spell? Each point is +5 to the Magic test.`;
  const to = id === 'enhance' ? caster.name : victim;
  const points = field.number('Secret bid', { max: most, unit: system.unit });
  return table.ask({ id, to, about: victim, rule: system.rules[id], text, field: points, default: 0 });
}

function payBids(system: System, table: Table, caster: string, bid: { name: string; enhance: number; resist: number }) {
  const { name, enhance, resist } = bid;
  const { rules, unit } = system;
  const target = system.statReasons(bodyOf(table, name), 'wp');
  if (enhance > 0) {
    system.spend(table, caster, enhance);
    table.say(rules.enhance, phrase`${person(caster)} bids ${enhance} ${unit} against ${person(name)}.`, {
      audience: [caster],
    });
    target.push({ label: 'Enhanced', value: -WP_PER_POINT * enhance, rule: rules.enhance });
  }
  if (resist > 0) {
    system.spend(table, name, resist);
    table.say(rules.resist, phrase`${person(name)} bids ${resist} ${unit} to resist.`, { audience: [name] });
    target.push({ label: 'Resisting', value: WP_PER_POINT * resist, rule: rules.resist });
  }
  const net = sumOf(target);
  const held = Math.min(100, Math.max(0, net));
  return held === net ? target : [...target, { label: `Held at ${held}`, value: held - net, rule: rules.enhance }];
}

export function resists(table: Table, name: string, target: readonly Modifier[]): boolean {
  const passed = table.test({ id: 'magic-test', label: 'Magic test', rule: RULE, who: name, target });
  const text = passed ? phrase`${person(name)} shrugs it off.` : phrase`The spell takes hold of ${person(name)}.`;
  table.say(RULE, text, { who: name, told: text });
  return passed;
}

/** The odds for each size of bid, made against every victim alike. */
export function bidChooser(system: System): Chooser<CastingInput> {
  return {
    title: 'How many points to bid',
    field: 'enhance',
    goal: 'magicTest.affected',
    values(input, world) {
      const victims = testedIn(input, world).length;
      if (victims === 0) return [];
      const most = Math.floor(Math.max(0, system.spare(input.caster) - input.spell.cost) / victims);
      return Array.from({ length: Math.min(MOST_COMPARED, most) + 1 }, (_, points) => points);
    },
  };
}
