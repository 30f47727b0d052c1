import { counted, type Desk, defineAction, field, listed, person, phrase } from '../../../engine/index.ts';
import { bestLevel } from '../fuel.ts';
import { idChoice } from '../id-choice.ts';
import { nameOf } from '../ids.ts';
import { forbidIfLearned, learnPattern, usualArt } from '../memory/learn.ts';
import {
  chainObjection,
  learningObjections,
  missingLinks,
  type Pattern,
  withPatternLearned,
} from '../memory/patterns.ts';
import { CASTERS, type Caster } from '../records/caster.ts';
import { SPELLS, type Spell } from '../records/spell.ts';
import { accessObjection, ceilingObjection, withRanksGained } from './access.ts';
import { pay, planPayment } from './budget.ts';
import { artsIn } from './catalogue.ts';
import { reportNewLevels } from './develop.ts';

const RULE = 'whent.training-package';

function planRanks(caster: Caster, arts: readonly string[], apprenticeship: boolean, desk: Desk): Caster {
  const repeated = arts.find((art, index) => arts.indexOf(art) !== index);
  if (repeated && !apprenticeship) {
    desk.refuse(
      RULE,
      `After apprenticeship a package gives only one rank in ${nameOf(repeated)}.`,
      'Take patterns instead.',
    );
  }
  const after = arts.reduce((each, art) => withRanksGained(each, art, 1, desk), caster);
  const taken = [...new Set(arts)];
  for (const [index, art] of taken.entries()) {
    // Each art is judged beside those that the package has already given.
    const sofar = taken.slice(0, index).reduce((each, other) => withRanksGained(each, other, 1, desk), caster);
    const objection = accessObjection(art, sofar, true, desk) ?? ceilingObjection(art, after, desk);
    if (objection) desk.refuse(...objection);
  }
  return after;
}

function planPatterns(trained: Caster, spells: readonly Spell[], apprenticeship: boolean, desk: Desk): Pattern[] {
  let caster = trained;
  return spells
    .toSorted((a, b) => a.level - b.level)
    .map((spell) => {
      const pattern = { spell, art: usualArt({ caster, spell }, desk) };
      forbidIfLearned({ caster, spell }, desk);
      for (const objection of learningObjections(pattern, caster, desk)) desk.refuse(...objection);
      const missing = missingLinks(spell, caster, desk);
      if (missing.length > 0) desk.refuse(...chainObjection(spell, missing));
      const { ecl } = bestLevel([pattern.art], { caster, world: desk, spell });
      if (spell.level > ecl && !apprenticeship) desk.refuse(RULE, `${spell.name} is above casting level ${ecl}.`);
      caster = withPatternLearned(pattern, caster, desk);
      return pattern;
    });
}

export const trainingPackage = defineAction({
  id: 'training-package',
  title: 'Take a training package',
  summary: "Turns a package's spell list ranks into ranks in arts, and patterns.",
  group: 'advancement',
  fields: {
    caster: field.record('Caster', CASTERS),
    listRanks: field.number('Spell list ranks in the package', { min: 1, max: 100 }),
    arts: field.list(
      'A rank in each of',
      idChoice('Art', (_: never, world) => artsIn(world)),
      { repeats: true },
    ),
    spells: field.list('Patterns', field.record('Pattern', SPELLS)),
    apprenticeship: field.toggle('During apprenticeship', {
      default: ({ caster }: { caster: Caster }) => caster.level === 1,
      help: 'The ranks can then be spent freely, if the GM approves.',
    }),
    price: field.number('Price of the package', { default: 0, max: 1000, unit: 'DP' }),
  },
  plan({ caster, listRanks, arts, spells, apprenticeship, price: cost }, desk) {
    const taken = arts.length + spells.length;
    if (taken === 0) desk.forbid(RULE, 'Nothing is chosen.', 'Name some arts or patterns.');
    if (taken > listRanks) desk.forbid(RULE, `The package gives ${counted(listRanks, 'rank')}, not ${taken}.`);
    if (taken < listRanks)
      desk.note(RULE, `${counted(listRanks - taken, 'rank')} will go unused.`, { tone: 'warning' });
    const after = planRanks(caster, arts, apprenticeship, desk);
    const patterns = planPatterns(after, spells, apprenticeship, desk);
    planPayment(caster, RULE, [{ label: 'The package', value: cost, rule: RULE }], desk);
    return { caster, after, arts, patterns, cost };
  },
  resolve({ caster, after, arts, patterns, cost }, table) {
    const { name: who } = caster;
    table.update(CASTERS, who, () => ({ forming: after.forming }));
    pay(table, who, cost);
    if (arts.length > 0) table.say(RULE, phrase`${person(who)} gains a rank in ${listed(arts.map(nameOf))}.`, { who });
    reportNewLevels(caster, table);
    for (const pattern of patterns) learnPattern(table, who, pattern);
    return { cost };
  },
  headline: ({ caster }) => phrase`${person(caster)} takes a training package`,
});
