// A critical as steps, from the group's table or else from what the GM enters.
import { cached, field, person, phrase, type Step, type Table, type World } from '../../../engine/index.ts';
import { DEAD, STUNNED } from '../steps/vocabulary.ts';
import { CRITICALS, type CriticalRow, type Severity } from '../tables/attacks.ts';
import { rowsOfKind } from './rows.ts';

const RULE = 'whent.attack.critical';
const AMOUNT = field.number('Amount', { min: -1000, max: 10_000 });
const COUNT = field.number('Amount', { max: 10_000 });
const MOST_WOUNDS = 100;
const PER_HIT_OF_BLEEDING = -5;

type Result = Omit<CriticalRow, 'severity' | 'from'>;

interface Called {
  readonly who: string;
  readonly kinds: readonly string[];
  readonly severity: Severity;
  readonly modifier: number;
}

/** `entered` is the GM's result, where there is no table to roll on. */
export type Critical = Called & { readonly entered?: Result };

/** The rows for a critical, each with its steps. The odds look them up on every path. */
const rowsIn = cached((all: readonly CriticalRow[]) =>
  cached((kinds: readonly string[]) =>
    cached((severity: Severity) =>
      rowsOfKind(
        all.filter((row) => row.severity === severity),
        kinds,
      ).map((row, index, rows) => {
        const next = rows[index + 1];
        return { upTo: next && next.from - 1, name: row.text || undefined, steps: stepsOf(row) };
      }),
    ),
  ),
);

const rowsFor = ({ kinds, severity }: Called, world: World) => rowsIn(world.rows(CRITICALS))(kinds)(severity);

/** Announces a critical and, if no table has it, asks the GM what it does. */
export function criticalOn(called: Called, table: Table): Critical {
  const { who, severity, modifier } = called;
  const name = `critical ${severity}${modifier ? ` at −${-modifier}` : ''}`;
  const text = phrase`${person(who)} suffers ${name}.`;
  table.say(RULE, text, { who, told: text, tone: 'bad' });
  if (rowsFor(called, table).length > 0) return called;
  const ask = (id: string, what: string, amount = COUNT) =>
    table.ask({ id, about: who, rule: RULE, text: phrase`${text} ${what}?`, field: amount, default: 0 });
  const entered = {
    hits: ask('criticalHits', 'Further hits'),
    stun: ask('stun', 'Rounds of stun'),
    bleeding: ask('bleeding', 'Hits of bleeding each round'),
    penalty: ask('penalty', 'Penalty to all actions', AMOUNT),
  };
  if (Object.values(entered).every((amount) => amount === 0))
    table.say(RULE, 'Nothing is entered for the critical, so the GM settles it.', { who, tone: 'warning' });
  return { ...called, entered };
}

function stepsOf({ hits, stun, bleeding = 0, penalty = 0, penaltyRounds, dead }: Result): Step[] {
  const wound = { step: 'effect' as const, stacks: MOST_WOUNDS };
  const hampered = PER_HIT_OF_BLEEDING * bleeding;
  const steps: (Step | 0 | false | undefined)[] = [
    hits && { step: 'harm', amount: hits },
    stun && { ...wound, name: 'Stunned', conditions: [STUNNED], duration: `${stun} rounds` },
    bleeding && {
      ...wound,
      name: `Bleeding, ${bleeding} a round`,
      conditions: ['bleeding'],
      duration: 'until it is stopped',
      modifiers: { maneuver: hampered, meditation: hampered, mnemonics: hampered, rituals: hampered },
      eachRound: [{ step: 'harm', amount: bleeding }],
      skipsFirst: true,
    },
    penalty && {
      ...wound,
      name: 'Injured',
      conditions: ['injured'],
      duration: penaltyRounds ? `${penaltyRounds} rounds` : 'until it is healed',
      modifiers: { actions: -Math.abs(penalty) },
    },
    dead && { step: 'effect', name: 'Dead', conditions: [DEAD], duration: 'until brought back' },
  ];
  return steps.flatMap((step) => step || []);
}

export function criticalSteps(critical: Critical, world: World): Step[] {
  const { entered, modifier } = critical;
  if (entered) return stepsOf(entered);
  return [{ step: 'table', dice: modifier ? `d100${modifier}` : 'd100', rows: rowsFor(critical, world) }];
}
