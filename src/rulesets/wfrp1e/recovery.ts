import { type Desk, field, HOUR, MINUTE, type Passing } from '../../engine/index.ts';
import type { Caster } from './caster.ts';
import { MAGIC_POINTS } from './points.ts';
import { magicianLevel } from './shared/careers/careers.ts';
import { familiarNamed } from './shared/careers/familiars.ts';
import { pointsEarned, timeRules } from './shared/time.ts';

const RITE = 'wfrp1e.druid-ritual';
const RITE_SECONDS = 10 * MINUTE;
const FULL_NIGHT = 10 * HOUR;

const sleepRestores = ({ careers }: Caster) => magicianLevel(careers) !== undefined;
const isDruid = ({ careers, faithLost }: Caster) => !faithLost && (careers['druidic-priest'] ?? 0) > 0;

function checkActivity(caster: Caster, activity: string, desk: Desk): void {
  const { name } = caster;
  if (activity === 'sleep' && !sleepRestores(caster) && MAGIC_POINTS.room(caster) > 0) {
    desk.note('wfrp1e.sleep', `Sleep gives a priest such as ${name} no magic points.`, { who: name });
  }
  if (activity === 'meditate' && isDruid(caster)) {
    desk.refuse(RITE, `Meditation gives a Druidic Priest such as ${name} nothing.`, 'Hold the rite.');
  }
  if (activity === 'rite' && !isDruid(caster))
    desk.refuse(RITE, `${name} is no Druidic Priest.`, 'Choose another activity.');
}

/** Seconds until a rite is complete. */
function riteLeft({ activity }: Caster): number | undefined {
  return activity?.name === 'rite' && activity.seconds < RITE_SECONDS ? RITE_SECONDS - activity.seconds : undefined;
}

function finishRite({ name, familiar, powerLevel, favour }: Caster, passing: Passing): void {
  const { table } = passing;
  const place = familiarNamed(familiar, table)?.place;
  const text = `Is ${name} at the familiar's time or place${place ? ` (${place})` : ''}?`;
  if (
    !table.ask({ id: 'ritePlace', about: name, rule: RITE, text, field: field.toggle('It is right'), default: true })
  ) {
    table.say(RITE, `The time or place is wrong, and ${name}'s rite brings nothing.`, { who: name, tone: 'bad' });
    return;
  }
  const points = MAGIC_POINTS.restore(table, name, Math.floor((powerLevel * favour) / 100));
  passing.note(RITE, name, 'MP regained by the rite', points);
}

export const TIME = timeRules<Caster>(MAGIC_POINTS, {
  activities: {
    normal: { label: 'Awake', detail: 'No points return.' },
    sleep: { label: 'Sleep', detail: "A tenth of a magician's Power Level an hour." },
    meditate: { label: 'Meditation', detail: 'A point every D6 minutes.' },
    rite: { label: 'Ritual', detail: "For a druid, ten minutes at the familiar's time or place restore all points." },
    rest: { label: 'Rest', detail: 'No points return.' },
    active: { label: 'Activity', detail: 'No points return.' },
  },
  checkActivity,
  next: riteLeft,
  advance(caster, seconds, passing) {
    if (seconds >= (riteLeft(caster) ?? Infinity)) finishRite(caster, passing);
    if (caster.activity?.name !== 'sleep' || !sleepRestores(caster)) return;
    const earned = pointsEarned(caster, seconds, caster.powerLevel, FULL_NIGHT);
    const points = MAGIC_POINTS.restore(passing.table, caster.name, earned);
    if (points > 0) passing.note('wfrp1e.sleep', caster.name, 'MP regained by sleep', points);
  },
});
