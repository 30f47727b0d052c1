import type { Preview } from '../../host/api-types.ts';
import { headlineChance } from '../../odds/headline.ts';
import common from '../styles/common.module.css';
import { ChanceGroups, ChanceRow, SampledNote } from './Odds.tsx';
import styles from './Verdict.module.css';

/** Will the spell work, and what could it cost its caster? The chances that these are made of open beneath. */
export function Verdict({ preview: { result, awaitsTarget }, busy }: { preview: Preview; busy: boolean }) {
  const { chances = [], risk, samples } = result ?? {};
  const headline = headlineChance(chances, awaitsTarget);
  if (!headline) return null;
  const holds = headline.event === 'takesHold';
  const parts = chances.filter((each) => each !== headline && each.event !== 'takesHold' && each.fraction !== '0');
  return (
    <section className={styles.verdict} aria-label="Odds" aria-busy={busy}>
      <ul className={styles.pair}>
        <ChanceRow label={headline.label} chance={headline} tone="good" leads />
        {risk && (
          <ChanceRow label="Risk of a mishap" chance={risk} tone={risk.fraction === '0' ? undefined : 'bad'} leads />
        )}
      </ul>
      {!holds && <p className={common.small}>Pick a target to see the chance that it has its effect.</p>}
      {parts.length > 0 && (
        <details className={common.fold}>
          <summary>What these are made of</summary>
          <ChanceGroups chances={parts} />
        </details>
      )}
      <SampledNote samples={samples} />
    </section>
  );
}
