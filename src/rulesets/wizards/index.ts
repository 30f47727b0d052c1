import { withEffects } from '../../effects/index.ts';
import { CREATURE, defineRuleSet } from '../../engine/index.ts';
import { joinCircle } from './advancement/circle.ts';
import { createCaster } from './advancement/create.ts';
import { finishAdventure, specialise } from './advancement/specialise.ts';
import { train } from './advancement/train.ts';
import { BESTIARY } from './bestiary.ts';
import { bindBook } from './books/bind.ts';
import { bookSave } from './books/book-save.ts';
import { copySpell } from './books/copy.ts';
import { abandonCast, beginCast } from './casting/begin.ts';
import { cast } from './casting/cast.ts';
import { saveAgainstMagic } from './casting/saves.ts';
import { useTurn } from './casting/turn.ts';
import { EFFECT_RULES } from './effect-rules.ts';
import { destroyFocus } from './focus/destroy.ts';
import { downloadSpell, refillFocus } from './focus/fill.ts';
import { carry, takeFocus } from './focus/take.ts';
import { fromFormat1 } from './format-1.ts';
import { IMPORTING } from './importing.ts';
import { learn } from './learning/learn.ts';
import { relearn } from './learning/relearn.ts';
import { OPTIONS } from './options.ts';
import { PACK } from './pack/index.ts';
import { FIGURES, MAGES, SPELLS } from './records.ts';
import { RELEASED_PACK } from './released-pack.ts';
import { QUESTIONS, RULES } from './rules.ts';
import { SAMPLE } from './sample.ts';
import { settle } from './settle.ts';
import { BOOK_KINDS } from './tables/books.ts';
import { CANTRIPS } from './tables/cantrips.ts';
import { COMPASS } from './tables/compass.ts';
import { SURGES } from './tables/surges.ts';
import { TIME } from './time.ts';
import { viewFigure } from './views/figure.ts';
import { viewMage } from './views/mage.ts';
import { sheet } from './views/sheet.ts';
import { viewSpell } from './views/spell.ts';

export default defineRuleSet(
  withEffects(EFFECT_RULES, {
    id: 'wizards',
    name: 'Wizards (d20)',
    summary: 'A d20 homebrew of specialisations, a crowded memory, spell-storing staffs and gold-leaf books.',
    rules: RULES,
    options: OPTIONS,
    tables: [CANTRIPS, BOOK_KINDS, SURGES, COMPASS],
    questions: QUESTIONS,
    namesInQuestions: {
      forget: { about: [CREATURE, 'spell'], answer: 'spell' },
      'learn-now': { about: [CREATURE, 'spell'] },
      struck: { about: ['spell'] },
    },
    casters: MAGES,
    figures: FIGURES,
    spells: SPELLS,
    actions: [
      cast,
      beginCast,
      abandonCast,
      saveAgainstMagic,
      useTurn,
      learn,
      relearn,
      specialise,
      train,
      finishAdventure,
      joinCircle,
      downloadSpell,
      refillFocus,
      takeFocus,
      destroyFocus,
      copySpell,
      bindBook,
      bookSave,
      carry,
      createCaster,
    ],
    awards: {
      heroPoints: {
        label: 'Hero points',
        rule: 'wizards.spec-cost',
        give: ({ heroPoints = 0 }, amount) => ({ heroPoints: heroPoints + amount }),
      },
      gold: { label: 'Gold marks', rule: 'core.adjustment', give: ({ gold = 0 }, amount) => ({ gold: gold + amount }) },
    },
    time: TIME,
    whole: (body) => ({
      hitPoints: body.maxHitPoints,
      ...('maxPowerPoints' in body && { powerPoints: body.maxPowerPoints }),
    }),
    bestiary: BESTIARY,
    sheet,
    viewCaster: viewMage,
    viewFigure,
    viewSpell,
    afterAdjustment: (name, table) => settle(table, name),
    importing: IMPORTING,
    fromFormat1,
    pack: PACK,
    releasedPack: RELEASED_PACK,
    sample: SAMPLE,
  }),
);
