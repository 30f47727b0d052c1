import {
  defineLookup,
  eitherOf,
  fold,
  type Lookup,
  phrase,
  spellName,
  sumOf,
  type World,
} from '../../../../engine/index.ts';
import type { Adept } from '../adept.ts';
import { casterField } from '../fields.ts';
import { kindOfSpell, SPELLS, type Spell } from '../spells/spell.ts';
import type { Obstacle, System, Way } from '../system.ts';
import { chanceOf, failedSources, lessonOf } from './lesson.ts';
import { barTo, limitsOf, wayOf } from './limits.ts';

/** One line of the answer to "what can I learn?". */
export interface Prospect {
  readonly spell: string;
  readonly kind: string;
  readonly way: Way;
  readonly experience: number;
  /** The percentage chance of the test. */
  readonly chance: number;
  readonly whyNot?: Obstacle | undefined;
  readonly failedSources: readonly string[];
}

export function unknownSpells(caster: Adept, world: World): Spell[] {
  const known = new Set(caster.spells.map(fold));
  return world.all(SPELLS).filter(({ name }) => !known.has(fold(name)));
}

/** Those of some spells whose type and level are open to a caster, whatever else stands in the way. */
export function withinReach(system: System, caster: Adept, spells: readonly Spell[], world: World, way?: Way): Spell[] {
  return spells.filter((spell) => !barTo(system, caster, spell, way ?? wayOf(system, caster, spell, world), world));
}

/** Some spells as prospects: those open now first, and then from the highest level down. */
export function prospectsOf(system: System, caster: Adept, spells: readonly Spell[], world: World): Prospect[] {
  const limits = limitsOf(system, caster, world);
  return spells
    .toSorted((a, b) => b.level - a.level)
    .map((spell) => {
      const way = wayOf(system, caster, spell, world);
      const limit = limits.find((each) => each.way === way);
      const { price, target, obstacles } = lessonOf(system, caster, spell, way, world, limit);
      return {
        spell: spell.name,
        kind: kindOfSpell(spell),
        way,
        experience: sumOf(price),
        chance: chanceOf(target),
        whyNot: obstacles[0],
        failedSources: failedSources(caster, spell),
      };
    })
    .sort((a, b) => Number(!!a.whyNot) - Number(!!b.whyNot));
}

export function prospectInWords({ experience, chance, whyNot, failedSources }: Prospect): string {
  if (whyNot) return `${experience} EP. ${whyNot.reason}`;
  const tried = failedSources.length > 0 ? `, but not from ${eitherOf(failedSources)}` : '';
  return `${experience} EP, ${chance}% chance${tried}.`;
}

export function learnableLookup(system: System): Lookup {
  return defineLookup({
    id: 'learnable',
    summary: 'What can I learn? Every spell that a caster lacks, with its price and chance, or why not.',
    fields: { learnable: casterField },
    answer({ learnable: caster }, desk) {
      const prospects = prospectsOf(system, caster, unknownSpells(caster, desk), desk);
      for (const prospect of prospects) {
        const { spell, whyNot } = prospect;
        desk.note(
          whyNot?.rule ?? 'wfrp1e.learn',
          phrase`${spellName(spell)}: ${prospectInWords(prospect)}`,
          whyNot ? {} : { tone: 'good' },
        );
      }
      return { spells: Object.fromEntries(prospects.map(({ spell, ...about }) => [spell, about])) };
    },
  });
}
