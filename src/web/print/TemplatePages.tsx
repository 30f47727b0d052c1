import { clsx } from 'clsx';
import { useId } from 'react';
import type { Template } from '../../engine/index.ts';
import { counted } from '../../engine/words.ts';
import paperStyles from './paper.module.css';
import { inInches, type Size } from './paper.ts';
import styles from './TemplatePages.module.css';
import { GAP, OVERLAP, type Part, sizeOf, templatePages } from './template-layout.ts';

const HEADING_HEIGHT = 0.6;
/** Drawings are in hundredths of an inch, since browsers set very small type badly. */
const UNITS = 100;

interface TemplatePagesProps {
  readonly templates: readonly Template[];
  readonly squareYards: number;
  readonly room: Size;
}

/** The templates at an inch a square, to cut out. */
export function TemplatePages({ templates, squareYards, room }: TemplatePagesProps) {
  return templatePages(templates, squareYards, { ...room, height: room.height - HEADING_HEIGHT }).map((parts) => (
    <article key={parts.map(titleOf).join()} className={clsx(paperStyles.page, styles.templates)}>
      <header style={{ height: `${HEADING_HEIGHT}in` }}>
        <div>
          <h2>{parts.map(titleOf).join(' · ')}</h2>
          <p>
            One inch is one square of {counted(squareYards, 'yard')}. Print at 100%.
            {parts.some(isCut) && ' Overlap the parts so that their crosses meet.'}
          </p>
        </div>
        <p className={styles.ruler}>1 inch</p>
      </header>
      <div className={styles.parts} style={{ gap: `${GAP}in` }}>
        {parts.map((part) => (
          <Drawing key={titleOf(part)} part={part} squareYards={squareYards} />
        ))}
      </div>
    </article>
  ));
}

const isCut = ({ rows, columns }: Part) => rows * columns > 1;

function titleOf(part: Part): string {
  const { template, row, column, rows, columns } = part;
  return isCut(part) ? `${template.label}, part ${row * columns + column + 1} of ${rows * columns}` : template.label;
}

function outlineOf(template: Template, { width, height }: Size): string {
  const half = width / 2;
  if (template.shape === 'circle')
    return `M0,${half}A${half},${half} 0 0 1 ${width},${half}A${half},${half} 0 0 1 0,${half}Z`;
  const halfOf = (yards: number) => ((yards / template.lengthYards) * height) / 2;
  const [start, end] = [halfOf(template.startWidthYards), halfOf(template.endWidthYards)];
  return `M${half - start},0H${half + start}L${half + end},${height}H${half - end}Z`;
}

/** The squares as they lie when a circle is centred on one, or a cone points along a row. */
function gridOf({ shape }: Template, { width, height }: Size): string {
  const linesAcross = (length: number, first: number) =>
    Array.from({ length: Math.ceil(length / UNITS) + 1 }, (_, index) => (first % UNITS) + index * UNITS);
  const down = linesAcross(width, (width + UNITS) / 2).map((x) => `M${x},0V${height}`);
  const across = linesAcross(height, shape === 'circle' ? (height + UNITS) / 2 : 0).map((y) => `M0,${y}H${width}`);
  return [...down, ...across].join('');
}

/** Crosses in each strip that the part shares with a neighbour. */
function crossesOf({ x, y, width, height, row, column, rows, columns }: Part): string {
  const [left, right] = [x + OVERLAP / 2, x + width - OVERLAP / 2];
  const [top, bottom] = [y + OVERLAP / 2, y + height - OVERLAP / 2];
  const sides = [...(column > 0 ? [left] : []), ...(column < columns - 1 ? [right] : [])];
  const ends = [...(row > 0 ? [top] : []), ...(row < rows - 1 ? [bottom] : [])];
  const cross = (across: number, down: number) => `M${across * UNITS - 12},${down * UNITS}h24m-12,-12v24`;
  return [1 / 3, 2 / 3]
    .flatMap((share) => [
      ...sides.map((side) => cross(side, y + share * height)),
      ...ends.map((end) => cross(x + share * width, end)),
    ])
    .join('');
}

function Drawing({ part, squareYards }: { part: Part; squareYards: number }) {
  const clip = useId();
  const { template } = part;
  const size = sizeOf(template, squareYards / UNITS);
  const outline = outlineOf(template, size);
  const round = template.shape === 'circle';
  const measure = round ? `${template.diameterYards} yards across` : `${template.lengthYards} yards long`;
  const [x, y] = [size.width / 2, round ? size.height / 2 : size.height - 50];
  return (
    <svg
      role="img"
      aria-label={`${titleOf(part)}: ${measure}`}
      style={inInches(part)}
      viewBox={[part.x, part.y, part.width, part.height].map((inches) => inches * UNITS).join(' ')}
    >
      <clipPath id={clip}>
        <path d={outline} />
      </clipPath>
      <path className={styles.grid} d={gridOf(template, size)} clipPath={`url(#${clip})`} />
      <path className={styles.outline} d={outline} />
      <path d={crossesOf(part) + (round ? `M${x - 9},${y}h18m-9,-9v18` : `M${x},0v22`)} />
      <text className={styles.templateName} x={x} y={round ? y - 68 : y}>
        {template.label}
      </text>
      <text x={x} y={round ? y + 78 : y + 20}>
        {measure}, {template.heightYards} high
      </text>
    </svg>
  );
}
