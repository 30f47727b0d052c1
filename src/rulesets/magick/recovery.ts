import { defineAction, field, MINUTE, person, phrase } from '../../engine/index.ts';
import { pointsEarned, sleepOrMeditation, timeRules } from '../wfrp1e/shared/time.ts';
import { CASTERS, type Caster } from './caster.ts';
import { DRAIN } from './drain.ts';

const ASLEEP = { minutes: 6, by: 'sleep' };
const PACES = new Map([
  ['sleep', ASLEEP],
  ['rest', { minutes: 10, by: 'rest' }],
  ['normal', { minutes: 60, by: 'easy going' }],
]);

export const TIME = timeRules<Caster>(DRAIN, {
  activities: {
    normal: { label: 'Walking', does: 'walks', detail: 'Nothing harder than a walk: a point an hour.' },
    sleep: { label: 'Sleep', does: 'sleeps', detail: 'A point every 6 minutes.' },
    meditate: { label: 'Meditation', does: 'meditates', detail: 'A point every D6 minutes.' },
    rest: { label: 'Rest', does: 'rests', detail: 'A point every 10 minutes.' },
    active: { label: 'Activity', does: 'stays active', detail: 'No drain lifts.' },
  },
  restActivities: (caster, _, seconds) => sleepOrMeditation(caster, caster.drain, seconds, 60 / ASLEEP.minutes),
  advance(caster, seconds, passing) {
    const pace = PACES.get(caster.activity?.name ?? 'active');
    if (!pace) return;
    const points = DRAIN.restore(passing.table, caster.name, pointsEarned(caster, seconds, 1, pace.minutes * MINUTE));
    if (points > 0) passing.note('magick.recover', caster.name, `drain by ${pace.by}`, points, 'sheds');
  },
});

export const liftDrain = defineAction({
  id: 'lift-drain',
  title: 'Lift drain',
  summary: 'For an item or a deity that would have restored magic points.',
  group: 'gm',
  fields: { caster: field.record('Caster', CASTERS), points: field.number('Points', { min: 1, max: 1000 }) },
  plan: (input) => input,
  resolve({ caster: { name }, points }, table) {
    const lifted = DRAIN.restore(table, name, points);
    table.say('wfrp1e.mp-other', phrase`${person(name)} sheds ${lifted} drain.`, { who: name, tone: 'good' });
    return { points: lifted };
  },
  headline: ({ caster }) => phrase`${person(caster)} is refreshed`,
});
