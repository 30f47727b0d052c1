import { InputError, type Point, type Template } from '../engine/index.ts';
import { type BattleMap, type Spot, type Token, yardsBetween } from './battle-map.ts';
import { coverOf, type Outline } from './cover.ts';
import { floorBetween, hasFloor, levelBetween, lowWallsAt } from './levels.ts';
import { type Box, boxAround, distance, middleOf, minus, plus, scaled, TIE, unit } from './plane.ts';
import { type FieldOfView, furthestToward, isBlocked, sightFrom, visibleArea, wallBetween } from './sight.ts';

/** Where a template goes. A circle needs `centre`; a cone needs `from` and `toward`. */
export interface Aim {
  /** A square. */
  readonly centre?: Point | undefined;
  /** The caster, or the square that they stand in. */
  readonly from?: Spot | undefined;
  /** A square, taken at its centre. Fractions give any angle. */
  readonly toward?: Point | undefined;
  /** Of the floor that it stands on, in yards: left out, the caster's for a cone, and `floorUnder` for a circle. */
  readonly elevation?: number | undefined;
}

/** Who is under a template, as sorted names. The blocked are under its shape, but behind a wall. */
export interface Caught {
  readonly full: string[];
  readonly partial: string[];
  readonly blocked: string[];
}

interface Laid {
  readonly outline: Outline;
  /** Where the effect spreads from. */
  readonly origin: Point;
  readonly box: Box;
  readonly floorYards: number;
  /** The centre of a cone's caster. */
  readonly source?: Point;
}

export function spotAt(square: Point, elevation = 0): Spot {
  return { centre: middleOf(square), size: 1, elevation };
}

const STOREY_YARDS = 4;

type Circle = Template & { shape: 'circle' };

const radiusOf = ({ board }: BattleMap, { diameterYards }: Circle) => diameterYards / board.squareYards / 2;

function isLevelWith({ elevation, height }: Token, floorYards: number, heightYards: number): boolean {
  return elevation < floorYards + heightYards - TIE && elevation + height > floorYards + TIE;
}

/**
 * The floor that a caster means for a circle: their own, unless it misses whoever stands at the centre or, with nobody
 * there, all who are under it. It then lies at the feet of the nearest of those. The hidden are not aimed at,
 * and a low flyer is above the square, not on it.
 */
export function floorUnder(map: BattleMap, circle: Circle, square: Point, from: Spot): number {
  if (map.tokens.every(({ elevation }) => elevation === from.elevation)) return from.elevation;
  const centre = middleOf(square);
  const away = (token: Token) => distance(token.centre, centre);
  const under = map.tokens.filter(
    (token) =>
      !token.hidden && away(token) < radiusOf(map, circle) + token.radius && !floorBetween(map.board, from, token),
  );
  const atCentre = under.filter((token) => away(token) <= token.radius);
  const meant = atCentre.length > 0 ? atCentre : under.filter((token) => distance(token.centre, from.centre) > TIE);
  const fliesLow = (token: Token) => isLevelWith(token, from.elevation, STOREY_YARDS) && !hasFloor(map.board, token);
  if (meant.some((token) => isLevelWith(token, from.elevation, circle.heightYards) || fliesLow(token))) {
    return from.elevation;
  }
  const climb = ({ elevation }: Token) => Math.abs(elevation - from.elevation);
  return meant.sort((a, b) => away(a) - away(b) || climb(a) - climb(b))[0]?.elevation ?? from.elevation;
}

function layCircle(map: BattleMap, circle: Circle, { centre: square, from, elevation }: Aim): Laid {
  if (!square) throw new InputError('A round template needs the square at its centre.', ['centre']);
  if (!square.every(Number.isInteger)) throw new InputError('Give a square, in whole numbers.', ['centre']);
  const centre = middleOf(square);
  const radius = radiusOf(map, circle);
  const floorYards = elevation ?? (from ? floorUnder(map, circle, square, from) : 0);
  const outline: Outline = { kind: 'circle', centre, radius };
  return { outline, origin: centre, box: boxAround([centre], radius), floorYards };
}

