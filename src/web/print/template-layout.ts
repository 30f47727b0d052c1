import type { Template } from '../../engine/index.ts';
import type { Size } from './paper.ts';

/** Room for the line around a template. */
const EDGE = 0.05;
/** The strip that two neighbouring parts both show, to tape them by. */
export const OVERLAP = 0.5;
export const GAP = 0.25;

/** A window on one template, measured from the top left of the box around it. A cone points down the page. */
export interface Part extends Size {
  readonly template: Template;
  readonly x: number;
  readonly y: number;
  readonly column: number;
  readonly row: number;
  readonly columns: number;
  readonly rows: number;
}

export function sizeOf(template: Template, yardsPerInch: number): Size {
  const [across, down] =
    template.shape === 'circle'
      ? [template.diameterYards, template.diameterYards]
      : [Math.max(template.startWidthYards, template.endWidthYards), template.lengthYards];
  return { width: across / yardsPerInch, height: down / yardsPerInch };
}

/** Cuts a length into as few equal, overlapping spans as fit the room. */
function spansOf(length: number, room: number): { start: number; length: number }[] {
  const shared = length + 2 * EDGE - OVERLAP;
  const count = Math.max(1, Math.ceil(shared / (room - OVERLAP)));
  const stride = shared / count;
  return Array.from({ length: count }, (_, index) => ({ start: index * stride - EDGE, length: stride + OVERLAP }));
}

function partsOf(template: Template, yardsPerInch: number, room: Size): Part[] {
  const { width, height } = sizeOf(template, yardsPerInch);
  const [across, down] = [spansOf(width, room.width), spansOf(height, room.height)];
  return down.flatMap((tall, row) =>
    across.map((wide, column) => ({
      template,
      x: wide.start,
      y: tall.start,
      width: wide.length,
      height: tall.length,
      column,
      row,
      columns: across.length,
      rows: down.length,
    })),
  );
}

/** What each page holds, from the top down. A template is never shrunk: one that is too large is cut into parts. */
export function templatePages(templates: readonly Template[], yardsPerInch: number, room: Size): Part[][] {
  const pages: Part[][] = [];
  for (const part of templates.flatMap((template) => partsOf(template, yardsPerInch, room))) {
    const page = pages.at(-1);
    const used = page?.reduce((sum, { height }) => sum + height + GAP, 0) ?? 0;
    if (page && used + part.height <= room.height) page.push(part);
    else pages.push([part]);
  }
  return pages;
}
