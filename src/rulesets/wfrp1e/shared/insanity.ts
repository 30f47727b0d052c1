import { counted, field, person, phrase, type Table } from '../../../engine/index.ts';
import { adeptOf, appended, plus, updateAdept } from './adept.ts';
import type { System } from './system.ts';

const RULE = 'wfrp1e.base.insanity';
export const DISORDER_AT = 6;

export function addInsanity(table: Table, name: string, points: number, rule: string): void {
  updateAdept(table, name, ({ insanityPoints }) => ({ insanityPoints: plus(insanityPoints, points) }));
  table.tally('Insanity points', points);
  table.say(rule, phrase`${person(name)} gains ${counted(points, 'Insanity Point')}.`, { who: name, tone: 'bad' });
}

/** The test that follows every gain, once there are enough points. */
export function testSanity(system: System, table: Table, name: string): void {
  const caster = adeptOf(table, name);
  if (caster.insanityPoints < DISORDER_AT) return;
  if (
    table.test({
      id: 'sanity-test',
      label: 'Sanity test',
      rule: RULE,
      who: name,
      target: system.statReasons(caster, 'cl'),
    })
  ) {
    table.say(RULE, phrase`${person(name)}'s mind holds, for now.`, { who: name });
    return;
  }
  const text = phrase`Which disorder does ${person(name)} gain?`;
  const disorder = table.ask({
    id: 'disorder',
    about: name,
    rule: RULE,
    text,
    field: field.name('Disorder'),
    default: 'Unnamed disorder',
  });
  updateAdept(table, name, ({ insanityPoints, disorders }) => ({
    insanityPoints: insanityPoints - DISORDER_AT,
    disorders: appended(disorders, disorder),
  }));
  table.tally('Mishap: Disorder');
  table.say(RULE, phrase`${person(name)} loses ${DISORDER_AT} Insanity Points and gains a disorder: ${disorder}.`, {
    who: name,
    tone: 'bad',
  });
}

export function gainInsanity(system: System, table: Table, name: string, points: number, rule: string): void {
  addInsanity(table, name, points, rule);
  testSanity(system, table, name);
}
