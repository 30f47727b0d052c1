import { defineAction, field, person, phrase, spellName } from '../../../engine/index.ts';
import { knownSpellNames } from '../lores.ts';
import { CASTERS } from '../records/creatures.ts';
import { SPELLS } from '../records/spells.ts';
import { aimFields, planAim } from './aim.ts';
import { planPayload } from './payload.ts';
import { strikeAll } from './strike.ts';

export const applySpell = defineAction({
  id: 'apply-spell',
  title: 'Apply a spell',
  summary: "Deals a spell's damage and effects with no Casting Roll, as when a blaze burns on for another round.",
  group: 'gm',
  fields: {
    caster: field.record('Cast by', CASTERS),
    spell: field.record('Spell', SPELLS, { offer: knownSpellNames }),
    ...aimFields,
  },
  plan(input, desk) {
    const marks = planAim(input, desk);
    if (marks.length === 0) desk.forbid('wfrp2e.effects', 'There is nobody to apply it to.', 'Name a target.');
    return planPayload({ caster: input.caster, spell: input.spell, marks, halfActions: 1 }, desk);
  },
  resolve: (payload, table) => ({ affected: strikeAll(payload, table) }),
  headline: ({ caster, spell }) => phrase`${person(caster)}'s ${spellName(spell)} takes effect`,
});
