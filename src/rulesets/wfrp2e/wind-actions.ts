import { defineAction, field, hasName, namesOf, successEvent, type Table, type World } from '../../engine/index.ts';
import { loseChannelling } from './casting/channelling.ts';
import { checkCanAct, checkSkill } from './casting/checks.ts';
import { skillTarget } from './characteristics.ts';
import { CASTERS } from './records/creatures.ts';
import { audienceOf, blowingWinds, describeWind, isKnownTo, STRONGEST_WIND, WINDS, type Wind } from './winds.ts';

const UNNAMED = 'Local winds';
const SENSE = 'wfrp2e.wind-sense';

/** A setting left out keeps its value in a wind that was saved by name. */
function saved<Key extends keyof Wind>(key: Key, otherwise: Wind[Key]) {
  return ({ name }: { name: string }, world: World) =>
    (name === UNNAMED ? undefined : world.find(WINDS, name)?.[key]) ?? otherwise;
}

function reportWinds(table: Table): object {
  const winds = blowingWinds(table);
  for (const wind of winds) {
    table.say('wfrp2e.wind-sources', `${wind.name}: ${describeWind(wind)}.`, { audience: audienceOf(wind) });
  }
  const total = (key: 'perDie' | 'extraDice') => winds.reduce((sum, wind) => sum + wind[key], 0);
  const together = describeWind({ perDie: total('perDie'), extraDice: total('extraDice') });
  if (winds.length === 0) table.say('wfrp2e.wind-sources', 'The winds blow as usual.', { audience: 'gm' });
  if (winds.length > 1) table.say('wfrp2e.wind-both', `Together: ${together}.`, { audience: 'gm' });
  return {};
}

const strength = { min: -STRONGEST_WIND, max: STRONGEST_WIND, offer: [-4, 4] } as const;

export const setWinds = defineAction({
  id: 'set-winds',
  title: 'Set the winds',
  summary: 'Makes magic flow more or less freely. Give a name to save a place or a season for later.',
  group: 'gm',
  fields: {
    name: field.name('Place or season', {
      default: UNNAMED,
      suggestions: (_: never, world: World) => namesOf(world.all(WINDS)),
    }),
    perDie: field.number('On each die', { ...strength, default: saved('perDie', 0) }),
    extraDice: field.number('Extra dice', { ...strength, default: saved('extraDice', 0) }),
    announced: field.toggle('Tell the players', {
      default: saved('announced', false),
      help: 'Otherwise the winds apply unseen until a caster senses them.',
    }),
    kind: field.choice('Kind', ['place', 'season'], { default: saved('kind', 'place'), advanced: true }),
    active: field.toggle('Blowing now', { default: true, advanced: true }),
  },
  plan({ name, ...settings }, desk): Wind {
    const before = desk.find(WINDS, name);
    const unchanged = settings.active && before?.perDie === settings.perDie && before.extraDice === settings.extraDice;
    return { name, ...before, ...settings, sensedBy: unchanged ? before.sensedBy : [] };
  },
  resolve(wind, table) {
    if (wind.name === UNNAMED && wind.perDie === 0 && wind.extraDice === 0) table.remove(WINDS, UNNAMED);
    else table.put(WINDS, wind);
    if (!wind.active) table.say('wfrp2e.wind-sources', `${wind.name} is saved for later.`, { audience: 'gm' });
    return reportWinds(table);
  },
  headline: () => 'The GM sets the winds',
});

export const switchWinds = defineAction({
  id: 'switch-winds',
  title: 'Switch the winds',
  summary: 'Picks which saved places and seasons hold now. The rest stop blowing.',
  group: 'gm',
  offered: (world) => world.all(WINDS).length > 0,
  fields: {
    winds: field.list('Blowing now', field.record('Wind', WINDS), { help: 'With none, the winds are usual.' }),
  },
  plan: ({ winds }) => namesOf(winds),
  resolve(names, table) {
    for (const wind of table.all(WINDS)) {
      const active = hasName(names, wind.name);
      if (active !== wind.active) table.put(WINDS, { ...wind, active, sensedBy: [] });
    }
    return reportWinds(table);
  },
  headline: () => 'The GM sets the winds',
});

export const senseWinds = defineAction({
  id: 'sense-winds',
  title: 'Sense the winds',
  summary: 'A Magical Sense test to learn how the winds of magic blow here.',
  group: 'casting',
  fields: { caster: field.record('Caster', CASTERS) },
  mainRoll: 'Magical Sense test',
  events: { success: successEvent('Senses them') },
  plan({ caster }, desk) {
    checkSkill(caster, 'magical-sense', SENSE, desk);
    checkCanAct(caster, desk);
    const target = skillTarget(caster, 'magical-sense', SENSE);
    desk.sum('target', { label: 'Magical Sense', rule: SENSE, unit: '%' }, target);
    return { who: caster.name, target };
  },
  resolve({ who, target }, table) {
    loseChannelling(table, who);
    const success = table.test({ label: 'Magical Sense test', rule: SENSE, who, target });
    const winds = success ? blowingWinds(table) : [];
    for (const wind of winds) {
      if (!isKnownTo(wind, who)) table.put(WINDS, { ...wind, sensedBy: [...wind.sensedBy, who] });
      table.say(SENSE, `${who} senses ${wind.name}: ${describeWind(wind)}.`, { who, audience: [who], tone: 'good' });
    }
    if (!success) table.say(SENSE, `${who} cannot tell how the winds blow.`, { who });
    else if (winds.length === 0) table.say(SENSE, 'The winds blow as usual here.', { who, audience: [who] });
    return { success };
  },
  headline: ({ caster }, { success }) => `${caster.name} ${success ? 'reads' : 'fails to read'} the winds`,
});
