import { Button, messageOf, Notice } from '../ui/index.ts';
import { allowFolder } from './copy-folder.ts';
import { useCopyFolder, useStorage } from './keeping.ts';

/** What puts the campaigns at risk just now. */
export function Warnings() {
  const storage = useStorage();
  const { data: folder, error, refetch } = useCopyFolder();
  return (
    <>
      {storage?.isLow && (
        <Notice tone="warning">
          This browser's storage is nearly full. Save a copy, then free some space on the device.
        </Notice>
      )}
      {error && <Notice tone="warning">No copy could be written to your folder. {messageOf(error)}</Notice>}
      {folder?.allowed === false && (
        <Notice tone="warning">
          <p>Copies to {folder.name} are paused until you allow them again.</p>
          <Button size="small" onPress={() => allowFolder().then(() => refetch())}>
            Allow copies
          </Button>
        </Notice>
      )}
    </>
  );
}
