import { type Desk, defineAction, field, sameName, type Table } from '../../../engine/index.ts';
import { isArcanist } from '../background.ts';
import { lastingOf } from '../casting/duration.ts';
import { takeEffect } from '../casting/targets.ts';
import { choicesOf, idOf, nameOf } from '../ids.ts';
import { CASTERS, type Caster } from '../records/caster.ts';
import { type Body, FIGURES } from '../records/figure.ts';
import { SPELLS, type Spell } from '../records/spell.ts';
import { performRite, RITUAL_EVENTS } from './perform.ts';
import { MANNER_FIELDS, planOneRite, RITUAL_ROLL } from './rite.ts';
import { isRitualSkill, RITUAL_SKILL_IDS } from './skills.ts';

const COMBINATIONS = 'whent.ritual.combinations';
const UNNAMED = 'a ritual';

interface Named {
  readonly caster: Caster;
  readonly name?: string;
  readonly spell?: Spell | undefined;
}

const kept = ({ caster, name = '' }: Named) => caster.rituals.find((ritual) => sameName(ritual.name, name));
const ownSkills = ({ caster }: Named) => Object.keys(caster.skills).filter(isRitualSkill);

export const skillsField = field.list(
  'Ritual skills',
  field.choice('Skill', (input: Named) => choicesOf([...new Set([...RITUAL_SKILL_IDS, ...ownSkills(input)])]), {
    offer: ownSkills,
  }),
  {
    default: (input: Named) => kept(input)?.skills ?? (ownSkills(input).length === 1 ? ownSkills(input) : []),
    help: 'Every skill that the effect needs.',
  },
);

export const LIMITING_FIELDS = {
  limiter: field.text('Limited by', {
    default: (input: Named) => kept(input)?.limiter ?? '',
    suggestions: ({ caster }: Named) =>
      Object.keys(caster.skills)
        .filter((skill) => !isRitualSkill(skill))
        .map(nameOf),
    help: 'The lore that the GM picks for this effect.',
    advanced: true,
  }),
  recipe: field.toggle('Follows a recipe', { default: (input: Named) => kept(input)?.recipe ?? false, advanced: true }),
};

export function forbidIfNoSkills(skills: readonly string[], desk: Desk): void {
  if (skills.length === 0)
    desk.forbid('whent.ritual.tree', 'No ritual skill is named.', 'Name those that the effect needs.');
}

function checkPurpose(purpose: string, skills: readonly string[], desk: Desk): void {
  if (purpose === 'summoning' && (!skills.includes('gating-inter-planar') || skills.length < 2)) {
    desk.refuse(COMBINATIONS, 'A summoning takes Inter-Planar Gating together with another skill.');
  }
  if (purpose === 'corrupting-a-soul' && skills.filter((skill) => skill.startsWith('soul-external')).length < 2) {
    desk.refuse(COMBINATIONS, 'Corrupting a soul takes both Soul External skills, Corporate and Discorporate.');
  }
  if (skills.filter((skill) => skill.startsWith('elemental-')).length > 1) {
    desk.note(COMBINATIONS, 'Mixed elements may do far more than each would alone: the GM decides.');
  }
}

/** Refuses targets that the skills cannot reach, and says whether an External skill is turned on the ritualist. */
function checkTargets(caster: Caster, skills: readonly string[], targets: readonly Body[], desk: Desk): boolean {
  const others = targets.filter(({ name }) => name !== caster.name);
  const only = (side: string, kind: string) =>
    skills.some((skill) => skill.startsWith(`${kind}-`)) &&
    skills.every((skill) => !skill.startsWith(`${kind}-`) || skill.startsWith(`${kind}-${side}`));
  const isTelepath = ({ name }: Body) =>
    desk.find(FIGURES, name)?.telepath ?? desk.get(CASTERS, name).talents.includes('telepathy');
  for (const kind of ['mind', 'body', 'soul']) {
    const unreached = others.find((other) => kind !== 'mind' || !isTelepath(other));
    if (!unreached || !only('internal', kind)) continue;
    const reason = `${nameOf(`${kind}-internal`)} cannot reach ${unreached.name}.`;
    desk.refuse('whent.ritual.self', reason, 'Use the External skill.');
  }
  if (others.length === targets.length) return false;
  if (only('external', 'soul'))
    desk.refuse('whent.ritual.self', "Only Soul Internal reaches the ritualist's own soul.");
  return only('external', 'mind') || only('external', 'body');
}

