import { prepare } from '../../src/engine/prepare.ts';
import { type EventOdds, eventOdds } from '../../src/odds/events.ts';
import { EMPTY_POOL, GRADES, sumsAndGrades, withOneMoreDie } from './peer-pools.ts';
import { addFigure, campaignOf, type Figures, range, type Workload } from './workload.ts';

const DICE = [1, 2, 3, 4, 5, 6, 8];
const NUMBERS = range(3, 35);
const GRID = DICE.flatMap((dice) => NUMBERS.map((number) => ({ dice, number, spell: `Spell ${number}` })));

/** For each cell of the grid: the chance of success, and then of each grade. */
function peerGrid(): number[][] {
  const cells: number[][] = [];
  let pool = EMPTY_POOL;
  for (let dice = 1; dice <= 8; dice++) {
    pool = withOneMoreDie(pool);
    if (!DICE.includes(dice)) continue;
    const read = sumsAndGrades(pool);
    const grades = read.interpret((outcome) => outcome & 3).outcomes;
    const sums = read.interpret((outcome) => outcome >> 2);
    for (const number of NUMBERS) {
      const success = sums.interpret((sum) => sum >= number && sum > dice).outcomes.get(true) ?? 0;
      cells.push([success, ...[1, 2, 3].map((grade) => grades.get(grade) ?? 0)]);
    }
  }
  return cells;
}

export async function castingGrid(): Promise<Workload<EventOdds[], number[][]>> {
  const spells = NUMBERS.map((number) => ({ name: `Spell ${number}`, castingNumber: number }));
  const casters = [{ name: 'Gerd', magic: 8, profile: { wp: 55 }, spells: spells.map(({ name }) => name) }];
  const campaign = await campaignOf({ ruleset: 'wfrp2e', spells, casters });
  const names = ['success', ...GRADES.slice(1)];
  const figuresOf = (cells: readonly (readonly number[])[]) => {
    const figures: Figures = new Map();
    cells.forEach((chances, cell) => {
      for (const [index, name] of names.entries())
        addFigure(figures, `${JSON.stringify(GRID[cell])} ${name}`, chances[index] ?? 0);
    });
    return figures;
  };
  return {
    name: 'casting-grid',
    peer: 'dice-pool-calc',
    target: 20,
    tolerance: 1e-9,
    ours() {
      const source = campaign.source();
      return GRID.map(({ dice, spell }) =>
        eventOdds(prepare(campaign.ruleSet, source, { action: 'cast', input: { caster: 'Gerd', spell, dice } })),
      );
    },
    theirs: peerGrid,
    readOurs: (cells) =>
      figuresOf(
        cells.map(({ chances }) =>
          names.map((name) => chances.find(({ event, kind = event }) => kind === name)?.probability ?? 0),
        ),
      ),
    readTheirs: figuresOf,
  };
}
