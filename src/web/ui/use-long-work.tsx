import { useEffect, useState } from 'react';
import { Button, ButtonBar, Dialog } from './index.ts';
import styles from './long-work.module.css';

/** Work that is over sooner shows nothing. */
const PATIENCE_MS = 500;

type Work<T> = (signal: AbortSignal, onProgress: (share: number) => void) => Promise<T>;

interface Running {
  readonly title: string;
  readonly control: AbortController;
}

/** Work that may take a while. `run` gives nothing if it is cancelled. Render `progress` somewhere. */
export function useLongWork() {
  const [running, setRunning] = useState<Running>();
  const [share, setShare] = useState<number>();
  async function run<T>(title: string, work: Work<T>): Promise<T | undefined> {
    const control = new AbortController();
    setShare(undefined);
    setRunning({ title, control });
    try {
      return await work(control.signal, setShare);
    } catch (error) {
      if (control.signal.aborted) return undefined;
      throw error;
    } finally {
      setRunning(undefined);
    }
  }
  return { run, progress: running && <Progress {...running} share={share} /> };
}

/** Whether something has been going on for long enough to say so. */
export function useIsSlow(isRunning: boolean): boolean {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(isRunning), isRunning ? PATIENCE_MS : 0);
    return () => clearTimeout(timer);
  }, [isRunning]);
  return isRunning && isSlow;
}

function Progress({ title, control, share }: Running & { share: number | undefined }) {
  if (!useIsSlow(true)) return null;
  return (
    <Dialog title={title} summary="Play can go on meanwhile." onClose={() => control.abort()}>
      <progress className={styles.progress} aria-label={title} value={share} />
      <ButtonBar>
        <Button onPress={() => control.abort()}>Cancel</Button>
      </ButtonBar>
    </Dialog>
  );
}
