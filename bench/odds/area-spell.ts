import { Die } from 'dice-pool-calc';
import { toNumber } from '../../src/dice/ratio.ts';
import { prepare } from '../../src/engine/prepare.ts';
import { type Combination, exactCombinations } from '../../src/odds/joint.ts';
import { Budget } from '../../src/odds/walk.ts';
import { D10, EMPTY_POOL, GRADES, sumsAndGrades, withOneMoreDie } from './peer-pools.ts';
import { campaignOf, range, type Workload } from './workload.ts';

const CASTING_NUMBER = 22;
const DAMAGE = 4;
const WILL_POWER = 55;
const TARGETS = [
  { ag: 25, t: 30, wounds: 8 },
  { ag: 30, t: 35, wounds: 10 },
  { ag: 35, t: 40, wounds: 11 },
  { ag: 40, t: 30, wounds: 12 },
  { ag: 28, t: 45, wounds: 14 },
  { ag: 45, t: 50, wounds: 16 },
];

const passes = (target: number) => Die.d(100).interpret((roll) => roll <= target);

/** Each outcome is eight times the wounds dealt, plus the targets down. */
function peerHarm(): Die<number> {
  // After two tens every target is down, so the die need not explode again.
  const fury = D10.reroll((face) => (face === 10 ? D10.interpret((more) => 10 + more) : Die.singleOutcome(face)));
  const ten = passes(WILL_POWER).reroll((confirmed) =>
    confirmed ? fury.interpret((more) => 10 + more) : Die.singleOutcome(10),
  );
  const damage = D10.reroll((face) => (face === 10 ? ten : Die.singleOutcome(face)));
  const each = TARGETS.map(({ ag, t, wounds }) => {
    const hit = damage.interpret((roll) => {
      const lost = Math.min(wounds, Math.max(0, roll + DAMAGE - Math.floor(t / 10)));
      return lost * 8 + (lost === wounds ? 1 : 0);
    });
    return passes(ag).reroll((clear) => (clear ? Die.singleOutcome(0) : hit));
  });
  return Die.pool((sum: number, harm: number) => sum + harm, 0, each);
}

/** Each outcome is eight times the harm, plus four for a success, plus the grade. */
function peerJoint(): Die<number> {
  const pool = sumsAndGrades(range(1, 4).reduce(withOneMoreDie, EMPTY_POOL));
  const cast = pool.interpret((outcome) => (outcome >> 2 >= CASTING_NUMBER ? 4 : 0) + (outcome & 3));
  return Die.pair((result, harm) => (result >= 4 ? harm * 8 : 0) + result, cast, peerHarm());
}

export async function areaSpell(): Promise<Workload<Combination[], Die<number>>> {
  const figures = TARGETS.map(({ wounds, ...profile }, index) => ({ name: `Beastman ${index + 1}`, wounds, profile }));
  const campaign = await campaignOf({
    ruleset: 'wfrp2e',
    spells: [{ name: 'Firestorm', castingNumber: CASTING_NUMBER, template: 'large', damage: DAMAGE }],
    casters: [{ name: 'Gerd', magic: 4, profile: { wp: WILL_POWER }, spells: ['Firestorm'] }],
    figures,
  });
  const intent = {
    action: 'cast',
    input: { caster: 'Gerd', spell: 'Firestorm', dice: 4, partial: figures.map(({ name }) => name) },
  };
  const nameOf = (outcome: number) =>
    [outcome & 4 ? 'yes' : 'no', GRADES[outcome & 3], outcome >> 6, (outcome >> 3) & 7].join(' ');
  return {
    name: 'area-spell',
    peer: 'dice-pool-calc',
    target: 2,
    tolerance: 1e-12,
    ours: () =>
      exactCombinations(
        prepare(campaign.ruleSet, campaign.source(), intent),
        ['success', 'worstCurse'],
        ['Wounds dealt', 'Targets down'],
        new Budget(),
      ),
    theirs: peerJoint,
    readOurs: (combinations) =>
      new Map(
        combinations.map(({ results, amounts, weight }) => [
          [...results, ...amounts].join(' ').toLowerCase().replace(' curse', ''),
          toNumber(weight),
        ]),
      ),
    readTheirs: ({ outcomes }) => new Map([...outcomes].map(([outcome, chance]) => [nameOf(outcome), chance])),
  };
}
