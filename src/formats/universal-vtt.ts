import * as z from 'zod';
import type { Picture } from '../campaign/store.ts';
import { counted, InputError, listed, type Point, parseWith, plural } from '../engine/index.ts';
import { isPlainObject } from '../engine/parse.ts';
import type { MapInput } from '../map/index.ts';
import { LONGEST_SIDE, MOST_DOORS, MOST_SEGMENTS, segmentCount } from '../map/records.ts';

export const UNIVERSAL_VTT_EXTENSIONS = ['.dd2vtt', '.df2vtt', '.uvtt'];

export const OTHER_MAP_FORMAT =
  'This is a map in another format. In the tool that made it, export it as Universal VTT (.dd2vtt or .uvtt).';

export interface UniversalVttMap {
  /** The `map` of the `load-map` action, without its picture. */
  readonly map: MapInput & { readonly width: number; readonly height: number };
  /** Store it, then give the map `picture: { hash, ...frame }`. */
  readonly picture?: Picture & { readonly frame: { readonly width: number; readonly height: number } };
  readonly warnings: readonly string[];
}

const coordinate = z.number().min(-LONGEST_SIDE).max(LONGEST_SIDE);
const xySchema = z.object({ x: coordinate, y: coordinate });
const side = z.number().positive().max(LONGEST_SIDE);
const linesSchema = z.array(z.array(xySchema)).nullish();

// Not strict: each program that writes the format adds fields of its own.
const fileSchema = z.object({
  resolution: z.object({ map_origin: xySchema.nullish(), map_size: z.object({ x: side, y: side }) }),
  line_of_sight: linesSchema,
  objects_line_of_sight: linesSchema,
  portals: z
    .array(z.object({ bounds: z.array(xySchema), closed: z.boolean().nullish() }))
    .max(MOST_DOORS, `A map holds at most ${MOST_DOORS} doors.`)
    .nullish(),
  lights: z.array(z.unknown()).nullish(),
  image: z.string().nullish(),
});

type VttFile = z.output<typeof fileSchema>;
type XY = z.output<typeof xySchema>;

interface Outline {
  readonly width: number;
  readonly height: number;
  readonly walls: readonly Point[][];
  readonly doors: readonly { readonly from: Point; readonly to: Point }[];
}

/** In squares. A wall along the edge is often drawn a little beyond it. */
const SLACK = 1;
const WALL_DECIMALS = 6;
// An outline is only drawn, and programs trace one pixel by pixel.
const OUTLINE_DECIMALS = 2;

/** A line in the map's own squares, without repeated points. */
function lineOf(points: readonly XY[], { resolution }: VttFile, decimals: number): Point[] {
  const origin = resolution.map_origin ?? { x: 0, y: 0 };
  const rounded = (value: number) => Math.round(value * 10 ** decimals) / 10 ** decimals || 0;
  return points
    .map(({ x, y }): Point => [rounded(x - origin.x), rounded(y - origin.y)])
    .filter(([x, y], index, all) => x !== all[index - 1]?.[0] || y !== all[index - 1]?.[1]);
}

function wallsOf(file: VttFile, warnings: string[]): Point[][] {
  const lines = (file.line_of_sight ?? []).map((points) => lineOf(points, file, WALL_DECIMALS));
  const walls = lines.filter((line) => line.length > 1);
  const count = segmentCount(walls);
  if (count > MOST_SEGMENTS) {
    throw new InputError(`A map holds at most ${MOST_SEGMENTS} stretches of wall, not ${count}.`, ['line_of_sight']);
  }
  if (walls.length < lines.length)
    warnings.push(`Left out ${counted(lines.length - walls.length, 'wall')} of no length.`);
  if (walls.length === 0) warnings.push('The file has no walls, so nothing stops a template until you draw some.');
  return walls;
}

function obstaclesOf(file: VttFile, warnings: string[]): Point[][] {
  const outlines = (file.objects_line_of_sight ?? [])
    .map((points) => lineOf(points, file, OUTLINE_DECIMALS))
    .filter((line) => line.length > 1);
  if (segmentCount(outlines) <= MOST_SEGMENTS) return outlines;
  warnings.push(`Left out the outlines of objects: they have over ${MOST_SEGMENTS} stretches, and stop no template.`);
  return [];
}

