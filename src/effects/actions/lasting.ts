// What can be done with an effect that is already there.
import { type Action, defineAction } from '../../engine/action.ts';
import { effectField } from '../../engine/fields/effect.ts';
import { field } from '../../engine/fields/index.ts';
import { type Effect, titleOf } from '../../engine/lasting.ts';
import type { Creature } from '../../engine/records.ts';
import { people, person, phrase } from '../../engine/text.ts';
import { effectsOn } from '../../engine/time/effects.ts';
import { namesOf, type World } from '../../engine/world.ts';
import { castingOf, refreshArea } from '../areas.ts';
import { refuseIfHindered } from '../conditions.ts';
import { applySteps } from '../interpreter.ts';
import { TAKES_HOLD, TARGET_MEASURES } from '../measures.ts';
import type { EffectRules } from '../rules.ts';
import { spendReroll } from '../testing.ts';
import { spendUse } from '../uses.ts';

const RULE = 'core.steps';

function fieldsFor(label: string, fits: (effect: Effect) => unknown) {
  const bearers = (world: World) => namesOf(world.creatures().filter(({ effects }) => effects.some(fits)));
  return {
    offered: (world: World) => bearers(world).length > 0,
    who: field.creature(label, { offer: (_: never, world: World) => bearers(world) }),
    effect: effectField(({ who }: { who: Creature }) => who.effects.filter(fits)),
  };
}

export function useEffectAction(rules: EffectRules): Action {
  const { offered, ...which } = fieldsFor('Who', ({ uses, rerolls }) => uses ?? rerolls);
  return defineAction({
    id: 'use-effect',
    title: 'Use an effect',
    summary:
      'Spends one use of what a spell has granted: a breath, a touch, or a reroll of dice that were rolled elsewhere.',
    group: 'casting',
    actsAs: 'who',
    offered,
    fields: { ...which, targets: field.list('Targets', field.creature('Target')) },
    events: { takesHold: TAKES_HOLD },
    talliedIn: TARGET_MEASURES,
    plan(
      {
        who,
        effect: {
          candidates: [effect],
        },
        targets,
      },
      desk,
    ) {
      const { uses } = effect;
      if (!uses) return { who: who.name, id: effect.id };
      refuseIfHindered(rules.vocabulary, who, 'acting', desk);
      if (targets.length === 0) desk.forbid(RULE, 'There is nobody to use it on.', 'Name a target.');
      const { cost, steps, numbers } = uses;
      if (cost && (rules.meters[cost.meter]?.left(who, desk) ?? 0) < cost.amount) {
        desk.refuse(RULE, `It costs ${cost.amount} ${rules.vocabulary.meters[cost.meter]}, which ${who.name} lacks.`);
      }
      const casting = { ...castingOf(effect, steps, namesOf(targets), desk), caster: who, numbers, untallied: false };
      return { who: who.name, id: effect.id, casting };
    },
    resolve({ who, id, casting }, table) {
      const effect = effectsOn(table, who).find((each) => each.id === id);
      if (!effect) return { tookHold: false };
      const { uses } = effect;
      table.say(RULE, phrase`${person(who)} uses ${titleOf(effect)}.`, { who });
      if (!uses || !casting) {
        spendReroll(table, who, effect);
        return { tookHold: true };
      }
      spendUse(rules, table, who, effect);
      return { tookHold: applySteps(rules, table, casting).tookHold };
    },
    headline: ({ who, effect }) => phrase`${person(who)} uses ${titleOf(effect.candidates[0])}`,
  });
}

export function setInsideAction(rules: EffectRules): Action {
  const { offered, ...which } = fieldsFor('Cast by', ({ area }) => area);
  return defineAction({
    id: 'set-inside',
    title: 'Say who is inside an area',
    summary: 'Names those inside a zone or lasting area. The map decides for anyone who stands on it.',
    group: 'gm',
    offered,
    fields: { ...which, inside: field.list('Inside', field.creature('Who')) },
    plan: ({ who, effect, inside }) => ({
      who: who.name,
      link: effect.candidates[0].link ?? '',
      inside: namesOf(inside),
    }),
    resolve({ who, link, inside }, table) {
      refreshArea((casting) => applySteps(rules, table, casting), table, who, link, inside);
      const now = effectsOn(table, who).find((each) => each.link === link)?.running?.inside ?? [];
      table.say(RULE, now.length > 0 ? phrase`Inside: ${people(now)}.` : 'Nobody is inside.', { audience: 'gm' });
      return { inside: now };
    },
    headline: ({ effect }) => phrase`Who is inside ${titleOf(effect.candidates[0])}`,
  });
}
