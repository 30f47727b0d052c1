import type { MapRules, Template } from '../../engine/index.ts';
import { BOARD } from '../../map/index.ts';
import { SQUARE_FOOTPRINT } from './options.ts';
import { rangeOf } from './range.ts';
import type { Caster } from './records/creatures.ts';
import type { Spell, TemplateId } from './records/spells.ts';

export const TEMPLATES: Readonly<Record<TemplateId, Template>> = {
  small: { id: 'small', label: 'Small template', shape: 'circle', diameterYards: 6, heightYards: 3 },
  large: { id: 'large', label: 'Large template', shape: 'circle', diameterYards: 10, heightYards: 4 },
  cone: {
    id: 'cone',
    label: 'Cone template',
    shape: 'cone',
    lengthYards: 16,
    startWidthYards: 1,
    endWidthYards: 5,
    heightYards: 2,
  },
};

export function describeTemplate(template: Template): string {
  const size =
    template.shape === 'cone' ? `${template.lengthYards} yards long` : `${template.diameterYards} yards across`;
  return `${template.label}, ${size}`;
}

/** Takes in the eight neighbouring squares and no others. */
const TOUCH_SQUARES = 1.5;

/** How far a spell reaches on a map. Undefined if nothing limits it but walls. */
export function reachYards(spell: Spell, squareYards: number): number | undefined {
  const range = rangeOf(spell);
  if (range === 'touch') return TOUCH_SQUARES * squareYards;
  if (range === 'self') return spell.template === 'cone' ? undefined : 0;
  return range === 'sight' ? undefined : range;
}

export const MAP_RULES: MapRules<Caster, Spell> = {
  templates: Object.values(TEMPLATES),
  footprint: (world) => (world.option(SQUARE_FOOTPRINT) ? 'square' : 'disc'),
  reachOf: (spell, _, world) => ({
    template: spell.template,
    sparesCaster: spell.sparesCaster,
    rangeYards: reachYards(spell, world.find(BOARD, 'board')?.squareYards ?? 2),
  }),
};
