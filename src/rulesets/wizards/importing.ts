import type { ImportRules, SpellCells } from '../../engine/index.ts';
import type { Mage, Spell } from './records.ts';
import { CANTRIPS } from './tables/cantrips.ts';
import { viewSpell } from './views/spell.ts';
import { termSchema } from './vocabulary.ts';

const CANTRIP = /^(?:([a-z/ -]+) )?cantrips?$/i;
const LEVEL_AND_CATEGORY = /^(\d)(?:st|nd|rd|th)[ -]level ([a-z/ -]+?)(?: \(ritual\))?$/i;

/** `cantrip`, `Force cantrip` and `1st-level elemental`, as books head a spell. */
function levelCells({ level: written = '', category: given }: SpellCells): SpellCells {
  const cantrip = CANTRIP.exec(written);
  const [, level, category] = cantrip ? ['', '0', cantrip[1]] : (LEVEL_AND_CATEGORY.exec(written) ?? []);
  return { ...(level && { level }), ...(category && !given && { category }) };
}

/** `Reflex half` and `Will negates`. */
function saveCells({ save: written = '' }: SpellCells): SpellCells {
  const [, save, result] = /^(\w+)(?: save)?[ ,(]+(?:for )?(half|halves|negates)\)?$/i.exec(written) ?? [];
  return save && result ? { save, halfOnSave: /^h/i.test(result) ? 'yes' : 'no' } : {};
}

export const IMPORTING: ImportRules<Mage, Spell> = {
  rangeUnit: 'feet',
  groups: {
    field: 'category',
    isKnown: (written) => CANTRIPS.rows.some(({ category }) => category === termSchema.safeParse(written).data),
  },
  reword: (cells) => ({ ...levelCells(cells), ...saveCells(cells) }),
  spellWarnings: (spell, world) =>
    viewSpell(spell, world)
      .facts.filter(({ tone }) => tone === 'warning')
      .map(({ label, value, note }) => `${label} "${value}": ${note}`),
  spellsOf: ({ spells, understood, keptRolls, focus, books }) => [
    ...spells,
    ...understood,
    ...keptRolls.map(({ spell }) => spell),
    ...focus.spells,
    ...books.flatMap((book) => [...book.spells, ...book.meaningless]),
  ],
};
