import { Button, type Kept, Notice } from '../ui/index.ts';

/** Says that a form opened with earlier typing, and offers a fresh one. */
export function Restored({ kept }: { kept: Kept }) {
  if (!kept.restored) return null;
  return (
    <Notice>
      <p>Your unsaved changes are back.</p>
      <Button size="small" onPress={kept.discard}>
        Start again
      </Button>
    </Notice>
  );
}
