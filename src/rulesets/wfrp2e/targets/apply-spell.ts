import { applySteps, isDoneOnce, TARGET_MEASURES } from '../../../effects/index.ts';
import { defineAction, field, person, phrase, spellName } from '../../../engine/index.ts';
import { knownSpellNames } from '../lores.ts';
import { CASTERS } from '../records/creatures.ts';
import { SPELLS } from '../records/spells.ts';
import { EFFECT_RULES } from '../steps/effect-rules.ts';
import { aimFields, planAim } from './aim.ts';
import { planCasting } from './delivery.ts';

export const applySpell = defineAction({
  id: 'apply-spell',
  title: 'Apply a spell',
  summary: "Deals a spell's damage and effects with no Casting Roll, as for a trap or a spell rolled elsewhere.",
  group: 'gm',
  fields: {
    caster: field.record('Cast by', CASTERS),
    spell: field.record('Spell', SPELLS, { offer: knownSpellNames }),
    ...aimFields,
  },
  talliedIn: TARGET_MEASURES,
  plan(input, desk) {
    const { caster, spell } = input;
    const casting = planCasting({ caster, spell, ...planAim(input, desk), halfActions: 1 }, desk);
    const needsNoTarget = casting.steps.some(isDoneOnce);
    if (casting.marks.length === 0 && !needsNoTarget)
      desk.forbid('wfrp2e.effects', 'There is nobody to apply it to.', 'Name a target.');
    return casting;
  },
  resolve: (casting, table) => ({ affected: applySteps(EFFECT_RULES, table, casting).affected }),
  headline: ({ caster, spell }) => phrase`${person(caster)}'s ${spellName(spell)} takes effect`,
});
