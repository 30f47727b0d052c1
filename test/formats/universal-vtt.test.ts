import { describe, expect, test } from 'vitest';
import { readUniversalVtt } from '../../src/formats/universal-vtt.ts';
import { caughtBy, MAP_SECTION } from '../../src/map/index.ts';
import { LARGE, line, mapOf } from '../map/support.ts';
import { stating } from '../support/reading.ts';

const xy = (text) => line(text).map(([x, y]) => ({ x, y }));
const base64 = (text) => Buffer.from(text, 'latin1').toString('base64');
const PNG = '\x89PNG\r\n\x1a\n\xff\x00';

/** Two rooms side by side, exported from 2,1 of a larger drawing. */
const cellar = (changes = {}) => ({
  format: 0.3,
  resolution: { map_origin: { x: 2, y: 1 }, map_size: { x: 8, y: 5.5 }, pixels_per_grid: 70 },
  line_of_sight: [xy('6,1 6,2'), xy('6,3 6,4.3'), xy('6,5.3 6,6')],
  objects_line_of_sight: [xy('4.001,2 4.002,2 4,3 3.5,2.5 4,2')],
  portals: [
    { position: { x: 6, y: 2.5 }, bounds: xy('6,2 6,3'), closed: true, freestanding: false },
    { position: { x: 6, y: 4.8 }, bounds: xy('6,4.3 6,5.3'), closed: false, freestanding: false },
  ],
  environment: { baked_lighting: true },
  lights: [],
  image: base64(PNG),
  ...changes,
});

test('walls, doors and outlines are measured from the origin', () => {
  expect(readUniversalVtt(cellar())).toEqual({
    map: {
      width: 8,
      height: 6,
      walls: [line('4,0 4,1'), line('4,2 4,3.3'), line('4,4.3 4,5')],
      doors: [
        { from: [4, 1], to: [4, 2], open: false },
        { from: [4, 3.3], to: [4, 4.3], open: true },
      ],
      obstacles: [line('2,1 2,2 1.5,1.5 2,1')],
    },
    picture: {
      type: 'image/png',
      bytes: Uint8Array.from(Buffer.from(PNG, 'latin1')),
      frame: { width: 8, height: 5.5 },
    },
    warnings: [],
  });
});

test('on the loaded map, a shut door stops a template, and an open door or an object does not', () => {
  const { figures: _, ...terrain } = MAP_SECTION.schema.parse(readUniversalVtt(cellar()).map);
  const map = mapOf({ ...terrain, figures: { Shut: [4, 1], Open: [4, 4], Bush: [1, 1] } });
  expect(caughtBy(map, LARGE, { centre: [3, 1] })).toEqual({ full: ['Bush'], partial: [], blocked: ['Shut'] });
  expect(caughtBy(map, LARGE, { centre: [3, 3] }).full).toEqual(['Open']);
});

describe('the picture', () => {
  test.each([
    [base64('\xff\xd8\xff\xe0'), 'image/jpeg'],
    [base64('RIFF\n\0\0\0WEBPVP8 '), 'image/webp'],
    [`data:image/png;base64,${base64(PNG)}`, 'image/png'],
    [base64(PNG).replace(/.{4}/g, '$&\r\n'), 'image/png'],
  ])('%j is %s', (image, type) => {
    expect(readUniversalVtt(cellar({ image })).picture.type).toBe(type);
  });

  test.each(['not base64!', base64('<svg onload="alert(1)"/>')])('%j is left out, and the walls are kept', (image) => {
    const { map, picture, warnings } = readUniversalVtt(cellar({ image }));
    expect([map.walls.length, picture]).toEqual([3, undefined]);
    expect(warnings).toEqual([expect.stringContaining('not a PNG, JPEG or WebP')]);
  });

  test('of a 50 MB file comes through whole', () => {
    const bytes = Buffer.alloc(37_500_000, PNG, 'latin1');
    expect(bytes.equals(readUniversalVtt(cellar({ image: bytes.toString('base64') })).picture.bytes)).toBe(true);
  });
});

test('only the size is required', () => {
  expect(readUniversalVtt({ resolution: { map_size: { x: 3, y: 4 } }, portals: null })).toEqual({
    map: { width: 3, height: 4, walls: [], doors: [], obstacles: [] },
    warnings: [expect.stringContaining('no walls'), stating('no picture')],
  });
});

test('whatever is left out is named', () => {
  const { map, warnings } = readUniversalVtt(
    cellar({
      line_of_sight: [xy('3,3 3,3'), [], xy('2,1 2,1 5,1')],
      portals: [{ bounds: xy('6,2') }, { bounds: xy('6,2 6,3') }],
      lights: [{}],
    }),
  );
  expect(map).toMatchObject({ walls: [line('0,0 3,0')], doors: [{ from: [4, 1], open: false }] });
  expect(warnings).toEqual([stating(2, 'walls'), stating('portals[0]', 'door'), stating(1, 'light')]);
});

test('past 50,000 stretches, walls are refused and outlines are left out', () => {
  const zigzag = (stretches) => [Array.from({ length: stretches + 1 }, (_, index) => ({ x: index % 2, y: 0 }))];
  expect(readUniversalVtt(cellar({ line_of_sight: zigzag(50_000) })).map.walls[0]).toHaveLength(50_001);
  expect(() => readUniversalVtt(cellar({ line_of_sight: zigzag(50_001) }))).toThrow(
    'line_of_sight: A map holds at most',
  );
  const { map, warnings } = readUniversalVtt(cellar({ objects_line_of_sight: zigzag(50_001) }));
  expect([map.obstacles, warnings]).toEqual([[], [expect.stringContaining('outlines of objects')]]);
});

test.each([
  [[], 'not a Universal VTT map'],
  [{ name: 'Fireball' }, 'not a Universal VTT map'],
  [{ line_of_sight: [] }, 'resolution: This is required.'],
  [cellar({ resolution: { map_size: { x: 20_000, y: 1 } } }), 'resolution.map_size.x: 20000 is too high'],
  [cellar({ line_of_sight: [[{ x: 1, y: 'top' }]] }), 'line_of_sight[0][0].y: Expected a number, not "top".'],
  [cellar({ portals: [{ closed: true }] }), 'portals[0].bounds: This is required.'],
])('bad file %# names its fault', (json, message) => {
  expect(() => readUniversalVtt(json)).toThrow(message);
});
