import type { Project } from '../records.ts';
import type { Table } from '../table.ts';
import type { World } from '../world.ts';
import { formatDuration } from './durations.ts';

/** Adds long work to the end of a caster's list, and reports it. Work that takes no time is finished at once. */
export function startProject(table: Table, name: string, work: Omit<Project, 'doneSeconds'>): void {
  const project = { ...work, doneSeconds: 0 };
  const { casters, time } = table.ruleSet;
  if (project.seconds === 0) {
    time.finishProject?.(table.get(casters, name), project, table);
    return;
  }
  const caster = table.update(casters, name, ({ projects }) => ({ projects: [...projects, project] }));
  const length = formatDuration(project.seconds, table.units);
  table.say(project.rule, `${caster.name} starts a project that takes ${length}: ${project.name}.`, { who: name });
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
  table.say(project.rule, `${name} finishes: ${project.name}.`, { who: name, tone: 'good' });
  time.finishProject?.(caster, project, table);
}
