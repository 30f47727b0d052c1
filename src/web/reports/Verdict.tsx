import type { Preview } from '../../host/api-types.ts';
import { headlineChance } from '../../odds/headline.ts';
import common from '../styles/common.module.css';
import { Button } from '../ui/index.ts';
import { ChanceGroups, ChanceRow, SampledNote } from './Odds.tsx';
import styles from './Verdict.module.css';

interface VerdictProps {
  preview: Preview;
  busy: boolean;
  /** Set when there are choices to compare further down. */
  onCompare: (() => void) | undefined;
}

/** Will the spell work, and what could it cost its caster? The chances that these are made of open beneath. */
export function Verdict({ preview: { result, awaitsTarget }, busy, onCompare }: VerdictProps) {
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
      <div className={styles.more}>
        {onCompare && (
          <Button variant="quiet" size="small" icon="down" onPress={onCompare}>
            Compare choices
          </Button>
        )}
        {parts.length > 0 && (
          <details className={common.fold}>
            <summary>What these are made of</summary>
            <ChanceGroups chances={parts} />
          </details>
        )}
      </div>
      <SampledNote samples={samples} />
    </section>
  );
}
