import { Button, Notice } from '../ui/index.ts';
import { useStorage } from './keeping.ts';
import { useOffline } from './offline.ts';
import { Warnings } from './Warnings.tsx';

/** An update is offered only here, so never in the middle of a game. */
export function HomeNotices() {
  const { update } = useOffline();
  const promised = useStorage()?.promised;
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
      {!promised && (
        <Notice>
          <p>
            <strong>Campaigns are kept in this browser only.</strong> It may clear them, and a private window always
            does when it closes. Save a copy of any that you care about.
          </p>
        </Notice>
      )}
    </>
  );
}
