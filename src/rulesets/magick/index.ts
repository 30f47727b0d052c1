import { withEffects } from '../../effects/index.ts';
import { defineRuleSet } from '../../engine/index.ts';
import { withMap } from '../../map/index.ts';
import { commonTo } from '../wfrp1e/shared/adept.ts';
import { commonParts, TABLES } from '../wfrp1e/shared/definition.ts';
import { effectRules } from '../wfrp1e/shared/effect-rules.ts';
import { QUESTIONS } from '../wfrp1e/shared/fields.ts';
import { IMPORTING } from '../wfrp1e/shared/importing.ts';
import { ROUND_CAP_FIRST } from '../wfrp1e/shared/learning/limits.ts';
import { COMMON_OPTIONS } from '../wfrp1e/shared/options.ts';
import { CAREER_RULES } from '../wfrp1e/shared/rules/careers.ts';
import { CASTING_RULES } from '../wfrp1e/shared/rules/casting.ts';
import { LEARNING_RULES } from '../wfrp1e/shared/rules/learning.ts';
import { ACTIONS } from './actions.ts';
import { CASTERS, type Caster } from './caster.ts';
import { DRAIN } from './drain.ts';
import { fromFormat1 } from './format-1.ts';
import {
  ALT_CASTING,
  ALT_LEARNING,
  ALT_LEVELS,
  ARMOUR_DRAINS,
  MILD_NO_INGREDIENTS,
  RISE_TOLL,
  STRICT_RACIAL_MINIMUM,
} from './options.ts';
import { TIME } from './recovery.ts';
import { RULES } from './rules.ts';
import { SAMPLE } from './sample.ts';
import { RELIGIONS, SCHEMES } from './schemes.ts';
import { sheet, viewCaster } from './sheet.ts';
import { SEQUENCES } from './study.ts';

/** The same caster with the old levels, their skills and average magic points. */
function underOldRules(caster: Caster): object {
  return { ...commonTo(caster), careers: caster.careers, castSpells: undefined };
}

export default defineRuleSet(
  withEffects(
    effectRules(DRAIN),
    withMap({
      id: 'magick',
      name: 'Magick',
      summary: 'WFRP 1st edition without magic points or levels: each spell drains the caster, and will power is all.',
      rules: { ...RULES, ...CASTING_RULES, ...LEARNING_RULES, ...CAREER_RULES },
      options: [
        ALT_LEARNING,
        ALT_CASTING,
        ALT_LEVELS,
        STRICT_RACIAL_MINIMUM,
        RISE_TOLL,
        MILD_NO_INGREDIENTS,
        ARMOUR_DRAINS,
        ROUND_CAP_FIRST,
        ...COMMON_OPTIONS,
      ],
      tables: [SCHEMES, RELIGIONS, SEQUENCES, ...TABLES],
      questions: QUESTIONS,
      ...commonParts(DRAIN),
      casters: CASTERS,
      actions: ACTIONS,
      time: TIME,
      whole: (body) => ({ wounds: body.profile.w, ...('drain' in body && { drain: 0 }) }),
      sheet,
      viewCaster,
      kin: { wfrp1e: underOldRules },
      importing: { ...IMPORTING, alsoReads: ['wfrp1e'] },
      fromFormat1,
      sample: SAMPLE,
    }),
  ),
);
