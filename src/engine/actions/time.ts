import { type Action, defineAction } from '../action.ts';
import { field } from '../fields/index.ts';
import { type Project, titleOf } from '../lasting.ts';
import type { BaseCaster } from '../records.ts';
import type { RuleSetDefinition } from '../rule-set.ts';
import { person, phrase } from '../text.ts';
import { calendarActions } from './calendar.ts';
import { fightActions } from './fight.ts';
import { passTimeAction, restAction } from './pass-time.ts';

export function timeActions(rules: RuleSetDefinition): Action[] {
  const working = Object.values(rules.time.activities).some((activity) => activity.advancesProjects);
  return [
    passTimeAction(rules),
    restAction(rules),
    ...fightActions,
    ...calendarActions,
    ...(working ? projectActions(rules) : []),
  ];
}

function projectActions({ casters }: RuleSetDefinition): Action[] {
  const projectNames = ({ caster }: { caster: BaseCaster }) =>
    caster.projects.map(({ name }) => ({ value: name, label: name }));
  const fields = { caster: field.record('Caster', casters), project: field.choice('Project', projectNames) };
  // Two projects may share a name. The one furthest on is then put first, and the one least far on is given up.
  const byProgress = ({ projects }: BaseCaster, name: string) =>
    projects.filter((project) => project.name === name).sort((a, b) => b.doneSeconds - a.doneSeconds);
  const titleIn = (caster: BaseCaster, name: string) => titleOf(byProgress(caster, name)[0] ?? { name });
  const without = ({ projects }: BaseCaster, chosen: readonly Project[]) =>
    projects.filter((project) => !chosen.includes(project));
  return [
    defineAction({
      id: 'switch-project',
      title: 'Work on another project',
      summary: 'Puts a project first in line. The others keep their progress.',
      group: 'belongings',
      keepsActivity: true,
      fields,
      plan: (input) => input,
      resolve({ caster, project }, table) {
        const chosen = byProgress(caster, project).slice(0, 1);
        table.update(casters, caster.name, () => ({ projects: [...chosen, ...without(caster, chosen)] }));
        table.say('core.projects', phrase`${person(caster)} works next on: ${titleIn(caster, project)}.`, {
          who: caster.name,
        });
        return {};
      },
      headline: ({ caster, project }) => phrase`${person(caster)} turns to: ${titleIn(caster, project)}`,
    }),
    defineAction({
      id: 'drop-project',
      title: 'Give up a project',
      summary: 'Abandons long work. What was spent on it is not returned.',
      group: 'belongings',
      keepsActivity: true,
      fields,
      plan: (input) => input,
      resolve({ caster, project }, table) {
        const chosen = byProgress(caster, project).slice(-1);
        table.update(casters, caster.name, () => ({ projects: without(caster, chosen) }));
        table.say('core.projects', 'The work done on it is lost.', { who: caster.name });
        return {};
      },
      headline: ({ caster, project }) => phrase`${person(caster)} gives up: ${titleIn(caster, project)}`,
    }),
  ];
}
