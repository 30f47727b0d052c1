import { defineAction, dice, field, person, phrase, type Table } from '../../engine/index.ts';
import { CASTERS, type Caster, hasHalfPoints, MOST_POINTS, pointDice, usualPowerLevel } from './caster.ts';
import { isElf } from './shared/adept.ts';
import { armourCost } from './shared/armour.ts';
import { statReasons } from './shared/body.ts';
import { levelFor } from './shared/careers/access.ts';
import {
  activeLevels,
  type Career,
  castingLevels,
  highestLevel,
  isPriestly,
  magicianLevel,
  priestLevel,
} from './shared/careers/careers.ts';
import { levelledTraining } from './shared/careers/levelled.ts';
import { schemeOf } from './shared/careers/schemes.ts';
import type { System } from './shared/system.ts';

const LEVELS = levelledTraining(schemeOf);
const bounded = (points: number) => Math.min(MOST_POINTS, points);

export function pointsOf({ magicPoints, itemPoints }: Caster): number {
  return magicPoints + itemPoints;
}

function room({ powerLevel, magicPoints }: Caster): number {
  return Math.max(0, powerLevel - magicPoints);
}

function spend(table: Table, name: string, points: number): void {
  table.update(CASTERS, name, ({ magicPoints, itemPoints }) => ({
    itemPoints: Math.max(0, itemPoints - points),
    magicPoints: Math.max(0, magicPoints - Math.max(0, points - itemPoints)),
  }));
}

function restore(table: Table, name: string, points: number, pastTheLimit = false): number {
  const gained = pastTheLimit ? points : Math.min(points, room(table.get(CASTERS, name)));
  if (gained > 0) table.update(CASTERS, name, ({ magicPoints }) => ({ magicPoints: bounded(magicPoints + gained) }));
  return gained;
}

/** The part of the Power Level that is the deity's. Where it was not recorded, the magician's dice were average. */
function godsPoints({ careers, race, powerLevel, priestPoints }: Caster): number {
  const own = castingLevels(activeLevels(careers, true));
  const magician = magicianLevel(own);
  if (magician === undefined) return priestLevel(careers) ? powerLevel : 0;
  if (priestPoints > 0 || (priestLevel(careers) ?? 0) <= magician) return priestPoints;
  return Math.max(0, powerLevel - usualPowerLevel(own, race));
}

function gainLevel(table: Table, before: Caster, career: Career, level: number): void {
  const { name, race, favour } = before;
  const priestly = isPriestly(career);
  const { count, sides } = pointDice(career, level, hasHalfPoints(race));
  if (count === 0) return;
  const highest = highestLevel(before.careers) ?? 0;
  if (level === 0 ? before.powerLevel > 0 || highest > 0 : level <= highest) {
    table.say('wfrp1e.mp-once', phrase`${person(name)} has been this high before, and gains no magic points.`, {
      who: name,
    });
    return;
  }
  const rule = priestly ? 'wfrp1e.mp-priest' : hasHalfPoints(race) ? 'wfrp1e.mp-race' : 'wfrp1e.mp-magician';
  const listed = priestly || race === 'human' || isElf(race) || hasHalfPoints(race);
  const usual = `${count}d${sides}`;
  const text = phrase`The rules give no magic points for ${person(name)}'s race. Which dice does this level bring?`;
  const notation = listed
    ? usual
    : table.ask({ id: 'racePoints', about: name, rule, text, field: field.text('Dice'), default: usual });
  const rolled = Math.max(
    0,
    table.roll(dice(notation), { id: 'magic-points', label: 'Magic points', rule, who: name }).value(),
  );
  const gained = priestly ? Math.floor((rolled * favour) / 100) : rolled;
  if (gained < rolled)
    table.say('wfrp1e.deity', `The deity allows only ${favour}% of them.`, { who: name, tone: 'bad' });
  const { powerLevel } = table.update(CASTERS, name, (caster) => ({
    powerLevel: bounded(caster.powerLevel + gained),
    magicPoints: bounded(caster.magicPoints + gained),
    priestPoints: bounded((before.faithLost ? 0 : godsPoints(before)) + (priestly ? gained : 0)),
  }));
  table.tally('Magic points gained', gained);
  table.say(rule, phrase`${person(name)} gains ${gained} MP, for a Power Level of ${powerLevel}.`, {
    who: name,
    tone: 'good',
  });
}

function loseFaith(table: Table, name: string): void {
  table.update(CASTERS, name, (caster) => {
    const kept = Math.max(0, caster.powerLevel - godsPoints(caster));
    return { powerLevel: kept, magicPoints: Math.min(kept, caster.magicPoints), priestPoints: 0 };
  });
}

export const MAGIC_POINTS: System<Caster> = {
  casters: CASTERS,
  unit: 'MP',
  regains: 'regains',
  rules: {
    cost: 'wfrp1e.cost',
    armour: 'wfrp1e.armour-cost',
    enhance: 'wfrp1e.enhance',
    resist: 'wfrp1e.resist',
    meditation: 'wfrp1e.meditation',
  },
  training: () => LEVELS,
  levelOf: levelFor,
  armourCost: (armour) => armourCost(armour, 'wfrp1e.armour-cost'),
  needsIngredients: () => true,
  statReasons,
  spare: pointsOf,
  mayResist: ({ powerLevel }) => powerLevel > 0,
  spend,
  room,
  restore,
  gainLevel,
  loseFaith,
};

export const gainPoints = defineAction({
  id: 'gain-points',
  title: 'Give magic points',
  summary: "Restores points by an item or a deity's act, or gives an item's one-use points above the Power Level.",
  group: 'gm',
  fields: {
    caster: field.record('Caster', CASTERS),
    points: field.number('Points', { min: 1, max: 1000, unit: 'MP' }),
    bonus: field.toggle("An item's bonus", {
      help: 'It may pass the Power Level, is spent first and never comes back.',
    }),
  },
  plan: (input) => input,
  resolve({ caster: { name }, points, bonus }, table) {
    if (bonus) {
      table.update(CASTERS, name, ({ itemPoints }) => ({ itemPoints: bounded(itemPoints + points) }));
      table.say('wfrp1e.mp-items', phrase`${person(name)} holds ${points} MP more, for one use.`, {
        who: name,
        tone: 'good',
      });
      return { points };
    }
    const gained = restore(table, name, points);
    table.say('wfrp1e.mp-other', phrase`${person(name)} regains ${gained} MP.`, { who: name, tone: 'good' });
    if (gained < points) table.say('wfrp1e.mp-cap', 'The rest is lost above the Power Level.', { who: name });
    return { points: gained };
  },
  headline: ({ caster }) => phrase`${person(caster)} gains magic points`,
});
