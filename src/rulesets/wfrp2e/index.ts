import { withEffects } from '../../effects/index.ts';
import { defineRuleSet, renameIngredient, stockInTheWay } from '../../engine/index.ts';
import { withMap } from '../../map/index.ts';
import { changeCareer, learnSkill, raiseWillPower } from './advancement/advances.ts';
import { createCaster } from './advancement/create-caster.ts';
import { learnLore, learnSpell, learnTalent, raiseMagic } from './advancement/learning.ts';
import { BESTIARY } from './bestiary.ts';
import { cast } from './casting/cast.ts';
import { channel } from './casting/channelling.ts';
import { drawCircle } from './casting/circle.ts';
import { abandonCast, disturb } from './casting/concentration.ts';
import { INGREDIENTS, stockIngredient } from './casting/ingredients.ts';
import { beginCast } from './casting/long-casts.ts';
import { giveInsanity } from './curses/insanity.ts';
import { fromFormat1 } from './format-1.ts';
import { IMPORTING } from './importing.ts';
import { NATURAL_HEALING, SPELL_FURY, SQUARE_FOOTPRINT, WORST_SET_ONLY } from './options.ts';
import { PACK } from './pack/index.ts';
import { AWARDS } from './purse.ts';
import { CASTERS, FIGURES } from './records/creatures.ts';
import { SPELLS } from './records/spells.ts';
import { RELEASED_PACK } from './released-pack.ts';
import { QUESTIONS, RULES } from './rules.ts';
import { SAMPLE } from './sample.ts';
import { afterAdjustment, EFFECT_RULES } from './steps/effect-rules.ts';
import { ARMOUR } from './tables/armour.ts';
import { CAREERS } from './tables/careers.ts';
import { CATASTROPHIC_CURSES } from './tables/catastrophic-curses.ts';
import { HIT_LOCATIONS } from './tables/hit-locations.ts';
import { MAJOR_CURSES } from './tables/major-curses.ts';
import { MINOR_CURSES } from './tables/minor-curses.ts';
import { RACES } from './tables/races.ts';
import { WRATH } from './tables/wrath.ts';
import { applySpell } from './targets/apply-spell.ts';
import { MAP_RULES } from './templates.ts';
import { TIME_RULES } from './time.ts';
import { sheet, viewCaster } from './views/caster.ts';
import { viewFigure } from './views/figure.ts';
import { viewSpell } from './views/spell.ts';
import { senseWinds, setWinds, switchWinds } from './wind-actions.ts';
import { WINDS } from './winds.ts';

export default defineRuleSet(
  withEffects(
    EFFECT_RULES,
    withMap({
      id: 'wfrp2e',
      name: 'WFRP 2nd edition',
      summary: "Pick your d10s against a Casting Number, and risk Tzeentch's Curse. With winds, templates and a map.",
      rules: RULES,
      options: [WORST_SET_ONLY, SPELL_FURY, SQUARE_FOOTPRINT, NATURAL_HEALING, INGREDIENTS.option],
      tables: [MINOR_CURSES, MAJOR_CURSES, CATASTROPHIC_CURSES, WRATH, ARMOUR, HIT_LOCATIONS, RACES, CAREERS],
      questions: QUESTIONS,
      barToName: (kind, name, own, world) =>
        kind === SPELLS && own !== undefined ? stockInTheWay([own, name], world) : undefined,
      casters: CASTERS,
      figures: FIGURES,
      spells: SPELLS,
      otherRecords: [WINDS],
      map: MAP_RULES,
      actions: [
        ...[cast, channel, beginCast, abandonCast, senseWinds, drawCircle],
        ...[learnLore, learnSpell, learnTalent, learnSkill, raiseMagic, raiseWillPower, changeCareer],
        ...[stockIngredient, INGREDIENTS.restock, renameIngredient],
        ...[setWinds, switchWinds, disturb, applySpell, giveInsanity, createCaster],
      ],
      awards: AWARDS,
      time: TIME_RULES,
      whole: ({ maxWounds }) => ({ wounds: maxWounds }),
      bestiary: BESTIARY,
      sheet,
      viewCaster,
      viewFigure,
      viewSpell,
      afterAdjustment,
      importing: IMPORTING,
      fromFormat1,
      // No cast moved the clock then.
      inputOfFormat1: { cast: { timeSpent: true } },
      pack: PACK,
      releasedPack: RELEASED_PACK,
      sample: SAMPLE,
    }),
  ),
);
