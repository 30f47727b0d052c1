import { Button, Notice } from '../ui/index.ts';
import { Welcome } from './FirstVisit.tsx';
import { useOffline } from './offline.ts';
import { Warnings } from './Warnings.tsx';

/** An update is offered only here, so never in the middle of a game. */
export function HomeNotices() {
  const { update } = useOffline();
  return (
    <>
      {update && (
        <Notice>
          <p>A new version of Spellwright is ready. Updating reloads its tabs, and your campaigns stay.</p>
          <Button size="small" onPress={update}>
            Update now
          </Button>
        </Notice>
      )}
      <Warnings />
      <Welcome />
    </>
  );
}
