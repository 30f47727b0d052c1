import { fileStemFor } from '../../../storage/file-names.ts';
import { saveFile } from '../../ui/index.ts';
import { colourOf } from './colours.ts';
import { type ChartSpec, seriesOf } from './specs.ts';

const SVG = 'http://www.w3.org/2000/svg';
const WIDTH = 760;
const MARGIN = 20;
const LINE = 20;

function element(tag: string, attributes: Record<string, string | number>, text = ''): Element {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}

/** Saves a chart as a file that stands by itself: on white, with its question, method and key. */
export async function downloadChart(spec: ChartSpec, caption: string): Promise<void> {
  const chart = (await import('./plot.ts')).drawChart(spec, WIDTH);
  const series = seriesOf(spec);
  const top = MARGIN + 2 * LINE;
  const foot = top + Number(chart.getAttribute('height'));
  const key = (series.length > 1 ? series : []).flatMap((name, index) => [
    element('circle', { cx: MARGIN + 6, cy: foot + (index + 1) * LINE - 4, r: 5, fill: colourOf(index) }),
    element('text', { x: MARGIN + 18, y: foot + (index + 1) * LINE }, name),
  ]);
  const size = { width: WIDTH + 2 * MARGIN, height: foot + (key.length / 2) * LINE + MARGIN };
  const page = element('svg', {
    ...size,
    color: '#241f31',
    fill: '#241f31',
    'font-family': 'sans-serif',
    'font-size': 13,
  });
  chart.setAttribute('x', `${MARGIN}`);
  chart.setAttribute('y', `${top}`);
  page.append(
    element('rect', { ...size, fill: 'white' }),
    element('text', { x: MARGIN, y: MARGIN + 10, 'font-size': 17, 'font-weight': 'bold' }, spec.title),
    element('text', { x: MARGIN, y: MARGIN + 10 + LINE }, caption),
    chart,
    ...key,
  );
  saveFile(
    `${fileStemFor(spec.title)}.svg`,
    new Blob([new XMLSerializer().serializeToString(page)], { type: 'image/svg+xml' }),
  );
}
