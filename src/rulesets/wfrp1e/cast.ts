import { TARGET_MEASURES } from '../../effects/index.ts';
import { defineAction, dice, person, phrase, spellName, sumOf, type Table } from '../../engine/index.ts';
import { CASTERS } from './caster.ts';
import { MAGIC_POINTS, pointsOf } from './points.ts';
import { beginCasting, castHeadline, checkStock, misfire, useIngredient } from './shared/casting/attempt.ts';
import { CAST_EVENTS, type CastOutcome, harmsItsCaster, takeEffect } from './shared/casting/effect.ts';
import { castingFields } from './shared/casting/fields.ts';
import { bidChooser } from './shared/casting/magic-test.ts';
import { planCasting, showCost } from './shared/casting/plan.ts';

const RULE = 'wfrp1e.cast-roll';
const CASTING_ROLL = 'casting-roll';
const CERTAIN_FROM = 12;

export const cast = defineAction({
  id: 'cast',
  title: 'Cast a spell',
  summary: 'Spends magic points on a spell. With fewer than 12, it takes a 2D6 roll of that many or less.',
  group: 'casting',
  fields: castingFields(MAGIC_POINTS),
  mainRoll: CASTING_ROLL,
  talliedIn: TARGET_MEASURES,
  events: CAST_EVENTS,
  remembers: ['count', 'raise'],
  isMishap: harmsItsCaster,
  choosers: [bidChooser(MAGIC_POINTS)],
  plan(input, desk) {
    const casting = planCasting(MAGIC_POINTS, input, desk);
    const caster = desk.get(CASTERS, input.caster.name);
    const [points, cost] = [pointsOf(caster), sumOf(casting.price)];
    const bid = showCost(MAGIC_POINTS, casting, casting.price, desk);
    const short = (price: number) => `It costs ${price} MP, and ${caster.name} has ${points}.`;
    if (cost > points) desk.refuse('wfrp1e.cost', short(cost), 'Recover some points first.');
    else if (cost + bid > points) desk.refuse('wfrp1e.enhance', short(cost + bid), 'Bid less.');
    if (casting.from === 'memory') checkStock(casting, desk);
    const target = [
      { label: 'Magic points', value: caster.magicPoints, rule: RULE },
      ...(caster.itemPoints > 0 ? [{ label: 'Item points', value: caster.itemPoints, rule: 'wfrp1e.mp-items' }] : []),
    ];
    const rolls = points < CERTAIN_FROM && !casting.effortless && !casting.interrupted;
    if (rolls) desk.sum('target', { label: 'Roll 2D6, at most', rule: RULE }, target);
    return { casting, cost, target: rolls ? target : undefined };
  },
  resolve({ casting, cost, target }, table): CastOutcome {
    const { name } = casting.caster;
    beginCasting(table, casting);
    const passes = () =>
      !target ||
      table.test({ id: CASTING_ROLL, label: 'Casting roll', rule: RULE, who: name, dice: dice('2d6'), target });
    const success = !casting.interrupted && passes();
    if (success)
      table.say(RULE, phrase`${spellName(casting.spell)} is cast${target ? '' : ', with no need to roll'}.`, {
        tone: 'good',
      });
    payFor(table, name, cost);
    if (casting.from === 'memory') useIngredient(table, casting);
    if (success) return takeEffect(MAGIC_POINTS, table, casting);
    misfire(MAGIC_POINTS, table, casting, casting.interrupted ? 'wfrp1e.interrupt' : RULE);
    return { success };
  },
  headline: castHeadline,
});

function payFor(table: Table, name: string, cost: number): void {
  if (cost === 0) return;
  const fromItems = Math.min(cost, table.get(CASTERS, name).itemPoints);
  MAGIC_POINTS.spend(table, name, cost);
  table.say(
    'wfrp1e.cost',
    phrase`${person(name)} spends ${cost} MP, and has ${pointsOf(table.get(CASTERS, name))} left.`,
    {
      who: name,
    },
  );
  if (fromItems > 0) table.say('wfrp1e.mp-items', `Items give ${fromItems} of them.`, { who: name });
}
