// Spells that their caster keeps up, and auras.
import type { Casting as Run } from '../../../../effects/index.ts';
import type { Creature, Desk } from '../../../../engine/index.ts';
import { freeSeconds, periodSeconds } from '../spells/wording.ts';
import type { Casting } from './plan.ts';

const AURA_OR_ZONE = 'wfrp1e.base.aura-zone';
export const AURA = 'aura';
export const ZONE = 'zone';

/** A caster who keeps up a zone can neither cast nor meditate. */
export function checkNoZone({ name, effects }: Creature, desk: Desk): void {
  const zone = effects.find(({ tags, by = name }) => tags?.includes(ZONE) && by === name);
  if (zone) desk.refuse(AURA_OR_ZONE, `${name} is keeping up ${zone.name}.`, 'End it first.');
}

export function keepingOf({ spell, keepFor, castAt }: Casting): Pick<Run, 'held' | 'lasting'> {
  const everySeconds = periodSeconds(spell);
  const upkeep = everySeconds && {
    cost: spell.upkeep ?? spell.cost,
    everySeconds,
    dueAt: castAt + (freeSeconds(spell) ?? everySeconds),
  };
  return {
    held: upkeep ? { upkeep } : spell.zone ? {} : undefined,
    lasting: {
      ...(upkeep && { rule: 'wfrp1e.base.upkeep' }),
      ...(upkeep && keepFor && { endsAt: castAt + keepFor }),
      ...(spell.aura && { rule: AURA_OR_ZONE, group: AURA, endsOn: ['magic-weapon'] }),
      ...(spell.zone && { rule: AURA_OR_ZONE, tags: [ZONE], endsOn: ['moving', 'touching'] }),
    },
  };
}
