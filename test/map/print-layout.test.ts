import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PAPERS, roomOn, usualPaper } from '../../src/web/print/paper.ts';
import { GAP, OVERLAP, sizeOf, templatePages } from '../../src/web/print/template-layout.ts';
import { CONE, LARGE, SMALL } from './support.ts';

const TEMPLATES = [SMALL, LARGE, CONE];

test('at any scale, the parts fit their pages, overlap, and cover the whole of each template', () => {
  const scales = fc.integer({ min: 25, max: 500 }).map((hundredths) => hundredths / 100);
  const property = fc.property(scales, fc.constantFrom(...Object.values(PAPERS)), (squareYards, paper) => {
    const room = roomOn(paper);
    const pages = templatePages(TEMPLATES, squareYards, room);
    for (const parts of pages) {
      expect(parts.reduce((sum, { height }) => sum + height + GAP, -GAP)).toBeLessThanOrEqual(room.height + 1e-9);
      expect(Math.max(...parts.map(({ width }) => width))).toBeLessThanOrEqual(room.width + 1e-9);
    }
    for (const part of pages.flat()) {
      const whole = sizeOf(part.template, squareYards);
      const at = (column, row) =>
        pages.flat().find((other) => other.template === part.template && other.column === column && other.row === row);
      const [right, below] = [at(part.column + 1, part.row), at(part.column, part.row + 1)];
      expect(at(0, 0).x).toBeLessThan(0);
      expect(at(0, 0).y).toBeLessThan(0);
      expect(part.x + part.width + 1e-9).toBeGreaterThan(right ? right.x + OVERLAP : whole.width);
      expect(part.y + part.height + 1e-9).toBeGreaterThan(below ? below.y + OVERLAP : whole.height);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 40 });
});

test('the paper is Letter where that is usual', () => {
  expect(['en-US', 'fr-CA', 'en-GB', 'de'].map(usualPaper)).toEqual(['letter', 'letter', 'a4', 'a4']);
});
