import { Button, Dialog } from '../ui/index.ts';
import styles from './SideQuestion.module.css';

const SIDES = [
  { side: 'party', label: 'The party', detail: 'Players see their meters and spells.' },
  { side: 'foe', label: 'The foes', detail: 'Players see only the name.' },
  { side: 'neutral', label: 'Neither', detail: 'Players see only the name.' },
];

/** No side is assumed, since a villain who joined the party would be in full view. */
export function SideQuestion({ onChoose, onClose }: { onChoose(side: string): void; onClose(): void }) {
  return (
    <Dialog title="Which side are they on?" onClose={onClose}>
      <div className={styles.sides}>
        {SIDES.map(({ side, label, detail }) => (
          <Button key={side} size="large" onPress={() => onChoose(side)}>
            {label} <small>{detail}</small>
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
