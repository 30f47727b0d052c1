import { CONCENTRATION } from '../../effects/index.ts';
import { type Creature, type Effect, endEffects, type Table, type World } from '../../engine/index.ts';
import { SPELLS } from './records/spell.ts';
import { TWO_VOICES } from './steps/vocabulary.ts';

const isHeldBy = (caster: string) => (effect: Effect) => effect.by === caster && !!effect.tags?.includes(CONCENTRATION);

/** Ends whatever a caster holds by concentration, on anyone, but for the spells that are `kept`. */
export function breakConcentration(table: Table, caster: string, kept: readonly (string | undefined)[] = []): void {
  const breaks = (effect: Effect) => isHeldBy(caster)(effect) && !kept.includes(effect.spell);
  for (const { name, effects } of table.creatures()) {
    if (effects.some(breaks)) endEffects(table, name, breaks, 'ends, as concentration breaks');
  }
}

/** Beside a new song, a singer with two voices keeps up the gift itself and one other song. */
export function songsKept({ name, effects }: Creature, world: World): (string | undefined)[] {
  const gift = effects.find(({ tags }) => tags?.includes(TWO_VOICES));
  if (!gift) return [];
  const isOtherSong = ({ spell = '' }: Effect) =>
    spell !== gift.spell && world.find(SPELLS, spell)?.art === 'spell-songs';
  const held = world.creatures().flatMap((each) => each.effects.filter(isHeldBy(name)));
  return [gift.spell, held.findLast(isOtherSong)?.spell];
}
