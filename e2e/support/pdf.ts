import { inflateSync } from 'node:zlib';

const POINTS_PER_INCH = 72;
const inches = (points: number) => Math.round((Math.abs(points) / POINTS_PER_INCH) * 100) / 100;

/** The width and height in inches of each closed shape that a page's content strokes. Nothing on our pages is turned. */
function outlinesIn(content: string): number[][] {
  const outlines: number[][] = [];
  const scales = [[1, 1]];
  let points: number[][] = [];
  let closed = false;
  for (const line of content.split('\n')) {
    const words = line.trim().split(' ');
    const [operator, numbers] = [words.at(-1), words.slice(0, -1).map(Number)];
    const [across, down] = scales.at(-1);
    if (operator === 'q') scales.push([across, down]);
    else if (operator === 'Q') scales.pop();
    else if (operator === 'cm') scales.splice(-1, 1, [across * numbers[0], down * numbers[3]]);
    else if (['m', 'l', 'c'].includes(operator)) points.push([numbers.at(-2) * across, numbers.at(-1) * down]);
    else if (operator === 'h') closed = true;
    else {
      const span = (axis: number) =>
        Math.max(...points.map((at) => at[axis])) - Math.min(...points.map((at) => at[axis]));
      if (operator === 'S' && closed) outlines.push([inches(span(0)), inches(span(1))]);
      [points, closed] = [[], false];
    }
  }
  return outlines;
}

/** The pages of a PDF as Chrome writes one: the size of each in inches, and the outlines drawn on it. */
export function pagesOf(pdf: Buffer): { size: number[]; outlines: number[][] }[] {
  const text = pdf.toString('latin1');
  return [...text.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\].*?\/Contents (\d+) 0 R/gs)].map(
    ([, width, height, id]) => {
      const start = text.indexOf('stream\n', text.indexOf(`\n${id} 0 obj`)) + 'stream\n'.length;
      const content = inflateSync(pdf.subarray(start, text.indexOf('\nendstream', start))).toString('latin1');
      return { size: [inches(Number(width)), inches(Number(height))], outlines: outlinesIn(content) };
    },
  );
}
