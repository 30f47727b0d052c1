import * as z from 'zod';
import {
  D6,
  D100,
  defineTable,
  dice,
  labelOf,
  MONTH,
  person,
  phrase,
  shown,
  type Table,
} from '../../../../engine/index.ts';
import { adeptOf, appended, updateAdept } from '../adept.ts';
import { countSchema } from '../ids.ts';
import { gainInsanity } from '../insanity.ts';
import { STAT_LABELS, type StatId, shifted } from '../profile.ts';
import type { System } from '../system.ts';
import { type Career, isPriestly } from './careers.ts';
import { DISABILITY_TABLES, type Disability, effectOfDisability, hasStages, LAST_STAGE } from './disabilities.ts';

const RULE = 'wfrp1e.base.disabilities';
const TOMB_ROT = 'tomb-rot';
const LOSSES = new Map<string, StatId>([
  ['strength-loss', 's'],
  ['toughness-loss', 't'],
  ['wound-loss', 'w'],
]);

export const TOMB_ROT_CHANCES = defineTable({
  id: 'tombRot',
  title: 'Tomb Rot',
  summary: 'The percentage chance that a Necromancer catches it on reaching each level.',
  rule: RULE,
  row: z.strictObject(shown({ level: z.int().min(1).max(4), chance: countSchema(100) })),
  rows: [10, 30, 50, 70].map((chance, index) => ({ level: index + 1, chance })),
});

/** The toll that a new level takes of a Daemonologist, a Necromancer or any Evil or Chaotic magician. */
export function takePenalties(system: System, table: Table, name: string, career: Career, level: number): void {
  const rule = 'wfrp1e.penalties';
  const { alignment } = adeptOf(table, name);
  if (level === 0 || isPriestly(career)) return;
  if (career === 'daemonologist') {
    gainInsanity(
      system,
      table,
      name,
      table.roll(D6, { id: 'insanity-points', label: 'Insanity Points', rule, who: name }).value(),
      rule,
    );
    rollDisability(system, table, name, career);
  } else if (career === 'necromancer') {
    table.say(rule, phrase`Necromancy takes its toll of ${person(name)}.`, { who: name });
    if (level > 1) rollDisability(system, table, name, career);
    else for (const mark of ['cadaverous-appearance', 'morbidity']) afflict(table, name, mark);
    riskTombRot(table, name, level);
  } else if (alignment === 'evil' || alignment === 'chaotic') {
    table.say(rule, phrase`${labelOf(alignment)} magic takes its toll of ${person(name)}.`, { who: name });
    rollDisability(system, table, name, 'evil');
  }
}

export function rollDisability(system: System, table: Table, name: string, whose: keyof typeof DISABILITY_TABLES) {
  const rolled = table
    .roll(D100, { id: 'disability', label: 'Disability', rule: RULE, who: name })
    .row(table.rows(DISABILITY_TABLES[whose]));
  const stat = LOSSES.get(rolled.name);
  table.tally(`Mishap: ${labelOf(rolled.name)}`);
  if (rolled.name === 'insanity') {
    gainInsanity(
      system,
      table,
      name,
      table.roll(D6, { id: 'insanity-points', label: 'Insanity Points', rule: RULE, who: name }).value(),
      RULE,
    );
  } else if (stat) {
    updateAdept(table, name, ({ profile, wounds }) => ({
      profile: shifted(profile, stat, -1),
      wounds: stat === 'w' ? Math.max(0, wounds - 1) : wounds,
    }));
    table.say(RULE, phrase`${person(name)} loses 1 ${STAT_LABELS[stat]} for good.`, { who: name, tone: 'bad' });
  } else {
    afflict(table, name, rolled.name);
  }
}

function riskTombRot(table: Table, name: string, level: number): void {
  if (adeptOf(table, name).disabilities.some((each) => each.name === TOMB_ROT)) return;
  const chance = table.rows(TOMB_ROT_CHANCES).find((row) => row.level === level)?.chance ?? 0;
  const spared = table.roll(D100, {
    id: 'escaping-tomb-rot',
    label: 'Escaping Tomb Rot',
    rule: RULE,
    who: name,
    needs: chance + 1,
  });
  if (spared.atLeast(chance + 1)) return;
  table.tally('Mishap: Tomb Rot');
  afflict(table, name, TOMB_ROT);
}

/** Gives a disability, or the next stage of one that the caster already has. */
function afflict(table: Table, name: string, id: string): void {
  const had = adeptOf(table, name).disabilities.find((each) => each.name === id);
  const staged = hasStages(id);
  const stage = staged ? Math.min(LAST_STAGE, (had?.stage ?? 0) + 1) : 1;
  const request = { id: 'months-until-it-worsens', label: 'Months until it worsens', rule: RULE, who: name };
  const months = staged && stage < LAST_STAGE ? table.roll(dice('2d6'), request).value() : undefined;
  const disability = {
    name: id,
    stage,
    ...(months !== undefined && { worsensAt: table.now + Math.max(1, months) * MONTH }),
  };
  updateAdept(table, name, ({ disabilities }) => ({
    disabilities: had
      ? disabilities.map((each) => (each === had ? disability : each))
      : appended(disabilities, disability),
  }));
  const text = phrase`${person(name)} suffers from ${disabilityLabel(disability).toLowerCase()}. ${effectOfDisability(disability)}`;
  table.say(RULE, text, { who: name, tone: 'bad' });
}

export function disabilityLabel({ name, stage }: Disability): string {
  return hasStages(name) ? `${labelOf(name)}, stage ${stage}` : labelOf(name);
}

/** Moves on a stage those of a caster's disabilities that `due` picks. */
export function worsenDisabilities(table: Table, name: string, due: (disability: Disability) => boolean): void {
  for (const disability of adeptOf(table, name).disabilities) {
    const canWorsen =
      disability.worsensAt !== undefined || (hasStages(disability.name) && disability.stage < LAST_STAGE);
    if (canWorsen && due(disability)) afflict(table, name, disability.name);
  }
}
