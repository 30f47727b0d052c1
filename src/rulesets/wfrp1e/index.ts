import { withEffects } from '../../effects/index.ts';
import { defineRuleSet, type World } from '../../engine/index.ts';
import { withMap } from '../../map/index.ts';
import { ACTIONS } from './actions.ts';
import { CASTERS, type Caster } from './caster.ts';
import { MAGIC_POINTS } from './points.ts';
import { TIME } from './recovery.ts';
import { POINT_RULES } from './rules.ts';
import { SAMPLE } from './sample.ts';
import { commonTo } from './shared/adept.ts';
import { advancesOf, skillsOf, storedSkills } from './shared/careers/held.ts';
import { CAST_SPELLS } from './shared/careers/skills.ts';
import { commonParts, TABLES } from './shared/definition.ts';
import { effectRules } from './shared/effect-rules.ts';
import { QUESTIONS } from './shared/fields.ts';
import { withEffectSources } from './shared/format-1.ts';
import { IMPORTING } from './shared/importing.ts';
import { ROUND_CAP_FIRST } from './shared/learning/limits.ts';
import { COMMON_OPTIONS } from './shared/options.ts';
import { CAREER_RULES } from './shared/rules/careers.ts';
import { CASTING_RULES } from './shared/rules/casting.ts';
import { LEARNING_RULES } from './shared/rules/learning.ts';
import { sheetOf } from './shared/sheet/spells.ts';
import { viewCaster } from './sheet.ts';

/** Skills and advances are written out, since Magick would take a sheet without them to have every skill and no advance. */
function underMagick(caster: Caster, world: World): object {
  const skills = skillsOf(MAGIC_POINTS, caster, world).map((skill) =>
    skill.startsWith(CAST_SPELLS) ? skill.replace(/-\d$/, '') : skill,
  );
  return {
    ...commonTo(caster),
    careers: caster.careers,
    ...storedSkills(skills),
    advances: advancesOf(MAGIC_POINTS, caster, world),
  };
}

export default defineRuleSet(
  withEffects(
    effectRules(MAGIC_POINTS),
    withMap({
      id: 'wfrp1e',
      name: 'WFRP 1st edition',
      summary: 'Magic points and Power Levels, magician and priest careers, and spells bought with experience.',
      rules: { ...POINT_RULES, ...CASTING_RULES, ...LEARNING_RULES, ...CAREER_RULES },
      options: [ROUND_CAP_FIRST, ...COMMON_OPTIONS],
      tables: TABLES,
      questions: {
        ...QUESTIONS,
        ritePlace: "Whether a druid's rite is held at the familiar's time or place.",
        racePoints: 'The dice for the magic points of a magician whose race the rules do not list.',
      },
      ...commonParts(MAGIC_POINTS),
      casters: CASTERS,
      actions: ACTIONS,
      time: TIME,
      whole: (body) => ({ wounds: body.profile.w, ...('powerLevel' in body && { magicPoints: body.powerLevel }) }),
      sheet: (caster, world) => sheetOf(MAGIC_POINTS, caster, world),
      viewCaster,
      kin: { magick: underMagick },
      importing: IMPORTING,
      fromFormat1: (_, record, latest) => withEffectSources(record, latest),
      sample: SAMPLE,
    }),
  ),
);
