import { InputError, type Point, type Template } from '../engine/index.ts';
import { type BattleMap, type Spot, type Token, yardsBetween } from './battle-map.ts';
import { coverOf, type Outline } from './cover.ts';
import { type Box, boxAround, distance, middleOf, minus, plus, scaled, TIE, unit } from './plane.ts';
import { furthestToward, isBlocked, type Sight, sightFrom, visibleArea, wallBetween } from './sight.ts';

/** Where a template goes. A circle needs `centre`; a cone needs `from` and `toward`. */
export interface Aim {
  /** A square. */
  readonly centre?: Point | undefined;
  /** The caster, or the square that they stand in. */
  readonly from?: Spot | undefined;
  /** A square, taken at its centre. Fractions give any angle. */
  readonly toward?: Point | undefined;
  /** Of the floor that it stands on, in yards: the caster's for a cone, and 0 for a circle, if left out. */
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

function layCircle(map: BattleMap, diameterYards: number, { centre: square, elevation = 0 }: Aim): Laid {
  if (!square) throw new InputError('A round template needs the square at its centre.', ['centre']);
  if (!square.every(Number.isInteger)) throw new InputError('Give a square, in whole numbers.', ['centre']);
  const centre = middleOf(square);
  const radius = diameterYards / map.board.squareYards / 2;
  const outline: Outline = { kind: 'circle', centre, radius };
  return { outline, origin: centre, box: boxAround([centre], radius), floorYards: elevation };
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
  return template.shape === 'circle' ? layCircle(map, template.diameterYards, aim) : layCone(map, template, aim);
}

function mayReach({ box, floorYards, source }: Laid, heightYards: number, token: Token): boolean {
  const { centre, radius, elevation, height } = token;
  if (centre[0] + radius < box.left || centre[0] - radius > box.right) return false;
  if (centre[1] + radius < box.top || centre[1] - radius > box.bottom) return false;
  if (elevation >= floorYards + heightYards - TIE || elevation + height <= floorYards + TIE) return false;
  return !source || distance(source, centre) > TIE;
}

/** Reaches past the template, to the centre of every figure that it may touch. */
function sightOver(map: BattleMap, { origin, box, source }: Laid, near: readonly Token[]): Sight {
  const points: Point[] = [[box.left, box.top], [box.right, box.bottom], ...near.map(({ centre }) => centre)];
  return sightFrom(origin, map.solid, boxAround(points, 0.5), source);
}

function survey(map: BattleMap, template: Template, aim: Aim) {
  const laid = lay(map, template, aim);
  const near = map.tokens.filter((token) => mayReach(laid, template.heightYards, token));
  const sight = sightOver(map, laid, near);
  const { footprint } = map;
  const caught: Caught = { full: [], partial: [], blocked: [] };
  for (const token of near) {
    const cover = coverOf(laid.outline, token, footprint);
    if (cover !== 'clear') caught[isBlocked(sight, token.centre) ? 'blocked' : cover].push(token.name);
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
  return { ...caught, outline: laid.outline, origin: laid.origin, visible: visibleArea(sight) };
}

/** How far it is from one figure or square to another, and whether a wall or a closed door is in the way. */
export function lineBetween(map: BattleMap, from: Spot, to: Spot): { yards: number; blocked: boolean } {
  return { yards: yardsBetween(map, from, to), blocked: wallBetween(map.solid, from.centre, to.centre) };
}
