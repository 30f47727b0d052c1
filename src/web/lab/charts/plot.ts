import * as Plot from '@observablehq/plot';
import { colourOf } from './colours.ts';
import { type ChartSpec, type Dot, seriesOf } from './specs.ts';

const LETTER_WIDTH = 7;
const MOST_DOTS_DRAWN = 120;

const low = ({ interval }: Dot) => interval?.[0];
const high = ({ interval }: Dot) => interval?.[1];

export function drawChart(spec: ChartSpec, width: number): Element {
  const { up, chances } = spec;
  const series = seriesOf(spec);
  const figure = (value: number) =>
    chances ? `${Number((value * 100).toPrecision(3))}%` : `${Number(value.toPrecision(3))}`;
  const title = (dot: Dot) =>
    `${series.length > 1 ? `${dot.series}\n` : ''}${spec.along} ${dot.at}: ${figure(dot.value)}`;
  return Plot.plot({
    width,
    height: Math.min(300, Math.max(200, width * 0.42)),
    marginLeft: 54,
    marginTop: 26,
    marginBottom: 42,
    style: { fontFamily: 'inherit', fontSize: '13px' },
    color: { domain: series, range: series.map((_, index) => colourOf(index)) },
    y: { label: up, grid: true, zero: true, nice: true, ticks: 5, tickFormat: figure, labelArrow: 'none' },
    ...(spec.shape === 'lines' ? lines(spec, title) : bars(spec, width, title)),
  });
}

function lines({ along, dots }: ChartSpec, title: (dot: Dot) => string): Plot.PlotOptions {
  const whole = dots.every(({ at }) => Number.isInteger(at));
  const place = { x: 'at', y: 'value', sort: 'at' };
  return {
    x: {
      label: along,
      labelAnchor: 'center',
      labelArrow: 'none',
      tickFormat: (at: number) => (whole && !Number.isInteger(at) ? '' : `${at}`),
      tickSize: 0,
      inset: 8,
    },
    marks: [
      Plot.ruleY([0], { strokeOpacity: 0.4 }),
      Plot.areaY(dots, { x: 'at', y1: low, y2: high, fill: 'series', fillOpacity: 0.2, sort: 'at' }),
      Plot.lineY(dots, { ...place, stroke: 'series', strokeWidth: 2.25 }),
      dots.length <= MOST_DOTS_DRAWN ? Plot.dot(dots, { ...place, fill: 'series', r: 3 }) : null,
      Plot.tip(dots, Plot.pointer({ x: 'at', y: 'value', title })),
    ],
  };
}

function bars(spec: ChartSpec, width: number, title: (dot: Dot) => string): Plot.PlotOptions {
  const { along, dots } = spec;
  const stops = [...new Set(dots.map(({ at }) => at))];
  const longest = Math.max(...stops.map((at) => String(at).length));
  const room = (width - 60) / stops.length;
  // Amounts can skip labels, since the rest follow. Names cannot, so they are slanted.
  const counted = stops.every((at) => /^-?\d/.test(String(at)));
  const every = Math.ceil(((longest + 1) * LETTER_WIDTH) / room);
  const slanted = !counted && every > 1;
  const foot = {
    label: along,
    labelAnchor: 'center',
    domain: stops,
    tickSize: 0,
    tickRotate: slanted ? -35 : 0,
    tickFormat: String,
  } as const;
  const axis = {
    ...foot,
    ticks: stops.filter((_, index) => !counted || index % every === 0),
    padding: stops.length < 5 ? 0.5 : 0.15,
  };
  const grouped = seriesOf(spec).length > 1;
  const place = grouped ? { fx: 'at', x: 'series' } : { x: 'at' };
  return {
    ...(slanted && { marginBottom: 40 + Math.min(longest, 24) * 4, height: 320 }),
    ...(grouped
      ? { fx: { ...axis, axis: 'bottom' }, x: { axis: null, domain: seriesOf(spec), padding: 0.05 } }
      : { x: { ...axis, type: 'band' } }),
    marks: [
      Plot.barY(dots, { ...place, y: 'value', fill: 'series', ry2: 2, title }),
      Plot.ruleX(
        dots.filter(({ interval }) => interval),
        { ...place, y1: low, y2: high },
      ),
      Plot.ruleY([0], { strokeOpacity: 0.4 }),
    ],
  };
}
