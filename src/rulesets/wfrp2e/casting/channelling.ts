import {
  addEffect,
  type Desk,
  defineAction,
  effectTagged,
  field,
  type Modifier,
  person,
  phrase,
  successEvent,
  type Table,
} from '../../../engine/index.ts';
import { magicOf, skillTarget } from '../characteristics.ts';
import { CASTERS, type Caster } from '../records/creatures.ts';
import { passes } from '../steps/tests.ts';
import { UNITS } from '../steps/vocabulary.ts';
import { checkCanAct, checkSkill } from './checks.ts';
import { checkRoundHolds, spendActions } from './turn.ts';

export const CHANNELLING = 'wfrp2e.base.channelling';
export const CHANNELLING_TEST = { id: 'channelling-test', label: 'Channelling test' };
const TAG = 'channelled';
/** The cast may open the next round. */
const HELD_SECONDS = 2 * UNITS.roundSeconds;

export function hasChannelled(caster: Caster): boolean {
  return effectTagged(caster, TAG) !== undefined;
}

/** Gathered power serves only the very next action. */
export function loseChannelling(table: Table, name: string): void {
  if (!hasChannelled(table.get(CASTERS, name))) return;
  table.update(CASTERS, name, ({ effects }) => ({ effects: effects.filter(({ tags }) => !tags?.includes(TAG)) }));
}

/** Checks and shows a Channelling test under some rule, and returns its target. */
export function planChannelling(caster: Caster, rule: string, desk: Desk): Modifier[] {
  checkSkill(caster, 'channelling', rule, desk);
  const target = skillTarget(caster, 'channelling', rule);
  desk.sum('channelling', { label: CHANNELLING_TEST.label, rule, unit: '%' }, target);
  return target;
}

export function testChannelling(table: Table, who: string, target: readonly Modifier[]): boolean {
  const passed = passes(table, table.get(CASTERS, who), 'channelling', {
    ...CHANNELLING_TEST,
    rule: CHANNELLING,
    who,
    target,
  });
  if (!passed) table.say(CHANNELLING, phrase`${person(who)} gathers no extra power.`, { who });
  return passed;
}

export const channel = defineAction({
  id: 'channel',
  title: 'Channel',
  summary: 'A half action and a test, to add Magic to the Casting Roll of a spell that is cast next.',
  group: 'casting',
  fields: { caster: field.record('Caster', CASTERS) },
  mainRoll: CHANNELLING_TEST.id,
  events: { success: successEvent('Gathers power') },
  plan({ caster }, desk) {
    checkCanAct(caster, desk);
    if (caster.casting) {
      desk.refuse(CHANNELLING, `${caster.name} has already begun ${caster.casting.spell}.`, 'Finish or abandon it.');
    }
    checkRoundHolds(caster, 1, 'Wait for the next round.', desk);
    desk.show('bonus', { label: 'Bonus to the next Casting Roll', value: magicOf(caster), rule: CHANNELLING });
    return { who: caster.name, target: planChannelling(caster, CHANNELLING, desk) };
  },
  resolve({ who, target }, table) {
    loseChannelling(table, who);
    spendActions(table, who, 1);
    const success = testChannelling(table, who, target);
    if (success) {
      const note = 'Adds Magic to the Casting Roll, if the cast is the next action.';
      const endsAt = table.now + HELD_SECONDS;
      addEffect(table, who, {
        name: 'Channelled power',
        rule: CHANNELLING,
        by: who,
        tags: [TAG],
        endsAt,
        note,
        noteShown: true,
      });
    }
    return { success };
  },
  headline: ({ caster }, { success }) =>
    phrase`${person(caster)} ${success ? 'channels' : 'fails to channel'} the winds`,
});
