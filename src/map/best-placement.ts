import type { Point, Template } from '../engine/index.ts';
import { type Caught, caughtBy, floorUnder, lineBetween, spotAt } from './area.ts';
import { type BattleMap, type Token, yardsBetween } from './battle-map.ts';
import { coverOf } from './cover.ts';
import { segmentsNear } from './nearby.ts';
import { boxAround, distance, heading, middleOf, minus, plus, scaled, TIE } from './plane.ts';

export interface BestPlacement extends Caught {
  /** The `centre` of a circle, or the `toward` of a cone. */
  readonly square: Point;
  readonly foes: number;
}

interface Limits {
  readonly rangeYards?: number | undefined;
  readonly elevation?: number | undefined;
}

/** A centre or aim to try, and how many foes it could catch at the very most. */
interface Try {
  readonly square: Point;
  readonly mostFoes: number;
}

const CONE_ANGLES = 1440;

const isFoe = ({ side, down }: Token, caster: Token) => side !== caster.side && side !== 'neutral' && !down;

/**
 * The centre or aim that catches the most foes and none of the caster's side, if any catches a foe at all.
 * Ties go to more foes wholly under it, then to fewer bystanders, then to the nearer centre.
 */
export function bestPlacement(
  whole: BattleMap,
  template: Template,
  caster: Token,
  { rangeYards = Infinity, elevation }: Limits = {},
): BestPlacement | undefined {
  const reachYards = template.shape === 'cone' ? template.lengthYards * 2 : rangeYards + template.diameterYards;
  const map = around(whole, caster, reachYards / whole.board.squareYards);
  const foes = map.tokens.filter((token) => isFoe(token, caster));
  const scoreOf = scorer(map, caster);
  const tries =
    template.shape === 'cone'
      ? coneAims(caster, foes, template.lengthYards / map.board.squareYards)
      : centres(map, caster, foes, template.diameterYards, { rangeYards, elevation });

  let best: { tied: BestPlacement[]; score: Score } | undefined;
  for (const { square, mostFoes } of tries) {
    if (best && mostFoes < best.score[0]) continue;
    const caught = caughtFrom(map, template, caster, square, { rangeYards, elevation });
    const score = caught && scoreOf(caught);
    if (!caught || !score || (best && beats(best.score, score))) continue;
    if (!best || beats(score, best.score)) best = { tied: [], score };
    best.tied.push({ ...caught, square, foes: score[0] });
  }
  return best && template.shape === 'cone' ? steadiest(best.tied, foes) : best?.tied[0];
}

/** It is undefined if the caster cannot centre a circle there. */
function caughtFrom(map: BattleMap, template: Template, from: Token, square: Point, limits: Limits) {
  if (template.shape === 'cone') return caughtBy(map, template, { from, toward: square, elevation: limits.elevation });
  const elevation = limits.elevation ?? floorUnder(map, template, square, from);
  const { yards, blocked } = lineBetween(map, from, spotAt(square, elevation));
  if (blocked || yards > (limits.rangeYards ?? Infinity)) return undefined;
  return caughtBy(map, template, { centre: square, elevation });
}

/** Those whom a caster wants wholly under a template, and those partly under it. */
type Wanted = Pick<Caught, 'full' | 'partial'>;

/** A centre or aim that catches all who are wanted: covered as wished where it can, and then with the fewest others. */
export function placementOver(map: BattleMap, template: Template, caster: Token, wanted: Wanted, limits: Limits) {
  const names = new Set([...wanted.full, ...wanted.partial]);
  const targets = map.tokens.filter(({ name }) => names.has(name));
  const seen = { ...map, tokens: map.tokens.filter(({ name, hidden }) => !hidden || names.has(name)) };
  const tries =
    template.shape === 'cone'
      ? coneAims(caster, targets, template.lengthYards / map.board.squareYards)
      : centres(seen, caster, targets, template.diameterYards, limits);
  let best: { square: Point; score: number[] } | undefined;
  for (const { square, mostFoes } of tries) {
    const caught = mostFoes === names.size ? caughtFrom(seen, template, caster, square, limits) : undefined;
    const hit = caught ? [...caught.full, ...caught.partial] : [];
    if (!caught || hit.filter((name) => names.has(name)).length < names.size) continue;
    const score = [wanted.full.filter((name) => caught.full.includes(name)).length, -hit.length];
    if (!best || beats(score, best.score)) best = { square, score };
    if (score[0] === wanted.full.length && hit.length === names.size) break;
  }
  return best?.square;
}

