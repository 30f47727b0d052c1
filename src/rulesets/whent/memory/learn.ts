import {
  type Desk,
  defineAction,
  field,
  HOUR,
  listOf,
  namesOf,
  person,
  phrase,
  spellName,
  startProject,
  type Table,
  type World,
} from '../../../engine/index.ts';
import { pay, planPayment } from '../development/budget.ts';
import { artsFor, bestLevel } from '../fuel.ts';
import { idChoice } from '../id-choice.ts';
import { nameOf, UNFOCUSED } from '../ids.ts';
import { ranksIn } from '../limits/ranks.ts';
import { CASTERS, type Caster } from '../records/caster.ts';
import { SPELLS, type Spell } from '../records/spell.ts';
import {
  chainObjection,
  learningObjections,
  missingLinks,
  type Pattern,
  patternCost,
  withPatternLearned,
} from './patterns.ts';
import { isWorkOn } from './tasks.ts';
import { TIERS, tierOf } from './tiers.ts';

interface Lesson {
  readonly caster: Caster;
  readonly spell: Spell;
}

export function unlearnedSpells({ caster }: { caster: Caster }, world: World): string[] {
  const trained = (spell: Spell) => artsFor(spell, caster, world).some((art) => ranksIn(caster, art) > 0);
  return namesOf(world.all(SPELLS).filter((spell) => trained(spell) && !tierOf(caster, spell.name)));
}

export function usualArt({ caster, spell }: Lesson, world: World): string {
  return bestLevel(artsFor(spell, caster, world), { caster, world, spell }).art;
}

export function learnPattern(table: Table, name: string, pattern: Pattern): void {
  const caster = table.update(CASTERS, name, (before) => withPatternLearned(pattern, before, table));
  const { label, rule } = TIERS[tierOf(caster, pattern.spell.name) ?? 'studiable'];
  table.say(rule, phrase`${person(name)} learns ${spellName(pattern.spell)}, as a ${label} pattern.`, {
    who: name,
    tone: 'good',
  });
}

const studyOf = (spell: Spell) => phrase`Learn ${spellName(spell)}`;

export function forbidIfLearned({ caster, spell }: Lesson, desk: Desk): void {
  if (tierOf(caster, spell.name))
    desk.forbid('whent.pattern.learn', `${caster.name} has already learned ${spell.name}.`);
  if (caster.projects.some((project) => isWorkOn(project, 'learn', spell))) {
    desk.forbid('whent.pattern.learn', `${caster.name} is already learning ${spell.name}.`, 'Pass time in study.');
  }
}

export const learn = defineAction({
  id: 'learn',
  title: 'Learn a pattern',
  summary: 'Buys a spell with development points. It goes into the best slot that is free.',
  group: 'learning',
  fields: {
    caster: field.record('Caster', CASTERS),
    spell: field.record('Pattern', SPELLS, { offer: unlearnedSpells }),
    art: idChoice('Learned under', ({ caster, spell }: Lesson, world: World) => artsFor(spell, caster, world), {
      default: usualArt,
      shown: ({ caster, spell }: Lesson, world: World) => artsFor(spell, caster, world).length > 1,
    }),
    from: field.choice('From', ['teacher', 'text', 'treatise', 'nobody'], {
      default: 'teacher',
      help: 'A treatise also teaches the lower spells of its series, each at its own price.',
    }),
    studyHours: field.number('Study', {
      default: 0,
      max: 100_000,
      unit: 'hours',
      help: 'The seclusion that the GM asks for.',
      advanced: true,
    }),
  },
  plan({ caster, spell, art, from, studyHours }, desk) {
    forbidIfLearned({ caster, spell }, desk);
    if (from === 'nobody') {
      desk.refuse('whent.pattern.learn', 'Nobody works out a pattern alone.', 'Find a teacher or a text.');
    }
    const missing = missingLinks(spell, caster, desk);
    if (missing.length > 0 && from !== 'treatise') desk.refuse(...chainObjection(spell, missing));
    const patterns = [...(from === 'treatise' ? missing : []), spell].map((each) => ({ spell: each, art }));
    for (const pattern of patterns) {
      forbidIfLearned({ caster, spell: pattern.spell }, desk);
      for (const objection of learningObjections(pattern, caster, desk)) desk.refuse(...objection);
    }
    if (patterns.length > 1)
      desk.note('whent.pattern.chain', phrase`The treatise also teaches ${listOf(missing.map(spellName))}.`);
    if (spell.art === UNFOCUSED)
      desk.note('whent.path.unfocused', `It takes a slot of the ${nameOf(art)}, and any path can form it.`);
    const { ecl } = bestLevel([art], { caster, world: desk, spell });
    desk.show('ecl', { label: 'Casting level', value: ecl, rule: 'whent.ecl' });
    const reasons = patterns.flatMap((pattern) => patternCost(pattern, caster, desk));
    return { name: caster.name, patterns, studyHours, cost: planPayment(caster, 'whent.pattern.cost', reasons, desk) };
  },
  resolve({ name, patterns, studyHours, cost }, table) {
    pay(table, name, cost);
    for (const { spell, art } of patterns) {
      const seconds = Math.round((studyHours * HOUR) / patterns.length);
      const task = { kind: 'learn', spell: spell.name, art };
      startProject(table, name, { name: studyOf(spell), rule: 'whent.pattern.learn', seconds, task });
    }
    return { success: true, cost };
  },
  headline: ({ caster, spell, studyHours }) =>
    phrase`${person(caster)} ${studyHours ? 'begins to learn' : 'learns'} ${spellName(spell)}`,
});
