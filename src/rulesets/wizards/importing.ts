import type { World } from '../../engine/index.ts';
import type { Mage, Spell } from './records.ts';
import { viewSpell } from './views/spell.ts';

export const IMPORTING = {
  spellWarnings: (spell: Spell, world: World) =>
    viewSpell(spell, world)
      .facts.filter(({ tone }) => tone === 'warning')
      .map(({ label, value, note }) => `${label} "${value}": ${note}`),
  spellsOf: ({ spells, understood, keptRolls, focus, books }: Mage) => [
    ...spells,
    ...understood,
    ...keptRolls.map(({ spell }) => spell),
    ...focus.spells,
    ...books.flatMap((book) => [...book.spells, ...book.meaningless]),
  ],
};
