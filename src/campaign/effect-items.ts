// An effect as sheets and cards show it.
import { conditionsOf } from '../effects/conditions.ts';
import { effectRulesOf, summaryOf, type Vocabulary } from '../effects/index.ts';
import type { Effect } from '../engine/lasting.ts';
import { sameName } from '../engine/names.ts';
import type { Creature } from '../engine/records.ts';
import { effectTerm } from '../engine/time/effects.ts';
import type { Item, Shortcut } from '../engine/views.ts';
import { counted, labelOf, listed, signed } from '../engine/words.ts';
import type { World } from '../engine/world.ts';

const given = (parts: readonly (string | false | undefined)[]) => parts.filter((part): part is string => !!part);

export function effectItems(bearer: Creature, world: World): Item[] {
  const vocabulary = effectRulesOf(world.ruleSet)?.vocabulary;
  return bearer.effects.map((effect) => {
    const states = (effect.tags ?? [])
      .flatMap((id) => (vocabulary ? conditionsOf(vocabulary, { tags: [id] }) : []).map((each) => ({ id, ...each })))
      .map(({ id, label, summary, rule }) => ({ id, label, detail: summary, rule }));
    return {
      id: effect.id,
      label: effect.name,
      detail: given([termOf(bearer, effect, world), ...(vocabulary ? doingsOf(vocabulary, effect) : []), effect.note])
        .map((sentence, place, all) => (place < all.length - 1 ? sentence.replace(/\.$/, '') : sentence))
        .join('. '),
      tags: tagsOf(effect, world, vocabulary),
      ...(states.length > 0 && { states }),
      rule: effect.rule,
      shortcuts: shortcutsOf(bearer, effect),
    };
  });
}

function termOf(bearer: Creature, effect: Effect, world: World): string {
  const { by } = effect;
  return given([effectTerm(effect, world), by !== undefined && !sameName(by, bearer.name) && `from ${by}`]).join(', ');
}

/** What it goes on doing, and to whom. */
function doingsOf(vocabulary: Vocabulary, { uses, running, area }: Effect): string[] {
  const { eachRound, untilPass, inside } = running ?? {};
  return given([
    uses && `On each use: ${summaryOf(vocabulary, uses.steps)}`,
    eachRound && `${running?.everySeconds ? 'Again and again' : 'Each round'}: ${summaryOf(vocabulary, eachRound)}`,
    untilPass && `A passed test ends it: ${vocabulary.tests[untilPass]?.label ?? untilPass}`,
    area && inside && `Inside: ${listed(inside) || 'nobody'}`,
  ]);
}

function tagsOf(effect: Effect, { ruleSet }: World, vocabulary: Vocabulary | undefined): string[] {
  const { modifiers = {}, traits = [], weapon, rerolls, uses, absorbs, area } = effect;
  const tests = rerolls?.of?.map((id) => vocabulary?.tests[id]?.label ?? id);
  const reroll = rerolls?.swaps ? 'digit swap' : 'reroll';
  return given([
    ...Object.entries(modifiers).map(([stat, by]) => `${ruleSet.effectStats?.[stat] ?? labelOf(stat)} ${signed(by)}`),
    ...traits.map(labelOf),
    weapon && given([`Weapon ${weapon.damage ?? ''}`.trim(), ...(weapon.qualities ?? [])]).join(', '),
    rerolls &&
      given([rerolls.left === undefined ? `Free ${reroll}s` : counted(rerolls.left, reroll), tests?.join(', ')]).join(
        ': ',
      ),
    uses?.left !== undefined && `${counted(uses.left, 'use')} left`,
    uses?.cost && `${uses.cost.amount} ${vocabulary?.meters[uses.cost.meter] ?? uses.cost.meter} a use`,
    absorbs !== undefined && `Absorbs ${absorbs}`,
    area?.yards !== undefined && `Within ${counted(area.yards, 'yard')}`,
  ]);
}

function shortcutsOf({ name: who, side, effects }: Creature, effect: Effect): Shortcut[] {
  const { id, name, note, noteShown, uses, rerolls, area, running } = effect;
  const input = { target: who, effect: id ?? name };
  // A form lists an effect by its name, unless two share it.
  const listedAs = effects.some((other) => other !== effect && sameName(other.name, name)) ? input.effect : name;
  const secret = area && side !== 'party' ? 'area' : note && 'note';
  const shortcuts: (Shortcut | undefined)[] = [
    (uses ?? rerolls) && { label: 'Use', action: 'use-effect', input: { who, effect: listedAs } },
    area && { label: 'Who is inside', action: 'set-inside', input: { who, effect: listedAs, inside: running?.inside } },
    secret
      ? {
          label: `${noteShown ? 'Hide' : 'Show'} ${secret}`,
          action: 'show-effect-note',
          input: noteShown ? { ...input, hide: true } : input,
        }
      : undefined,
    { label: 'End', action: 'end-effect', input },
  ];
  return shortcuts.filter((shortcut) => shortcut !== undefined);
}
