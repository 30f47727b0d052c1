import { cached, D100, field, type RuleTable, type Table } from '../../../engine/index.ts';
import { WORST_SET_ONLY } from '../options.ts';
import type { Caster } from '../records/creatures.ts';
import { CATASTROPHIC_CURSES } from '../tables/catastrophic-curses.ts';
import { MAJOR_CURSES } from '../tables/major-curses.ts';
import { MINOR_CURSES } from '../tables/minor-curses.ts';
import type { Grade, Mishap } from '../tables/mishap-row.ts';
import { WRATH } from '../tables/wrath.ts';
import { applyMishap } from './mishaps.ts';

export type Curse = Grade | 'wrath';

const SETS = { minor: 'A double', major: 'A triple', catastrophic: 'Four or more alike' };
const TABLES: Readonly<Record<Curse, RuleTable<Mishap & { fails?: boolean | undefined }>>> = {
  minor: MINOR_CURSES,
  major: MAJOR_CURSES,
  catastrophic: CATASTROPHIC_CURSES,
  wrath: WRATH,
};
const NAMES = {
  minor: 'Minor curse',
  major: 'Major curse',
  catastrophic: 'Catastrophic curse',
  wrath: 'Wrath of the Gods',
};
const OWN = 'own';
/** A group's own tables may lead to one another in a ring. */
const MOST_TABLES = 4;

/** One matching set, on its way through the tables. */
interface Visitation {
  readonly caster: Caster;
  /** Tells this set's questions from those of the others. */
  readonly about: string;
  readonly table: Table;
}

function rollOn(curse: Curse, { caster, table }: Visitation) {
  const { rule } = TABLES[curse];
  return table.roll(D100, { label: NAMES[curse], rule, who: caster.name }).row(table.rows(TABLES[curse]));
}

const pickable = cached((all: readonly (Mishap & { fails?: boolean | undefined })[]) => {
  const rows = all.filter((row) => !row.pick && !row.instead && !row.fails);
  const choices = [
    ...rows.map(({ name }) => ({ value: name, label: name })),
    { value: OWN, label: 'Something of my own' },
  ];
  return { rows, choice: field.choice('Result', choices) };
});

function pickFrom(curse: Curse, { caster, about, table }: Visitation): Mishap | undefined {
  const { rule } = TABLES[curse];
  const { rows, choice } = pickable(table.rows(TABLES[curse]));
  const text = `${NAMES[curse]}: what befalls ${caster.name}?`;
  const picked = table.ask({ id: 'curse', about, rule, text, field: choice, default: OWN });
  return rows.find(({ name }) => name === picked);
}

const nameOfSet = cached((count: number) => `curse ${count}`);
const measureFor = cached((curse: Curse) => `Mishap: ${NAMES[curse]}`);

function suffer(curse: Curse, rolled: Mishap, visitation: Visitation, tablesSeen = 1): void {
  const { caster, table } = visitation;
  const { rule } = TABLES[curse];
  const who = caster.name;
  const mishap = (rolled.pick && pickFrom(curse, visitation)) || rolled;
  if (table.reporting) table.say(rule, `${mishap.name}.${mishap.text ? ` ${mishap.text}` : ''}`, { who, tone: 'bad' });
  if (mishap.instead && tablesSeen < MOST_TABLES) {
    suffer(mishap.instead, rollOn(mishap.instead, visitation), visitation, tablesSeen + 1);
    return;
  }
  table.tally(measureFor(curse));
  applyMishap(mishap, { caster, rule, table });
}

/** Wrath can spoil the spell, so its table is rolled on before the aftermath. */
function sufferWrath(set: Grade, visitation: Visitation): boolean {
  const { caster, about, table } = visitation;
  const detail = { who: caster.name, tone: 'bad' } as const;
  table.say(WRATH.rule, `${SETS[set]} draws the Wrath of the Gods.`, detail);
  const rolled = rollOn('wrath', visitation);
  table.aftermath(about, () => suffer('wrath', rolled, visitation), `${about}: ${rolled.upTo}`);
  if (rolled.fails) table.say(WRATH.rule, 'The prayer goes unanswered, whatever the roll.', detail);
  return rolled.fails === true;
}

function sufferCurse(set: Grade, visitation: Visitation): void {
  const { caster, about, table } = visitation;
  const who = caster.name;
  if (table.reporting) {
    const told = `The magic turns on ${who}.`;
    table.say(TABLES[set].rule, `${SETS[set]} draws Tzeentch's Curse.`, { who, tone: 'bad', told });
  }
  table.aftermath(about, () => suffer(set, rollOn(set, visitation), visitation), `${about}: ${set}`);
}

/** Settles each matching set of a Casting Roll, worst first, and says whether the spell is spoilt by it. */
export function sufferCurses(caster: Caster, matched: readonly Grade[], divine: boolean, table: Table) {
  const sets = matched.length > 1 && table.option(WORST_SET_ONLY) ? matched.slice(0, 1) : matched;
  let spoilt = false;
  let count = 0;
  for (const set of sets) {
    const visitation = { caster, about: nameOfSet(++count), table };
    if (divine) spoilt = sufferWrath(set, visitation) || spoilt;
    else sufferCurse(set, visitation);
  }
  const curses: readonly Curse[] = divine ? sets.map(() => 'wrath') : sets;
  return { curses, spoilt };
}
