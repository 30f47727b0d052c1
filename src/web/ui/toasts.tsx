import { useEffect, useSyncExternalStore } from 'react';
import type { Tone } from '../../engine/report.ts';
import { Button, IconButton } from './Button.tsx';
import styles from './toasts.module.css';

interface Toast {
  readonly text: string;
  readonly tone?: Tone;
  readonly action?: { readonly label: string; run(): void };
}

const SHOWN_MS = 6000;
const listeners = new Set<() => void>();
let current: Toast | undefined;

/** Says something briefly at the foot of the screen, in place of what was said before. Bad news stays until dismissed. */
export function toast(next: Toast | undefined): void {
  current = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function Toasts() {
  const shown = useSyncExternalStore(subscribe, () => current);
  useEffect(() => {
    if (!shown || shown.tone === 'bad') return;
    const timer = setTimeout(() => toast(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  function act() {
    toast(undefined);
    shown?.action?.run();
  }
  return (
    <div className={styles.toasts} role="status" data-react-aria-top-layer>
      {shown && (
        <div className={styles.toast} data-tone={shown.tone}>
          <p>{shown.text}</p>
          {shown.action && (
            <Button size="small" onPress={act}>
              {shown.action.label}
            </Button>
          )}
          <IconButton icon="close" label="Dismiss" size="small" onPress={() => toast(undefined)} />
        </div>
      )}
    </div>
  );
}
