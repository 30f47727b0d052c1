import {
  counted,
  type Desk,
  defineAction,
  field,
  formatDuration,
  labelOf,
  person,
  phrase,
  type World,
  YEAR,
} from '../../engine/index.ts';
import { statOf } from '../wfrp1e/shared/body.ts';
import { ADVANCE_ROLL, petition, VERDICT_EVENT } from '../wfrp1e/shared/careers/advance-table.ts';
import { isPriestly, SPECIALISTS, SPECIALITIES, TOP_LEVEL } from '../wfrp1e/shared/careers/careers.ts';
import { newcomerFields, planNewcomer, welcome } from '../wfrp1e/shared/careers/newcomer.ts';
import { takePenalties, worsenDisabilities } from '../wfrp1e/shared/careers/penalties.ts';
import { conductField } from '../wfrp1e/shared/fields.ts';
import { knownSpells } from '../wfrp1e/shared/learning/limits.ts';
import { type Obstacle, refuseFor } from '../wfrp1e/shared/system.ts';
import { CASTERS, type Caster, callingFollowed, callingsOf, wayFollowed } from './caster.ts';
import { DRAIN } from './drain.ts';
import { ALT_LEVELS, RISE_TOLL } from './options.ts';
import { MAGICIAN_TYPES } from './skills.ts';
import { fieldOf, prayersShort, studiedSpells } from './study.ts';
import { bandFor } from './training.ts';

const RANK = 'magick.rank';
const SPELLS_A_LEVEL = 3;
const FIELDS = MAGICIAN_TYPES.wizard.filter((type) => type !== 'petty');
const caster = field.record('Caster', CASTERS);
const offered = (world: World) => !world.isSet(ALT_LEVELS);

function checkNoLevels(desk: Desk): void {
  if (desk.option(ALT_LEVELS)) desk.forbid('magick.alt-levels', 'The old levels are in use.', 'Take the next level.');
}

/** All that keeps a caster from the next rank. */
export function barsToRising(climber: Caster, world: World): Obstacle[] {
  const { rank, lastRiseAt = -Infinity } = climber;
  const known = knownSpells(climber, world);
  const reasons = Array.from({ length: rank }, (_, index) => index + 1).flatMap((level) => {
    const short =
      wayFollowed(climber) === 'prayer'
        ? prayersShort(climber, level, world)
        : SPELLS_A_LEVEL - known.filter((spell) => spell.level === level).length;
    return short > 0 ? `It takes ${counted(short, `more level ${level} spell`)}.` : [];
  });
  const wait = lastRiseAt + YEAR - world.now;
  if (wait > 0) reasons.push(`A year must pass between rises: ${formatDuration(wait)} more.`);
  const wp = statOf(climber, 'wp');
  if (bandFor(climber, wp) <= rank) reasons.push(`WP ${wp} allows only power level ${bandFor(climber, wp)}.`);
  return reasons.map((reason) => ({ rule: RANK, reason }));
}

export const rise = defineAction({
  id: 'rise',
  title: 'Rise in power',
  summary: 'Takes the next power level, with enough spells of each level so far, the WP for it and a year gone by.',
  group: 'advancement',
  fields: { caster },
  offered,
  plan({ caster: climber }, desk) {
    checkNoLevels(desk);
    if (climber.rank === TOP_LEVEL) desk.forbid(RANK, `${climber.name} can rise no higher.`);
    refuseFor(desk, ...barsToRising(climber, desk));
    if (callingsOf(climber).length === 0)
      desk.refuse('wfrp1e.faith', `${climber.name} has lost the powers of a priest.`);
    const career = callingFollowed(climber);
    const type = career === 'wizard' ? fieldOf(climber, desk) : undefined;
    const title = SPECIALISTS.find((specialist) => SPECIALITIES[specialist] === type) ?? career;
    return { name: climber.name, rank: climber.rank + 1, career, title };
  },
  resolve({ name, rank, career, title }, table) {
    table.update(CASTERS, name, ({ careers }) => ({
      rank,
      lastRiseAt: table.now,
      careers: { ...careers, [career]: rank },
    }));
    table.say(RANK, phrase`${person(name)} rises to power level ${rank}.`, { who: name, tone: 'good' });
    table.aftermath('caster', () => {
      if (!table.option(RISE_TOLL)) return;
      worsenDisabilities(table, name, () => true);
      takePenalties(DRAIN, table, name, title, rank);
    });
    return { rank };
  },
  headline: ({ caster: { name } }, { rank }) => phrase`${person(name)} rises to power level ${rank}`,
});