type Score = readonly [foes: number, foesWhollyUnder: number, lessBystanders: number];

/** There is no score for catching a friend, or no foe. */
function scorer(map: BattleMap, caster: Token): (caught: Caught) => Score | undefined {
  const namesOfThose = (test: (token: Token) => boolean) => new Set(map.tokens.filter(test).map(({ name }) => name));
  const foes = namesOfThose((token) => isFoe(token, caster));
  const friends = namesOfThose(({ side }) => side === caster.side);
  return ({ full, partial }) => {
    const hit = [...full, ...partial];
    const foesHit = hit.filter((name) => foes.has(name)).length;
    if (foesHit === 0 || hit.some((name) => friends.has(name))) return undefined;
    return [foesHit, full.filter((name) => foes.has(name)).length, foesHit - hit.length];
  };
}

/** Of cones that do equally well: one straight at a foe, or else the middle one, which does not merely graze them. */
function steadiest(tied: readonly BestPlacement[], foes: readonly Token[]): BestPlacement | undefined {
  const [first] = tied;
  if (!first || foes.some(({ centre }) => distance(centre, middleOf(first.square)) <= TIE)) return first;
  const alike = tied.filter(({ full, partial }) => `${full};${partial}` === `${first.full};${first.partial}`);
  const mean = scaled(alike.map(({ square }) => square).reduce(plus), 1 / alike.length);
  return alike.toSorted((a, b) => distance(a.square, mean) - distance(b.square, mean))[0];
}

function beats(score: readonly number[], other: readonly number[]): boolean {
  return (score.map((value, index) => value - (other[index] ?? 0)).find((lead) => lead !== 0) ?? 0) > 0;
}

/** The part of the map that can matter. */
function around(map: BattleMap, caster: Token, reach: number): BattleMap {
  const margin = reach + caster.size + 1;
  const tokens = map.tokens.filter(({ centre, size }) => distance(centre, caster.centre) <= margin + size);
  const box = boxAround([caster.centre], margin + Math.max(0, ...tokens.map(({ size }) => size)));
  return { ...map, tokens, solid: segmentsNear(map.solid, box) };
}

/** Straight at each foe, and then every quarter of a degree. */
function coneAims(caster: Token, foes: readonly Token[], length: number): Try[] {
  if (foes.length === 0) return [];
  const rounded = ([x, y]: Point): Point => [Math.round(x * 1000) / 1000, Math.round(y * 1000) / 1000];
  const turning = Array.from({ length: CONE_ANGLES }, (_, step) =>
    plus(caster.centre, scaled(heading((2 * Math.PI * step) / CONE_ANGLES), length)),
  );
  return [...foes.map(({ centre }) => centre), ...turning]
    .filter((point) => distance(point, caster.centre) > TIE)
    .map((point) => ({ square: rounded(minus(point, [0.5, 0.5])), mostFoes: foes.length }));
}

/** The squares in range from which a circle might touch a foe, nearest first. */
function centres(map: BattleMap, caster: Token, foes: readonly Token[], diameterYards: number, limits: Limits): Try[] {
  const { footprint } = map;
  const { width, height, squareYards } = map.board;
  // A scene may stand figures off the board, and the board then reaches to them.
  const board = boxAround([[0, 0], [width - 1, height - 1], ...map.tokens.map(({ at }) => at)]);
  const found = new Map<string, Try & { yards: number }>();
  const radius = diameterYards / squareYards / 2;
  for (const foe of foes) {
    const box = boxAround([foe.centre], radius + foe.radius);
    for (let y = Math.max(board.top, Math.floor(box.top)); y <= Math.min(board.bottom, box.bottom); y++) {
      for (let x = Math.max(board.left, Math.floor(box.left)); x <= Math.min(board.right, box.right); x++) {
        if (coverOf({ kind: 'circle', centre: middleOf([x, y]), radius }, foe, footprint) === 'clear') continue;
        const yards = yardsBetween(map, caster, spotAt([x, y], limits.elevation ?? caster.elevation));
        const mostFoes = (found.get(`${x},${y}`)?.mostFoes ?? 0) + 1;
        if (yards <= (limits.rangeYards ?? Infinity)) found.set(`${x},${y}`, { square: [x, y], yards, mostFoes });
      }
    }
  }
  return [...found.values()].sort((a, b) => a.yards - b.yards);
}
