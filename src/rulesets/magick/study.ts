import * as z from 'zod';
import {
  defineTable,
  hasName,
  labelOf,
  type Modifier,
  packOf,
  refersTo,
  shown,
  type World,
} from '../../engine/index.ts';
import { faithBar } from '../wfrp1e/shared/careers/access.ts';
import { knownSpells } from '../wfrp1e/shared/learning/limits.ts';
import { SPELLS, type Spell, type SpellType } from '../wfrp1e/shared/spells/spell.ts';
import type { Obstacle } from '../wfrp1e/shared/system.ts';
import { type Caster, callingFor, callingsOf } from './caster.ts';

export const SEQUENCES = defineTable({
  id: 'sequences',
  title: 'Spell sequences',
  summary: 'Kindred spells, in the order in which they are best learnt. Add your own.',
  rule: 'magick.sequence',
  row: z.strictObject(shown({ spells: z.array(refersTo('spell')).min(2).max(20) })),
  rows: [
    ['Fire Ball', 'Lightning Bolt', 'Blast'],
    ['Cure Light Injury', 'Cure Severe Wound'],
    ['Strength of Combat', 'Strength of Mind'],
    ['Aura of Resistance', 'Aura of Protection'],
    ['Summon Skeleton Champion', 'Summon Skeleton Minor Hero', 'Summon Skeleton Major Hero'],
  ].map((spells) => ({ spells })),
});

const PRIEST_SPELLS_A_LEVEL = 2;

/** The spells that count towards a wizard's field: neither Petty Magic nor what a deity has granted. */
export function studiedSpells(caster: Caster, world: World): Spell[] {
  return knownSpells(caster, world).filter(
    ({ name, level, type }) => level > 0 && type !== 'cult' && type !== 'druidic' && !hasName(caster.prayedFor, name),
  );
}

/** A wizard's declared field, or else the type that most of their spells are of. */
export function fieldOf(caster: Caster, world: World): SpellType | undefined {
  if (caster.field) return caster.field;
  const types = studiedSpells(caster, world).map(({ type }) => type);
  const count = (type: SpellType) => types.filter((each) => each === type).length;
  return [...new Set(types)].sort((a, b) => count(b) - count(a))[0];
}

function sequenceModifiers(caster: Caster, spell: Spell, world: World): Modifier[] {
  // Fireball and Fire Ball are one spell, whatever either is later called.
  const squashed = (name: string) => world.keyOf(SPELLS, name).replaceAll(' ', '');
  const wanted = squashed(spell.name);
  const earlier = world.rows(SEQUENCES).flatMap(({ spells }) => {
    const place = spells.findIndex((name) => squashed(name) === wanted);
    return spells.slice(0, Math.max(0, place));
  });
  const skipped = earlier.find((name) => !caster.spells.some((known) => squashed(known) === squashed(name)));
  if (skipped === undefined) return [];
  // Players read the label with the roll, and a spell that the GM has written or renamed may be a secret.
  const named = packOf(world.ruleSet).has(SPELLS.keyOf(skipped)) ? skipped : 'an earlier spell of its sequence';
  return [{ label: `Learnt before ${named}`, value: -20, rule: 'magick.sequence' }];
}

function exclusionBar(caster: Caster, spell: Spell, world: World): Obstacle[] {
  const dark: SpellType[] = ['necromantic', 'daemonic'];
  const opposed: SpellType[] = spell.type === 'elemental' ? dark : dark.includes(spell.type) ? ['elemental'] : [];
  if (opposed.length === 0) return [];
  const ever = knownSpells({ spells: [...caster.spells, ...caster.forgotten] }, world);
  const rival = ever.find(({ type }) => opposed.includes(type));
  const reason = `Having learnt ${rival?.name}, ${caster.name} can never learn ${labelOf(spell.type)} magic.`;
  return rival ? [{ rule: 'magick.exclusion', reason }] : [];
}

function fieldLesson(caster: Caster, spell: Spell, world: World): { obstacles: Obstacle[]; modifiers: Modifier[] } {
  const rule = 'magick.field';
  const field = callingsOf(caster).includes('wizard') && spell.level > 0 ? fieldOf(caster, world) : undefined;
  if (!field || field === spell.type) return { obstacles: [], modifiers: [] };
  const known = studiedSpells(caster, world);
  const inField = known.filter(({ type }) => type === field).length;
  const reason = `Only ${inField} of ${known.length + 1} spells would be ${labelOf(field)} magic.`;
  return {
    obstacles: inField * 2 < known.length + 1 ? [{ rule, reason, fix: 'Learn more of the field first.' }] : [],
    modifiers: [{ label: `Outside the field of ${labelOf(field)} magic`, value: -10, rule }],
  };
}

/** A magician's rules on fields, opposed magic and sequences, of which a hedge wizard is free. */
export function disciplineOf(caster: Caster, spell: Spell, world: World) {
  if (caster.hedge) return { obstacles: [], modifiers: [{ label: 'Hedge wizard', value: 0, rule: 'magick.hedge' }] };
  const field = fieldLesson(caster, spell, world);
  return {
    obstacles: [...exclusionBar(caster, spell, world), ...field.obstacles],
    modifiers: [...field.modifiers, ...sequenceModifiers(caster, spell, world)],
  };
}

/** How many more spells of a level a priest needs. A faith that has fewer than two asks for what it has. */
export function prayersShort(caster: Caster, level: number, world: World): number {
  const career = callingFor(caster, 'prayer');
  const count = (spells: readonly Spell[]) =>
    spells.filter((spell) => spell.level === level && !faithBar(caster, career, spell, world)).length;
  const known = count(knownSpells(caster, world));
  return known >= PRIEST_SPELLS_A_LEVEL ? 0 : Math.min(PRIEST_SPELLS_A_LEVEL, count(world.all(SPELLS))) - known;
}

export function orderBar(caster: Caster, spell: Spell, world: World): Obstacle[] {
  const earlier = Array.from({ length: Math.max(0, spell.level - 1) }, (_, index) => index + 1);
  const level = earlier.findLast((each) => prayersShort(caster, each, world) > 0);
  return level ? [{ rule: 'magick.priest-order', reason: `It takes two spells of level ${level} first.` }] : [];
}
