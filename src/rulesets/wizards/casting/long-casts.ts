// Casts that take longer than an action: rituals, and spells with a casting time of their own.
import { hindranceTo, readTerm, type Term } from '../../../effects/index.ts';
import { type Desk, passTime, phrase, spellName, type Table, type World } from '../../../engine/index.ts';
import { isDown } from '../mage.ts';
import { type Figure, MAGES } from '../records.ts';
import { VOCABULARY } from '../vocabulary.ts';
import { type Drawing, RITUAL_SECONDS } from './sources.ts';

/** The length of a term that rolls no dice. */
export function fixedSeconds({ time }: Term): number | undefined {
  return time?.count.handful.length === 0 ? Number(time.count.notation) * time.unitSeconds : undefined;
}

/** How far a cast moves the clock. In a fight only the rounds move it, and a stored spell is always one action. */
export function secondsToCast({ caster, spell, from }: Drawing, desk: Desk): number {
  const term = from === 'focus' ? undefined : readTerm(spell.castingTime, {}, desk.units);
  const written = (term && fixedSeconds(term)) ?? 0;
  const own = written > desk.units.roundSeconds ? written : 0;
  if (desk.round === undefined) return Math.max(own, from === 'book' ? RITUAL_SECONDS : 0);
  if (own > 0) {
    const text = phrase`${spellName(spell)} takes longer than a round. Cast it in the round in which it is finished.`;
    desk.note('wizards.cast', text, { who: caster.name, tone: 'warning' });
  }
  return 0;
}

/** Someone without the effects that will have ended by then. */
export function asAfter<Body extends Figure>(seconds: number, body: Body, world: World): Body {
  if (seconds === 0) return body;
  return { ...body, effects: body.effects.filter(({ endsAt = Infinity }) => endsAt > world.now + seconds) };
}

const isUnable = (body: Figure) => isDown(body) || hindranceTo(VOCABULARY, body, 'casting') !== undefined;

/** The time passes for everyone, each at what they were doing. It says whether the caster saw it through. */
export function spendCasting(table: Table, who: string, seconds: number): boolean {
  const { time } = table.ruleSet;
  const wasUnable = isUnable(table.get(MAGES, who));
  const doing = table.all(MAGES).map((mage) => {
    const activity = mage.name === who ? time.fightActivity : (mage.activity?.name ?? time.usualActivity(mage));
    return [mage.name, activity] as const;
  });
  passTime(table, seconds, new Map(doing));
  return wasUnable || !isUnable(table.get(MAGES, who));
}
