import { clsx } from 'clsx';
import { createContext, type ReactNode, use, useEffect, useRef } from 'react';
import common from '../../styles/common.module.css';
import { IconButton } from '../../ui/index.ts';
import styles from './Chart.module.css';
import { colourOf } from './colours.ts';
import { downloadChart } from './download.ts';
import { type ChartSpec, seriesOf } from './specs.ts';

/** The question and the method, for the head of a downloaded chart. */
export const Caption = createContext('');

/** A chart with its key. Its figures are always in a table nearby, so the drawing is hidden from screen readers. */
export function Chart({ spec, aside }: { spec: ChartSpec; aside?: ReactNode }) {
  const caption = use(Caption);
  const frame = useRef<HTMLDivElement>(null);
  const series = seriesOf(spec);
  useEffect(() => {
    const holder = frame.current;
    if (!holder) return;
    let drawnAt = 0;
    const resizes = new ResizeObserver(async () => {
      const { drawChart } = await import('./plot.ts');
      if (holder.clientWidth === drawnAt || holder.clientWidth === 0) return;
      drawnAt = holder.clientWidth;
      const chart = drawChart(spec, drawnAt);
      chart.setAttribute('aria-hidden', 'true');
      holder.replaceChildren(chart);
    });
    resizes.observe(holder);
    return () => resizes.disconnect();
  }, [spec]);

  return (
    <figure className={styles.chart}>
      <figcaption className={common.row}>
        <h3>{spec.title}</h3>
        <span className={clsx(common.grow, common.muted)}>{aside}</span>
        <IconButton
          icon="download"
          size="small"
          label={`Download the chart: ${spec.title}`}
          onPress={() => downloadChart(spec, caption)}
        />
      </figcaption>
      <div ref={frame} role="img" aria-label={`Chart: ${spec.up} by ${spec.along}`} />
      {series.length > 1 && (
        <ul className={styles.key} aria-label="Key">
          {series.map((name, index) => (
            <li key={name}>
              <span style={{ background: colourOf(index) }} /> {name}
            </li>
          ))}
        </ul>
      )}
    </figure>
  );
}
