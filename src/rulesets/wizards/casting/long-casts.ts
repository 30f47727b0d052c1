// Casts that take longer than an action: rituals, and spells with a casting time of their own.
import { fixedSeconds, isInstant, readTerm } from '../../../effects/index.ts';
import { counted, type Desk, sameName, type World } from '../../../engine/index.ts';
import { castingLevel } from '../mage.ts';
import type { Mage } from '../records.ts';
import { LONG_CAST } from './mid-cast.ts';
import { type Drawing, RITUAL_SECONDS } from './sources.ts';

type Choice = Omit<Drawing, 'bareHanded'> & { readonly takes?: number | undefined };

const WITHIN_A_TURN = /^(1 |an? |one )?([a-z-]+ )?(action|reaction|man(oe|e)uv(re|er)|turn)\b|^(free|none)$/i;

/** A spell's own casting time in seconds. There is none if it hangs on dice or cannot be read. */
export function writtenSeconds({ caster, spell, from }: Choice, world: World): number | undefined {
  const written = String(spell.castingTime ?? '').trim();
  if (from === 'focus') return 0;
  const inRounds = written.replace(/^(\d+) (full |standard )?(action|turn)s$/i, '$1 rounds');
  const term = readTerm(inRounds, { level: castingLevel(caster, spell) }, world.units);
  if (term) return isInstant(term) ? 0 : fixedSeconds(term);
  return WITHIN_A_TURN.test(written) ? 0 : undefined;
}

/** How long a cast takes, or 0 if it fits in an action, as a stored spell always does. */
export function castingSeconds(choice: Choice, desk: Desk): number {
  const { caster, spell, from, takes } = choice;
  const own = writtenSeconds(choice, desk) ?? takes;
  if (own === undefined) {
    const text = `The casting time is "${spell.castingTime}". Say how long it takes, or it counts as one action.`;
    desk.note(LONG_CAST, text, { who: caster.name, tone: 'warning' });
  }
  return Math.max(own && own > desk.units.roundSeconds ? own : 0, from === 'book' ? RITUAL_SECONDS : 0);
}

export function hasBegun({ caster: { casting }, spell, from }: Choice): boolean {
  return casting?.from === from && sameName(casting.spell, spell.name);
}

/** In a fight, a spell is finished during the last round of its work. */
export function roundsToWait({ endsAt }: NonNullable<Mage['casting']>, world: World): number {
  return Math.max(0, Math.ceil((endsAt - world.now) / world.units.roundSeconds) - 1);
}

/** How far a cast moves the clock. In a fight it moves none, and must have been begun in good time. */
export function planCastingTime(choice: Choice, desk: Desk): number {
  const { caster, spell, from } = choice;
  const begun = hasBegun(choice) ? caster.casting : undefined;
  const seconds = begun ? Math.max(0, begun.endsAt - desk.now) : castingSeconds(choice, desk);
  if (desk.round === undefined) return seconds;
  const wait = begun && roundsToWait(begun, desk);
  if (wait) {
    desk.refuse(LONG_CAST, `${spell.name} is not finished.`, `Wait ${counted(wait, 'more round')}.`);
  } else if (!begun && seconds > 0) {
    const rounds = counted(Math.ceil(seconds / desk.units.roundSeconds), 'round');
    const rule = from === 'book' ? 'wizards.ritual' : LONG_CAST;
    desk.refuse(rule, `${spell.name} takes ${rounds} to cast.`, 'Begin a long cast, or end the fight.');
  }
  return 0;
}
