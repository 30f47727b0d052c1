import { useId } from 'react';
import type { Area } from '../../../map/index.ts';
import { outlinePath, pathOf } from './paths.ts';
import styles from './TemplateArea.module.css';

/** A template on the map: bright where it reaches, and hatched in the shadow of walls. */
export function TemplateArea({ area, allowed }: { area: Area; allowed: boolean }) {
  const id = useId();
  const outline = outlinePath(area.outline);
  const visible = `${pathOf([area.visible])}Z`;
  return (
    <g className={styles.template} data-allowed={allowed}>
      <pattern id={`${id}hatch`} width={0.22} height={0.22} patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect className={styles.shade} width={0.22} height={0.22} />
        <rect className={styles.hatch} width={0.04} height={0.22} />
      </pattern>
      <clipPath id={`${id}reached`}>
        <path data-part="map-visible" d={visible} />
      </clipPath>
      <clipPath id={`${id}shadow`}>
        <path d={outline + visible} clipRule="evenodd" />
      </clipPath>
      <clipPath id={`${id}outline`}>
        <path d={outline} />
      </clipPath>
      <path d={outline} fill={`url(#${id}hatch)`} clipPath={`url(#${id}shadow)`} />
      <path className={styles.templateOutline} d={outline} />
      <path className={styles.templateReach} d={outline} clipPath={`url(#${id}reached)`} />
      <path className={styles.templateCut} d={visible} clipPath={`url(#${id}outline)`} />
    </g>
  );
}
