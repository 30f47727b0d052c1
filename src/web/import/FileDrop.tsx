import { useEffect, useEffectEvent, useState } from 'react';
import { Icon } from '../ui/index.ts';
import { offerDrop } from './dropped.ts';
import styles from './FileDrop.module.css';

/** Makes the whole window take files for the import screen. `onDrop` is to lead there. */
export function FileDrop({ onDrop }: { onDrop(): void }) {
  // Each element that the pointer crosses reports an entry and an exit of its own.
  const [depth, setDepth] = useState(0);
  const follow = useEffectEvent((event: DragEvent) => {
    const { type, dataTransfer } = event;
    if (!dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (type === 'dragenter') setDepth((before) => before + 1);
    if (type === 'dragleave') setDepth((before) => Math.max(0, before - 1));
    if (type !== 'drop') return;
    setDepth(0);
    offerDrop(dataTransfer);
    onDrop();
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, (event) => follow(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  if (depth === 0) return null;
  return (
    <div className={styles.dropVeil} aria-hidden="true">
      <p>
        <Icon name="upload" />
        Drop it here to see what it holds
      </p>
    </div>
  );
}
