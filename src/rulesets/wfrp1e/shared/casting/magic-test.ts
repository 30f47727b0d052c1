import type { Trial, Tried } from '../../../../effects/index.ts';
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
import { adeptOf, findAdept } from '../adept.ts';
import type { Body } from '../body.ts';
import { hasMagicTest } from '../spells/steps.ts';
import type { System } from '../system.ts';
import { ownChance, rollTest } from '../tests.ts';
import { type CastingInput, testedIn } from './fields.ts';
import type { Casting } from './plan.ts';

const WP_PER_POINT = 5;
const MOST_COMPARED = 10;

/** What the bids add to each victim's Magic test. */
export type Bids = ReadonlyMap<string, readonly Modifier[]>;

/** Takes every bid, in secret, before any is shown or any victim rolls. */
export function takeBids(system: System, table: Table, casting: Casting): Bids {
  const { caster, spell, victims } = casting;
  const tested = hasMagicTest(spell) ? victims.filter(({ name }) => name !== caster.name) : [];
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

/** A bid is as public as the numbers of whoever makes it, except that the party feels a foe's bid against them. */
function payBids(system: System, table: Table, caster: string, bid: { name: string; enhance: number; resist: number }) {
  const { name, enhance, resist } = bid;
  const { rules, unit } = system;
  const target: Modifier[] = [];
  if (enhance > 0) {
    system.spend(table, caster, enhance);
    const who = table.creature(caster).side === 'party' ? caster : name;
    table.say(rules.enhance, phrase`${person(caster)} bids ${enhance} ${unit} against ${person(name)}.`, { who });
    target.push({ label: 'Enhanced', value: -WP_PER_POINT * enhance, rule: rules.enhance });
  }
  if (resist > 0) {
    system.spend(table, name, resist);
    table.say(rules.resist, phrase`${person(name)} bids ${resist} ${unit} to resist.`, { who: name });
    target.push({ label: 'Resisting', value: WP_PER_POINT * resist, rule: rules.resist });
  }
  return target;
}

export function testWithBids(system: System, bids: Bids) {
  return (trial: Trial<Body>, table: Table): Tried => {
    if (trial.test !== 'magic') return rollTest(system, trial, table);
    const target = [...ownChance(system, trial), ...trial.modifiers, ...(bids.get(trial.tester.name) ?? [])];
    const net = sumOf(target);
    const held = Math.min(100, Math.max(0, net));
    if (held !== net) target.push({ label: `Held at ${held}`, value: held - net, rule: system.rules.enhance });
    return rollTest(system, trial, table, target);
  };
}

/** The odds for each size of bid, made against every victim alike. */
export function bidChooser(system: System): Chooser<CastingInput> {
  return {
    title: 'How many points to bid',
    field: 'enhance',
    optIn: true,
    choosing: (points) => (points === 0 ? 'Bidding nothing' : `Bidding ${points} ${system.unit}`),
    goal: 'magicTest.affected',
    values(input, world) {
      const victims = testedIn(input, world).length;
      if (victims === 0) return [];
      const most = Math.floor(Math.max(0, system.spare(input.caster) - input.spell.cost) / victims);
      return Array.from({ length: Math.min(MOST_COMPARED, most) + 1 }, (_, points) => points);
    },
  };
}
