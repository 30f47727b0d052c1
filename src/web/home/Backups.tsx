import { type ComponentProps, lazy, Suspense, useState } from 'react';
import { Button, Notice } from '../ui/index.ts';

const BackupsDialog = lazy(() => import('./BackupsDialog.tsx'));

export function Backups(props: ComponentProps<typeof BackupsDialog>) {
  return (
    <Suspense>
      <BackupsDialog {...props} />
    </Suspense>
  );
}

/** A file that cannot be opened, and the way to its backups. */
export function Unreadable({ file, reason }: { file: string; reason: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <Notice tone="warning">
      <p>
        <strong>{file} cannot be opened.</strong> {reason}
      </p>
      <Button size="small" onPress={() => setOpen(true)}>
        Backups
      </Button>
      {isOpen && <Backups id={file.replace(/\.spellwright$/, '')} title={file} onClose={() => setOpen(false)} />}
    </Notice>
  );
}
