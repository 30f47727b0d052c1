import { clsx } from 'clsx';
import { Link } from 'wouter';
import { useActions } from '../actions/context.ts';
import common from '../styles/common.module.css';
import { Button, Icon } from '../ui/index.ts';
import { encounterPath } from './paths.ts';
import styles from './RunningEncounter.module.css';

export function PauseAndEnd({ size }: { size?: 'small' }) {
  const { open, run } = useActions();
  return (
    <>
      <Button size={size} aria-label="Pause the encounter" onPress={() => run({ action: 'pause-encounter' })}>
        Pause
      </Button>
      <Button size={size} aria-label="End the encounter" onPress={() => open('end-encounter')}>
        End
      </Button>
    </>
  );
}

/** The running encounter in one line, for the screens of play. */
export default function RunningEncounter({ name }: { name: string }) {
  return (
    <section className={styles.running} aria-label="Encounter">
      <Icon name="swords" />
      <Link href={encounterPath(name)} className={clsx(common.grow, common.oneLine)} title={`Notes on ${name}`}>
        {name}
      </Link>
      <PauseAndEnd size="small" />
    </section>
  );
}