function doorsOf(file: VttFile, warnings: string[]) {
  return (file.portals ?? []).flatMap(({ bounds, closed }, index) => {
    const [from, to, ...more] = lineOf(bounds, file, WALL_DECIMALS);
    if (from && to && more.length === 0) return [{ from, to, open: closed === false }];
    warnings.push(`Left out portals[${index}]: a door runs between two different points.`);
    return [];
  });
}

// The format does not say which kind its picture is.
const PICTURE_STARTS = { 'image/png': /^\x89PNG/, 'image/jpeg': /^\xff\xd8\xff/, 'image/webp': /^RIFF.{4}WEBP/s };

function decoded(base64: string): string {
  try {
    return atob(base64);
  } catch {
    return '';
  }
}

function pictureOf({ image, resolution }: VttFile, warnings: string[]): UniversalVttMap['picture'] {
  if (!image) {
    warnings.push('The file has no picture.');
    return undefined;
  }
  const text = decoded(image.replace(/^data:[^,]*,/, ''));
  const [type] = Object.entries(PICTURE_STARTS).find(([, start]) => start.test(text)) ?? [];
  if (!type) {
    warnings.push('Left out the picture: it is not a PNG, JPEG or WebP image in base64.');
    return undefined;
  }
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  // Stretched over the map, since people shrink a picture and leave `pixels_per_grid` as it was.
  return { type, bytes, frame: { width: resolution.map_size.x, height: resolution.map_size.y } };
}

/** Whether parsed JSON is meant as a Universal VTT map, whatever its file is called. */
export function isUniversalVtt(json: unknown): boolean {
  return isPlainObject(json) && ('resolution' in json || 'line_of_sight' in json);
}

/** Keys by which the maps of Foundry, Dungeon Alchemist, Tiled, Dungeondraft and One Page Dungeon are known. */
const OTHER_MAP_KEYS = [['walls'], ['pixelsPerTile'], ['tilewidth', 'layers'], ['header', 'world'], ['rects', 'doors']];

export function isOtherMap(json: unknown): boolean {
  return isPlainObject(json) && OTHER_MAP_KEYS.some((keys) => keys.every((key) => key in json));
}

/** A picture that was cropped on export keeps the walls of the whole drawing. */
function outsideWarning({ width, height, walls, doors }: Outline): string[] {
  const isOutside = ([x, y]: Point) => x < -SLACK || y < -SLACK || x > width + SLACK || y > height + SLACK;
  const counts = {
    wall: walls.filter((wall) => wall.some(isOutside)).length,
    door: doors.filter(({ from, to }) => isOutside(from) || isOutside(to)).length,
  };
  const parts = Object.entries(counts).flatMap(([what, count]) => (count > 0 ? counted(count, what) : []));
  if (parts.length === 0) return [];
  const verb = plural(counts.wall + counts.door, 'lies', 'lie');
  return [`${listed(parts)} ${verb} outside the picture, wholly or in part. Check that the rest line up with it.`];
}

/** Reads the parsed JSON of a Universal VTT file. The file does not say how long a square is, so the map's default holds. */
export function readUniversalVtt(json: unknown): UniversalVttMap {
  if (!isUniversalVtt(json) && isOtherMap(json)) throw new InputError(OTHER_MAP_FORMAT);
  if (!isUniversalVtt(json)) throw new InputError('This is not a Universal VTT map: it has no "resolution".');
  const file = parseWith(fileSchema, json);
  const warnings: string[] = [];
  const map = {
    width: Math.ceil(file.resolution.map_size.x),
    height: Math.ceil(file.resolution.map_size.y),
    walls: wallsOf(file, warnings),
    doors: doorsOf(file, warnings),
    obstacles: obstaclesOf(file, warnings),
  };
  warnings.push(...outsideWarning(map));
  const picture = pictureOf(file, warnings);
  if (file.lights?.length) warnings.push(`Left out ${counted(file.lights.length, 'light')}: the map has no lighting.`);
  return { map, picture, warnings };
}
