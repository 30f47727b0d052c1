// The effects that the rules themselves lay on a caster, and look for later.
import { type Desk, type Effect, effectTagged, sameName, type Table } from '../../engine/index.ts';
import { CASTERS, type Caster } from './records/caster.ts';
import { isDown } from './records/figure.ts';

export const HELPLESS = 'helpless';
export const NO_CASTING = 'no-casting';
export const NEXT_CASTING = 'next-casting';
export const MEDITATED = 'meditated';
export const RECALLED = 'recalled';
export const TOME = 'tome';
export const CONCENTRATION = 'concentration';
export const CRAFTED = 'crafted';
export const DYING = 'dying';

/** Picks the effect by which a spell is ready for one cast. */
export const readies =
  (tag: typeof RECALLED | typeof TOME, spell: string) =>
  (effect: Effect): boolean =>
    effect.tags?.includes(tag) === true && sameName(effect.spell ?? '', spell);

export const EFFECT_STATS = {
  actions: 'All actions',
  casting: 'Casting maneuvers',
  rituals: 'Rituals',
  meditation: 'Meditation',
  mnemonics: 'Mnemonics',
  resistance: 'Resistance rolls',
};

export function refuseIfHelpless(caster: Caster, desk: Desk, tags: readonly string[] = [HELPLESS]): void {
  if (isDown(caster)) desk.refuse('whent.base.maneuver', `${caster.name} is down.`, 'Heal them first.');
  for (const tag of tags) {
    const effect = effectTagged(caster, tag);
    if (effect)
      desk.refuse(
        effect.rule,
        `${caster.name} is in no state for it: ${effect.name}.`,
        'Let time pass, or end the effect.',
      );
  }
}

export function refuseIfUnableToCast(caster: Caster, desk: Desk): void {
  refuseIfHelpless(caster, desk, [HELPLESS, NO_CASTING]);
}

/** Takes away effects that have done their work, without a line in the report. */
export function useUp(table: Table, name: string, which: string | ((effect: Effect) => boolean)): void {
  const spent = typeof which === 'string' ? ({ tags }: Effect) => tags?.includes(which) : which;
  if (!table.get(CASTERS, name).effects.some(spent)) return;
  table.update(CASTERS, name, ({ effects }) => ({ effects: effects.filter((effect) => !spent(effect)) }));
}
