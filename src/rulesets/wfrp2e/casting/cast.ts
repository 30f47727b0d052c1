import {
  type Desk,
  defineAction,
  labelOf,
  listed,
  person,
  phrase,
  spellName,
  successEvent,
  type Table,
  type Text,
} from '../../../engine/index.ts';
import { type Curse, sufferCurses } from '../curses/curses.ts';
import { testAfterAllOnes } from '../curses/insanity.ts';
import { isDivineCast } from '../lores.ts';
import { CASTERS } from '../records/creatures.ts';
import { spellWarnings } from '../spell-warnings.ts';
import { planAim } from '../targets/aim.ts';
import { planPayload } from '../targets/payload.ts';
import { strikeAll, TARGET_MEASURES } from '../targets/strike.ts';
import { planTouch, type TouchResult, tryTouch } from '../targets/touch.ts';
import { CASTING_ROLL, makeCastingRoll, planCastingRoll } from './casting-roll.ts';
import { loseChannelling } from './channelling.ts';
import { checkCanCast } from './checks.ts';
import { CAST_CHOOSERS } from './choosers.ts';
import { type CastInput, castFields } from './fields.ts';
import { spendIngredient, usesIngredient } from './ingredients.ts';
import { hasBegun, planCastingTime } from './long-casts.ts';
import { checkRitual, conditionsHold, reportConsequences } from './rituals.ts';
import { spendActions } from './turn.ts';

interface CastOutcome {
  /** The spell was cast. A touch may still have missed. */
  readonly success: boolean;
  readonly total?: number | undefined;
  readonly allOnes: boolean;
  /** One for each matching set, worst first. */
  readonly curses: readonly Curse[];
  readonly touch?: TouchResult | undefined;
  readonly affected: readonly string[];
}

const NOT_ATTEMPTED: CastOutcome = { success: false, allOnes: false, curses: [], affected: [] };

function noteDoubts({ caster, spell }: CastInput, desk: Desk): void {
  const who = caster.name;
  for (const warning of spellWarnings(spell)) desk.note('wfrp2e.format', warning, { who, tone: 'warning' });
  if (spell.unchecked?.length) {
    const fields = listed(spell.unchecked.map((name) => labelOf(name).toLowerCase()));
    desk.note('wfrp2e.format', `Not checked against the rulebook: ${fields}.`, { who });
  }
}

function planCast(input: CastInput, desk: Desk) {
  const { caster, spell } = input;
  checkCanCast(caster, spell, desk);
  checkRitual(caster, spell, desk);
  const roll = planCastingRoll(input, desk);
  const halfActions = planCastingTime(input, desk);
  const marks = planAim(input, desk);
  const payload = planPayload({ caster, spell, marks, halfActions }, desk);
  const touch = planTouch(input, marks, desk);
  noteDoubts(input, desk);
  const ingredient = usesIngredient(spell, input.ingredient);
  const castAt = desk.round === undefined ? undefined : desk.now;
  // Of a cast that was begun earlier, at least the last half action falls in this round.
  const actions = hasBegun(caster, spell) ? 1 : halfActions + Number(roll.channelling !== undefined);
  return { caster, spell, roll, payload, touch, ingredient, castAt, actions, divine: isDivineCast(caster, spell) };
}

type CastPlan = ReturnType<typeof planCast>;

/** What a cast uses up, whatever comes of it. */
function spend({ caster, spell, roll, ingredient, castAt, actions }: CastPlan, table: Table): void {
  spendActions(table, caster.name, actions);
  if (ingredient) spendIngredient(table, caster, spell);
  if (caster.effects.length > 0) loseChannelling(table, caster.name);
  if (castAt === caster.castAt && !caster.casting && !roll.inCircle) return;
  table.update(CASTERS, caster.name, ({ circle }) => ({
    castAt,
    casting: undefined,
    circle: roll.inCircle ? undefined : circle,
  }));
}

function reportResult({ caster: { name: who }, spell }: CastPlan, success: boolean, table: Table): void {
  if (success)
    table.say('wfrp2e.cast', phrase`${person(who)} casts ${spellName(spell)}.`, {
      who,
      tone: 'good',
      told: phrase`${person(who)} casts a spell.`,
    });
  else
    table.say('wfrp2e.cast', phrase`${spellName(spell)} fails.`, {
      who,
      tone: 'bad',
      told: phrase`${person(who)}'s spell fails.`,
    });
}

function resolveCast(plan: CastPlan, table: Table): CastOutcome {
  const { caster, spell } = plan;
  const who = caster.name;
  if (!conditionsHold(spell, who, table)) return NOT_ATTEMPTED;
  spend(plan, table);
  const { omens, reached, total } = makeCastingRoll(plan.roll, table);
  if (omens.allOnes) table.aftermath('all 1s', () => testAfterAllOnes(caster, table), 'all 1s');
  const { curses, spoilt } = sufferCurses(caster, omens.sets, plan.divine, table);
  const success = reached && !spoilt;
  if (table.reporting) reportResult(plan, success, table);
  const touch = success && plan.touch ? tryTouch(plan.touch, table) : undefined;
  const affected = success && (touch ?? 'lands') === 'lands' ? strikeAll(plan.payload, table) : [];
  reportConsequences(spell, who, success, table);
  return { success, total, allOnes: omens.allOnes, curses, touch, affected };
}

function headline({ caster, spell }: CastInput, { success, touch, curses: [worst] }: CastOutcome): Text {
  const deed = phrase`${person(caster)} ${success ? 'casts' : 'fails to cast'} ${spellName(spell)}`;
  const missed = touch && touch !== 'lands' ? ', but the touch does not land' : '';
  if (worst === undefined) return phrase`${deed}${missed}`;
  return phrase`${deed}${missed}, and ${worst === 'wrath' ? 'angers the gods' : `draws a ${worst} curse`}`;
}

export const cast = defineAction({
  id: 'cast',
  title: 'Cast a spell',
  summary: 'Makes the Casting Roll, settles any curse, and applies the spell to everyone it catches.',
  group: 'casting',
  fields: castFields,
  mainRoll: CASTING_ROLL,
  choosers: CAST_CHOOSERS,
  talliedIn: TARGET_MEASURES,
  events: {
    success: successEvent('Success'),
    curse: { label: 'Curse or wrath', tone: 'bad', happens: ({ curses }: CastOutcome) => curses.length > 0 },
    severeCurse: {
      label: 'Major curse or worse',
      tone: 'bad',
      happens: ({ curses }: CastOutcome) => curses[0] === 'major' || curses[0] === 'catastrophic',
    },
    worstCurse: {
      label: 'Worst curse',
      kinds: {
        minor: { label: 'Minor curse', tone: 'warning' },
        major: { label: 'Major curse', tone: 'bad' },
        catastrophic: { label: 'Catastrophic curse', tone: 'bad' },
      },
      kindOf: ({ curses }: CastOutcome) => (curses[0] === 'wrath' ? undefined : curses[0]),
    },
    allOnes: { label: 'All 1s', tone: 'bad', happens: ({ allOnes }: CastOutcome) => allOnes },
    touch: {
      label: 'Touch',
      kinds: {
        lands: { label: 'Touch lands', tone: 'good' },
        missed: { label: 'Touch misses', tone: 'warning' },
        avoided: { label: 'Dodged or parried', tone: 'warning' },
      },
      kindOf: ({ touch }: CastOutcome) => touch,
    },
  },
  plan: planCast,
  resolve: resolveCast,
  headline,
});
