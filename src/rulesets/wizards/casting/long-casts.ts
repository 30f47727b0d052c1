// Casts that take longer than an action: rituals, and spells with a casting time of their own.
import { fixedSeconds, highestOf, isInstant, readTerm } from '../../../effects/index.ts';
import {
  counted,
  type Desk,
  field,
  phrase,
  sameName,
  spellName,
  type Table,
  type World,
} from '../../../engine/index.ts';
import { castingLevel } from '../mage.ts';
import { LONG_CAST } from './mid-cast.ts';
import { type Drawing, RITUAL_SECONDS } from './sources.ts';

type Choice = Omit<Drawing, 'bareHanded'> & { readonly takes?: number | undefined };

const WITHIN_A_TURN = /^(1 |an? |one )?([a-z-]+ )?(action|reaction|man(oe|e)uv(re|er)|turn)\b|^(free|none)$/i;

const ASKED_TIME = field.optional(field.duration('Time to cast', { help: 'Such as "3 minutes" or "1 round".' }));

const writtenTime = ({ spell }: Choice) => String(spell.castingTime ?? '').trim();

function termOf(choice: Choice, world: World) {
  const inRounds = writtenTime(choice).replace(/^(\d+) (full |standard )?(action|turn)s$/i, '$1 rounds');
  return readTerm(inRounds, { level: castingLevel(choice.caster, choice.spell) }, world.units);
}

/** A spell's own casting time in seconds. There is none if it hangs on dice or cannot be read. */
export function writtenSeconds(choice: Choice, world: World): number | undefined {
  if (choice.from === 'focus') return 0;
  const term = termOf(choice, world);
  if (term) return isInstant(term) ? 0 : fixedSeconds(term);
  return WITHIN_A_TURN.test(writtenTime(choice)) ? 0 : undefined;
}

function withRitual(own: number, { from }: Choice, world: World): number {
  return Math.max(own > world.units.roundSeconds ? own : 0, from === 'book' ? RITUAL_SECONDS : 0);
}

/** How long a cast takes, or 0 if it fits in an action. There is no time yet if it must be rolled or asked for. */
export function castingSeconds(choice: Choice, world: World): number | undefined {
  const own = writtenSeconds(choice, world) ?? choice.takes;
  return own === undefined ? undefined : withRitual(own, choice, world);
}

/** The longest that an open casting time can be, as far as its text says. */
export function longestSeconds(choice: Choice, world: World): number {
  const time = termOf(choice, world)?.time;
  return withRitual(time ? highestOf(time.count) * time.unitSeconds : 0, choice, world);
}

/** Rolls a casting time that hangs on dice, and asks the GM for one that cannot be read. */
export function settleCastingTime(choice: Choice, table: Table): number {
  const { caster, spell } = choice;
  const [rule, who, time] = [LONG_CAST, caster.name, termOf(choice, table)?.time];
  if (time && !time.perFailure) {
    const count = table.roll(time.count, { id: 'casting-time', label: 'Casting time', rule, who }).value();
    return withRitual(count * time.unitSeconds, choice, table);
  }
  const text = phrase`How long does ${spellName(spell)} take to cast? It says "${writtenTime(choice)}".`;
  const question = { id: 'casting-time', rule, text, field: ASKED_TIME, default: undefined };
  const answer = table.ask({ ...question, required: 'if it can wait' });
  if (answer === undefined)
    table.say(rule, phrase`No time was given for ${spellName(spell)}, so it takes one action.`, {
      who,
      tone: 'warning',
    });
  return withRitual(answer ?? 0, choice, table);
}

export function hasBegun({ caster: { casting }, spell, from }: Choice): boolean {
  return casting?.from === from && sameName(casting.spell, spell.name);
}

/** In a fight, a spell is finished during the last round of its work. */
export function roundsToWait({ endsAt }: { readonly endsAt: number }, world: World): number {
  return Math.max(0, Math.ceil((endsAt - world.now) / world.units.roundSeconds) - 1);
}

/** How far a cast moves the clock, if that is known yet. In a fight it moves none, and must have been begun in time. */
export function planCastingTime(choice: Choice, desk: Desk): number | undefined {
  const { caster, spell, from } = choice;
  const begun = hasBegun(choice) ? caster.casting : undefined;
  const seconds = begun ? Math.max(0, begun.endsAt - desk.now) : castingSeconds(choice, desk);
  if (desk.round === undefined) return seconds;
  const wait = begun && roundsToWait(begun, desk);
  if (wait) {
    desk.refuse(LONG_CAST, `${spell.name} is not finished.`, `Wait ${counted(wait, 'more round')}.`);
  } else if (seconds === undefined) {
    const reason = `${spell.name} takes "${writtenTime(choice)}" to cast.`;
    desk.refuse(LONG_CAST, reason, 'Begin a long cast, or say how long it takes.');
  } else if (!begun && seconds > 0) {
    const rounds = counted(Math.ceil(seconds / desk.units.roundSeconds), 'round');
    const rule = from === 'book' ? 'wizards.ritual' : LONG_CAST;
    const takes =
      choice.takes && writtenSeconds(choice, desk) === undefined ? { takes: `${choice.takes} seconds` } : {};
    const input = { caster: caster.name, spell: spell.name, from, ...takes };
    const begin = { label: 'Begin casting', action: 'begin-cast', input };
    desk.refuse(rule, `${spell.name} takes ${rounds} to cast.`, 'Begin a long cast, or end the fight.', begin);
  }
  return 0;
}
