import { D20, type Dice, definePool, field, type World } from '../../engine/index.ts';

// Faces arrive from lowest to highest, and the state is the last one seen.
const keepHigher = definePool({
  sides: 20,
  start: 0,
  step: (last, face) => [face, face - last],
  trait: () => undefined,
});

const keepLower = definePool({
  sides: 20,
  start: 0,
  step: (last, face) => [face, last === 0 ? face : 0],
  trait: () => undefined,
});

const EDGES = ['normal', 'advantage', 'disadvantage'] as const;
export type Edge = (typeof EDGES)[number];

export const D20_WITH: Readonly<Record<Edge, Dice>> = {
  normal: D20,
  advantage: { ...keepHigher(2), notation: '2d20, keep higher' },
  disadvantage: { ...keepLower(2), notation: '2d20, keep lower' },
};

/** Advantage and disadvantage do not stack, and any of one cancels all of the other. */
export function netEdge(...edges: readonly Edge[]): Edge {
  const helped = edges.includes('advantage');
  if (helped === edges.includes('disadvantage')) return 'normal';
  return helped ? 'advantage' : 'disadvantage';
}

export function edgeField(label: string, shown: (input: never, world: World) => boolean = () => true) {
  return field.choice(label, EDGES, { default: 'normal', advanced: true, shown });
}
