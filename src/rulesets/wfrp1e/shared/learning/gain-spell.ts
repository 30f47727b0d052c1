import {
  type Desk,
  hasName,
  labelOf,
  type Modifier,
  person,
  phrase,
  sameName,
  spellName,
  successEvent,
  type Table,
  type Text,
} from '../../../../engine/index.ts';
import { type Adept, appended, findAdept, sourceName, updateAdept } from '../adept.ts';
import { statOf } from '../body.ts';
import { rollDisability } from '../careers/penalties.ts';
import { pay } from '../purse.ts';
import type { Spell } from '../spells/spell.ts';
import { refuseFor, type System, type Way } from '../system.ts';
import { chanceOf, HIGHEST_PASS, lessonOf, TEST_RULES } from './lesson.ts';

interface Attempt {
  readonly caster: Adept;
  readonly spell: Spell;
  readonly way: Way;
  readonly price: number;
  readonly target: readonly Modifier[];
  /** Who or what a magician learns from. */
  readonly source?: string;
  readonly tuition?: number;
}

export const LEARNING_TEST = 'learning-test';

export const LEARNING_EVENTS = { success: successEvent('The spell is gained') };

export function planAttempt(
  system: System,
  { caster, spell, conduct }: { caster: Adept; spell: Spell; conduct: number },
  way: Way,
  desk: Desk,
): Attempt {
  if (hasName(caster.spells, spell.name)) desk.forbid('wfrp1e.learn', `${caster.name} already knows ${spell.name}.`);
  const lesson = lessonOf(system, caster, spell, way, desk);
  const rule = TEST_RULES[way];
  const target = conduct === 0 ? lesson.target : [...lesson.target, { label: 'Conduct', value: conduct, rule }];
  refuseFor(desk, ...lesson.obstacles);
  const price = desk.sum(
    'experience',
    { label: 'Experience, if it succeeds', unit: 'EP', rule: 'wfrp1e.learn-ep' },
    lesson.price,
  );
  desk.sum('target', { label: way === 'study' ? 'Int test' : 'WP test', rule }, target);
  desk.show('chance', { label: 'Chance', value: chanceOf(target), unit: '%', rule });
  if (spell.colour && spell.colour !== caster.colour) {
    desk.note('wfrp1e.colours', `This is ${labelOf(spell.colour)} magic, which only its own college teaches in full.`);
  }
  if (spell.corrupts) desk.note('wfrp1e.penalties', 'Learning it brings a disability.', { tone: 'warning' });
  return { caster, spell, way, price, target };
}

export function resolveAttempt(system: System, attempt: Attempt, table: Table): { success: boolean } {
  const { caster, way, target, source, tuition } = attempt;
  const { name } = caster;
  if (tuition && source) {
    pay(table, name, 'gold', tuition);
    const teacher = findAdept(table, source);
    if (teacher) pay(table, teacher.name, 'gold', -Math.min(tuition, caster.gold ?? tuition));
    table.say('wfrp1e.tuition', phrase`${person(name)} pays ${sourceName(table, source)} ${tuition} GC.`, {
      who: name,
    });
  }
  const success = table.test({
    id: LEARNING_TEST,
    label: 'Learning test',
    rule: TEST_RULES[way],
    who: name,
    target,
    highestPass: HIGHEST_PASS,
  });
  if (success) gain(system, attempt, table);
  else rememberFailure(attempt, table);
  return { success };
}

function gain(system: System, { caster: { name }, spell, way, price }: Attempt, table: Table): void {
  const other = (each: string) => !sameName(each, spell.name);
  pay(table, name, 'experience', price);
  updateAdept(table, name, ({ spells, prayedFor, forgotten, failures }) => ({
    spells: appended(spells, spell.name),
    prayedFor: way === 'prayer' ? appended(prayedFor, spell.name) : prayedFor,
    forgotten: forgotten.filter(other),
    failures: failures.filter((failure) => other(failure.spell)),
  }));
  const text = phrase`${person(name)} ${way === 'study' ? 'learns' : 'is granted'} ${spellName(spell)}, for ${price} EP.`;
  table.say(way === 'study' ? 'wfrp1e.learn' : 'wfrp1e.pray', text, { who: name, tone: 'good' });
  if (spell.corrupts) table.aftermath('caster', () => rollDisability(system, table, name, 'daemonologist'));
}

function rememberFailure({ caster, spell, way, price, source }: Attempt, table: Table): void {
  const { name } = caster;
  const score = statOf(caster, 'int');
  const failure =
    way === 'study'
      ? { spell: spell.name, source, score, ...(score !== caster.profile.int && { plainScore: caster.profile.int }) }
      : { spell: spell.name, score: caster.profile.wp, untilEarned: caster.experienceEarned + price };
  const others = caster.failures.filter(
    (each) => !sameName(each.spell, spell.name) || !sameName(each.source ?? '', source ?? ''),
  );
  updateAdept(table, name, () => ({ failures: appended(others, failure) }));
  const [rule, text]: [string, Text] =
    way === 'study'
      ? [
          'wfrp1e.learn-retry',
          phrase`${person(name)} cannot grasp it, and keeps the EP. Another try takes a new source or a higher Int.`,
        ]
      : [
          'wfrp1e.pray-retry',
          phrase`No answer comes, and ${person(name)} keeps the EP. Another try takes ${price} more earned or a WP advance.`,
        ];
  table.say(rule, text, { who: name, tone: 'bad' });
}
