import type { ImportRules, SpellCells } from '../../engine/index.ts';
import { ART_IDS, idOf, isArt, UNFOCUSED } from './ids.ts';
import { allLearned } from './memory/tiers.ts';
import type { Caster } from './records/caster.ts';
import { SPELL_TYPES, type Spell } from './records/spell.ts';
import { durationWarnings } from './steps/spell-steps.ts';

/** The marks that Rolemaster's lists put beside a name. */
const MARKS = /\s*(?:[*∗•●‡†]|\[RR[^\]]*\])/gi;

const TYPES_SPELT_OUT = new Map(
  Object.entries({
    ed: 'DE',
    eb: 'BE',
    elemental: 'E',
    ball: 'BE',
    'ball elemental': 'BE',
    directed: 'DE',
    'directed elemental': 'DE',
    force: 'F',
    passive: 'P',
    utility: 'U',
    information: 'I',
    informational: 'I',
  }),
);

/** `Fm` is a force spell that is also a mental attack. Whent has no rule for such subtypes. */
function typeCell(written: string): SpellCells {
  const text = written.replace(MARKS, '').toLowerCase();
  const [, main] = /^(be|de|e[bd]?|[fpui])[ (,]*[sm]{0,2}\)?$/.exec(text) ?? [];
  const type = TYPES_SPELT_OUT.get(main ?? text) ?? main?.toUpperCase();
  return type && type !== written.toUpperCase() ? { type } : {};
}

function reword({ name = '', type = '' }: SpellCells): SpellCells {
  const marks = `${name} ${type}`.match(MARKS)?.map((mark) => mark.trim()) ?? [];
  const aside = marks.filter((mark) => /^[‡†[]/.test(mark)).join(' ');
  return {
    ...typeCell(type),
    name: name.replace(MARKS, '').trim(),
    ...(marks.some((mark) => '*∗'.includes(mark)) && { instantaneous: 'yes' }),
    ...(marks.some((mark) => '•●'.includes(mark)) && { free: 'yes' }),
    ...(aside && { aside: `Marked in its list: ${aside}` }),
  };
}

export const IMPORTING: ImportRules<Caster, Spell> = {
  spellWarnings: ({ duration }) => durationWarnings(duration),
  spellsOf: allLearned,
  placeholder: { art: UNFOCUSED, level: 1 },
  choices: { art: [...ART_IDS, UNFOCUSED], type: SPELL_TYPES },
  groups: {
    field: 'art',
    idOf: (written) => (idOf(written) === UNFOCUSED ? undefined : idOf(written)),
    isKnown: (written) => isArt(idOf(written)),
  },
  reword,
};
