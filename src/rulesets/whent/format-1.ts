// Campaigns of format 1 told their effects and projects by name.
import * as z from 'zod';
import { CONCENTRATION } from '../../effects/index.ts';
import { MINUTE, type RuleSet, sameName } from '../../engine/index.ts';
import { CRAFTED, RECALLED, TOME } from './conditions.ts';
import { RECALL_MINUTES, SIMILAR_SKILLS } from './options.ts';
import { CASTERS } from './records/caster.ts';
import { FIGURES } from './records/figure.ts';
import { makesAThing, SPELLS } from './records/spell.ts';
import { isCompanion } from './slots.ts';

type Upgrade = NonNullable<RuleSet['fromFormat1']>;
type Latest = Parameters<Upgrade>[2];

const words = z.string().optional();
const oldEffect = z.looseObject({ name: z.string(), by: words, until: words, tags: z.array(z.string()).optional() });
const oldProject = z.looseObject({ name: z.string(), task: z.unknown() });
const oldCreature = z.looseObject({
  effects: z.array(oldEffect).optional(),
  projects: z.array(oldProject).optional(),
  forming: z.array(z.looseObject({ art: z.string(), ranks: z.number() })).optional(),
});
const clockSchema = z.object({ seconds: z.int() });
const switchSchema = z.object({ value: z.boolean() });
const taskSchema = z.object({ spell: z.string() });

type OldEffect = z.output<typeof oldEffect>;

/** The parts of a name that holds a spell's. */
function partsAround(name: string, spell: string) {
  // The spell's name never begins a longer title, though it may be that title's first word too.
  const at = name === spell ? 0 : name.indexOf(spell, 1);
  if (at < 0) return {};
  const parts = [name.slice(0, at), { of: SPELLS.id, name: spell }, name.slice(at + spell.length)];
  return { nameParts: parts.filter((part) => part !== '') };
}

/** A recall had no end, so its time starts to run when the campaign is opened. */
function readied(effect: OldEffect, latest: Latest): object | undefined {
  const [, tag, folded] = /^(recalled|tome) (.+)$/.exec(effect.tags?.[0] ?? '') ?? [];
  if (!folded) return undefined;
  const written = effect.name.slice(effect.name.indexOf(': ') + 2);
  const spell = sameName(written, folded) ? written : folded;
  const named = { ...effect, spell, ...partsAround(effect.name, spell) };
  if (tag === TOME) return { ...named, tags: [TOME] };
  const { until: _, ...timed } = named;
  const now = clockSchema.safeParse(latest('clock', 'clock')).data?.seconds ?? 0;
  return { endsAt: now + RECALL_MINUTES.default * MINUTE, ...timed, tags: [RECALLED] };
}

function cast(effect: OldEffect, latest: Latest): object {
  if (effect.by === undefined) return effect;
  const spell = SPELLS.schema.safeParse(latest(SPELLS.id, effect.name)).data;
  const tag = effect.until === 'concentration ends' ? CONCENTRATION : spell && makesAThing(spell) && CRAFTED;
  const marks = { ...(tag && { tags: [tag] }), ...(tag === CONCENTRATION && { endsOn: ['caster-down'] }) };
  return { ...effect, spell: effect.name, ...partsAround(effect.name, effect.name), ...marks };
}

function titled(project: z.output<typeof oldProject>): object {
  // A meditation that is bound to fail has no task.
  const spell = taskSchema.safeParse(project.task).data?.spell ?? /^Meditate on (.+) in vain$/s.exec(project.name)?.[1];
  return spell === undefined ? project : { ...project, ...partsAround(project.name, spell) };
}

export const fromFormat1: Upgrade = (kind, record, latest) => {
  const old = kind === CASTERS.id || kind === FIGURES.id ? oldCreature.safeParse(record).data : undefined;
  if (!old) return record;
  const { effects, projects, forming } = old;
  const similar = switchSchema.safeParse(latest('option', SIMILAR_SKILLS.id)).data?.value ?? SIMILAR_SKILLS.default;
  const cameAlong = (art: string, earlier: readonly { art: string }[]) =>
    similar && earlier.some((each) => isCompanion(art, each.art));
  return {
    ...record,
    ...(effects && { effects: effects.map((effect) => readied(effect, latest) ?? cast(effect, latest)) }),
    ...(projects && { projects: projects.map(titled) }),
    ...(forming && {
      forming: forming.map((each, index) =>
        each.ranks === 0 && cameAlong(each.art, forming.slice(0, index)) ? { ...each, unchosen: true } : each,
      ),
    }),
  };
};
