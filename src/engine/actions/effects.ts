import { type Action, defineAction } from '../action.ts';
import { field } from '../fields/index.ts';
import { sameName } from '../names.ts';
import type { Creature } from '../records.ts';
import type { RuleSetDefinition } from '../rule-set.ts';
import { addEffect, endEffects } from '../time/effects.ts';
import { listed } from '../words.ts';
import { namesOf, type World } from '../world.ts';

export function effectActions(rules: RuleSetDefinition): Action[] {
  return [addEffectAction(rules), endEffectAction];
}

function addEffectAction({ effectStats = {} }: RuleSetDefinition): Action {
  const stats = Object.entries(effectStats).map(([value, label]) => ({ value, label }));
  return defineAction({
    id: 'add-effect',
    title: 'Add an effect',
    summary: 'Tracks something on casters or figures by name, for a time, with a modifier if it has one.',
    group: 'gm',
    fields: {
      name: field.text('Effect'),
      targets: field.list('On', field.creature('Target'), { min: 1 }),
      duration: field.optional(
        field.duration('Lasts', { help: 'Such as "3 rounds". Left out, it lasts until ended.' }),
      ),
      stat: field.optional(field.choice('Modifies', stats, { shown: stats.length > 0 })),
      by: field.number('By', { default: 0, min: -1000, max: 1000, shown: ({ stat }: { stat?: string }) => !!stat }),
      note: field.optional(field.text('Note', { advanced: true })),
    },
    plan(input, desk) {
      if (input.by !== 0 && !input.stat)
        desk.forbid('core.effects', 'The modifier has nothing to modify.', 'Name a stat.');
      return input;
    },
    resolve({ name, targets, duration, stat, by, note }, table) {
      const endsAt = duration === undefined ? undefined : table.now + duration;
      for (const target of targets) {
        const modifiers = stat ? { [stat]: by } : undefined;
        addEffect(table, target.name, { name, rule: 'core.effects', endsAt, modifiers, note });
        table.ruleSet.afterAdjustment?.(target.name, table, target);
      }
      return {};
    },
    headline: ({ name, targets }) => `${name} on ${listed(namesOf(targets))}`,
  });
}

const endEffectAction = defineAction({
  id: 'end-effect',
  title: 'End an effect',
  summary: 'Drops a spell that is being kept up, or ends any other effect early.',
  group: 'casting',
  fields: {
    target: field.creature('On', {
      offer: (_: never, world: World) => namesOf(world.creatures().filter(({ effects }) => effects.length > 0)),
    }),
    effect: field.choice('Effect', ({ target }: { target: Creature }) =>
      [...new Set(namesOf(target.effects))].map((name) => ({ value: name, label: name })),
    ),
    caster: field.optional(
      field.record('Dropped by', (_: never, world: World) => world.ruleSet.casters, {
        help: 'A player can end only what their own caster cast.',
        advanced: true,
      }),
    ),
  },
  keepsActivity: true,
  plan({ target, effect, caster }, desk) {
    const named = target.effects.filter(({ name }) => name === effect);
    const own = named.find(({ by }) => sameName(by ?? '', caster?.name ?? ''));
    if (caster && !own) desk.refuse('core.effects', `${caster.name} did not cast ${effect}.`, 'The GM can end it.');
    return { name: target.name, index: target.effects.findIndex((each) => each === (own ?? named[0])) };
  },
  resolve({ name, index }, table) {
    const ending = table.creature(name).effects[index];
    endEffects(table, name, (effect) => effect === ending, 'is ended');
    return {};
  },
  headline: ({ target, effect }) => `${effect} ends on ${target.name}`,
});
