import { LONGEST_PROJECT_NAME, type Project, titled, titleOf } from '../lasting.ts';
import type { Table } from '../table.ts';
import { person, phrase, type Text } from '../text.ts';
import type { World } from '../world.ts';
import { formatDuration } from './durations.ts';

/** A project as a rule writes it. Its name may hold those of spells and creatures, and then follows them. */
export type NewProject = Omit<Project, 'name' | 'doneSeconds'> & { readonly name: Text };

/** Adds long work to the end of a caster's list, and reports it. Work that takes no time is finished at once. */
export function startProject(table: Table, name: string, work: NewProject): void {
  const project = { ...work, ...titled(work.name, LONGEST_PROJECT_NAME), doneSeconds: 0 };
  const { casters, time } = table.ruleSet;
  if (project.seconds === 0) {
    time.finishProject?.(table.get(casters, name), project, table);
    return;
  }
  const caster = table.update(casters, name, ({ projects }) => ({ projects: [...projects, project] }));
  const length = formatDuration(project.seconds, table.units);
  table.say(project.rule, phrase`${person(caster)} starts a project that takes ${length}: ${titleOf(project)}.`, {
    who: name,
  });
}

/** The first project that nothing hinders, if the caster's activity advances any. */
export function projectInHand(world: World, name: string): Project | undefined {
  const { casters, time } = world.ruleSet;
  const caster = world.get(casters, name);
  if (!caster.activity || !time.activities[caster.activity.name]?.advancesProjects) return undefined;
  return caster.projects.find((project) => !time.hindrance?.(caster, project, world));
}

/** Puts seconds into the project in hand, and finishes it if they are enough. */
export function workOnProject(table: Table, name: string, seconds: number): void {
  const { casters, time } = table.ruleSet;
  const inHand = projectInHand(table, name);
  if (!inHand) return;
  const project = { ...inHand, doneSeconds: inHand.doneSeconds + seconds };
  const finished = project.doneSeconds >= project.seconds;
  const caster = table.update(casters, name, ({ projects }) => ({
    projects: projects.toSpliced(projects.indexOf(inHand), 1, ...(finished ? [] : [project])),
  }));
  if (!finished) return;
  table.say(project.rule, phrase`${person(name)} finishes: ${titleOf(project)}.`, { who: name, tone: 'good' });
  time.finishProject?.(caster, project, table);
}
