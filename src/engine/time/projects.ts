import type { Project } from '../records.ts';
import type { Table } from '../table.ts';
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

/** Puts seconds into a caster's first project, and finishes it if they are enough. */
export function workOnProject(table: Table, name: string, seconds: number): void {
  const { casters, time } = table.ruleSet;
  const [first, ...later] = table.get(casters, name).projects;
  if (!first) return;
  const project = { ...first, doneSeconds: first.doneSeconds + seconds };
  const finished = project.doneSeconds >= project.seconds;
  const caster = table.update(casters, name, () => ({ projects: finished ? later : [project, ...later] }));
  if (!finished) return;
  table.say(project.rule, `${name} finishes: ${project.name}.`, { who: name, tone: 'good' });
  time.finishProject?.(caster, project, table);
}