export const chooseField = defineAction({
  id: 'choose-field',
  title: 'Choose a field',
  summary: "Declares the type of magic that at least half of a wizard's spells are of.",
  group: 'learning',
  keepsActivity: true,
  fields: { caster, field: field.choice('Field', FIELDS) },
  offered,
  plan({ caster: wizard, field: type }, desk) {
    checkNoLevels(desk);
    if (!callingsOf(wizard).includes('wizard')) desk.forbid('magick.field', 'Only wizards have a field.');
    const known = studiedSpells(wizard, desk);
    const share = known.filter((spell) => spell.type === type).length;
    if (share * 2 < known.length && !wizard.hedge) {
      desk.refuse('magick.field', `Only ${share} of ${wizard.name}'s ${known.length} spells are of that type.`);
    }
    return { name: wizard.name, type };
  },
  resolve({ name, type }, table) {
    table.update(CASTERS, name, () => ({ field: type }));
    table.say('magick.field', phrase`${person(name)}'s field is ${labelOf(type)} magic.`, { who: name });
    return {};
  },
  headline: ({ caster: { name } }) => phrase`${person(name)} chooses a field`,
});

export const rollAdvanceTable = defineAction({
  id: 'roll-advance-table',
  title: 'Roll on the Advance Table',
  summary: "At the GM's call, a priest learns the deity's mind. No level comes of it.",
  group: 'advancement',
  gmOnly: true,
  fields: { caster, conduct: conductField() },
  mainRoll: ADVANCE_ROLL,
  events: { verdict: VERDICT_EVENT },
  offered,
  plan({ caster: priest, conduct }, desk) {
    const { name } = priest;
    const career = callingsOf(priest).find(isPriestly);
    checkNoLevels(desk);
    if (!career) return desk.forbid('magick.priest-advance', `${name} is no priest.`);
    desk.note('magick.priest-advance', 'The roll is free, and gives no level.');
    return { name, career, conduct };
  },
  resolve: (plan, table) => ({ verdict: petition(DRAIN, table, plan) }),
  headline: ({ caster: { name } }) => phrase`${person(name)} is weighed by the deity`,
});

const isWizard = ({ career }: { career: string }, world: World) => career === 'wizard' && offered(world);

export const createCaster = defineAction({
  id: 'create-caster',
  title: 'Make a caster',
  summary: 'Starts a wizard, alchemist or priest at power level 1, with basic skills and starting spells.',
  group: 'gm',
  fields: {
    ...newcomerFields,
    career: field.choice('Career', ['wizard', 'alchemist', 'cleric', { value: 'druidic-priest', label: 'Druid' }], {
      default: 'wizard',
    }),
    field: field.optional(field.choice('Field', FIELDS, { shown: isWizard })),
    hedge: field.toggle('Hedge wizard', { shown: isWizard, advanced: true }),
  },
  plan(wish, desk) {
    const own = wish.career === 'wizard' ? { field: wish.field } : {};
    return planNewcomer(DRAIN, wish, { career: wish.career, rank: 1, ...own }, desk);
  },
  resolve(newcomer, table) {
    const { name } = newcomer.caster;
    if (offered(table)) table.say('magick.careers', phrase`${person(name)} begins at power level 1.`, { who: name });
    welcome(DRAIN, table, newcomer);
    return { name };
  },
  headline: ({ side }, { name }) =>
    side === 'party' ? phrase`${person(name)} joins the party` : phrase`${person(name)} arrives`,
});
