// The time that casting takes: on the clock outside a fight, and in rounds within one.
import { hindranceTo } from '../../../effects/index.ts';
import {
  type Creature,
  counted,
  type Desk,
  type Effect,
  formatDuration,
  passTime,
  type Table,
  type World,
} from '../../../engine/index.ts';
import { CASTERS, type Caster } from '../records/caster.ts';
import { ROUND_SECONDS, VOCABULARY } from '../steps/vocabulary.ts';

const CASTING_TIME = 'whent.base.casting-time';

/** Someone as they will be after a long cast, without the effects that end meanwhile. */
export function asAfter<Body extends Creature>(body: Body, seconds: number, world: World): Body {
  const stays = ({ endsAt = Infinity }: Effect) => endsAt > world.now + seconds;
  if (seconds === 0 || world.round !== undefined || body.effects.every(stays)) return body;
  return { ...body, effects: body.effects.filter(stays) };
}

/** Outside a fight, moves the clock on while everyone else carries on with what they were doing. */
export function spendTime(table: Table, who: string, seconds: number): void {
  if (seconds === 0 || table.round !== undefined) return;
  table.unmeasured(() =>
    table.unfelt(() => {
      const doing = ({ name, activity }: Caster) => (name === who ? 'active' : (activity?.name ?? 'active'));
      table.say(CASTING_TIME, `It takes ${formatDuration(seconds, table.units)}.`, { who });
      passTime(table, seconds, new Map(table.all(CASTERS).map((caster) => [caster.name, doing(caster)])));
    }),
  );
}

/** The most rounds for which a caster can have prepared. Before their first spell of a fight, nobody has counted. */
export function roundsFree({ freeFrom }: Caster, world: World): number {
  if (freeFrom === undefined || world.round === undefined) return Infinity;
  return Math.floor((world.now - freeFrom) / ROUND_SECONDS);
}

export function hasCastThisRound({ name }: Creature, world: World): boolean {
  const caster = world.find(CASTERS, name);
  return caster !== undefined && roundsFree(caster, world) < 0;
}

export function checkRounds(caster: Caster, preparation: number, desk: Desk): void {
  const free = roundsFree(caster, desk);
  if (free < 0) {
    desk.refuse(CASTING_TIME, `${caster.name} has already cast a spell this round.`, 'Wait for the next round.');
  } else if (preparation > free) {
    const reason = `${caster.name} has had ${counted(free, 'round')} in which to prepare, not ${preparation}.`;
    desk.refuse(CASTING_TIME, reason, `Wait ${counted(preparation - free, 'more round')}.`);
  }
}

function freeAt(table: Table, name: string, moment: number): void {
  table.update(CASTERS, name, ({ freeFrom = moment }) => ({ freeFrom: Math.max(freeFrom, moment) }));
}

/** A forecast takes each cast to have a round of its own. */
export function useRound(table: Table, name: string): void {
  if (table.round !== undefined) table.unfelt(() => freeAt(table, name, table.now + ROUND_SECONDS));
}

/** Nobody prepares a spell while they cannot cast, so the count starts again when they can. */
export function effectEnded(bearer: Creature, effect: Effect, table: Table): void {
  if (table.round === undefined || !table.find(CASTERS, bearer.name)) return;
  if (hindranceTo(VOCABULARY, { ...bearer, effects: [effect] }, 'casting')) freeAt(table, bearer.name, table.now);
}
