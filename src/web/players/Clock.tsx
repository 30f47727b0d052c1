import { formatTimeOfDay, HOUR } from '../../engine/time/durations.ts';
import { useCampaign } from '../api/index.ts';
import { Icon } from '../ui/index.ts';
import styles from './Clock.module.css';

export function Clock() {
  const { seconds, day, round } = useCampaign().table.clock;
  const hour = (seconds / HOUR) % 24;
  return (
    <p className={styles.tableClock} data-part="table-clock" role="status">
      <Icon name={hour >= 6 && hour < 20 ? 'sun' : 'moon'} />
      {/* In a fight the round matters, and the seconds only take up room. */}
      <span>
        {day}, {formatTimeOfDay(seconds)}
      </span>{' '}
      {round !== undefined && <b>Round {round}</b>}
    </p>
  );
}
