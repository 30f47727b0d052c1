import { type Creature, kindOfKey } from '../engine/records.ts';
import { formatDuration } from '../engine/time/durations.ts';
import { effectTerm } from '../engine/time/effects.ts';
import type { Item, SheetView } from '../engine/views.ts';
import { signed } from '../engine/words.ts';
import type { Changes, World } from '../engine/world.ts';
import type { Move } from './journal.ts';

/** A caster or figure as a screen shows them: the rule set's sheet, and what the engine tracks. */
export interface CreatureView extends SheetView {
  readonly name: string;
  readonly kind: 'caster' | 'figure';
  readonly side: Creature['side'];
  readonly hidden: boolean;
  readonly notes?: string | undefined;
  /** What a caster has been doing: `Sleep, 3 hours`. */
  readonly activity?: string | undefined;
  readonly effects: readonly Item[];
  readonly projects: readonly Item[];
}

function sheetView(world: World, name: string): SheetView {
  const { ruleSet } = world;
  const caster = world.find(ruleSet.casters, name);
  return caster ? ruleSet.viewCaster(caster, world) : ruleSet.viewFigure(world.creature(name), world);
}

export function creatureView(world: World, name: string): CreatureView {
  const { ruleSet } = world;
  const creature = world.creature(name);
  const caster = world.find(ruleSet.casters, name);
  const { side, hidden, notes } = creature;
  const doing = caster?.activity && ruleSet.time.activities[caster.activity.name]?.label;
  return {
    ...sheetView(world, name),
    name: creature.name,
    kind: caster ? 'caster' : 'figure',
    side,
    hidden,
    notes,
    activity: doing && `${doing}, ${formatDuration(caster?.activity?.seconds ?? 0)}`,
    effects: effectItems(creature, world),
    projects: (caster?.projects ?? []).map(({ name: project, rule, seconds, doneSeconds }, place) => ({
      label: project,
      detail: `${formatDuration(seconds - doneSeconds)} left`,
      rule,
      progress: { done: doneSeconds, of: seconds },
      shortcuts: [
        ...(place > 0 ? [{ label: 'Do first', action: 'switch-project', input: { caster: name, project } }] : []),
        { label: 'Give up', action: 'drop-project', input: { caster: name, project } },
      ],
    })),
  };
}

function effectItems({ name, effects }: Creature, world: World): Item[] {
  const stats = world.ruleSet.effectStats ?? {};
  return effects.map((effect) => ({
    label: effect.name,
    detail: [effectTerm(effect, world), effect.note].filter(Boolean).join('. '),
    tags: Object.entries(effect.modifiers ?? {}).map(([stat, by]) => `${stats[stat] ?? stat} ${signed(by)}`),
    rule: effect.rule,
    shortcuts: [{ label: 'End', action: 'end-effect', input: { target: name, effect: effect.name } }],
  }));
}

/** Every caster's sheet and every figure's record, by name, as a step result gives them. */
export function sheetsIn(world: World): { sheets: Record<string, object>; figures: Record<string, object> } {
  const { ruleSet } = world;
  return {
    sheets: Object.fromEntries(world.all(ruleSet.casters).map((caster) => [caster.name, ruleSet.sheet(caster, world)])),
    figures: Object.fromEntries(world.all(ruleSet.figures).map((figure) => [figure.name, figure])),
  };
}

export function metersMoved(before: World, after: World, changes: Changes): Move[] {
  const { casters, figures } = before.ruleSet;
  return [...changes].flatMap(([key, record]) => {
    if (!record || ![casters.id, figures.id].includes(kindOfKey(key)) || !before.kindOfCreature(record.name)) return [];
    const who = record.name;
    const earlier = sheetView(before, who).meters;
    return sheetView(after, who).meters.flatMap(({ label, value: to, max }) => {
      const from = earlier.find((meter) => meter.label === label)?.value ?? 0;
      return from === to ? [] : [{ who, label, from, to, max }];
    });
  });
}