function layCone(map: BattleMap, cone: Template & { shape: 'cone' }, { from, toward, elevation }: Aim): Laid {
  if (!from) throw new InputError('A cone needs the square that it is cast from.', ['from']);
  if (!toward) throw new InputError('A cone needs a square to point toward.', ['toward']);
  const line = minus(middleOf(toward), from.centre);
  const longerAxis = Math.max(Math.abs(line[0]), Math.abs(line[1]));
  if (longerAxis <= TIE) throw new InputError("Point the cone at a square other than the caster's own.", ['toward']);

  const start = plus(from.centre, scaled(line, Math.ceil(from.size) / 2 / longerAxis));
  const ahead = scaled(unit(line), 1 / map.board.squareYards);
  const corner = (aheadYards: number, widthYards: number) =>
    plus(plus(start, scaled(ahead, aheadYards)), scaled([-ahead[1], ahead[0]], widthYards / 2));
  const corners = [
    corner(0, -cone.startWidthYards),
    corner(cone.lengthYards, -cone.endWidthYards),
    corner(cone.lengthYards, cone.endWidthYards),
    corner(0, cone.startWidthYards),
  ];
  // A wall that runs through the caster's own square stops the cone as well.
  const origin = furthestToward(map.solid, from.centre, start);
  return {
    outline: { kind: 'polygon', corners },
    origin,
    box: boxAround([origin, ...corners]),
    floorYards: elevation ?? from.elevation,
    source: from.centre,
  };
}

function lay(map: BattleMap, template: Template, aim: Aim): Laid {
  return template.shape === 'circle' ? layCircle(map, template, aim) : layCone(map, template, aim);
}

function mayReach({ box, floorYards, source }: Laid, heightYards: number, token: Token): boolean {
  const { centre, radius } = token;
  if (centre[0] + radius < box.left || centre[0] - radius > box.right) return false;
  if (centre[1] + radius < box.top || centre[1] - radius > box.bottom) return false;
  if (!isLevelWith(token, floorYards, heightYards)) return false;
  return !source || distance(source, centre) > TIE;
}

/** Reaches past the template, to the centre of every figure that it may touch. */
function sightOver(map: BattleMap, { origin, box, source }: Laid, near: readonly Token[]): FieldOfView {
  const points: Point[] = [[box.left, box.top], [box.right, box.bottom], ...near.map(({ centre }) => centre)];
  return sightFrom(origin, map.solid, boxAround(points, 0.5), source);
}

function survey(map: BattleMap, template: Template, aim: Aim) {
  const laid = lay(map, template, aim);
  const near = map.tokens.filter((token) => mayReach(laid, template.heightYards, token));
  const sight = sightOver(map, laid, near);
  const { footprint } = map;
  const caught: Caught = { full: [], partial: [], blocked: [] };
  const start = { centre: laid.source ?? laid.origin, elevation: laid.floorYards };
  for (const token of near) {
    const cover = coverOf(laid.outline, token, footprint);
    if (cover === 'clear') continue;
    const blocked = isBlocked(sight, token.centre) || levelBetween(map.board, start, token);
    caught[blocked ? 'blocked' : cover].push(token.name);
  }
  for (const names of Object.values(caught)) names.sort();
  return { laid, sight, caught };
}

/** An aim that lacks what the template needs is bad input. */
export function caughtBy(map: BattleMap, template: Template, aim: Aim): Caught {
  return survey(map, template, aim).caught;
}

/** What to draw: the effect fills the part of `outline` that is inside `visible`, and the rest is shadow. */
export interface Area extends Caught {
  readonly outline: Outline;
  readonly origin: Point;
  readonly visible: readonly Point[];
}

export function areaOf(map: BattleMap, template: Template, aim: Aim): Area {
  const { laid, sight, caught } = survey(map, template, aim);
  const low = lowWallsAt(map.board, laid.floorYards);
  const drawn = low.length > 0 ? sightFrom(laid.origin, [...map.solid, ...low], sight.box, laid.source) : sight;
  return { ...caught, outline: laid.outline, origin: laid.origin, visible: visibleArea(drawn) };
}

/** How far it is from one figure or square to another, and whether a wall, a closed door or a floor is in the way. */
export function lineBetween(map: BattleMap, from: Spot, to: Spot): { yards: number; blocked: boolean } {
  const blocked = wallBetween(map.solid, from.centre, to.centre) || levelBetween(map.board, from, to);
  return { yards: yardsBetween(map, from, to), blocked };
}
