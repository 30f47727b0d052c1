import { DAY, defineAction, field, HOUR, startProject } from 'spellwright/rules';
import { CARVER, FULL_BREATH, RUNE } from './records.js';

export const carve = defineAction({
  id: 'carve',
  title: 'Carve a rune',
  summary: 'Starts a day of work on a new rune.',
  group: 'learning',
  fields: { caster: field.record('Carver', CARVER), spell: field.record('Rune', RUNE) },
  plan({ caster, spell }, desk) {
    if (caster.runes.includes(spell.name)) desk.forbid('runes.carve', `${caster.name} has ${spell.name} already.`);
    return { who: caster.name, rune: spell.name };
  },
  resolve({ who, rune }, table) {
    startProject(table, who, { name: `Carve ${rune}`, rule: 'runes.carve', seconds: DAY, task: rune });
    return {};
  },
  headline: ({ caster, spell }) => `${caster.name} begins to carve ${spell.name}`,
});

export const time = {
  roundSeconds: 6,
  activities: {
    rest: { label: 'Rest' },
    carve: { label: 'Carve', advancesProjects: true },
    travel: { label: 'Travel' },
  },
  usualActivity: (caster) => (caster.projects.length > 0 ? 'carve' : 'rest'),
  fightActivity: 'travel',

  // Counting from the start of the rest makes six spans of ten minutes equal one of an hour.
  advance({ name, breath, activity }, seconds, { table, note }) {
    if (activity.name !== 'rest') return;
    const hours = Math.floor((activity.seconds + seconds) / HOUR) - Math.floor(activity.seconds / HOUR);
    const regained = Math.min(hours, FULL_BREATH - breath);
    if (regained === 0) return;
    table.update(CARVER, name, () => ({ breath: breath + regained }));
    note('runes.rest', name, 'breath regained', regained);
  },

  finishProject({ name }, { task }, table) {
    table.update(CARVER, name, ({ runes }) => ({ runes: [...new Set([...runes, task])] }));
  },
};