function levelOf(effects: readonly number[], desk: Desk): number {
  const [highest = 1, ...others] = effects.toSorted((a, b) => b - a);
  const rule = 'whent.base.ritual';
  const halves = Math.floor(others.reduce((sum, level) => sum + level, 0) / 2);
  const further = others.length > 0 ? [{ label: 'Half of each other effect', value: halves, rule }] : [];
  return desk.sum('level', { label: 'Level', rule }, [
    { label: 'The highest effect', value: highest, rule },
    ...further,
  ]);
}

function keepRitual(table: Table, who: string, ritual: Caster['rituals'][number]): void {
  table.update(CASTERS, who, ({ rituals }) => ({
    rituals: [...rituals.filter(({ name }) => !sameName(name, ritual.name)), ritual],
  }));
}

export const ritual = defineAction({
  id: 'ritual',
  title: 'Perform a ritual',
  summary: "Shapes any effect, a spell's included, slowly and by ritual skill alone.",
  group: 'casting',
  fields: {
    caster: field.record('Ritualist', CASTERS),
    name: field.name('Ritual', {
      default: UNNAMED,
      suggestions: ({ caster }: Named) => caster.rituals.map(({ name }) => name),
      help: 'One that is kept on the sheet fills in the rest.',
    }),
    spell: field.optional(field.record('With the effect of', SPELLS, { advanced: true })),
    level: field.number('Level', {
      default: (input: Named) => input.spell?.level ?? kept(input)?.level ?? 1,
      min: 1,
      max: 200,
    }),
    skills: skillsField,
    targets: field.list('Targets', field.creature<Body>('Target')),
    otherEffects: field.list('Levels of further effects', field.number('Level', { min: 1, max: 200 }), {
      advanced: true,
    }),
    purpose: field.choice('Purpose', ['any-other', 'summoning', 'corrupting-a-soul'], {
      default: 'any-other',
      advanced: true,
    }),
    ...LIMITING_FIELDS,
    ...MANNER_FIELDS,
    keep: field.toggle('Keep it on the sheet', { advanced: true }),
  },
  mainRoll: RITUAL_ROLL,
  events: RITUAL_EVENTS,
  choosers: [{ title: 'Rushed or not', field: 'rushed' }],
  plan(input, desk) {
    const { caster, name, spell, skills, targets, recipe } = input;
    forbidIfNoSkills(skills, desk);
    const level = levelOf([input.level, ...input.otherEffects], desk);
    checkPurpose(input.purpose, skills, desk);
    const rite = planOneRite({ ...input, level, turnedInward: checkTargets(caster, skills, targets, desk) }, desk);
    const limiter = idOf(input.limiter) || undefined;
    const toKeep = input.keep ? { name, level: Math.min(level, 200), skills, limiter, recipe } : undefined;
    const source = isArcanist(caster, desk) ? ('arcane' as const) : ('mundane' as const);
    const lasting = lastingOf(spell?.duration, rite.ranks);
    const effect = spell && { caster, spell, targets, source, lasting, level: rite.ranks, rule: 'whent.ritual.ranks' };
    return { rite, toKeep, effect };
  },
  resolve({ rite, toKeep, effect }, table) {
    if (toKeep) keepRitual(table, rite.who, toKeep);
    const outcome = performRite(rite, table);
    if (outcome.success && effect) {
      table.say(effect.rule, `It has the effect of ${effect.spell.name}, at level ${effect.level}.`, { who: rite.who });
      takeEffect(effect, table);
    }
    return outcome;
  },
  headline: ({ caster, name }, { success }) => `${caster.name} ${success ? 'performs' : 'attempts'} ${name}`,
});
